"""The Details tab: how a seed's games end."""

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo.itadaki.deals import equal_seeds
from bingo.itadaki.odds import Odds
from bingo.itadaki.seeds import format_seed
from bingo.itadaki.tally import MULTIPLES
from bingo.itadaki.views import SeedView, play_view
from bingo.patterns import LINE_KINDS
from bingo.settings.itadaki import HISTOGRAM
from bingo.ui.histogram import Series, show_histogram
from bingo.ui.shell.caching import cached
from bingo.ui.widgets import controls, tables


def show_details(view: SeedView, odds: Odds) -> None:
    """Draw the tab."""
    twins = [format_seed(seed) for seed in equal_seeds(view.seed) if seed != view.seed]
    st.markdown(
        f"A game lasts **{phrases.with_margin(odds.mean_calls)} calls** on average. "
        + (f"The same cards also come from {phrases.listed(twins)}." if twins else "")
    )
    winners = {count: odds.winners(count) for count in (1, 2, 3, 4)}
    multiples = {name.title(): odds.multiple(at) for at, name in enumerate(MULTIPLES, 1)}
    kinds = {kind.title(): odds.won_by(kind) for kind in LINE_KINDS}
    groups = (
        ("Winners", "games", winners),
        ("Bingo", "wins", multiples),
        ("Won by", "games", kinds),
    )
    parts = [
        [{title: name, f"Share of {whole}": phrases.percent(share)} for name, share in own.items()]
        for title, whole, own in groups
    ]
    tables.side_by_side("endings", parts)

    # The atlas keeps no histograms, so this plays the same games again, and only on request.
    if controls.switch(HISTOGRAM) and (calls := odds.calls or cached(play_view, view).calls):
        data = pl.DataFrame({"share": calls.pmf}).with_row_index("calls")
        shown = slice(calls.quantile(1e-5), calls.quantile(1 - 1e-5) + 1)
        series = [Series("share", "Games")]
        show_histogram("calls", data, series, ("Calls", "Share of games"), shown)
