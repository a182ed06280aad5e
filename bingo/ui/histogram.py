"""Bars and curves over evenly spaced values or names, drawn without Plotly."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
import polars as pl

from bingo._support.arrays import Floats
from bingo.plots.palette import MAIN
from bingo.ui.plot_frame import SIDE, Axis, dots, path, show_plot, stroke, tip, whiskers
from bingo.ui.widgets.downloads import offer_csv


class Series(NamedTuple):
    """A column of the data, and how it is drawn. Dots mark the rows where it is true."""

    column: str
    name: str
    colour: str = MAIN
    kind: Literal["bars", "curve", "points", "dots"] = "bars"
    margins: str = ""  # the column that holds its intervals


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
    first = rows[:, 0]
    names = first.to_list() if first.dtype == pl.String else []
    values = (np.arange(len(names)) if names else first.to_numpy()).astype(float)
    heights = {each: rows[each.column].to_numpy().astype(float) for each in series}
    counts = rows[series[0].column].dtype.is_integer()
    margins = {each: rows[each.margins].to_numpy() for each in series if each.margins}
    peaks = (own + margins.get(each, 0) for each, own in heights.items() if each.kind != "dots")
    top = 1.04 * max(peak.max() for peak in peaks) or 1.0
    half = (values[1] - values[0] if len(values) > 1 else 1) / 2
    across = Axis(
        titles[0], values[0] - half, values[-1] + half, not first.dtype.is_float(), names=names
    )
    up = Axis(titles[1], 0, top, whole=counts, percent=not counts)

    places = across.share(values)
    marks = "".join(_marks(each, places, own / top) for each, own in heights.items())
    for each, own in margins.items():
        seen = heights[each] > 0
        marks += whiskers(places[seen], heights[each][seen] / top, own[seen] / top)
    tips = (
        tip(
            [f"{titles[0]}: {across.label(x)}", *_numbers(row, heights, margins, counts)],
            places[row],
        )
        for row, x in enumerate(values)
    )
    hovers = "".join(f"<i {each}></i>" for each in tips)
    key = [(each.name, each.colour, each.kind) for each in series]
    show_plot(across, up, key, marks, hovers, height)
    offer_csv(name, lambda: data, "Chart data")


def _marks(series: Series, places: Floats, heights: Floats) -> str:
    """One series in SVG, from its places and heights as shares of the image."""
    if series.kind == "dots":
        marked = places[heights > 0]
        return dots(marked, np.full_like(marked, 0.02), series.colour, 6)
    if series.kind == "points":
        return dots(places, heights, series.colour, 6 if len(places) < 50 else 3)
    if series.kind == "curve":
        return stroke(path(places, heights), series.colour, 2.2)
    width, points = SIDE / len(heights), zip(SIDE * places, SIDE * (1 - heights), strict=True)
    bars = "".join(
        f"M{x - 0.46 * width:.1f} {SIDE}V{y:.1f}h{0.92 * width:.1f}V{SIDE}" for x, y in points
    )
    return f'<path d="{bars}" fill="{series.colour}" opacity="0.8"/>'


def _numbers(
    row: int, heights: dict[Series, Floats], margins: dict[Series, Floats], counts: bool
) -> Iterator[str]:
    for series, own in heights.items():
        if series.kind != "dots":
            margin = f" ± {100 * margins[series][row]:.2f}" if series in margins else ""
            yield f"{series.name}: {own[row]:{',.0f' if counts else '.2%'}}{margin}"
        elif own[row]:
            yield series.name
