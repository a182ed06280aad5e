"""Bars and curves over evenly spaced values, for the charts that follow a slider.

Streamlit rebuilds a Plotly chart whenever its data change, which takes a third of a slider's wait.
These are one stretched image under HTML labels, and cost the browser next to nothing.
"""

import math
from collections.abc import Sequence
from html import escape
from typing import Literal, NamedTuple

import numpy as np
import polars as pl
import streamlit as st

from bingo.arrays import Floats
from bingo.ui.downloads import offer_csv
from bingo.ui.palette import MAIN
from bingo.ui.pictures import svg_address

_SIDE = 1000  # of the image, in its own units
_MOST_TICKS = 7  # that fit across a phone


class Series(NamedTuple):
    """A column of the data, and how it is drawn. Dots mark the rows where it is true."""

    column: str
    name: str
    colour: str = MAIN
    kind: Literal["bars", "curve", "dots"] = "bars"


def show_histogram(
    name: str,
    data: pl.DataFrame,
    series: Sequence[Series],
    titles: tuple[str, str],
    shown: slice = slice(None),
    height: int = 260,
) -> None:
    """Draw some rows of the data against its first column, and offer it all as CSV.

    Whole numbers are shown as counts, and others as percentages.
    """
    rows = data[shown]
    values = rows[:, 0].to_numpy().astype(float)
    heights = {each: rows[each.column].to_numpy().astype(float) for each in series}
    counts = rows[series[0].column].dtype.is_integer()
    top = 1.04 * max(own.max() for each, own in heights.items() if each.kind != "dots") or 1.0
    half = (values[1] - values[0] if len(values) > 1 else 1) / 2
    ends = values[0] - half, values[-1] + half

    across = _ticks(*ends, rows[:, 0].dtype.is_integer())
    up = _ticks(0, top, counts, "{:,.0f}" if counts else "{:.6g}%", 1 if counts else 100)
    marks = "".join(_marks(each, own / top) for each, own in heights.items())
    rules = "".join(f"M0 {_SIDE * (1 - at):.0f}H{_SIDE}" for at in up)
    image = _stroke(rules, "#8885", 1) + marks
    address = svg_address(image, f'viewBox="0 0 {_SIDE} {_SIDE}" preserveAspectRatio="none"')
    hovers = "".join(
        f'<i class="{"left" * (2 * row < len(values))}" '
        f'data-tip="{_tip(titles[0], value, row, heights, counts)}"></i>'
        for row, value in enumerate(values)
    )
    key = "".join(
        f'<span class="{each.kind}" style="--colour:{each.colour}">{escape(each.name)}</span>'
        for each in series
    )
    st.html(
        f'<figure class="histogram" style="--height:{height}px">'
        f"<figcaption>{key}</figcaption>"
        f'<div class="up title">{escape(titles[1])}</div>{_labels("up", up)}'
        f'<div class="plot"><img src="{address}" alt="Chart of {escape(titles[1])} by '
        f'{escape(titles[0])}">{hovers}</div>'
        f'{_labels("across", across)}<div class="across title">{escape(titles[0])}</div></figure>'
    )
    offer_csv(name, lambda: data, "Chart data")


def _ticks(
    low: float, high: float, whole: bool, form: str = "{:,.6g}", scale: float = 1
) -> dict[float, str]:
    """Round values as labels, each under its share of the way from low to high."""
    least = max((high - low) / _MOST_TICKS, 1 if whole else 0)
    power = 10 ** math.floor(math.log10(least))
    step = next(lead * power for lead in (1, 2, 5, 10) if lead * power >= least)
    ticks = (step * count for count in range(math.ceil(low / step), math.floor(high / step) + 1))
    return {(tick - low) / (high - low): form.format(tick * scale) for tick in ticks}


def _labels(side: str, ticks: dict[float, str]) -> str:
    labels = "".join(f'<span style="--at:{at:.2%}">{text}</span>' for at, text in ticks.items())
    return f'<div class="{side} ticks" aria-hidden="true">{labels}</div>'


def _marks(series: Series, heights: Floats) -> str:
    """One series in SVG, from its heights as shares of the image's."""
    width = _SIDE / len(heights)
    centres, tops = width * (np.arange(len(heights)) + 0.5), _SIDE * (1 - heights)
    if series.kind == "dots":
        dots = "".join(f"M{centre:.1f} {0.98 * _SIDE:.0f}h0" for centre in centres[heights > 0])
        return _stroke(dots, series.colour, 6)
    points = list(zip(centres, tops, strict=True))
    if series.kind == "curve":
        return _stroke("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points), series.colour, 2.2)
    bars = "".join(
        f"M{x - 0.46 * width:.1f} {_SIDE}V{y:.1f}h{0.92 * width:.1f}V{_SIDE}" for x, y in points
    )
    return f'<path d="{bars}" fill="{series.colour}" opacity="0.8"/>'


def _stroke(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round" vector-effect="non-scaling-stroke"/>'
    )


def _tip(title: str, value: float, row: int, heights: dict[Series, Floats], counts: bool) -> str:
    lines = [f"{title}: {value:,.5g}"]
    for series, own in heights.items():
        if series.kind != "dots":
            lines.append(f"{series.name}: {own[row]:{',.0f' if counts else '.2%'}}")
        elif own[row]:
            lines.append(series.name)
    return "&#10;".join(map(escape, lines))
