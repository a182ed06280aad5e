"""The Variance tab: how far a small experiment can stray."""

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo._support.files import to_csv
from bingo.estimates import Distribution
from bingo.plots import palette
from bingo.settings.common import RNG
from bingo.settings.rooms import SAMPLE, UNTIL, WITHIN
from bingo.simulation.monte_carlo import Simulation
from bingo.simulation.variance import margin_of_error, mean_histogram, running_mean, simulate_until
from bingo.ui.histogram import Series, show_histogram
from bingo.ui.line_chart import Band, Line, show_lines
from bingo.ui.shell import link
from bingo.ui.shell.caching import cached
from bingo.ui.widgets import controls, layout
from bingo.ui.widgets.downloads import download


def show_variance(played: Simulation, truth: Distribution, rng: int, most_games: int) -> None:
    """Draw the tab. `truth` is the exact distribution, or else the simulated one."""
    if played.games < 2:
        st.info("One game has no spread. Ask for more games under More options.")
        return
    with layout.row(vertical_alignment="center", gap="medium"):
        with st.container(width=420):
            asked = controls.wide_count(SAMPLE)
        st.button("New sample", on_click=link.writer(RNG, (rng + 1) % (RNG.high + 1)))
        games = pl.DataFrame({"calls": played.lengths}).with_row_index("game", 1)
        download(f"{len(games):,} games as CSV", "games.csv", lambda: to_csv(games))
    sample = min(asked, len(played.lengths))
    st.markdown(
        f"An experiment of {phrases.counted(sample, 'game')} lands within about "
        f"**± {margin_of_error(truth.sd.value, sample):.2f} calls** of the true mean, "
        "19 times in 20. "
        + (f"Only {sample:,} games were played, so it cannot be larger." if sample < asked else "")
    )
    left, right = st.columns(2, gap="large")
    with left:
        _experiments(played, sample)
    with right:
        _running(played, truth)
    if controls.switch(UNTIL):
        _until(played, rng, most_games)


def _experiments(played: Simulation, sample: int) -> None:
    data = pl.DataFrame(mean_histogram(played.lengths, sample))
    series = [Series("experiments", "Experiments")]
    show_histogram("experiments", data, series, ("An experiment's mean calls", "Experiments"))


def _running(played: Simulation, truth: Distribution) -> None:
    data = pl.DataFrame(running_mean(played.lengths, truth.mean.value, truth.sd.value))
    data = data.with_columns(mean=truth.mean.value)
    centre = "Exact mean" if truth.trials is None else "Final mean"
    lines = [Line("mean", centre, palette.GREY, dashed=True), Line("running_mean", "Running mean")]
    band = Band("low", "high", "95% band")
    show_lines("running-mean", data, lines, ("Games so far", "Mean calls"), band, log=True)


def _until(played: Simulation, rng: int, most_games: int) -> None:
    with st.container(width=190):
        within = controls.amount(WITHIN)
    result = cached(simulate_until, played.room, within, most_games, rng)
    found = f"the mean is **{phrases.with_margin(result.calls.mean)} calls**"
    if result.calls.mean.margin <= within:
        st.success(f"After {result.games:,} games, {found}.")
    else:
        st.warning(
            f"This page stops at {result.games:,} games, where {found}. For more, use the command "
            f"`bingo simulate --within {WITHIN.format(within)}`."
        )
    st.caption(
        "It stops when the standard error is small enough. Stopping when one more game barely "
        "moves the mean would stop far too soon, because that happens by chance."
    )
