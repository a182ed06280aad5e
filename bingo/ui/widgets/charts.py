"""Plotly charts in one style."""

from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go
import polars as pl
import streamlit as st

from bingo.plots.palette import INTERVAL, MAIN
from bingo.ui.widgets.downloads import offer_csv

Figure = Any
Trace = dict[str, Any]


def bars(name: str, x: Any, y: Any, colour: Any = MAIN, margins: Any = None, **more: Any) -> Trace:
    """A series of bars, with intervals if there are margins."""
    trace = {"type": "bar", "name": name, "x": list(x), "y": list(y), "marker": {"color": colour}}
    return trace | _intervals(margins) | more


def line(
    name: str,
    x: Any,
    y: Any,
    colour: str = MAIN,
    margins: Any = None,
    dash: str = "solid",
    **more: Any,
) -> Trace:
    """A line."""
    style = {"mode": "lines", "line": {"color": colour, "width": 2.2, "dash": dash}}
    trace = {"type": "scatter", "name": name, "x": list(x), "y": list(y)} | style
    return trace | _intervals(margins) | more


def axis(title: str, form: str = "", log: bool = False, **more: Any) -> dict[str, Any]:
    """An axis. `form` is a d3 number format for hover text; a percentage also sets the ticks."""
    settings = {
        "title": {"text": title},
        "fixedrange": True,
        "automargin": True,
        "hoverformat": form,
    }
    if form.endswith("%"):
        settings["tickformat"] = "~%"
    if log:
        settings |= {"type": "log", "dtick": 1, "tickformat": ",~f"}
    return settings | more


def figure(
    traces: Sequence[Trace], x: dict[str, Any], y: dict[str, Any], height: int = 340, **more: Any
) -> Figure:
    """A chart with its legend on top, where a phone has room for it."""
    layout = {
        "xaxis": x,
        "yaxis": y,
        "height": height,
        "margin": {"l": 0, "r": 8, "t": 10, "b": 0},
        "legend": {
            "orientation": "h",
            "x": 0,
            "y": 1.01,
            "yanchor": "bottom",
            "traceorder": "normal",
        },
        "showlegend": len(traces) > 1,
        "hovermode": "x unified",
        "dragmode": False,
        "template": {"layout": {}},  # the browser adds the theme, and the stock one is slow to copy
    }
    # Validating is most of the cost of a chart, so it is left to the tests.
    return go.Figure(list(traces), layout | more, _validate=False)


def show(chart: Figure, name: str, data: pl.DataFrame) -> None:
    """Draw a chart, with its data to download."""
    axes = chart.layout.yaxis.title.text, chart.layout.xaxis.title.text
    st.plotly_chart(
        chart,
        key=f"chart-{name}",
        config={"displayModeBar": False},
        alt="Chart of {} by {}".format(*axes),
    )
    offer_csv(name, lambda: data, "Chart data")


def _intervals(margins: Any) -> Trace:
    if margins is None:
        return {}
    return {"error_y": {"array": list(margins), "color": INTERVAL, "thickness": 1.2, "width": 3}}
