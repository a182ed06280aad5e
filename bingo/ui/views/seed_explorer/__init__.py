"""The seed explorer: one seed's four cards, and whom they favour."""

import streamlit as st

from bingo._support.phrases import counted
from bingo.itadaki.export import deals_csv, deals_text
from bingo.itadaki.views import SeedView
from bingo.settings.common import RNG
from bingo.settings.itadaki import HOLDER, SEED, SEED_DRAW, SEED_GAMES
from bingo.ui.shell import link
from bingo.ui.views.seed_explorer import overview
from bingo.ui.views.seed_explorer.chooser import choose_seed
from bingo.ui.views.seed_explorer.details import show_details
from bingo.ui.views.seed_explorer.rates_chart import show_rates
from bingo.ui.views.seed_explorer.watch import show_watch
from bingo.ui.views.seed_explorer.what_if import show_what_if
from bingo.ui.widgets import cards, controls, layout
from bingo.ui.widgets.downloads import download
from bingo.ui.widgets.text import answer, how_it_works

METHOD = """
The cards are exact: they come from the console's own generator. The balls are not. On the console
they also depend on frame timing, so a seed fixes the cards only, and the picks here come from a
good modern generator.

The game picks among all numbers on the four cards. If the pick is already out, it steps up to the
next undrawn one. A drawn number thus hands its odds to its neighbour, which favours runs.

The rules are from Krokodyl's 2025 study,
[Bingo odds for an odd bingo](https://krokodyl.github.io/post/2025/05/itadaki-street-bingo/). Its
text allows two readings of the step, and its author matched the console's balls for one seed only.
**Step** can land on a number that is on no card; **skip** cannot. Step is the default because it
gives the study's mean game length. Each winner gets 6 gold a call, doubled for each extra line.
"""


def show() -> None:
    """Draw the page."""
    view = SeedView(
        link.read(SEED),
        link.read(SEED_GAMES),
        link.read(SEED_DRAW),
        link.read(HOLDER),
        link.read(RNG),
    )
    top = st.container()
    choose_seed(view.seed)
    left, right = st.columns([5, 6], gap="large")
    with layout.fold():
        with layout.grid():
            controls.select(HOLDER)
            controls.select(SEED_DRAW)
            controls.number(RNG)
        controls.wide_count(SEED_GAMES)
        with layout.row():
            download("All deals as CSV", "itadaki-deals.csv", deals_csv)
            download("All deals as text", "itadaki-deals.txt", deals_text)

    with top:
        by_draw = overview.both_draws(view)
        answer(overview.verdict(view, by_draw))
    odds = by_draw[view.draw]
    with left:
        cards.show_deal(view.cards, view.holder, overview.rate_notes(odds))
    with right:
        show_rates(by_draw)

    opened, tab = layout.tabs({"details": "Details", "watch": "Watch", "what-if": "What if"})
    with tab:
        if opened == "details":
            st.caption(
                f"From {counted(odds.games, 'game')}, with 95% intervals. The four win rates add "
                "up to more than 100% because a tie counts as a win for each winner."
            )
            overview.players_table(view, odds)
            show_details(view, odds)
        elif opened == "watch":
            show_watch(view)
        else:
            show_what_if(view, odds)
    how_it_works(METHOD)
