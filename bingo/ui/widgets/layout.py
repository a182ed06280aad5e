"""Where a page's parts go: rows, folds, panels and tabs."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bingo.settings.kinds import Choice
from bingo.ui.shell import link

_folded = ContextVar("folded", default=False)


def is_folded() -> bool:
    """Whether this is inside a `fold` that is shut."""
    return _folded.get()


def grid(narrowest: int = 150) -> AbstractContextManager[object]:
    """A row of equal cells that wraps in pairs on a phone."""
    if is_folded():
        return nullcontext()
    return st.grid(min_column_width=narrowest, vertical_alignment="bottom")


def row(**looks: Any) -> AbstractContextManager[object]:
    """Things side by side."""
    return nullcontext() if is_folded() else st.container(horizontal=True, **looks)


@contextmanager
def fold(label: str = "More options") -> Iterator[None]:
    """Where the less common controls go.

    Even a folded widget costs the browser time on every run, so while this is shut its controls
    only read their settings.
    """
    box = st.expander(label, key=label, on_change=link.touch)
    token = _folded.set(not box.open)
    try:
        with box:
            yield
    finally:
        _folded.reset(token)


def disclosure(label: str, group: str, icon: str = "") -> bool:
    """A button that opens a panel, and shuts any other of its group. Returns whether it is open.

    The panel belongs in the page: the keyboard reaches a popover only after everything else.
    """
    is_open = st.session_state.get(group) == label

    def clicked() -> None:
        link.touch()
        st.session_state[group] = None if is_open else label

    shown = ":material/expand_less:" if is_open else icon or ":material/expand_more:"
    st.button(label, icon=shown, icon_position="right", key=label, on_click=clicked)
    return is_open


def tabs(labels: Mapping[str, str], default: str = "") -> tuple[str, DeltaGenerator]:
    """Lazy tabs. Returns the name of the open one, and the place to draw it."""
    setting = Choice("tab", "Tab", default or next(iter(labels)), options=labels)
    names = {label: name for name, label in labels.items()}
    opened = link.read(setting)

    def draw(key: str) -> DeltaGenerator:
        places = st.tabs(list(names), default=labels[opened], key=key, on_change="rerun")
        return places[list(labels).index(opened)]

    def edited(label: str) -> str:
        link.write(setting, names[label])
        return names[label]

    return opened, link.bind("tab", opened, draw, edited, dict(labels))
