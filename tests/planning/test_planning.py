import math

import numpy as np
import pytest

from bingo.estimates import Distribution
from bingo.exact import exact_odds
from bingo.planning import Jackpot, plan_patterns
from bingo.planning.room_size import length_by_cards, winner_shares
from bingo.rooms import Room
from bingo.simulation import simulate


def test_a_plan_turns_calls_into_minutes():
    plans = plan_patterns(Room(cards=500))
    line = plans["line"]
    assert (line.minutes(0.5, 15), line.minutes(0.9, 15)) == (3, 4)
    assert line.fits(4, 15)
    assert not line.fits(3.9, 15)
    assert line.in_time(4, 15).value == pytest.approx(line.outcome.calls.cdf[16])
    assert line.prizes == simulate(Room(cards=500), 50_000, rng=5).winners.quantile(0.95) == 3
    assert list(plans)[-1] == "coverall"


def test_a_ticket_games_three_prizes_come_in_order_in_every_game():
    plans = plan_patterns(Room("90", cards=30))
    line, two, house = (plans[name].outcome.lengths for name in ("line", "two-lines", "coverall"))
    assert ((line < two) & (two < house)).all()


def test_one_cards_jackpot_is_the_well_known_one():
    jackpot = Jackpot(exact_odds(Room("75", "coverall")))
    assert round(1 / jackpot.chance(50).value) == 212_085
    assert (jackpot.calls_for(212_085), jackpot.calls_for(212_086)) == (50, 49)
    assert Jackpot(exact_odds(Room(cards=500))).calls_for(10**6) is None


def test_long_simulated_odds_are_bounded_from_above():
    jackpot = Jackpot(simulate(Room("90", "coverall", 100), 5000))
    assert jackpot.is_bound(40)
    one_ticket = math.comb(40, 15) / math.comb(90, 15)
    assert jackpot.chance(40).value == pytest.approx(100 * one_ticket, rel=1e-3)
    assert not jackpot.is_bound(65)


def test_the_curve_by_cards_shows_the_common_mistake():
    curve = length_by_cards(Room(), 1)
    assert curve["cards"].to_list()[:50] == list(range(1, 51))
    assert curve["mean_calls"][-1] == pytest.approx(10.820051)
    assert (curve["mean_calls_if_independent"] < curve["mean_calls"])[1:].all()


def test_many_different_numbers_of_winners_are_grouped():
    winners = Distribution(np.array([0, 0, 0.1, 0.2, 0, 0.3, 0.4, 0]))
    assert winner_shares(winners)["share"].to_list() == [0.1, 0.2, 0, 0.3, 0.4]
    grouped = winner_shares(winners, most_rows=3)
    assert grouped.select("winners", "up_to").rows() == [(2, 3), (4, 5), (6, 7)]
    assert grouped["share"].to_list() == pytest.approx([0.3, 0.3, 0.4])
