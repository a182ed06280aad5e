"""Lines, perhaps over a shaded band, drawn without Plotly."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from bingo.plots.palette import BAND, MAIN
from bingo.ui.plot_frame import Axis, dots, path, show_plot, stroke, tip, whiskers
from bingo.ui.widgets.downloads import offer_csv

_MOST_HOVERS = 80


class Line(NamedTuple):
    """A column of the data, and how it is drawn."""

    column: str
    name: str
    colour: str = MAIN
    dashed: bool = False
    margins: str = ""  # the column that holds its intervals
    dots: str = ""  # a column that is true where the line has a dot


class Band(NamedTuple):
    """A shaded range between two columns."""

    low: str
    high: str
    name: str


def show_lines(
    name: str,
    data: pl.DataFrame,
    lines: Sequence[Line],
    titles: tuple[str, str],
    band: Band | None = None,
    form: str = ".2f",
    log: bool = False,
    height: int = 260,
) -> None:
    """Draw the data against their first column, of whole numbers, and offer them as CSV.

    `form` is the format of the numbers on hover, and `log` is for the first column.
    """
    counts = data[:, 0].to_numpy()
    ends = (counts[0], counts[-1] ** 1.04) if log else (counts[0] - 0.5, counts[-1] + 0.5)
    across = Axis(titles[0], *ends, whole=True, log=log)
    columns = [line.column for line in lines] + list(band[:2] if band else ())
    up = Axis.around(titles[1], data[columns].to_numpy())._replace(percent=form.endswith("%"))
    places = across.share(counts)
    heights = {column: up.share(data[column].to_numpy()) for column in columns}

    drawing, key = "", []
    if band:
        outline = path(
            np.r_[places, places[::-1]], np.r_[heights[band.high], heights[band.low][::-1]]
        )
        drawing += f'<path d="{outline}" fill="{BAND}"/>'
        key.append((band.name, BAND, "bars"))
    for line in lines:
        own = heights[line.column]
        drawing += stroke(path(places, own), line.colour, 2.2, line.dashed)
        if line.margins:
            drawing += whiskers(places, own, data[line.margins].to_numpy() / (up.high - up.low))
        if line.dots:
            marked = data[line.dots].to_numpy()
            drawing += dots(places[marked], own[marked], line.colour, 9)
        key.append((line.name, line.colour, "curve"))

    # Each hover column reaches halfway to its neighbours.
    rows = np.unique(np.searchsorted(places, np.linspace(places[0], places[-1], _MOST_HOVERS)))
    edges = np.r_[0, (places[rows][1:] + places[rows][:-1]) / 2, 1]
    hovers = ""
    for row, width in zip(rows.tolist(), np.diff(edges), strict=True):
        numbers = _numbers(data.row(row, named=True), lines, band, form)
        told = tip([f"{titles[0]}: {counts[row]:,}", *numbers], places[row])
        hovers += f'<i {told} style="flex:{1000 * width:.1f}"></i>'
    show_plot(across, up, key, drawing, hovers, height)
    offer_csv(name, lambda: data, "Chart data")


def _numbers(
    row: dict[str, Any], lines: Sequence[Line], band: Band | None, form: str
) -> Iterator[str]:
    for line in lines:
        margin = f" ± {row[line.margins]:{form}}" if line.margins else ""
        yield f"{line.name}: {row[line.column]:{form}}{margin}"
    if band:
        yield f"{band.name}: {row[band.low]:.4g} to {row[band.high]:.4g}"
