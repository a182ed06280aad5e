"""Headline numbers and small tables."""

import re
from collections.abc import Mapping, Sequence
from html import escape

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo.estimates import Estimate
from bingo.ui.widgets.downloads import offer_csv

_LONGEST_CELL = 300
_MARGIN = re.compile(r" (± [\d.,]+|\(exact\))$")
Rows = Sequence[Mapping[str, object]]
Headline = tuple[str, str]  # a value, and a note on how well it is known


def headline(estimate: Estimate, unit: str = "", decimals: int = 2) -> Headline:
    """A number as a headline. With the unit %, it is a rate."""
    shown = estimate.times(100) if unit == "%" else estimate
    return phrases.number(shown, unit, decimals), phrases.margin(shown)


def headlines(numbers: Mapping[str, Headline]) -> None:
    """A row of headline numbers."""
    tiles = "".join(
        f"<div><dt>{escape(label)}</dt><dd>{escape(value)} <small>{escape(note)}</small></dd></div>"
        for label, (value, note) in numbers.items()
    )
    st.html(f'<dl class="headlines">{tiles}</dl>')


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
    head = "".join(f"<th>{escape(title)}</th>" for title in rows[0])
    body = "".join(f"<tr>{''.join(map(_cell, row.values()))}</tr>" for row in rows)
    return (
        f'<div class="table-box"><table class="table{" words" * words}">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _cell(value: object) -> str:
    text = _MARGIN.sub(r" <small>\1</small>", escape(str(value)[:_LONGEST_CELL]))
    return f"<td>{text}</td>"


def _frame(rows: Rows) -> pl.DataFrame:
    return pl.DataFrame([{key: str(cell) for key, cell in row.items()} for row in rows])
