"""The card maker's tab for checking a claim."""

import streamlit as st

from bingo.cards import Recipe
from bingo.cardsets import Claim, WordList, check_claim, make_cards
from bingo.cardsets.claims import find_id, why_not_in_set
from bingo.cardsets.ids import rebuild
from bingo.errors import InputError
from bingo.settings.card_maker import CALLED, CALLED_WORDS, CLAIM_ID
from bingo.ui.widgets import cards, controls, tables
from bingo.ui.widgets.pattern_picker import pick_pattern
from bingo.ui.widgets.text import answer, plain, problem


def show_claim(recipe: Recipe, count: int, words: WordList | None) -> None:
    """Draw the tab."""
    made = make_cards(recipe, count, words)
    left, right = st.columns(2, gap="large")
    origin = None
    with left:
        typed = controls.text(CLAIM_ID, f"1, or {made.cards[0].id}")
        try:
            origin = rebuild(find_id(typed, made)) if typed.strip() else None
        except InputError as error:
            with right:
                problem(error)
        own = origin.recipe if origin else recipe
        pattern = pick_pattern(own.rules, bool(own.free), label="The claim is for")
        example = ", ".join(words.words[:3]) if words else "12, 47, 3, 68"
        called = controls.text(CALLED_WORDS if words else CALLED, example, lines=3)
        controls.button("Check", type="primary")  # a phone needs somewhere to tap, to leave the box
    with right:
        if not typed.strip():
            st.info("Type the ID or the number from the claimed card. No file is needed.")
        if origin:
            if reason := why_not_in_set(origin, recipe, made):
                st.warning(f"This card is not from the set on this page: {reason}.")
            try:
                _result(check_claim(origin.card.id, called, pattern, words))
            except InputError as error:
                problem(error)


def _result(claim: Claim) -> None:
    answer(f"**{'Yes' if claim.won else 'No'}.** {plain(claim.explain())}", "claim")
    marks = (
        dict.fromkeys(claim.missing, "missing")
        | dict.fromkeys([0, *claim.called], "marked")
        | dict.fromkeys(claim.called[-1:], "marked last")
    )
    card, game = claim.card, claim.game
    looks = [marks.get(int(cell), "") for row in card.grid for cell in row]
    with st.container(width=420 if game.is_ticket or claim.words else 280):
        drawn = cards.card_html(card.grid, game, "", card.id, looks, words=claim.words)
        cards.show_cards([drawn], game)
    if claim.prizes:
        columns = {"prize": "Patterns that it has", "call": tables.number("Since call")}
        tables.table("patterns-completed", claim.to_frame(), columns)
