import math
from collections import Counter
from itertools import combinations, product

import pytest
from scipy import stats

from bingo.audit import number_in_every_game, repeat_winner
from bingo.errors import InputError


def test_a_number_in_every_game_against_all_evenings():
    evenings = list(product(map(set, combinations(range(6), 3)), repeat=3))
    common = [set.intersection(*evening) for evening in evenings]
    result = number_in_every_game(games=3, calls=3, balls=6)
    assert result.someone == pytest.approx(sum(map(bool, common)) / len(evenings))
    assert result.named == pytest.approx(sum(0 in each for each in common) / len(evenings))


@pytest.mark.parametrize(("games", "calls"), [(8, 40), (1, 5), (5, 75), (60, 20)])
def test_a_number_in_every_game_against_inclusion_and_exclusion(games, calls):
    ways = sum(
        (-1) ** (j + 1) * math.comb(75, j) * math.comb(75 - j, calls - j) ** games
        for j in range(1, calls + 1)
    )
    exact = ways / math.comb(75, calls) ** games
    assert number_in_every_game(games, calls).someone == pytest.approx(exact, rel=1e-9, abs=0)


@pytest.mark.parametrize("cards", [[2, 2, 2, 2], [1, 6, 3, 2], [9, 1, 1, 4]])
def test_a_repeat_winner_against_all_evenings(cards):
    shares = [own / sum(cards) for own in cards]
    tails = [stats.binom.sf(range(-1, 6), 6, share) for share in shares]
    someone = sum(
        math.prod(shares[who] for who in winners)
        for winners in product(range(4), repeat=6)
        if any(tails[who][wins] <= tails[0][4] for who, wins in Counter(winners).items())
    )
    result = repeat_winner(6, 4, cards)
    assert (result.named, result.someone) == pytest.approx((tails[0][4], someone))


def test_ten_equal_tables():
    result = repeat_winner(8, 3, 10)
    assert "ordinary luck" in result.headline
    assert "36% of evenings" in result.explanation
    assert list(result.plot().data[0].y) == [result.someone, result.named]
    assert repeat_winner(30, 30, 10).someone == pytest.approx(1e-29, rel=1e-6, abs=0)
    assert repeat_winner(200, 1, 2000).someone == pytest.approx(1)
    assert "very rare" in repeat_winner(8, 7, 10).headline


@pytest.mark.parametrize("arguments", [(8, 9, 10), (8, 3, [6]), (8, 3, [6, 0]), (8, 3, "66")])
def test_bad_figures_are_refused(arguments):
    with pytest.raises(InputError):
        repeat_winner(*arguments)
