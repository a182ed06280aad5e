"""The Fairness tab."""

from collections.abc import Mapping

import polars as pl
import streamlit as st

from bingo._support.phrases import listed
from bingo.plots import palette
from bingo.settings.shuffles import SHUFFLE
from bingo.shuffles import Trials
from bingo.shuffles.algorithms import LABELS, MAX_PASSES
from bingo.shuffles.bias import DEFAULT_TRIALS, MAX_TESTED, bias_by_passes
from bingo.shuffles.theory import all_orders, order_chances, riffle_distance
from bingo.ui.histogram import Series, show_histogram
from bingo.ui.line_chart import Line, show_lines
from bingo.ui.shell.caching import cached
from bingo.ui.views.shuffles.heat_map import show_heat_map, tell_cells_on_hover
from bingo.ui.widgets import controls
from bingo.ui.widgets.text import answer

_PASSES = list(range(1, MAX_PASSES + 1))


def show_fairness(results: Mapping[str, Trials], passes: int, rng: int) -> None:
    """Draw the tab."""
    with st.container(width=280):
        result = results[controls.select(SHUFFLE)]
    if result.biased is None:
        st.info(f"Fairness is tested on decks of up to {MAX_TESTED} cards. Choose a smaller one.")
        return
    answer(f"{LABELS[result.name]}: **{result.verdict}**.", "verdict")
    tests = (f"{test.name} test p {_p_value(test.p_value)}" for test in result.tests)
    st.caption(f"At 99% over all tests together: {listed(tests)}.")
    left, right = st.columns(2, gap="large")
    with left:
        show_heat_map("positions", result.times_fair("positions"), "Place it lands in")
    with right:
        show_heat_map("follows", result.times_fair("follows"), "Card straight after it")
        tell_cells_on_hover()
    if len(result.orders):
        _orders(result, passes)
    st.subheader("Does shuffling again help?", anchor=False)
    left, right = st.columns(2, gap="large")
    with left:
        _passes(result, rng)
    with right:
        _riffle(result.size)


def _p_value(chance: float) -> str:
    return "< 0.0001" if chance < 1e-4 else f"= {chance:.2g}"


def _orders(result: Trials, passes: int) -> None:
    data = pl.DataFrame(
        {
            "order": [
                "".join("ABCDEF"[card] for card in order) for order in all_orders(result.size)
            ],
            "seen": result.orders / result.trials,
            "exact": order_chances(result.name, result.size, passes),
        }
    )
    series = [Series("seen", "Seen"), Series("exact", "Exact", palette.SECOND, "points")]
    show_histogram("orders", data, series, ("Order of the deck", "Share of shuffles"), height=220)


def _passes(result: Trials, rng: int) -> None:
    trials = min(result.trials, DEFAULT_TRIALS)
    st.write(
        "More passes do nothing for a uniform shuffle, and only dilute a biased one. A dot marks "
        f"bias found in {trials:,} shuffles; the rest is within noise."
    )
    lines, data = [], pl.DataFrame({"passes": _PASSES})
    for name, colour in ({"fisher-yates": palette.GREY} | {result.name: palette.MAIN}).items():
        sizes, found = zip(*cached(bias_by_passes, name, result.size, trials, rng), strict=True)
        lines.append(Line(f"{name} bias", LABELS[name], colour, dots=f"{name} biased"))
        data = data.hstack(pl.DataFrame({f"{name} bias": sizes, f"{name} biased": found}))
    show_lines("bias-by-passes", data, lines, ("Passes", "Odds off by"), form=".1%", height=220)


def _riffle(size: int) -> None:
    data = pl.DataFrame(
        {"passes": _PASSES, "distance": [riffle_distance(size, n) for n in _PASSES]}
    )
    enough = data.filter(pl.col("distance") < 0.5)["passes"][0]
    st.write(
        f"A riffle's distance from uniform is known exactly. For {size} cards it first falls below "
        f"one half at **pass {enough}**."
    )
    lines, titles = [Line("distance", "Distance (exact)")], ("Riffles", "Total variation distance")
    show_lines("riffle", data, lines, titles, form=".3f", height=220)
