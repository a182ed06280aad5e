"""A widget for each kind of setting, tied to the address. Each returns the setting's value."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import streamlit as st

from bingo.settings.kinds import Amount, Choice, Count, Setting, Span, Switch, Text, Value
from bingo.ui.shell import link
from bingo.ui.widgets import layout
from bingo.ui.widgets.layout import is_folded

Drop = tuple[str, ...]  # parameters that a change outdates
Control = TypeVar("Control", bound=Callable[..., Any])


def _foldable(control: Control) -> Control:
    @wraps(control)
    def maybe_draw(setting: Setting[Any], *args: Any, **kwargs: Any) -> Any:
        return link.read(setting) if is_folded() else control(setting, *args, **kwargs)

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
    with layout.row(vertical_alignment="center", wrap=False):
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
