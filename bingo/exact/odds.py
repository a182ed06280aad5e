"""Exact odds of a room with fresh cards and a fair draw."""

import numpy as np

from bingo._support.arrays import Floats
from bingo.errors import InputError
from bingo.estimates import Distribution, exactly
from bingo.exact.marks import one_card
from bingo.exact.states import log_waiting, prepare
from bingo.outcomes import Outcome
from bingo.rooms import Room


def why_not_exact(room: Room) -> str | None:
    """The reason that a room has no exact answer here, or None if it has one."""
    if room.draw != "fair":
        return "There is no exact answer for the step draw"
    if room.cards > 1 and room.rules.ascending:
        return f"{room.rules.label} columns are sorted, so only one card has an exact answer"
    if room.cards > 1 and room.same_cards:
        return "Exact odds describe fresh cards, and any one set differs a little"
    return None


def exact_odds(room: Room) -> Outcome:
    """The distribution of calls, the mean number of winners and the tie rate."""
    if reason := why_not_exact(room):
        raise InputError(f"{reason}. Simulate it instead.")
    if room.cards == 1:
        return Outcome(room, independent_calls(room), exactly(1), exactly(0))

    states, cards = prepare(room.rules, room.goal), room.cards
    others_waiting = np.exp((cards - 1) * states.log_waiting)
    mean_winners = cards * (states.wins_next * others_waiting).sum()
    one_winner = cards * (states.won_last * others_waiting).sum()

    length = room.rules.balls + 1
    all_logs = cards * states.log_waiting
    waiting = np.bincount(states.calls, states.chance * np.exp(all_logs), length)
    won = np.bincount(states.calls, states.chance * -np.expm1(all_logs), length) + states.certain
    calls = _from_both_ends(waiting.astype(float), won)
    return Outcome(room, calls, exactly(mean_winners), exactly(max(1 - one_winner, 0)))


def independent_calls(room: Room) -> Distribution:
    """The calls by the usual formula, 1 - (1 - p)^n. It is right for one card only.

    For more it ends games too early, so its cdf is an upper bound that is tight for long odds.
    """
    logs = room.cards * log_waiting(*one_card(room.rules, room.goal))
    return _from_both_ends(np.exp(logs), -np.expm1(logs))


def _from_both_ends(waiting: Floats, won: Floats) -> Distribution:
    """Take each step from the chance that is nearer 0, so that both tails keep their digits."""
    steps = np.where(won[1:] < 0.5, np.diff(won), -np.diff(waiting))
    return Distribution(np.concatenate([[0.0], np.maximum(steps, 0)]))
