"""A visitor's own file or pasted text. It stays in that session: in no shared cache, on no disk."""

from typing import NamedTuple
from uuid import uuid4

import streamlit as st

from bingo.errors import InputError
from bingo.settings.common import SOURCE
from bingo.ui.shell import link
from bingo.ui.widgets import controls


class Given(NamedTuple):
    """What a visitor gave."""

    content: bytes
    label: str  # such as "Your file"


def file_or_text(
    file_label: str, text_label: str, button: str, placeholder: str = ""
) -> Given | None:
    """Draw an uploader and a paste box. Returns what was given last, or None for neither.

    Raises `InputError` if the link says that there was something, and it is gone. A button that
    shows a sample instead drops the setting `SOURCE`.
    """
    # A new session gets a new uploader, or the old one would still show its lost file's name.
    key = st.session_state.setdefault("uploader", f"upload-{uuid4().hex}")
    left, right = st.columns(2, gap="medium")
    upload = left.file_uploader(file_label, key=key, on_change=_changed, args=(key, "file"))
    with right:
        pasted = st.text_area(
            text_label,
            key="pasted",
            height=100,
            placeholder=placeholder,
            on_change=_changed,
            args=("pasted", "text"),
        )
        controls.button(button, lambda: _changed("pasted", "text"))
    source = link.read(SOURCE)
    if upload and source != "file":
        with left:
            controls.button("Not in use: go back to this file", lambda: _changed(key, "file"))
    if source == "file" and upload:
        return Given(upload.getvalue(), "Your file")
    if source == "text" and pasted.strip():
        return Given(pasted.encode(errors="replace"), "Your pasted text")
    if source != SOURCE.default:
        raise InputError(
            f"Your {SOURCE.options[source]} is gone: nothing is kept once the page is left or "
            "the connection drops, and it does not travel with a link. Please give it again."
        )
    return None


def _changed(key: str, source: str) -> None:
    link.touch()
    held = st.session_state.get(key)
    if held.strip() if isinstance(held, str) else held:
        link.write(SOURCE, source)
    elif link.read(SOURCE) == source:
        link.write_all({}, drop=(SOURCE.name,))
