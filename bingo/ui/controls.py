"""A widget for each kind of setting, tied to the address. Each returns the setting's value."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import wraps
from threading import Semaphore
from typing import Any, Literal, TypeVar, cast

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bingo.fields import Amount, Choice, Count, Setting, Span, Switch, Text, Value
from bingo.ui import link

Drop = tuple[str, ...]  # parameters that a change outdates
Control = TypeVar("Control", bound=Callable[..., Any])

_building = Semaphore(2)  # the largest files take some 50 MB to build
_folded = ContextVar("folded", default=False)


def grid(name: str) -> AbstractContextManager[object]:
    """A row of equal cells that wraps in pairs on a phone."""
    return nullcontext() if _folded.get() else st.container(key=f"grid-{name}")


def row(**layout: Any) -> AbstractContextManager[object]:
    """Controls side by side."""
    return nullcontext() if _folded.get() else st.container(horizontal=True, **layout)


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


def _foldable(control: Control) -> Control:
    @wraps(control)
    def maybe_draw(setting: Setting[Any], *args: Any, **kwargs: Any) -> Any:
        return link.read(setting) if _folded.get() else control(setting, *args, **kwargs)

    return cast(Control, maybe_draw)


@_foldable
def select(setting: Choice, drop: Drop = ()) -> str:
    """A drop-down list."""
    value, common = _tie(setting, drop=drop)
    st.selectbox(options=list(setting.options), format_func=setting.options.__getitem__, **common)
    return value


@_foldable
def segments(setting: Choice, drop: Drop = ()) -> str:
    """A few options side by side."""
    value, common = _tie(setting, drop=drop)
    options, labels = list(setting.options), setting.options.__getitem__
    st.segmented_control(options=options, format_func=labels, required=True, **common)
    return value


@_foldable
def switch(setting: Switch, drop: Drop = ()) -> bool:
    """A toggle."""
    value, common = _tie(setting, drop=drop)
    st.toggle(**common)
    return value


@_foldable
def number(setting: Count) -> int:
    """A box for a whole number."""
    value, common = _tie(setting)
    st.number_input(min_value=setting.low, max_value=setting.top, step=1, **common)
    return value


@_foldable
def amount(setting: Amount) -> float:
    """A box for any number."""
    value, common = _tie(setting)
    st.number_input(
        min_value=setting.low, max_value=setting.high, step=setting.step, format="%g", **common
    )
    return value


@_foldable
def slider(setting: Count, end: int | None = None) -> int:
    """An even slider. Where it has an earlier `end`, any later value simply means that end."""
    value, common = _tie(setting)
    end = end or setting.top
    link.show(setting.name, min(value, end))
    st.slider(min_value=setting.low, max_value=end, **common)
    return min(value, end)


@_foldable
def span(setting: Span) -> tuple[float, float]:
    """A slider with two ends."""
    value, common = _tie(setting)
    low, high = setting.default
    st.slider(min_value=low, max_value=high, step=setting.step, format="%g", **common)
    return value


@_foldable
def wide_count(setting: Count) -> int:
    """A slider across powers of ten, beside a box for typing the exact number."""
    value, sliding = _tie(setting, key=f"{setting.name}-slider")
    round_numbers = (lead * 10**power for power in range(12) for lead in (1, 2, 3, 5))
    stops = {stop for stop in round_numbers if setting.low <= stop <= setting.top}
    stops |= {setting.low, setting.top, value}
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.select_slider(options=sorted(stops), format_func="{:,}".format, **sliding)
        _, typing = _tie(setting)
        typing |= {"label": f"{setting.label}, exactly", "help": None}
        st.number_input(
            min_value=setting.low,
            max_value=setting.top,
            label_visibility="collapsed",
            width=110,
            **typing,
        )
    return value


@_foldable
def text(setting: Text, placeholder: str = "", lines: int = 1) -> str:
    """A box for text."""
    value, common = _tie(setting)
    box: Callable[..., object] = st.text_input if lines == 1 else st.text_area
    size = {} if lines == 1 else {"height": 60 + 21 * lines}
    box(placeholder=placeholder, max_chars=setting.longest, **size, **common)
    return value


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


def download(
    label: str,
    name: str,
    build: Callable[[], bytes],
    kind: Literal["primary", "secondary", "tertiary"] = "secondary",
) -> None:
    """A button that builds a file only when it is clicked."""
    icon = ":material/download:"

    def in_turn() -> bytes:
        with _building:
            return build()

    if not _folded.get():
        st.download_button(label, in_turn, name, key=name, on_click="ignore", type=kind, icon=icon)


def _tie(setting: Setting[Value], key: str = "", drop: Drop = ()) -> tuple[Value, dict[str, Any]]:
    """The setting's value, and the arguments that tie a widget to it."""
    key = key or setting.name
    value = link.read(setting)
    link.show(key, value)

    def changed() -> None:
        chosen = st.session_state[key]
        link.write(setting, setting.default if chosen is None else chosen, drop)

    return value, {
        "label": setting.label,
        "help": setting.help or None,
        "key": key,
        "on_change": changed,
    }
