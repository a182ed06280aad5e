"""The Length tab: how many calls a game takes."""

from dataclasses import replace

import numpy as np
import polars as pl
import streamlit as st

from bingo import phrases
from bingo.estimates import Distribution
from bingo.exact import exact_odds, why_not_exact
from bingo.settings import COMPARE, CUMULATIVE
from bingo.simulation.monte_carlo import QUICK_WORK, Simulation, games_within, simulate
from bingo.ui import charts, controls, link, tables
from bingo.ui.caching import cached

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
    with st.container(horizontal=True, vertical_alignment="bottom", gap="large"):
        with st.container(width=190):
            controls.number(COMPARE)
        controls.switch(CUMULATIVE)
    columns = {name: _statistics(calls) for name, (calls, _) in series.items()}
    measures = next(iter(columns.values()))
    rows = [{"Calls": key} | {name: own[key] for name, own in columns.items()} for key in measures]
    tables.table("statistics", rows)


def _chart(series: dict[str, tuple[Distribution, str]], cumulative: bool) -> None:
    shares = {name: each.cdf if cumulative else each.pmf for name, (each, _) in series.items()}
    calls = np.arange(len(next(iter(shares.values()))))
    first = min(each.quantile(1e-4) for each, _ in series.values())
    last = max(each.quantile(1 - 1e-4) for each, _ in series.values())
    shown = slice(max(0, first - 1), last + 2)
    traces = [
        charts.bars(name, calls[shown], shares[name][shown], colour, opacity=0.8)
        if each.trials
        else charts.line(name, calls[shown], shares[name][shown], colour)
        for name, (each, colour) in series.items()
    ]
    across = charts.axis("Calls", range=[first - 1.5, last + 1.5])
    up = charts.axis(
        "Games over by this call" if cumulative else "Games ending on this call", ".2%"
    )
    chart = charts.figure(traces, across, up, barmode="overlay", bargap=0.08, showlegend=True)
    if len(traces) <= 2:  # more may need a second line of legend
        charts.with_fixed_margins(chart)
    charts.show(chart, "calls", pl.DataFrame({"calls": calls, **shares}))


def _statistics(calls: Distribution) -> dict[str, str]:
    moments = {"Mean": calls.mean, "Variance": calls.variance, "Standard deviation": calls.sd}
    return {name: phrases.with_margin(value) for name, value in moments.items()} | {
        f"{name} quantile" if "%" in name else name: str(calls.quantile(share))
        for name, share in _QUANTILES.items()
    }
