import pytest

from bingo.cards import Recipe
from bingo.cardsets import Card, CardSet, judge_set, make_cards, read_cards
from bingo.cardsets.samples import sample_file
from bingo.errors import InputError


@pytest.mark.parametrize(
    ("recipe", "count"), [(Recipe(), 4), (Recipe(), 1000), (Recipe("90", strips=True), 10), (Recipe("80"), 30)]
)
def test_an_honest_set_passes(recipe, count):
    found = judge_set(make_cards(recipe, count))
    assert not found.unusual
    assert found.noticeable == []
    assert not found.numbers["unusual"].any()
    assert found.shares["share"].sum() == pytest.approx(1)
    if count == 1000:  # an independent figure; a set's own spread varies by about 2.5% of itself
        assert found.spread == pytest.approx(0.066, rel=0.12)


def test_duplicates_and_shared_lines_are_found():
    found = judge_set(read_cards(sample_file(faulty=True)))
    assert found.unusual
    assert found.noticeable == ["A5", "A12"]
    assert ["A1", "A20"] in found.sharing
    assert ["A5", "A12"] in found.sharing
    assert found.own.tie_rate.low > found.random.tie_rate.high


def test_a_generator_that_never_gives_90_is_found():
    made = make_cards(Recipe("90"), 300)
    cards = [card for card in made.cards if all(90 not in row for row in card.grid)]
    assert judge_set(CardSet(made.game, cards)).numbers.filter("unusual")["number"].to_list() == [90]


def test_tickets_without_rows_have_full_house_odds_only():
    made = make_cards(Recipe("90"), 5)
    rowless = CardSet(made.game, [Card(c.id, [sorted(n for r in c.grid for n in r if n)]) for c in made.cards])
    assert judge_set(rowless, "coverall").shares.equals(judge_set(made, "coverall").shares)
    with pytest.raises(InputError, match="without their rows"):
        judge_set(rowless, "line")
