"""A visitor's own file or pasted text. Only that session can read it, and it goes to no disk."""

from collections.abc import Callable
from threading import Semaphore
from typing import NamedTuple
from uuid import uuid4

import streamlit as st

from bingo.errors import InputError
from bingo.settings.common import SOURCE
from bingo.ui.shell import link
from bingo.ui.shell.memory import release_uploads
from bingo.ui.widgets import controls

READING = Semaphore(1)  # a file at the limit takes much of a small server's memory to read


class Given(NamedTuple):
    """What a visitor gave."""

    content: bytes
    label: str  # such as "Your file"


def uploader(label: str, take: Callable[[str, bytes], object]) -> None:
    """An uploader that hands a file's name and content to `take`, and then lets go of it.

    It is empty again at once, so it can never show the name of a file that is no longer there.
    """
    key = st.session_state.setdefault("uploader", f"upload-{uuid4().hex}")

    def uploaded() -> None:
        link.touch()
        if file := st.session_state.get(key):
            take(file.name, file.getvalue())
        st.session_state.pop("uploader", None)
        release_uploads()

    st.file_uploader(label, key=key, on_change=uploaded)


def file_or_text(
    file_label: str, text_label: str, button: str, placeholder: str = ""
) -> Given | None:
    """Draw an uploader and a paste box. Returns what was given last, or None for neither.

    Raises `InputError` if the link says that there was something, and it is gone. A button that
    shows a sample instead drops the setting `SOURCE`.
    """
    left, right = st.columns(2, gap="medium")
    with left:
        uploader(file_label, _take_file)
    with right:
        pasted = st.text_area(
            text_label, key="pasted", height=100, placeholder=placeholder, on_change=_take_text
        )
        controls.button(button, _take_text)
    source = link.read(SOURCE)
    if source == "file" and (file := link.memo().get("file")) and (content := _kept(file[0])):
        left.text(f"In use: {file[1][:80]}")
        return Given(content, "Your file")
    if source == "text" and pasted.strip():
        return Given(pasted.encode(errors="replace"), "Your pasted text")
    if source != SOURCE.default:
        raise InputError(
            f"Your {SOURCE.options[source]} is gone: it is kept only for a while, on this page, "
            "and does not travel with a link. Please give it again."
        )
    return None


@st.cache_data(ttl="1h", max_size="32MB", show_spinner=False)
def _kept(token: str, _content: bytes = b"") -> bytes:
    """The file under a session's secret token. All visitors' files share one bound on memory."""
    return _content


def _take_file(name: str, content: bytes) -> None:
    if old := link.memo().get("file"):
        _kept.clear(old[0])
    link.memo()["file"] = (token := uuid4().hex), name
    _kept(token, content or b" ")  # an empty file is not a lost one
    link.write(SOURCE, "file")


def _take_text() -> None:
    link.touch()
    if st.session_state.get("pasted", "").strip():
        link.write(SOURCE, "text")
    elif link.read(SOURCE) == "text":
        link.write_all({}, drop=(SOURCE.name,))
