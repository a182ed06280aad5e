"""Getting a visitor's cards. They stay in that session: in no shared cache, and on no disk."""

import streamlit as st

from bingo.cardsets.reading.limits import MAX_FILE_CARDS, MAX_MEGABYTES
from bingo.cardsets.samples import sample_file
from bingo.settings.kinds import Choice
from bingo.ui.shell import link
from bingo.ui.widgets import layout

SAMPLE = Choice(
    "sample", "Sample", "sound", options={"sound": "a sound set", "faulty": "a faulty set"}
)


def get_cards() -> tuple[bytes, str]:
    """Draw the ways to give cards. Returns those given last, or else a sample, and their source."""
    left, right = st.columns(2, gap="medium")
    upload = left.file_uploader(
        "Upload CSV, TSV, xlsx, JSON or text",
        key="upload",
        max_upload_size=MAX_MEGABYTES,
        on_change=_use,
        args=("upload",),
    )
    pasted = right.text_area(
        "Or paste cards", key="pasted", height=100, on_change=_use, args=("pasted",)
    )
    with layout.row(vertical_alignment="center"):
        for name, label in SAMPLE.options.items():
            st.button(f"Try {label}", on_click=_use_sample, args=(name,))
        st.caption(
            f"Up to {MAX_MEGABYTES} MB and {MAX_FILE_CARDS:,} cards. They are never saved, and do "
            "not travel with a link."
        )
    given = {
        "upload": upload.getvalue() if upload else None,
        "pasted": pasted.encode(errors="replace") if pasted.strip() else None,
    }
    latest, sample = st.session_state.get("source"), link.read(SAMPLE)
    for source in sorted(given, key=lambda name: name != latest) if latest != "sample" else ():
        if (content := given[source]) is not None:
            return content, {"upload": "Your file", "pasted": "Your pasted text"}[source]
    return sample_file(sample == "faulty"), "This sample"


def _use(source: str) -> None:
    st.session_state["source"] = source


def _use_sample(name: str) -> None:
    _use("sample")
    link.write(SAMPLE, name)
