"""The card maker's tab on whether ticket generators are fair."""

import streamlit as st

from bingo.cardsets.methods import compare_methods
from bingo.plots import palette
from bingo.ui.shell.caching import cached
from bingo.ui.widgets import charts
from bingo.ui.widgets.text import answer


def show_generator(columns: str, rng: int) -> None:
    """Draw the tab."""
    found = cached(compare_methods, columns, rng)
    answer(
        f"For 90-ball tickets, the popular **cover** method reaches only "
        f"**{found.cover_layouts / found.layouts:.1%}** of the {found.layouts:,} layouts. The "
        f"**uniform** method gives each of the {found.tickets:,} tickets the same chance.",
        "generator",
    )
    traces = []
    for method, colour in (("uniform", palette.MAIN), ("cover", palette.SECOND)):
        own = found.table.filter(method=method)
        bars = charts.bars(
            f"{method.title()}, measured",
            own["full_columns"],
            own["measured"],
            colour,
            own["margin"],
        )
        marks = {
            "mode": "markers",
            "marker": {"symbol": "diamond", "size": 10, "color": palette.THIRD},
        }
        exact = (
            charts.line("Exact", own["full_columns"], own["exact"], showlegend=method == "cover")
            | marks
        )
        traces += [bars | {"offsetgroup": method}, exact | {"offsetgroup": method}]
    axes = (
        charts.axis("Columns that hold three numbers", type="category"),
        charts.axis("Share of tickets", ".2%"),
    )
    charts.show(charts.figure(traces, *axes, scattermode="group"), "methods", found.table)
    st.caption(
        f"From {found.dealt:,} tickets by each method. Cover spreads its first two rows over all "
        "nine columns, so it never makes a ticket with two full columns. Square cards have no such "
        "trap: each column is a fair shuffle of its own numbers."
    )
