"""Buttons that build a file only when they are clicked."""

from collections.abc import Callable
from threading import Semaphore
from typing import Literal

import polars as pl
import streamlit as st

from bingo._support.files import to_csv
from bingo.ui.widgets.layout import is_folded

_building = Semaphore(2)  # the largest files take some 50 MB to build


def download(
    label: str,
    name: str,
    build: Callable[[], bytes],
    kind: Literal["primary", "secondary", "tertiary"] = "secondary",
) -> None:
    """A button for any file."""
    icon = ":material/download:"

    def in_turn() -> bytes:
        with _building:
            return build()

    if not is_folded():
        st.download_button(label, in_turn, name, key=name, on_click="ignore", type=kind, icon=icon)


def offer_csv(name: str, data: Callable[[], pl.DataFrame], label: str = "Table as CSV") -> None:
    """A quiet button for a table's CSV."""
    download(f":small[{label}]", f"{name}.csv", lambda: to_csv(data()), "tertiary")
