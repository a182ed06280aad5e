"""Axes, titles and a key in HTML, for the charts that follow a slider.

Streamlit rebuilds a Plotly chart whenever its data change, which takes a third of a slider's wait.
These are one stretched image under HTML labels, and cost the browser next to nothing.
"""

import math
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, NamedTuple

import numpy as np
import streamlit as st

from bingo._support.arrays import Floats
from bingo.plots.palette import INTERVAL
from bingo.ui.widgets.pictures import svg_address

SIDE = 1000  # of the image, in its own units
_MOST_TICKS = 7  # that fit across a phone


class Axis(NamedTuple):
    """An axis, which may run backward. `whole` keeps its ticks on whole numbers."""

    title: str
    low: float
    high: float
    whole: bool = False
    percent: bool = False
    log: bool = False
    names: Sequence[str] = ()  # that stand for 0, 1, 2...

    @classmethod
    def around(cls, title: str, values: Floats) -> "Axis":
        """An axis that holds the values, with a little room at each end."""
        low, high = values.min(), values.max()
        room = (max(high - low, abs(high) / 1000) or 1) / 20
        return cls(title, low - room, high + room)

    def share(self, value: Any) -> Any:
        """How far a value, or each of an array, is along the axis, from 0 to 1."""
        if self.log:
            return np.log(value / self.low) / np.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)

    def ticks(self) -> dict[float, str]:
        """Round values as labels, each under its share."""
        if self.log:
            first, last = math.ceil(math.log10(self.low)), math.floor(math.log10(self.high))
            return {self.share(10**n): self.label(10**n) for n in range(first, last + 1)}
        low, high = sorted((self.low, self.high))
        least = max((high - low) / _MOST_TICKS, 1 if self.whole else 0)
        power = 10 ** math.floor(math.log10(least))
        step = next(lead * power for lead in (1, 2, 5, 10) if lead * power >= least)
        counts = range(math.ceil(low / step), math.floor(high / step) + 1)
        return {self.share(step * count): self.label(step * count) for count in counts}

    def label(self, value: float) -> str:
        """A value in words."""
        if self.names:
            return self.names[round(value)]
        if self.percent:
            return f"{100 * value:.6g}%"
        return f"{value:,.0f}" if self.whole else f"{value:,.6g}"


def show_plot(
    across: Axis,
    up: Axis,
    key: Iterable[tuple[str, str, str]],
    drawing: str,
    overlay: str,
    height: int,
) -> None:
    """Frame an SVG drawing, with HTML laid over it. The key lists names, colours and kinds."""
    rules = "".join(f"M0 {SIDE * (1 - at):.0f}H{SIDE}" for at in up.ticks())
    address = svg_address(
        stroke(rules, "#8885", 1) + drawing,
        f'viewBox="0 0 {SIDE} {SIDE}" preserveAspectRatio="none"',
    )
    entries = "".join(
        f'<span class="{kind}" style="--colour:{colour}">{escape(name)}</span>'
        for name, colour, kind in key
    )
    st.html(
        f'<figure class="framed" style="--height:{height}px"><figcaption>{entries}</figcaption>'
        f'<div class="up title">{escape(up.title)}</div>{_labels("up", up)}'
        f'<div class="plot"><img src="{address}" alt="Chart of {escape(up.title)} by '
        f'{escape(across.title)}">{overlay}</div>'
        f'{_labels("across", across)}<div class="across title">{escape(across.title)}</div>'
        "</figure>"
    )


def path(across: Floats, up: Floats) -> str:
    """An SVG path through points that are given as shares of the axes."""
    points = zip((SIDE * across).tolist(), (SIDE * (1 - up)).tolist(), strict=True)
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def stroke(course: str, colour: str, width: float, dashed: bool = False) -> str:
    """An SVG line that keeps its width when the image is stretched."""
    return (
        f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-dasharray="{"5 7" if dashed else "none"}" stroke-linecap="round" '
        'stroke-linejoin="round" vector-effect="non-scaling-stroke"/>'
    )


def dots(across: Floats, up: Floats, colour: str, width: float) -> str:
    """Round dots, which a stretched circle would not be."""
    points = zip(SIDE * across, SIDE * (1 - up), strict=True)
    return stroke("".join(f"M{x:.1f} {y:.1f}h0" for x, y in points), colour, width)


def whiskers(across: Floats, up: Floats, margins: Floats) -> str:
    """An upright line for each interval."""
    ends = zip(SIDE * across, SIDE * (1 - up - margins), SIDE * (1 - up + margins), strict=True)
    return stroke("".join(f"M{x:.1f} {top:.1f}V{end:.1f}" for x, top, end in ends), INTERVAL, 1.5)


def tip(lines: Iterable[str], at: float) -> str:
    """The attributes of a hover text, which opens toward the middle from `at` along the chart."""
    side = "left" if at < 0.5 else "right"
    return f'class="{side}" data-tip="{"&#10;".join(map(escape, lines))}"'


def _labels(side: str, axis: Axis) -> str:
    ticks = axis.ticks().items()
    labels = "".join(f'<span style="--at:{at:.2%}">{escape(text)}</span>' for at, text in ticks)
    return f'<div class="{side} ticks" aria-hidden="true">{labels}</div>'
