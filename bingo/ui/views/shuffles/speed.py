"""The Speed tab."""

from collections.abc import Mapping
from itertools import cycle

import polars as pl
import streamlit as st

from bingo._support.phrases import listed, with_margin
from bingo.shuffles import SHUFFLES, Timing, Trials
from bingo.shuffles.algorithms import LABELS
from bingo.shuffles.experiments import SIZES, beside_2007, steps_by_size, time_by_size
from bingo.ui.shell.caching import cached, for_this_visitor
from bingo.ui.widgets import charts, tables

_PALETTE = "#CC6677 #DDCC77 #44AA99 #E8833A #7B58D9 #88CCEE #999933 #AA4499 #2E9450 #9A97A6"
_COLOURS = dict(zip(LABELS, cycle(_PALETTE.split()), strict=False))


def show_2007(timings: Mapping[str, Timing]) -> None:
    """The 2007 observations beside these timings."""
    st.subheader("The 2007 experiment", anchor=False)
    tables.table("2007", beside_2007(timings), words=True)
    st.caption(
        "Mike Pope timed Random Insert, Big Array, Array Chop and a reader's Array Swap on 52 "
        "cards, five passes each. Array Swap is Fisher-Yates or the naive swap, so both count here."
    )


def show_growth(mode: str, measurement: int) -> None:
    """Time and counted steps for a card, against deck size."""
    st.subheader("As the deck grows", anchor=False)
    times = for_this_visitor("growth", (mode, measurement), lambda: time_by_size(mode))
    steps = cached(steps_by_size)
    chop = times.join(steps, on=["shuffle", "size"]).filter(shuffle="array-chop").sort("size")
    small, large = chop.row(min(3, len(chop) - 1), named=True), chop.row(-1, named=True)
    work, time = (large[key] / small[key] for key in ("steps_a_card", "nanoseconds_a_card"))
    st.write(
        f"Array Chop's work grows as n squared. From {small['size']:,} to {large['size']:,} cards "
        f"its steps for a card grow {work:.0f} times, but its time only {time:.1f} times: each "
        "cut is one fast block move, which hides the n squared until decks are very large."
    )
    if skipped := [f"{size:,}" for size in SIZES if size not in times["size"]]:
        st.info(f"The time budget ran out, so decks of {listed(skipped)} were skipped.")
    left, right = st.columns(2, gap="large")
    with left:
        _by_size(times, "nanoseconds_a_card", "Nanoseconds a card")
    with right:
        _by_size(steps, "steps_a_card", "Picks and moves a card")


def show_picks(results: Mapping[str, Trials], size: int) -> None:
    """Random picks used, beside the formula."""
    st.subheader("Random picks", anchor=False)
    st.write(
        f"Random Insert's last card has one empty slot among {size:,}, so it alone needs "
        f"**{size:,} picks** on average. Below, H(n) is 1 + 1/2 + … + 1/n."
    )
    rows = [
        {
            "Algorithm": shuffle.label,
            "Counted": with_margin(results[name].picks),
            "Exact": f"{shuffle.mean_picks(size):,.2f}",
            "Formula": shuffle.formula,
        }
        for name, shuffle in SHUFFLES.items()
    ]
    tables.table("picks", rows)


def _by_size(data: pl.DataFrame, column: str, title: str) -> None:
    traces = [
        charts.line(LABELS[name], rows["size"], rows[column], _COLOURS[name])
        for (name,), rows in data.group_by("shuffle", maintain_order=True)
    ]
    axes = charts.axis("Deck size", ",", log=True), charts.axis(title, ",.3~r", log=True)
    charts.show(charts.figure(traces, *axes, 430), column.replace("_", "-"), data)
