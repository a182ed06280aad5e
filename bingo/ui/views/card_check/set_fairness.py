"""The card check's tab on how fair a set is."""

from html import escape

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo.cardsets import SetFairness
from bingo.cardsets.fairness import MATTERS, RANDOM_SETS
from bingo.plots import palette
from bingo.ui.widgets import charts, tables
from bingo.ui.widgets.text import answer

_MOST_PLOTTED, _MOST_LISTED = 300, 8


def show_fairness(found: SetFairness) -> None:
    """Draw the tab."""
    answer(_verdict(found), "fairness")
    st.caption(
        f"A typical card is {found.spread:.1%} from an equal share of the prizes, against "
        f"{found.random_spread:.1%} in {RANDOM_SETS} random sets of this size. "
        f"From {found.games:,} games."
    )
    _shares(found)
    left, right = st.columns(2, gap="large")
    with left:
        _beside_random(found)
        _sharing(found)
    with right:
        _numbers(found.numbers)


def _verdict(found: SetFairness) -> str:
    evenness = (
        "**more uneven than random cards**" if found.unusual else "**as even as random cards**"
    )
    size = f"{MATTERS:.0%} more or less than an equal share"
    if found.noticeable:
        count = phrases.counted(len(found.noticeable), "card")
        return f"This set is {evenness}. It matters: {count} would win at least {size}."
    return f"This set is {evenness}. No card clearly wins {size}, so players would not notice."


def _shares(found: SetFairness) -> None:
    ranked = found.shares.sort("share", descending=True).with_row_index("rank", 1)
    half = _MOST_PLOTTED // 2
    shown = ranked.filter((pl.col("rank") <= half) | (pl.col("rank") > len(ranked) - half))
    hover: charts.Trace = {
        "text": [escape(card[:40], quote=False) for card in shown["card"]],
        "hovertemplate": "Card %{text}: %{y}<extra></extra>",
    }
    traces = [
        charts.line(
            "Prize share",
            shown["rank"],
            shown["share"],
            margins=shown["margin"],
            mode="markers",
            **hover,
        ),
        charts.line(
            "An equal share", [1, len(ranked)], [1 / len(ranked)] * 2, palette.GREY, dash="dot"
        ),
    ]
    across = "Cards, best to worst" + f" (the {half} at each end)" * (len(shown) < len(ranked))
    axes = charts.axis(across), charts.axis("Prize share", ".3%", rangemode="tozero")
    charts.show(charts.figure(traces, *axes, 300, hovermode="closest"), "prize-shares", ranked)


def _beside_random(found: SetFairness) -> None:
    sets = {"These cards": found.own, "Random cards": found.random}
    rows = [
        {"Measure": "Mean calls"}
        | {name: phrases.with_margin(each.calls.mean) for name, each in sets.items()},
        {"Measure": "Tie rate"}
        | {name: phrases.percent(each.tie_rate) for name, each in sets.items()},
    ]
    tables.table("beside-random", rows)


def _sharing(found: SetFairness) -> None:
    if found.sharing is None:
        st.write("This pattern has too many shapes to list which cards share one.")
        return
    st.write(
        f"**{phrases.counted(len(found.sharing), 'group')} of cards** can win with the very same "
        f"numbers, and then tie. One random set had {found.random_sharing:,}."
    )
    if found.sharing:
        rows = [{"Cards that share winning numbers": ", ".join(group)} for group in found.sharing]
        tables.table("shared-lines", rows, words=True, most=_MOST_LISTED)


def _numbers(numbers: pl.DataFrame) -> None:
    odd = numbers.filter("unusual")
    sides = {
        "Over-used": odd.filter(pl.col("cards") > pl.col("expected")),
        "Under-used": odd.filter(pl.col("cards") < pl.col("expected")),
    }
    found = [
        f"**{side}:** {phrases.listed(map(str, rows['number']))}."
        for side, rows in sides.items()
        if len(rows)
    ]
    st.write(" ".join(found) or "**No number** is used more or less than chance allows.")
    colours = [palette.SECOND if unusual else palette.MAIN for unusual in numbers["unusual"]]
    traces = [
        charts.bars("Cards that hold it", numbers["number"], numbers["cards"], colours),
        charts.line("Expected", numbers["number"], numbers["expected"], palette.GREY),
    ]
    axes = charts.axis("Number"), charts.axis("Cards", ",.1~f")
    charts.show(charts.figure(traces, *axes, 280), "number-use", numbers)
