"""The seed atlas: every seed's odds, to sort and filter."""

import polars as pl
import streamlit as st

import bingo.ui.startup  # noqa: F401
from bingo.files import to_csv
from bingo.itadaki.atlas import CARDS, Query, card_table, load_atlas, search, win_rate_shares
from bingo.itadaki.export import seed_text
from bingo.itadaki.seeds import SEEDS, format_seed
from bingo.phrases import counted
from bingo.settings import ANY_PLAYER, GAP, LONGEST_RUN, SEED_DRAW, SORT, WIN_RATE
from bingo.ui import charts, controls, layout, link, palette
from bingo.ui.downloads import download
from bingo.ui.frame import go_to, page
from bingo.ui.text import answer, how_it_works

ROWS_SHOWN = 200
METHOD = """
Every different deal was played the same number of times, with the free centre rotating. Seeds that
give the same four cards are listed once, under the lowest of them, but each one counts in the
distribution and in the ranks. Cards whose rates differ by less than the ± are in no certain order.
"""


def percent_range(ends: tuple[float, float]) -> tuple[float, float]:
    """A slider's percentages as fractions."""
    return ends[0] / 100, ends[1] / 100


def open_seed(seed: int, draw: str) -> None:
    """Go to the explorer."""
    parameters = {"seed": format_seed(seed)} | ({} if draw == SEED_DRAW.default else {"draw": draw})
    go_to("seed_explorer", f"Open seed {format_seed(seed)}", **parameters)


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


def show_rows(shown: pl.DataFrame, draw: str) -> None:
    """The table, where a click opens the seed."""
    number = st.column_config.NumberColumn
    event = st.dataframe(
        table_of(shown),
        column_config={
            "Seed": st.column_config.ButtonColumn(key="opened", pinned=True),
            "win_rate": number("Win rate", format="%.2f%%"),
            "margin": number("±", format="%.2f", help="The 95% interval, in points."),
            "gap": number("Gap", format="%.1f", help=GAP.help),
            "free_gain": number("Free centre", format="%+.1f", help="Points that it adds."),
            "gold": number("Gold", format="%.1f", help="A game."),
            "longest_run": number("Longest run"),
            "rank": number("Rank", format="localized", help=f"By win rate, of {CARDS:,} cards."),
            "seeds": number("Seeds", help="How many seeds give this deal."),
        },
        hide_index=True,
        key="rows",
        on_select="rerun",
        selection_mode="single-row",  # not cells, or tabbing into the table would open one
    )
    click = st.session_state.get("opened")
    for row in [click.row] if click else event.selection.rows:
        open_seed(shown["seed"][row], draw)


def table_of(shown: pl.DataFrame) -> pl.DataFrame:
    """The rows in the table's units."""
    return shown.select(
        seed_text(pl.col("seed"), "Open ").alias("Seed"),
        pl.col("player").cast(pl.String).str.to_titlecase().alias("Player"),
        pl.col("win_rate", "margin", "gap", "free_gain") * 100,
        *("gold", "longest_run", "rank", "seeds"),
    )


def show_points(shown: pl.DataFrame, draw: str) -> None:
    """The same rows as points, where a click opens the seed."""
    traces = [
        charts.line(player.title(), own["win_rate"], own["gap"] * 100, colour)
        | {
            "mode": "markers",
            "marker": {"size": 8, "opacity": 0.8},
            "customdata": own["seed"].to_list(),
            "text": list(map(format_seed, own["seed"])),
            "hovertemplate": "Seed %{text}: wins %{x}, gap %{y}",
        }
        for player, colour in palette.PLAYER_COLOURS.items()
        if len(own := shown.filter(pl.col("player") == player))
    ]
    axes = charts.axis("The card's win rate", ".2%"), charts.axis("The seed's gap, points", ".1f")
    chart = charts.figure(traces, *axes, hovermode="closest")
    data = shown.with_columns(seed_text(pl.col("seed"), "0x"))
    event = charts.show(chart, "points", data, on_select="rerun", selection_mode="points")
    for point in event.selection.points:
        open_seed(point["customdata"], draw)


with page("atlas"):
    draw = link.read(SEED_DRAW)
    rates, fair = card_table(draw)["win_rate"], card_table("fair")["win_rate"]
    under = palette.DRAW_NAMES[draw].lower()
    answer(
        f"Across all {SEEDS:,} seeds, {under} gives a card anything from **{rates[-1]:.1%}** to "
        f"**{rates[0]:.1%}** of games."
        + ("" if draw == "fair" else f" A fair draw would give {fair[-1]:.1%} to {fair[0]:.1%}.")
    )
    show_distribution(draw)

    with layout.grid("search"):
        sort, player = controls.select(SORT), controls.select(ANY_PLAYER)
    with layout.more_options(), layout.grid("filters"):
        win_rate, gap = percent_range(controls.span(WIN_RATE)), percent_range(controls.span(GAP))
        longest_run = controls.span(LONGEST_RUN)
        controls.select(SEED_DRAW)
    found = search(Query(draw, sort, player, win_rate, gap, longest_run))

    if found.is_empty():
        st.info("No card matches. Widen a filter under More options.")
    else:
        shown = found.head(ROWS_SHOWN)
        st.caption(
            f"The first {len(shown):,} of {counted(len(found), 'result')}, from "
            f"{load_atlas(draw).games:,} games each. Click a seed or a point to open it."
        )
        show_rows(shown, draw)
        download(
            f"All {len(found):,} as CSV",
            "atlas.csv",
            lambda: to_csv(found.with_columns(seed_text(pl.col("seed"), "0x"))),
        )
        show_points(shown, draw)
    how_it_works(METHOD)
