import io
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from bingo.cards import Recipe
from bingo.cardsets import cards_pdf, check_claim, make_cards, read_cards
from bingo.cardsets.ids import _kinds, card_id, rebuild
from bingo.cardsets.methods import compare_methods
from bingo.errors import InputError
from bingo.estimates import normal
from tests.twins import assert_near

STORED = Path(__file__).with_name("stored")


def test_printed_ids_rebuild_the_same_cards_for_ever():
    """If this fails, mend the code. The file stands for cards that are already on paper."""
    printed = json.loads((STORED / "printed-ids.json").read_text())
    assert {name.split("-")[0] for name in printed} == set(_kinds())
    assert {name: rebuild(name)[1].grid for name in printed} == printed


@pytest.mark.parametrize("name", ["format-1.csv", "format-1.json"])
def test_stored_exports_open(name):
    read = read_cards((STORED / name).read_bytes())
    assert read.cards == make_cards(Recipe("90", strips=True, rng=7), 1).cards


@given(st.sampled_from(list(_kinds().values())), st.integers(0, 2**32 - 1))
def test_an_id_rebuilds_its_card_alone(kind, rng):
    recipe = Recipe(**vars(kind) | {"rng": rng})
    for card in make_cards(recipe, 2).cards:
        assert rebuild(f" {card.id.lower().replace('-', ' ')} ") == (recipe, card)


def test_any_one_wrong_digit_is_caught():
    good = card_id(Recipe(rng=4821), 317)
    for at in range(4, len(good)):
        for digit in set("0123456789") - {good[at]}:
            with pytest.raises(InputError):
                rebuild(good[:at] + digit + good[at + 1 :])


def test_repeats_are_skipped_and_a_longer_set_begins_with_the_shorter():
    recipe = Recipe("30")
    cards = make_cards(recipe, 70_000).cards
    assert len({str(card.grid) for card in cards}) == 70_000
    assert int(cards[-1].id.split("-")[2]) > 70_000
    assert rebuild(cards[-1].id)[1] == cards[-1]
    assert make_cards(recipe, 50_000).cards == cards[:50_000]


@pytest.mark.parametrize(
    ("recipe", "paper", "per_page", "pages", "width"),
    [
        (Recipe(), "a4", 4, 3, 595),
        (Recipe("80"), "letter", 1, 6, 612),
        (Recipe("90", strips=True), "a4", 4, 6, 595),
    ],
)
def test_the_pdf_holds_every_card_the_title_and_a_callers_sheet(
    recipe, paper, per_page, pages, width
):
    made, title = make_cards(recipe, 5), "Łódź, Việt & Şişli <b>=1+1</b> (x)"
    pdf = PdfReader(io.BytesIO(cards_pdf(made, title, paper, per_page)))
    texts = [page.extract_text() for page in pdf.pages]
    assert (len(texts), round(pdf.pages[0].mediabox.width)) == (pages, width)
    assert title in texts[0]
    assert "Caller's sheet" in texts[-1]
    numbers = [str(number) for row in made.cards[0].grid for number in row if number]
    assert " ".join(numbers) in " ".join(texts[0].split())
    assert all(card.id in "".join(texts) for card in made.cards)


def test_a_title_that_cannot_be_printed_is_refused():
    with pytest.raises(InputError, match="宾"):
        cards_pdf(make_cards(Recipe(), 1), "宾果")


def test_a_claim_tells_each_prize_and_its_call():
    [card] = make_cards(Recipe(), 1).cards
    miss = next(n for n in range(1, 16) if n not in [row[0] for row in card.grid])
    called = [miss, *(n for n in card.grid[2] if n), *card.grid[0]]
    claim = check_claim(card.id, ", ".join(map(str, called)))
    assert claim.prizes == {"line": 5, "row": 5, "two-lines": 10, "hardway": 10}
    assert check_claim(card.id, f"B{miss}").prizes == {}


@pytest.mark.parametrize(
    ("called", "cause"), [("4 9 4", "Call 3 repeats 4"), ("4 76", "Call 2"), ("x", "Call 1")]
)
def test_bad_calls_are_named(called, cause):
    with pytest.raises(InputError, match=cause):
        check_claim(card_id(Recipe(), 1), called)


def test_cover_reaches_under_a_third_of_the_layouts():
    found = compare_methods("1-9", 1)
    assert (found.cover_layouts, found.layouts) == (228_690, 735_210)
    assert found.table["exact"][:4].to_list() == pytest.approx(
        [0.320123, 0.533407, 0.142929, 0.003541], abs=1e-6
    )
    for row in found.table.iter_rows(named=True):
        assert_near(normal(row["measured"], row["margin"] / 1.96), row["exact"])
