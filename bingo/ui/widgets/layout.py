"""Where a page's parts go: rows, the fold of less common controls, and tabs."""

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
    """Whether this is inside `more_options`, and that is shut."""
    return _folded.get()


def grid(name: str) -> AbstractContextManager[object]:
    """A row of equal cells that wraps in pairs on a phone."""
    return nullcontext() if is_folded() else st.container(key=f"grid-{name}")


def row(**looks: Any) -> AbstractContextManager[object]:
    """Things side by side."""
    return nullcontext() if is_folded() else st.container(horizontal=True, **looks)


@contextmanager
def more_options() -> Iterator[None]:
    """Where the less common controls go.

    Even a folded widget costs the browser time on every run, so while this is shut its controls
    only read their settings.
    """
    fold = st.expander("More options", key="more-options", on_change="rerun")
    token = _folded.set(not fold.open)
    try:
        with fold:
            yield
    finally:
        _folded.reset(token)


def disclosure(label: str, group: str, icon: str = "") -> bool:
    """A button that opens a panel, and shuts any other of its group. Returns whether it is open.

    The panel belongs in the page: the keyboard reaches a popover only after everything else.
    """
    is_open = st.session_state.get(group) == label
    st.button(
        label,
        icon=":material/expand_less:" if is_open else icon or ":material/expand_more:",
        icon_position="right",
        key=label,
        on_click=lambda: st.session_state.update({group: None if is_open else label}),
    )
    return is_open


def tabs(labels: Mapping[str, str]) -> tuple[str, DeltaGenerator]:
    """Lazy tabs. Returns the name of the open one, and the place to draw it."""
    setting = Choice("tab", "Tab", next(iter(labels)), options=labels)
    names = {label: name for name, label in labels.items()}
    opened = link.read(setting)
    link.show("tab", labels[opened])
    places = st.tabs(
        list(names), key="tab", on_change=lambda: link.write(setting, names[st.session_state.tab])
    )
    return opened, places[list(labels).index(opened)]
