"""The shuffle lab: which shuffle is fast, and which is fair."""

import inspect
from collections.abc import Mapping
from dataclasses import replace

import streamlit as st

from bingo._support import phrases
from bingo.settings.common import RNG
from bingo.settings.shuffles import MODE, PASSES, SIZE, TIMINGS, TRIALS
from bingo.shuffles import SHUFFLES, Timing, Trials, time_shuffles
from bingo.shuffles.algorithms import LABELS
from bingo.shuffles.bias import run_all, trial_work, usual_trials
from bingo.shuffles.timing import machine
from bingo.ui.shell import link
from bingo.ui.shell.caching import cached, for_this_visitor
from bingo.ui.views.shuffles import speed
from bingo.ui.views.shuffles.box_plot import show_spread
from bingo.ui.views.shuffles.fairness import show_fairness
from bingo.ui.widgets import controls, layout, tables
from bingo.ui.widgets.text import answer, how_it_works

MOST_WORK = 5e7
AS_IN_2007 = {SIZE.name: "52", PASSES.name: "5", MODE.name: "interpreted"}
METHOD = """
**Timing.** The algorithms take turns, and are timed by this thread's processor clock, which other
visitors' work does not advance. Calls too short for that clock are timed in batches. Compiling is
done first and never timed. Interpreted code uses Python's generator, compiled code SplitMix64.

**Fairness.** One test counts where each card lands, another which card follows which, and for up
to six cards a third counts whole orders. Itadaki step passes the first, and only the second
catches it. A fair shuffle is wrongly called biased about once in a hundred runs. "Odds off by" is
the root mean square departure from fair, with the noise taken out. Finding no bias proves
nothing, so the advice names only shuffles that are uniform by proof.
"""


def advice(timings: Mapping[str, Timing]) -> str:
    """Which to use."""
    fair = [name for name, shuffle in SHUFFLES.items() if shuffle.uniform]
    fastest = min(fair, key=lambda name: timings[name].median)
    own = timings["fisher-yates"].median
    pace = (
        "the fastest"
        if fastest == "fisher-yates"
        else f"within {own / timings[fastest].median:.1f} times the fastest"
    )
    return (
        f"Use **Fisher-Yates**: every order is equally likely, and here it is {pace} of the "
        f"{len(fair)} fair shuffles."
    )


def show_table(timings: Mapping[str, Timing], results: Mapping[str, Trials]) -> None:
    """Every algorithm's time, picks and verdict."""
    rows = [
        {
            "Algorithm": LABELS[name],
            "Time, µs": phrases.significant(timing.median),
            "Picks": phrases.with_margin(results[name].picks),
            "Verdict": results[name].verdict,
        }
        for name, timing in sorted(timings.items(), key=lambda item: item[1].median)
    ]
    tables.table("shuffles", rows)


def show_controls() -> None:
    """The deck, and how it is timed."""
    left, right = st.columns(2, gap="large")
    with left:
        controls.wide_count(SIZE)
    with right:
        controls.slider(PASSES)
    with layout.row(vertical_alignment="bottom"):
        controls.segments(MODE)
        if st.button("Measure again"):
            st.session_state["measurement"] += 1
        with layout.row(width="content", gap="xsmall"):
            for size in (52, 75, 90):
                st.button(f"{size} cards", on_click=link.writer(SIZE, size))
            st.button("Rerun 2007", on_click=link.write_all, args=(AS_IN_2007, ("tab",)))


def show() -> None:
    """Draw the page."""
    top = st.container()
    st.session_state.setdefault("measurement", 0)
    show_controls()
    size, passes, mode = link.read(SIZE), link.read(PASSES), link.read(MODE)
    work = trial_work(size, passes)
    usual = usual_trials(size, passes)
    with layout.more_options():
        wanted = controls.wide_count(TIMINGS)
        trials = controls.wide_count(
            replace(TRIALS, default=usual, page_high=min(int(MOST_WORK / work), 10**6))
        )
        rng = controls.number(RNG)

    with top:
        results = cached(run_all, size, trials, passes, rng)
        key = size, wanted, passes, mode, st.session_state["measurement"]
        timings = for_this_visitor(
            "timed", key, lambda: time_shuffles(list(LABELS), size, wanted, passes, mode), keep=12
        )
        answer(advice(timings))
        show_table(timings, results)
        done = len(timings["fisher-yates"].steady)
        cut = f" The time budget cut the trials short of {wanted:,}." if done < wanted else ""
        st.caption(
            f"One pass over {size:,} cards, {mode}: the median of "
            f"{phrases.counted(done, 'trial')} on {machine()}.{cut} "
            "Timings do not travel with a link."
        )

    opened, tab = layout.tabs({"speed": "Speed", "fairness": "Fairness", "code": "Code"})
    with tab:
        if opened == "speed":
            show_spread(timings)
            if {SIZE.name: str(size), PASSES.name: str(passes), MODE.name: mode} == AS_IN_2007:
                speed.show_2007(timings)
            speed.show_picks(results, size)
            speed.show_growth(mode, st.session_state["measurement"])
        elif opened == "fairness":
            show_fairness(results, passes, rng)
        else:
            st.write(
                "This is the very code that is timed. `pick(rng, n)` is a random number below n."
            )
            for shuffle in SHUFFLES.values():
                st.code(inspect.getsource(shuffle.function))
    how_it_works(METHOD)
