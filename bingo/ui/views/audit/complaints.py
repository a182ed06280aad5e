"""The two usual complaints, which need no log."""

from collections.abc import Callable

import streamlit as st

from bingo.audit import Coincidence, number_in_every_game, repeat_winner
from bingo.errors import InputError
from bingo.settings.audit import CALLS, EACH, GAMES, HELD, MACHINE, OTHERS, WINS, holdings
from bingo.ui.widgets import controls, layout
from bingo.ui.widgets.downloads import download
from bingo.ui.widgets.text import answer, plain, problem

ANCHOR = "complaints"


def show_complaints(title: str) -> None:
    """Both complaints, side by side."""
    st.header("The two usual complaints", anchor=ANCHOR)
    st.write(
        "These need no log. A complaint picks its number or its winner afterwards, so what counts "
        "is how often the thing happens to *someone*."
    )
    with st.container(width=200):
        games = controls.number(GAMES)
    left, right = st.columns(2, gap="medium", border=True)
    with left:
        st.subheader("“7 came up in every game”", anchor=False)
        with layout.grid(140):
            calls, balls = controls.number(CALLS), controls.number(MACHINE)
        _answer("number", lambda: number_in_every_game(games, calls, balls), title)
    with right:
        st.subheader("“The same table keeps winning”", anchor=False)
        with layout.grid(140):
            wins, held = controls.number(WINS), controls.number(HELD)
        with layout.grid(140):
            others, each = controls.number(OTHERS), controls.text(EACH)
        _answer("winner", lambda: repeat_winner(games, wins, holdings(held, others, each)), title)


def _answer(name: str, work: Callable[[], Coincidence], title: str) -> None:
    try:
        result = work()
    except InputError as error:
        problem(error)
        return
    answer(f"**{result.headline}** {plain(result.explanation)}", name)
    st.caption(plain(result.assumes))
    download("This answer on a page", f"complaint-{name}.pdf", lambda: result.report(title))
