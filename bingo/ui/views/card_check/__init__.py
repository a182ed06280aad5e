"""The card check: are the cards that a host already has sound?"""

import hashlib
from collections.abc import Hashable

import streamlit as st

from bingo._support.phrases import counted
from bingo.cardsets import CardSet, judge_set, read_cards
from bingo.errors import InputError
from bingo.settings.card_check import FILE_GAME
from bingo.settings.common import RNG
from bingo.ui.shell.caching import for_this_visitor
from bingo.ui.views.card_check.set_fairness import show_fairness
from bingo.ui.views.card_check.upload import get_cards
from bingo.ui.widgets import cards, controls, layout, tables
from bingo.ui.widgets.pattern_picker import pick_pattern
from bingo.ui.widgets.text import answer, how_it_works, plain, problem

SHOWN, LISTED = 12, 50
METHOD = """
Give one card a line or one card a block, by row or by column, with or without IDs, headers and
titles. A free centre can be FREE, 0, * or blank. The numbers decide the game and the layout.

Fairness plays the valid cards against each other, and a tie splits the prize. Cards in any fixed
set differ a little, because those that overlap others less win alone more often. So the set is
judged against random sets of its size, and not against perfect equality.
"""


def show_understood(found: CardSet) -> None:
    """The problems, how the file was read, and its first cards."""
    if found.problems:
        rows = [{"Card": each.card, "Problem": each.message} for each in found.problems]
        tables.table("problems", rows, words=True, most=LISTED)
    st.markdown(f"**Understood as:** {plain(' '.join(found.notes))}")
    faulty = {each.card for each in found.problems}
    drawn = [
        cards.card_html(card.grid, found.game, card.id[:40], "faulty", colour="red")
        if card.id in faulty
        else cards.card_html(card.grid, found.game, card.id[:40])
        for card in found.cards[:SHOWN]
    ]
    cards.show_cards(drawn, found.game)
    if len(found.cards) > SHOWN:
        st.caption(f"These are the first {SHOWN}.")


def judge(found: CardSet, key: Hashable, rng: int) -> None:
    """The fairness tab."""
    with st.container(width=280):
        pattern = pick_pattern(found.game, found.free, "line" if found.has_rows else "coverall")
    if left_out := len(found.cards) - len(found.playable):
        st.caption(f"This leaves out {counted(left_out, 'faulty card')}.")
    show_fairness(
        for_this_visitor("judged", (key, pattern, rng), lambda: judge_set(found, pattern, rng))
    )


def show_tabs(found: CardSet, key: Hashable, rng: int) -> None:
    """The detail."""
    opened, tab = layout.tabs({"cards": "Cards and problems", "fairness": "Is the set fair?"})
    with tab:
        try:
            if opened == "cards":
                show_understood(found)
            else:
                judge(found, key, rng)
        except InputError as error:
            problem(error)


def show() -> None:
    """Draw the page."""
    top = st.container()
    content, source = get_cards()
    with layout.more_options(), layout.grid("options"):
        game, rng = controls.select(FILE_GAME), controls.number(RNG)
    key = hashlib.sha256(content).digest(), game
    named = None if game == FILE_GAME.default else game
    found: CardSet | None
    with top:
        try:
            found = for_this_visitor("read", key, lambda: read_cards(content, named))
            trouble = counted(len(found.problems), "problem") if found.problems else "no problems"
            answer(f"{source} has {found.game.cards_text(len(found.cards))}, with **{trouble}**.")
        except InputError as error:
            problem(error)
            found = None
    if found:
        show_tabs(found, key, rng)
    how_it_works(METHOD)
