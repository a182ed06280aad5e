"""Headline numbers and small tables."""

import re
from collections.abc import Mapping, Sequence

import pandas as pd
import polars as pl
import streamlit as st

from bingo import phrases
from bingo.estimates import Estimate
from bingo.ui.charts import offer_csv
from bingo.ui.controls import grid

_LONGEST_CELL = 300
Rows = Sequence[Mapping[str, object]]
Headline = tuple[str, str]  # a value, and a note on how well it is known


def headline(estimate: Estimate, unit: str = "", decimals: int = 2) -> Headline:
    """A number as a headline. With the unit %, it is a rate."""
    shown = estimate.times(100) if unit == "%" else estimate
    return phrases.number(shown, unit, decimals), phrases.margin(shown)


def headlines(name: str, numbers: Mapping[str, Headline]) -> None:
    """A row of headline numbers."""
    with grid(name):
        for label, (value, note) in numbers.items():
            st.metric(label, value, delta_description=note or " ", border=True)


def table(name: str, rows: Rows, words: bool = False, most: int | None = None) -> None:
    """A table of formatted values, as text, with its CSV. `words` aligns all columns left."""
    st.html(_markup(rows[:most], words))
    if most and most < len(rows):
        st.caption(f"These are the first {most}. The CSV holds all {len(rows):,}.")
    offer_csv(name, lambda: _frame(rows))


def side_by_side(name: str, parts: Sequence[Rows]) -> None:
    """Small tables in a row, with one CSV."""
    st.html(f'<div class="tables">{"".join(_markup(rows, False) for rows in parts)}</div>')
    offer_csv(name, lambda: pl.concat(map(_frame, parts), how="diagonal"))


def _markup(rows: Rows, words: bool) -> str:
    shown = [[str(cell)[:_LONGEST_CELL] for cell in row.values()] for row in rows]
    frame = pd.DataFrame(shown, columns=list(rows[0]), dtype=object)
    markup = frame.to_html(index=False, border=0, classes="table words" if words else "table")
    markup = re.sub(r" (± [\d.,]+|\(exact\))</td>", r" <small>\1</small></td>", markup)
    return f'<div class="table-box" tabindex="0">{markup}</div>'


def _frame(rows: Rows) -> pl.DataFrame:
    return pl.DataFrame([{key: str(cell) for key, cell in row.items()} for row in rows])
