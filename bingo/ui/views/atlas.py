"""The seed atlas: every seed's odds, to sort and filter."""

import polars as pl
import streamlit as st

from bingo._support.files import to_csv
from bingo._support.phrases import counted
from bingo.itadaki.atlas import Query, card_table, load_atlas, search, win_rate_shares
from bingo.itadaki.export import with_hex_seeds
from bingo.itadaki.seeds import SEEDS
from bingo.plots import palette
from bingo.settings.itadaki import ANY_PLAYER, GAP, LONGEST_RUN, SEED_DRAW, SORT, WIN_RATE
from bingo.ui.shell import link
from bingo.ui.shell.caching import cached
from bingo.ui.views.atlas_results import show_points, show_rows
from bingo.ui.widgets import charts, controls, layout
from bingo.ui.widgets.downloads import download
from bingo.ui.widgets.text import answer, how_it_works

ROWS_SHOWN = 50
METHOD = """
Every different deal was played the same number of times, with the free centre rotating. Seeds that
give the same four cards are listed once, under the lowest of them, but each one counts in the
distribution and in the ranks. Cards whose rates differ by less than the ± are in no certain order.

A seed's **gap** is its best card's win rate less its worst card's. **Free centre** is what holding
it adds to a card. Both are in points. **Gold** is for one game, and **Seeds** counts those that
give the deal.
"""


def percent_range(ends: tuple[float, float]) -> tuple[float, float]:
    """A slider's percentages as fractions."""
    return ends[0] / 100, ends[1] / 100


def first_results(query: Query) -> tuple[int, pl.DataFrame]:
    """How many cards match, and those that are shown."""
    found = search(query)
    return len(found), found.head(ROWS_SHOWN)


def show_distribution(draw: str) -> None:
    """All cards' win rates under a biased draw and a fair one."""
    shares = {each: win_rate_shares(each) for each in ("step" if draw == "fair" else draw, "fair")}
    traces = [
        charts.bars(
            palette.DRAW_NAMES[d], s["win_rate"], s["share"], palette.DRAW_COLOURS[d], opacity=0.75
        )
        for d, s in shares.items()
    ]
    axes = charts.axis("A card's win rate", ".2%"), charts.axis("Share of cards", ".2%")
    data = pl.concat(table.with_columns(draw=pl.lit(each)) for each, table in shares.items())
    charts.show(
        charts.figure(traces, *axes, 290, barmode="overlay", bargap=0), "distribution", data
    )


def show() -> None:
    """Draw the page."""
    draw = link.read(SEED_DRAW)
    rates, fair = card_table(draw)["win_rate"], card_table("fair")["win_rate"]
    under = palette.DRAW_NAMES[draw].lower()
    answer(
        f"Across all {SEEDS:,} seeds, {under} gives a card anything from **{rates[-1]:.1%}** to "
        f"**{rates[0]:.1%}** of games."
        + ("" if draw == "fair" else f" A fair draw would give {fair[-1]:.1%} to {fair[0]:.1%}.")
    )
    show_distribution(draw)

    with layout.grid():
        sort, player = controls.select(SORT), controls.select(ANY_PLAYER)
    with layout.fold(), layout.grid():
        win_rate, gap = percent_range(controls.span(WIN_RATE)), percent_range(controls.span(GAP))
        longest_run = controls.span(LONGEST_RUN)
        controls.select(SEED_DRAW)
    query = Query(draw, sort, player, win_rate, gap, longest_run)
    count, shown = cached(first_results, query)

    if not count:
        st.info("No card matches. Widen a filter under More options.")
    else:
        cut = f"The first {len(shown)} of " if len(shown) < count else ""
        st.caption(
            f"{cut}{counted(count, 'result')}, from "
            f"{load_atlas(draw).games:,} games each. Click a row or a point to open it."
        )
        show_rows(shown, draw)
        download(
            f"All {count:,} as CSV", "atlas.csv", lambda: to_csv(with_hex_seeds(search(query)))
        )
        show_points(shown, draw)
    how_it_works(METHOD)
