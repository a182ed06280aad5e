import math
from itertools import permutations, product

import numpy as np
import pytest

from bingo.errors import InputError
from bingo.exact import exact_odds, independent_calls
from bingo.games import GAMES, Game
from bingo.patterns import named_patterns
from bingo.rooms import Room
from bingo.simulation import simulate
from tests.twins import assert_near, winning_call


@pytest.mark.parametrize(
    "pattern", ["line", "row", "diagonal", "coverall", "drawn-11-01", "wild-10-00"]
)
@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_toy_game_equals_brute_force(pattern, count, monkeypatch):
    monkeypatch.setitem(GAMES, "6", Game("6", 2, (3, 3), 2))
    room = Room("6", pattern, count)
    cards = [
        (a, c, b, d)
        for (a, b), (c, d) in product(permutations((1, 2, 3), 2), permutations((4, 5, 6), 2))
    ]
    hands = np.array(list(product(range(len(cards)), repeat=count)))
    shapes, ends, winners = room.goal.shapes(), np.zeros(7), np.zeros(4)
    # Renumbering within a column changes nothing, so the draws with each column in order will do.
    for order in permutations(range(1, 7)):
        if all([ball for ball in order if ball in own] == own for own in ([1, 2, 3], [4, 5, 6])):
            calls = np.array([winning_call(card, shapes, order) for card in cards])[hands]
            ends += np.bincount(calls.min(axis=1), minlength=7)
            winners += np.bincount((calls.min(axis=1) == calls.T).sum(axis=0), minlength=4)
    exact, winners = exact_odds(room), winners / winners.sum()
    assert exact.calls.pmf == pytest.approx(ends / ends.sum(), abs=1e-12)
    assert exact.mean_winners.value == pytest.approx(winners @ range(4))
    assert exact.tie_rate.value == pytest.approx(winners[2:].sum())


@pytest.mark.parametrize(
    ("cards", "figures", "quantiles"),
    [
        (1, (41.368574, 9.854474, 1, 0), [28, 42, 54, 61]),
        (3, (32.907776, 7.918032, 1.048150, 0.046660), [22, 33, 43, 50]),
        (50, (18.487283, 4.335985, 1.157128, 0.132166), [13, 19, 24, 28]),
        (500, (12.071919, 2.783831, 1.402368, 0.268184), [8, 12, 16, 18]),
    ],
)
def test_independently_computed_rooms(cards, figures, quantiles):
    exact = exact_odds(Room(cards=cards))
    assert list(exact.summary().values())[:4] == pytest.approx(figures, abs=1e-6)
    assert [exact.calls.quantile(share) for share in (0.1, 0.5, 0.9, 0.99)] == quantiles


@pytest.mark.parametrize(
    ("room", "mean"),
    [
        (Room("75", "corners", 100), 25.214015),
        (Room("75", "x", 100), 42.360170),
        (Room("75", "coverall", 100), 63.426234),
        (Room("75", free=False), 43.545581),
        (Room("80"), 42.897479),
        (Room("30", "coverall"), 27.9),
        (Room("90"), 64.630682),
        (Room("90", "coverall"), 85.3125),
        (Room("90", "early-five"), 28.4375),
    ],
    ids=str,
)
def test_independently_computed_means(room, mean):
    assert exact_odds(room).calls.mean.value == pytest.approx(mean, abs=1e-6)


@pytest.mark.parametrize(
    ("room", "first", "last", "chance"),
    [
        # Bill Butler, durangobill.com
        (Room(), 0, 4, 3.29096e-6),
        (Room(), 0, 20, 0.0228745),
        (Room(), 0, 41, 0.484023),
        (Room(), 0, 71, 1),
        # Wizard of Odds
        (Room(), 18, 18, 0.00330168),
        (Room("75", "hardway"), 18, 18, 0.00109972),
        (Room("75", "six-pack"), 18, 18, 0.00177471),
        (Room("75", "two-lines"), 18, 18, 0.0000391),
        (Room("30", "coverall"), 0, 20, 0.011740),
        # bingoclubs.co.uk
        (Room("90"), 0, 50, 0.139289864),
    ],
)
def test_published_one_card_odds(room, first, last, chance):
    digits = len(f"{chance:.9e}".split("e")[0].rstrip("0")) - 2
    assert (
        f"{exact_odds(room).calls.chance(first, last).value:.{digits}e}" == f"{chance:.{digits}e}"
    )


@pytest.mark.parametrize("cards", [1, 1000, 100_000])
def test_tiny_chances_keep_their_digits(cards):
    cdf = exact_odds(Room("75", "coverall", cards)).calls.cdf
    assert cdf[23] == 0
    assert cdf[24] * math.comb(75, 24) == pytest.approx(cards, rel=1e-9)


def test_the_independence_formula_is_the_published_mistake():
    room = Room(cards=50)
    assert independent_calls(room).cdf[20] == pytest.approx(0.685574, abs=1e-6)
    assert exact_odds(room).calls.cdf[20] == pytest.approx(0.664121, abs=1e-6)


ROOMS = [
    Room(game.name, pattern, 1 if game.ascending else 20)
    for game in GAMES.values()
    for pattern in named_patterns(game)
] + [
    Room("50", free=True),
    Room("75", "wild-11000-00000-00000-00000-00000", 20),
    Room("75", "crazy-11100-00100-00000-00010-00000,corners", 20, free=False),
    Room("90", "wild-11000-01000-00000"),
]


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: f"{room.game}-{room.pattern}")
def test_the_simulator_agrees(room):
    exact, played = exact_odds(room), simulate(room, 30_000)
    assert_near(played.calls.mean, exact.calls.mean.value)
    assert_near(played.calls.sd, exact.calls.sd.value)
    assert_near(played.mean_winners, exact.mean_winners.value)
    assert_near(played.tie_rate, exact.tie_rate.value)


@pytest.mark.parametrize("room", [Room("90", cards=2), Room("50", cards=2), Room(draw="step")])
def test_it_says_where_there_is_no_exact_answer(room):
    with pytest.raises(InputError, match="Simulate it instead"):
        exact_odds(room)
