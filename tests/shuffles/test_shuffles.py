import math
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from bingo.compiled.rng import stream
from bingo.shuffles import SHUFFLES, run_trials, time_shuffles
from bingo.shuffles.algorithms import LABELS, is_uniform
from bingo.shuffles.experiments import SIZES, beside_2007, time_by_size
from bingo.shuffles.forms import compiled, count_steps, every_outcome, new_decks
from bingo.shuffles.theory import order_chances, riffle_distance
from tests.twins import assert_near


@pytest.mark.parametrize("name", SHUFFLES)
@given(size=st.integers(0, 12) | st.integers(13, 400), seed=st.integers(0, 10**6))
def test_every_algorithm_returns_a_permutation(name, size, seed):
    deck, decks = list(range(size)), new_decks(2, size)
    SHUFFLES[name].function(deck, Random(seed))
    compiled(name)(decks, 2, stream(seed))
    assert sorted(deck) == sorted(decks[1]) == list(range(size))


@pytest.mark.parametrize("name", LABELS)
def test_the_verdict_is_right_at_the_default_settings(name):
    assert run_trials(name).biased == (not is_uniform(name))


def test_only_the_follower_test_catches_the_itadaki_step():
    position, follower = run_trials("itadaki-step").tests
    assert position.p_value > 0.001 > follower.p_value
    assert run_trials("riffle", passes=7).biased
    assert run_trials("sattolo", size=101, trials=10).biased is None


@pytest.mark.parametrize(("size", "trials"), [(4, 2000), (12, 1000), (52, 600)])
def test_false_alarms_come_at_about_the_stated_rate(size, trials):
    runs = [run_trials("fisher-yates", size, trials, rng=rng) for rng in range(1500)]
    alarms = sum(run.biased for run in runs)
    assert abs(alarms - 15) < 3.5 * math.sqrt(15)
    for p_values in zip(*([test.p_value for test in run.tests] for run in runs), strict=True):
        assert stats.kstest(p_values, "uniform").pvalue > 1e-4


@pytest.mark.parametrize("name", SHUFFLES)
def test_picks_match_their_formula(name):
    assert_near(run_trials(name, passes=2).picks, SHUFFLES[name].mean_picks(52))


def test_independently_computed_figures():
    picks = [
        SHUFFLES[name].mean_picks(52) for name in ("random-insert", "blended-insert", "big-array")
    ]
    assert picks == pytest.approx([235.978, 83.672, 57.893], abs=5e-4)
    assert sorted(order_chances("naive-swap", 3, 1) * 27) == pytest.approx([4, 4, 4, 5, 5, 5])
    # Bayer and Diaconis, 1992
    distances = [riffle_distance(52, passes) for passes in range(5, 11)]
    assert distances == pytest.approx([0.924, 0.614, 0.334, 0.167, 0.085, 0.043], abs=5e-4)


@pytest.mark.parametrize("name", ["fisher-yates", "array-chop"])
def test_listing_every_pick_proves_uniformity(name):
    assert list(every_outcome(name, 5).values()) == pytest.approx([1 / 120] * 120)


@pytest.mark.parametrize("name", SHUFFLES)
def test_compiled_orders_come_with_their_exact_chances(name):
    seen, exact = run_trials(name, 4, 50_000, 2).orders, order_chances(name, 4, 2)
    assert not seen[exact == 0].any()
    assert (
        np.count_nonzero(exact) == 1
        or stats.chisquare(seen[exact > 0], 50_000 * exact[exact > 0]).pvalue > 1e-4
    )


def test_the_riffles_formula_equals_its_listed_orders():
    assert riffle_distance(5, 3) == pytest.approx(
        abs(order_chances("riffle", 5, 3) - 1 / 120).sum() / 2
    )


def test_counted_steps():
    assert count_steps("fisher-yates", 100, Random(0)) == 3 * 99
    assert count_steps("array-chop", 2000, Random(0)) == pytest.approx(2000**2 / 4, rel=0.08)


@pytest.mark.parametrize("mode", ["compiled", "interpreted"])
def test_timing_keeps_first_runs_apart(mode):
    timings = time_shuffles(trials=7, mode=mode, seconds=600)
    assert {(len(each.first), len(each.steady)) for each in timings.values()} == {(3, 7)}
    assert all(each.median > 0 for each in timings.values())
    assert len(beside_2007(timings)) == 3


def test_an_empty_time_budget_cuts_trials_and_skips_sizes():
    assert len(time_shuffles(["riffle"], trials=500, seconds=1e-9)["riffle"].steady) == 1
    assert set(time_by_size("compiled", 1e-9)["size"]) == {SIZES[0]}
