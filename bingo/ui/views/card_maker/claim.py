"""The card maker's tab for checking a claim."""

import streamlit as st

from bingo._support.phrases import counted
from bingo.cardsets import Claim, check_claim
from bingo.errors import InputError
from bingo.patterns import named_patterns
from bingo.settings.card_maker import CALLED, CLAIM_ID
from bingo.ui.widgets import cards, controls, tables
from bingo.ui.widgets.text import answer, problem


def show_claim(example_id: str) -> None:
    """Draw the tab."""
    left, right = st.columns(2, gap="large")
    with left:
        card_id = controls.text(CLAIM_ID, example_id)
        called = controls.text(CALLED, "12, 47, 3, 68", lines=3)
        st.button("Check")  # leaving a box is what sends it, and a phone needs somewhere to tap
    with right:
        if not card_id.strip():
            st.info(
                "Type the ID from the claimed card. It rebuilds the card, so no file is needed."
            )
            return
        try:
            _result(check_claim(card_id, called))
        except InputError as error:
            problem(error)


def _result(claim: Claim) -> None:
    patterns, calls = named_patterns(claim.game), len(claim.called)
    if claim.prizes:
        name, call = next(iter(claim.prizes.items()))
        answer(
            f"This card first won on **call {call}** of {calls}, with {patterns[name].label}.",
            "claim",
        )
    else:
        answer(f"This card has **not won** after {counted(calls, 'call')}.", "claim")
    marks = (
        {0: "marked"}
        | dict.fromkeys(claim.called, "marked")
        | dict.fromkeys(claim.called[-1:], "marked last")
    )
    looks = [marks.get(int(cell), "") for row in claim.card.grid for cell in row]
    with st.container(width=420 if claim.game.is_ticket else 280):
        cards.show_cards(
            [cards.card_html(claim.card.grid, claim.game, claim.card.id, looks=looks)], claim.game
        )
    rows = [
        {"Prize": patterns[name].title, "Won on call": call, "Ball": claim.called[call - 1]}
        for name, call in claim.prizes.items()
    ]
    if rows:
        tables.table("prizes", rows)
