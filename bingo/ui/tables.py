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


def table(
    name: str, rows: Sequence[Mapping[str, object]], words: bool = False, most: int | None = None
) -> None:
    """A table of formatted values, as text, with its CSV. `words` aligns all columns left."""
    shown = [{key: str(cell)[:_LONGEST_CELL] for key, cell in row.items()} for row in rows[:most]]
    markup = pd.DataFrame(shown).to_html(
        index=False, border=0, classes="table words" if words else "table"
    )
    markup = re.sub(r" (± [\d.,]+|\(exact\))</td>", r" <small>\1</small></td>", markup)
    st.html(f'<div class="table-box" tabindex="0">{markup}</div>')
    if len(shown) < len(rows):
        st.caption(f"These are the first {len(shown)}. The CSV holds all {len(rows):,}.")
    offer_csv(
        name, lambda: pl.DataFrame([{k: str(cell) for k, cell in row.items()} for row in rows])
    )
