"""The Watch tab: one game, ball by ball."""

import numpy as np
import polars as pl
import streamlit as st

from bingo._support.phrases import listed
from bingo.itadaki.deals import BALLS, PLAYERS
from bingo.itadaki.replay import Replay, replay
from bingo.itadaki.tally import MULTIPLES
from bingo.itadaki.views import SeedView
from bingo.plots import palette
from bingo.settings.itadaki import CALL, REPLAY
from bingo.ui.histogram import Series, show_histogram
from bingo.ui.shell import link
from bingo.ui.widgets import cards, controls, layout

_LEGEND = {
    "marked": "Called",
    "marked last": "Last ball",
    "riichi needed": "Riichi",
    "bingo": "Bingo",
}


def show_watch(view: SeedView) -> None:
    """Draw the tab."""
    number = link.read(REPLAY)
    game = replay(view.cards, number, view.draw, view.holder, view.rng)
    end = len(game.balls)
    calls = min(link.read(CALL), end)
    with layout.row():
        st.button("Previous ball", on_click=link.writer(CALL, calls - 1), disabled=calls == 0)
        st.button("Next ball", on_click=link.writer(CALL, calls + 1), disabled=calls == end)
        another = link.writer(REPLAY, number % REPLAY.high + 1, drop=(CALL.name,))
        st.button("Another game", on_click=another)
    controls.slider(CALL, end)

    st.markdown(f"**Game {number:,}.** {_commentary(game, calls)}")
    balls = "".join(f"<span>{ball}</span>" for ball in game.balls[:calls])
    st.html(f'<div class="balls" aria-label="Balls called">{balls}</div>')
    left, right = st.columns([5, 6], gap="large")
    with left:
        notes = dict.fromkeys(PLAYERS, "") | dict.fromkeys(game.waiting_for(calls), "riichi")
        if calls == end:
            notes |= {player: f"{gold} gold" for player, (_, gold) in game.winners().items()}
        cards.show_deal(game.cards, game.holder, notes, _looks(game, calls), _LEGEND)
    with right:
        _chances_chart(game, calls)


def _commentary(game: Replay, calls: int) -> str:
    if calls == len(game.balls):
        return f"Bingo on call {calls}! " + " ".join(
            f"{player.title()} wins {gold} gold with a {MULTIPLES[lines - 1]} line."
            for player, (lines, gold) in game.winners().items()
        )
    waiting = [
        f"{player.title()} needs {listed(map(str, numbers), 'or')}."
        for player, numbers in game.waiting_for(calls).items()
    ]
    return " ".join(waiting) or "No one is in riichi, one number from a line, yet."


def _looks(game: Replay, calls: int) -> list[list[str]]:
    marked, riichi = game.marked(calls), game.in_lines(calls, 1)
    last = np.isin(game.cards.reshape(marked.shape), game.balls[:calls][-1:])
    flags = {
        "marked": marked,
        "last": last,
        "riichi": riichi,
        "needed": riichi & ~marked,
        "bingo": game.in_lines(calls, 0),
    }
    return [
        [" ".join(name for name, on in flags.items() if on[seat, cell]) for cell in range(len(row))]
        for seat, row in enumerate(marked)
    ]


def _chances_chart(game: Replay, calls: int) -> None:
    data = pl.DataFrame({"ball": range(1, BALLS + 1), "chance": game.next_chances(calls)[1:]})
    data = data.with_columns(called=pl.col("ball").is_in([*map(int, game.balls[:calls])]))
    series = [
        Series("chance", "Chance (exact)"),
        Series("called", "Already called", palette.SECOND, "dots"),
    ]
    show_histogram("next-ball", data, series, ("Ball", "Chance of being next"), height=320)
    if game.draw != "fair":
        st.caption("A called number hands its chance on, so the odds pile up behind a called run.")
