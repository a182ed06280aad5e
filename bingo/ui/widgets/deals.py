"""Itadaki Street 2's four cards, two by two as they sit on the console's screen."""

from collections.abc import Mapping, Sequence

import numpy as np
import streamlit as st

from bingo.itadaki.deals import CENTRE, GAME, PLAYERS, Card, Deal
from bingo.itadaki.runs import RUN_LENGTHS, run_lengths
from bingo.ui.widgets.cards import card_html

_RUN_LEGEND = {f"run run-{size} top bottom": f"Run of {size}" for size in RUN_LENGTHS}


def show_deal(
    cards: Deal,
    holder: str,
    notes: Mapping[str, str],
    looks: Sequence[Sequence[str]] = (),
    legend: Mapping[str, str] = _RUN_LEGEND,
) -> None:
    """Draw a deal. `looks` holds CSS classes for each card's cells; by default, they mark runs."""
    drawn = []
    for seat, (player, card) in enumerate(zip(PLAYERS, cards.copy(), strict=True)):
        look = looks[seat] if looks else _run_looks(card)
        if player == holder:
            card.flat[CENTRE] = 0
        drawn.append(card_html(card.tolist(), GAME, player.title(), notes[player], look, player))
    key = "".join(f'<span><i class="cell {k}"></i>{words}</span>' for k, words in legend.items())
    st.html(f'<div class="deal">{"".join(drawn)}</div><div class="legend">{key}</div>')


def _run_looks(card: Card) -> list[str]:
    """Each run has its own outline, so that two that touch do not look like one."""
    apart = np.ones((GAME.rows + 1, GAME.columns), bool)
    apart[1:-1] = card[1:] != card[:-1] + 1
    cells = zip(run_lengths(card).flat, apart[:-1].flat, apart[1:].flat, strict=True)
    return [
        f"run run-{size}{' top' * bool(top)}{' bottom' * bool(bottom)}" if size > 1 else ""
        for size, top, bottom in cells
    ]
