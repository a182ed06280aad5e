"""The Length tab: how many calls a game takes."""

from dataclasses import replace

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo.estimates import Distribution
from bingo.exact import exact_odds, why_not_exact
from bingo.settings.rooms import COMPARE, CUMULATIVE
from bingo.simulation.monte_carlo import QUICK_WORK, Simulation, games_within, simulate
from bingo.ui.histogram import Series, show_histogram
from bingo.ui.shell import link
from bingo.ui.shell.caching import cached
from bingo.ui.widgets import controls, layout, tables

_QUANTILES = {"10%": 0.1, "Median": 0.5, "90%": 0.9, "99%": 0.99}
_COLOURS = (("#B39DF0", "#6A45D8"), ("#F3B584", "#D96A1A"))  # bars, and the exact curve over them


def show_length(played: Simulation, rng: int) -> None:
    """Draw the tab."""
    results = [played]
    if (cards := link.read(COMPARE)) and cards != played.room.cards:
        other = replace(played.room, cards=cards)
        results.append(cached(simulate, other, games_within(QUICK_WORK, other, played.games), rng))

    series: dict[str, tuple[Distribution, str]] = {}
    for result, (light, dark) in zip(results, _COLOURS, strict=False):
        name = phrases.counted(result.room.cards, "card")
        series[f"{name}, simulated"] = result.calls, light
        if not why_not_exact(result.room):
            series[f"{name}, exact"] = cached(exact_odds, result.room).calls, dark
    _chart(series, link.read(CUMULATIVE))
    with layout.row(vertical_alignment="bottom"):
        with st.container(width=190):
            controls.number(COMPARE)
        controls.switch(CUMULATIVE)
    columns = {name: _statistics(calls) for name, (calls, _) in series.items()}
    measures = next(iter(columns.values()))
    rows = [{"Calls": key} | {name: own[key] for name, own in columns.items()} for key in measures]
    tables.table("statistics", rows)


def _chart(series: dict[str, tuple[Distribution, str]], cumulative: bool) -> None:
    shares = {name: each.cdf if cumulative else each.pmf for name, (each, _) in series.items()}
    data = pl.DataFrame(shares).with_row_index("calls")
    drawn = [
        Series(name, name, colour, "bars" if each.trials else "curve")
        for name, (each, colour) in series.items()
    ]
    drawn.sort(key=lambda each: each.kind == "curve")  # so that no bar hides a curve
    first = min(each.quantile(1e-4) for each, _ in series.values())
    last = max(each.quantile(1 - 1e-4) for each, _ in series.values())
    up = "Games over by this call" if cumulative else "Games ending on this call"
    show_histogram("calls", data, drawn, ("Calls", up), slice(max(0, first - 1), last + 2))


def _statistics(calls: Distribution) -> dict[str, str]:
    moments = {"Mean": calls.mean, "Variance": calls.variance, "Standard deviation": calls.sd}
    return {name: phrases.with_margin(value) for name, value in moments.items()} | {
        f"{name} quantile" if "%" in name else name: str(calls.quantile(share))
        for name, share in _QUANTILES.items()
    }
