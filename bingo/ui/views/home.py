"""The home page."""

from html import escape
from itertools import groupby

import streamlit as st

from bingo.itadaki import findings
from bingo.ui.shell.frame import PAGES, link_to
from bingo.ui.widgets.text import answer


def show() -> None:
    """Draw the page."""
    answer(
        "How fair is bingo? See whom a console game's seed favours, plan a game night with exact "
        "odds, print sound cards, and find out which shuffle to trust."
    )

    entries = [(name, entry) for name, entry in PAGES.items() if name != "home"]
    groups = groupby(entries, lambda item: item[1].group)
    for column, (group, members) in zip(st.columns(3), groups, strict=True):
        with column:
            st.subheader(group or "Any bingo", anchor=False)
            for name, entry in members:
                with st.container(border=True, gap="xxsmall"):
                    link_to(name, f"**{entry.title}**")
                    st.html(f'<p class="blurb">{escape(entry.blurb)}</p>')

    st.subheader("What we found in Itadaki Street 2", anchor=False)
    chosen = findings.run_worth(), findings.paradox(), findings.repair()
    for column, finding in zip(st.columns(3, border=True), chosen, strict=True):
        column.markdown(f"### :primary[{finding.headline}]\n{finding.answer}")
    link_to("findings", "All findings, with their charts")
