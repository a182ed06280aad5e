"""The Room size tab: what more cards do to a game."""

from dataclasses import replace

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo.patterns import LINE_KINDS
from bingo.planning.room_size import length_by_cards, lines_by_cards, winner_shares
from bingo.plots import palette
from bingo.rooms import Room
from bingo.simulation.monte_carlo import Simulation
from bingo.ui.histogram import Series, show_histogram
from bingo.ui.line_chart import Band, Line, show_lines
from bingo.ui.shell.caching import cached
from bingo.ui.widgets import charts

_PARADOX = (
    "One card is about as likely to win by a row as by a column, yet a full room is won more often "
    "by a row. A column needs all its balls from one range, and early in a game no range has "
    "given that many. A row needs just one ball from each range, and in a full room some card "
    "has those very numbers."
)


def show_room_size(played: Simulation, rng: int) -> None:
    """Draw the tab."""
    # The curves depend on the room's own size only in where they end, so most sizes share them.
    _length(replace(played.room, cards=max(played.room.cards, 1_000)), rng)
    left, right = st.columns(2, gap="large")
    with left:
        _winners(played)
    with right:
        _paradox(replace(played.room, pattern="line", cards=1), rng)


def _length(room: Room, rng: int) -> None:
    data = cached(length_by_cards, room, rng)
    last = data.row(-1, named=True)
    simulated = last["margin"] > 0
    kind = "simulated" if simulated else "exact"
    st.markdown(
        "**More cards, shorter games.** The usual formula treats cards as independent, though they "
        f"share one draw. For {last['cards']:,} cards it gives "
        f"{last['mean_calls_if_independent']:.1f} calls, where the {kind} mean is "
        f"{last['mean_calls']:.1f}."
    )
    mistake = "Independence (the common mistake)"
    lines = [
        Line("mean_calls", f"Mean ({kind})", margins="margin" if simulated else ""),
        Line("mean_calls_if_independent", mistake, palette.SECOND, dashed=True),
    ]
    band = Band("calls_10", "calls_90", "10% to 90% of games")
    show_lines("calls-by-cards", data, lines, ("Cards in play", "Calls"), band, log=True)


def _winners(played: Simulation) -> None:
    data = winner_shares(played.winners)
    st.markdown(
        f"**How many win at once.** With {phrases.counted(played.room.cards, 'card')}, a game has "
        f"{phrases.with_margin(played.mean_winners)} winners on average."
    )
    width = data["up_to"][0] - data["winners"][0] + 1
    title = "Winning cards" + f", in groups of {width:,}" * (width > 1)
    series = [Series("share", "Games", margins="margin")]
    show_histogram("winners", data, series, (title, "Share of games"), height=220)


def _paradox(room: Room, rng: int) -> None:
    st.markdown(
        "**The bingo paradox.** Which kind of line wins an any-line game, as the room grows."
    )
    if room.rules.is_ticket:
        st.info("A 90-ball ticket wins only by rows. Choose a square game to see the paradox.")
        return
    data = cached(lines_by_cards, room, rng)
    traces = []
    for kind, colour in zip(LINE_KINDS, (palette.MAIN, palette.SECOND, palette.GREY), strict=True):
        own = data.filter(pl.col("kind") == kind)
        traces.append(charts.line(kind.title(), own["cards"], own["share"], colour, own["margin"]))
    axes = (
        charts.axis("Cards in play", ",", log=True),
        charts.axis("Share of games", ".1%", rangemode="tozero"),
    )
    charts.show(charts.figure(traces, *axes, 300), "paradox", data)
    st.caption(
        _PARADOX
        + " Diagonals gain in the same way, and both use the free centre." * bool(room.free)
        + " The step draw pulls the other way." * (room.draw == "step")
    )
