"""The What if tab: the same seed with one card replaced."""

from dataclasses import replace

import numpy as np
import streamlit as st

from bingo._support import phrases
from bingo.errors import InputError
from bingo.itadaki.deals import PLAYERS
from bingo.itadaki.odds import Odds
from bingo.itadaki.published import study
from bingo.itadaki.typed import card_text, with_card
from bingo.itadaki.views import SeedView, play_view
from bingo.settings.itadaki import CARD, PLAYER
from bingo.ui.shell import link
from bingo.ui.shell.caching import cached
from bingo.ui.views.seed_explorer.overview import rate_notes
from bingo.ui.widgets import cards, controls, layout, tables
from bingo.ui.widgets.text import problem


def show_what_if(view: SeedView, before: Odds) -> None:
    """Draw the tab."""
    left, right = st.columns([5, 6], gap="large")
    with right:
        player = controls.segments(PLAYER, drop=(CARD.name,))
        dealt = card_text(view.cards[PLAYERS.index(player)])
        text = controls.text(
            replace(CARD, default=dealt, label=f"Edit {player.title()}'s card"), lines=5
        )
        cheated = card_text(np.array(study()["cheated_card"]))
        with layout.row():
            st.button("Use the study's cheated card", on_click=link.writer(CARD, cheated))
            st.button("Reset", on_click=link.write_all, args=({}, (CARD.name,)))
        try:
            changed = with_card(view.cards, player, text)
        except InputError as error:
            problem(error)
            return
        if (changed == view.cards).all():
            after = before
            st.caption("Change some numbers and click outside the box, to see all four rates move.")
        else:
            after = cached(play_view, view, player, text)
            tables.table("what-if", [_row(each, before, after) for each in PLAYERS])
    with left:
        cards.show_deal(changed, view.holder, rate_notes(after))


def _row(player: str, before: Odds, after: Odds) -> dict[str, str]:
    change = after.win_rate(player).minus(before.win_rate(player)).times(100)
    return {
        "Player": player.title(),
        "As dealt": phrases.percent(before.win_rate(player)),
        "What if": phrases.percent(after.win_rate(player)),
        "Change, points": "+" * (change.value > 0) + phrases.with_margin(change),
    }
