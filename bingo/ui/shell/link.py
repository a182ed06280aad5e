"""Link state. The address is the only record of a view: widgets show it, and write to it.

Streamlit's own `bind="query-params"` drops bad values without a word and loses state on Back.
"""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, cast
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bingo.errors import InputError
from bingo.settings.kinds import Count, Setting, Value
from bingo.ui.widgets.text import plain


@dataclass
class _View:
    notices: DeltaGenerator
    said: set[str] = field(default_factory=set)
    settings: dict[str, str] = field(default_factory=dict)  # for the link to share


_view: ContextVar[_View] = ContextVar("view")
_ALWAYS_SHARED = ("seed", "rng")


def start(notices: DeltaGenerator) -> None:
    """Begin a run of a page, whose notices go into that container."""
    _view.set(_View(notices))


def notice(message: str) -> None:
    """Tell the visitor, once, at the top of the page."""
    view = _view.get()
    if message not in view.said:
        view.said.add(message)
        view.notices.warning(plain(message))


def read(setting: Setting[Value]) -> Value:
    """A setting's value in the address. A bad one gives a notice and the default."""
    texts = set(st.query_params.get_all(setting.name))
    value = setting.default
    try:
        if len(texts) > 1:
            raise InputError(f"{setting.name} is given more than once.")
        if texts:
            value = setting.parse(texts.pop())
    except InputError as error:
        notice(f"{error} The default is used instead.")
    if isinstance(setting, Count) and isinstance(value, int) and value > setting.top:
        notice(
            f"With these settings, this page takes {setting.name} up to {setting.top:,}. "
            f'For more, use the command "{setting.command}".'
        )
        value = cast(Value, setting.top)
    shared = value != setting.default or setting.name in _ALWAYS_SHARED
    _view.get().settings[setting.name] = setting.format(value) if shared else ""
    return value


def write(setting: Setting[Value], value: Value, drop: tuple[str, ...] = ()) -> None:
    """Put a value in the address, and drop parameters that it outdates, as one step of history."""
    write_all({setting.name: setting.format(value)}, drop)


def write_all(texts: Mapping[str, str], drop: tuple[str, ...] = ()) -> None:
    """Change several parameters as one step of history."""
    kept = {name: st.query_params.get_all(name) for name in st.query_params if name not in drop}
    st.query_params.from_dict(kept | {name: [text] for name, text in texts.items()})


def writer(setting: Setting[Value], value: Value, drop: tuple[str, ...] = ()) -> Callable[[], None]:
    """`write`, as a button's callback."""
    return lambda: write(setting, value, drop)


def show(key: str, value: Any) -> None:
    """Have a widget show a value. Setting it needlessly would wipe what is being typed."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value


def url() -> str:
    """A link to this view."""
    settings = st.query_params.to_dict() | _view.get().settings
    query = urlencode({name: text for name, text in settings.items() if text}, safe=",")
    return f"{st.context.url or ''}{'?' if query else ''}{query}"
