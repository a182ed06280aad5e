"""Bars and curves over evenly spaced values, drawn without Plotly."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
import polars as pl

from bingo.arrays import Floats
from bingo.ui.downloads import offer_csv
from bingo.ui.palette import MAIN
from bingo.ui.plot_frame import SIDE, Axis, show_plot, stroke, tip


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
    across = Axis(titles[0], values[0] - half, values[-1] + half, rows[:, 0].dtype.is_integer())
    up = Axis(titles[1], 0, top, whole=counts, percent=not counts)

    marks = "".join(_marks(each, own / top) for each, own in heights.items())
    hovers = "".join(
        f"<i {tip(_numbers(titles[0], value, row, heights, counts), across.share(value))}></i>"
        for row, value in enumerate(values)
    )
    key = [(each.name, each.colour, each.kind) for each in series]
    show_plot(across, up, key, marks, hovers, height)
    offer_csv(name, lambda: data, "Chart data")


def _marks(series: Series, heights: Floats) -> str:
    """One series in SVG, from its heights as shares of the image's."""
    width = SIDE / len(heights)
    centres, tops = width * (np.arange(len(heights)) + 0.5), SIDE * (1 - heights)
    if series.kind == "dots":
        dots = "".join(f"M{centre:.1f} {0.98 * SIDE:.0f}h0" for centre in centres[heights > 0])
        return stroke(dots, series.colour, 6)
    points = list(zip(centres, tops, strict=True))
    if series.kind == "curve":
        return stroke("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points), series.colour, 2.2)
    bars = "".join(
        f"M{x - 0.46 * width:.1f} {SIDE}V{y:.1f}h{0.92 * width:.1f}V{SIDE}" for x, y in points
    )
    return f'<path d="{bars}" fill="{series.colour}" opacity="0.8"/>'


def _numbers(
    title: str, value: float, row: int, heights: dict[Series, Floats], counts: bool
) -> Iterator[str]:
    yield f"{title}: {value:,.5g}"
    for series, own in heights.items():
        if series.kind != "dots":
            yield f"{series.name}: {own[row]:{',.0f' if counts else '.2%'}}"
        elif own[row]:
            yield series.name
