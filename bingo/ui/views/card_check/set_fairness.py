"""The card check's tab on how fair a set is."""

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo._support.frames import frame
from bingo.cardsets import SetFairness
from bingo.cardsets.fairness import RANDOM_SETS
from bingo.errors import quoted
from bingo.plots.cardsets import number_use_chart
from bingo.ui.widgets import charts, tables
from bingo.ui.widgets.text import answer, plain


def show_fairness(found: SetFairness) -> None:
    """Draw the tab."""
    answer(f"This set **{found.verdict()}**. {plain(' '.join(found.reasons()))}", "fairness")
    tables.headlines(
        {
            "Ties": tables.headline(found.own.tie_rate, "%"),
            "Ties, random cards": tables.headline(found.random.tie_rate, "%"),
            "Calls": tables.headline(found.own.calls.mean),
            "Calls, random cards": tables.headline(found.random.calls.mean),
        }
    )
    charts.show(found.plot(), "prize-shares", found.to_frame)
    st.caption(
        f"A typical card is {found.spread:.1%} from an equal share of the prizes, against "
        f"{found.random_spread:.1%} in {RANDOM_SETS} random sets of this size. "
        f"From {found.games:,} games."
    )
    left, right = st.columns(2, gap="large")
    with left:
        _sharing(found)
    with right:
        _numbers(found)


def _sharing(found: SetFairness) -> None:
    if found.sharing is None:
        st.write("This pattern has too many shapes to list which cards share one.")
        return
    st.write(
        f"**{phrases.counted(len(found.sharing), 'group')} of cards** can win with the very same "
        f"numbers, and then tie. One random set had {found.random_sharing:,}."
    )
    if found.sharing:
        groups = frame([{"size": len(each), "cards": ", ".join(each)} for each in found.sharing])
        columns = {"size": tables.number("Cards", width=60), "cards": "Their IDs"}
        tables.table("shared-lines", groups, columns)


def _numbers(found: SetFairness) -> None:
    odd = found.numbers.filter("unusual")
    over = pl.col("cards") > pl.col("expected")
    sentences = []
    for side, rows in (("Over-used", odd.filter(over)), ("Under-used", odd.filter(~over))):
        if names := [quoted(found.words[n - 1]) if found.words else str(n) for n in rows["number"]]:
            sentences.append(f"**{side}:** {plain(phrases.listed(names))}.")
    thing = "word" if found.words else "number"
    st.write(" ".join(sentences) or f"**No {thing}** is used more or less than chance allows.")
    charts.show(number_use_chart(found), "number-use", found.numbers)
