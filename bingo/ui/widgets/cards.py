"""Cards, drawn in HTML so that they stay sharp and fit any width."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

import streamlit as st

from bingo.cards.rules import Grid
from bingo.games import Game
from bingo.itadaki.deals import CENTRE, GAME, PLAYERS, Deal
from bingo.itadaki.runs import RUN_LENGTHS, run_lengths
from bingo.plots.palette import PLAYER_COLOURS

_MOST_CELLS = 16
Looks = Sequence[str]  # CSS classes for each cell, row by row


def card_html(
    grid: Grid, game: Game, title: str, note: str = "", looks: Looks = (), colour: str = ""
) -> str:
    """One card. A 0 is a blank on a ticket, and the free centre elsewhere."""
    grid = [row[:_MOST_CELLS] for row in grid[:_MOST_CELLS]]  # a faulty card can be any shape
    columns = max(map(len, grid), default=1)
    cells = [cell for row in grid for cell in (*row, *[""] * (columns - len(row)))]
    letters = "BINGO" if game.columns == columns == 5 else ""
    head = "".join(f'<div class="letter" aria-hidden="true">{letter}</div>' for letter in letters)
    body = ""
    for place, cell in enumerate(cells):
        look = looks[place] if looks else ""
        if cell == 0:
            cell, look = ("FREE", f"free {look}") if place == game.centre else ("", "blank")
        body += _cell(look, str(cell)[:4])
    ink = "#211D2E" if colour == "yellow" else "#fff"
    frame = f"--frame:{PLAYER_COLOURS[colour]};--ink:{ink}" if colour else ""
    return (
        f'<figure class="card" style="{frame}"><figcaption><span>{escape(title)}</span>'
        f'<span>{escape(note)}</span></figcaption><div class="grid" '
        f'style="--columns:{columns}">{head}{body}</div></figure>'
    )


def show_cards(cards: Iterable[str], game: Game) -> None:
    """As many cards to a row as fit."""
    st.html(f'<div class="cards {"tickets" if game.is_ticket else "many"}">{"".join(cards)}</div>')


def show_deal(
    cards: Deal,
    holder: str,
    notes: Mapping[str, str],
    looks: Sequence[Looks] = (),
    legend: Mapping[str, str] | None = None,
) -> None:
    """Four cards as they sit in the game. Unless `looks` says otherwise, runs are coloured."""
    looks = looks or [[f"run-{size}" for size in card.flat] for card in run_lengths(cards)]
    legend = legend or {f"run-{size}": f"Run of {size}" for size in RUN_LENGTHS}
    drawn = []
    for player, card, look in zip(PLAYERS, cards.copy(), looks, strict=True):
        if player == holder:
            card.flat[CENTRE] = 0
        drawn.append(card_html(card.tolist(), GAME, player.title(), notes[player], look, player))
    key = "".join(f"<span>{_cell(look, '')}{words}</span>" for look, words in legend.items())
    st.html(f'<div class="cards">{"".join(drawn)}</div><div class="legend">{key}</div>')


def _cell(look: str, text: str) -> str:
    # One element a cell: the browser cleans and lays out a hundred of them for each seed.
    return f'<div class="cell {look}">{escape(text)}</div>'
