"""Box plots of the timings. They follow the sliders, so like `ui/histogram.py` they are HTML."""

import math
from collections.abc import Mapping
from html import escape

import numpy as np
import polars as pl
import streamlit as st

from bingo._support.phrases import significant
from bingo.shuffles import Timing
from bingo.shuffles.algorithms import LABELS
from bingo.shuffles.timing import FIRST_RUNS
from bingo.ui.widgets.downloads import offer_csv

_QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
_LEGEND = (
    "A box holds the middle half of the steady times, and its line 9 in 10. "
    f'<span class="first">×</span> marks each of the first {FIRST_RUNS} runs.'
)


def show_spread(timings: Mapping[str, Timing]) -> None:
    """The steady times from fastest to slowest, on a log scale, with the first runs apart."""
    ranked = sorted(timings.items(), key=lambda item: item[1].median)
    times = {
        name: np.concatenate([np.quantile(timing.steady, _QUANTILES), timing.first])
        for name, timing in ranked
    }
    logs = {name: np.log10(np.maximum(own, 1e-4)) for name, own in times.items()}
    low = math.floor(min(own.min() for own in logs.values()))
    decades = math.floor(max(own.max() for own in logs.values())) + 1 - low
    rows = "".join(
        _row(LABELS[name], times[name].tolist(), ((own - low) / decades).tolist())
        for name, own in logs.items()
    )
    ticks = "".join(
        f'<span style="--at:{step / decades:.2%}">{significant(10.0 ** (low + step), 1)}</span>'
        for step in range(decades + 1)
    )
    st.html(
        f'<figure class="sideways boxes" style="--steps:{decades}">'
        f"<figcaption>{_LEGEND}</figcaption>"
        f'{rows}<div class="ticks" aria-hidden="true">{ticks}</div>'
        '<div class="axis">Microseconds a pass</div></figure>'
    )
    offer_csv("timings", lambda: _data(timings), "Chart data")


def _row(label: str, times: list[float], places: list[float]) -> str:
    """One algorithm's `_QUANTILES` and then its first runs, with their places along the axis."""
    _, lower, median, upper, _, *first = (significant(time, 3) for time in times)
    words = f"Median {median} µs, middle half {lower} to {upper}. First runs {', '.join(first)}."
    least, start, middle, end, most, *crosses = (f"{place:.2%}" for place in places)
    return (
        f'<div class="who">{escape(label)}</div>'
        f'<div class="track" role="img" aria-label="{words}" title="{words}">'
        f'<i class="interval" style="--low:{least};--high:{most}"></i>'
        f'<i class="box" style="--low:{start};--high:{end}"></i>'
        f'<i class="median" style="--at:{middle}"></i>'
        + "".join(f'<span class="first" style="--at:{at}">×</span>' for at in crosses)
        + "</div>"
    )


def _data(timings: Mapping[str, Timing]) -> pl.DataFrame:
    return pl.concat(
        pl.DataFrame({"shuffle": LABELS[name], "runs": kind, "microseconds": times})
        for name, timing in timings.items()
        for kind, times in (("steady", timing.steady), ("first", timing.first))
    )
