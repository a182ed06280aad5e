"""How a game changes as the room fills."""

from dataclasses import replace

import numpy as np
import polars as pl

from bingo.estimates import Distribution
from bingo.exact import exact_odds, independent_calls, why_not_exact
from bingo.outcomes import Outcome
from bingo.rooms import Room
from bingo.runner import in_steps
from bingo.simulation.monte_carlo import QUICK_WORK, games_within, simulate

_PARADOX_COUNTS = (1, 3, 10, 30, 100, 300, 1_000, 3_000)


def best_outcome(room: Room, games: int, rng: int) -> Outcome:
    """The exact odds if there are any, or else a simulation."""
    return simulate(room, games, rng) if why_not_exact(room) else exact_odds(room)


def length_by_cards(room: Room, rng: int) -> pl.DataFrame:
    """Calls for every count of cards up to 50, and log-spaced counts up to the room's or 1,000."""
    beyond = np.geomspace(50, max(room.cards, 1_000), 21).round().astype(int).tolist()

    def row(cards: int) -> dict[str, float]:
        sized = replace(room, cards=cards)
        outcome = best_outcome(sized, games_within(QUICK_WORK / 20, sized, 5_000), rng)
        return {
            "cards": cards,
            "mean_calls": outcome.calls.mean.value,
            "margin": outcome.calls.mean.margin,
            "calls_10": outcome.calls.quantile(0.1),
            "calls_90": outcome.calls.quantile(0.9),
            "tie_rate": outcome.tie_rate.value,
            "mean_calls_if_independent": independent_calls(sized).mean.value,
        }

    return pl.DataFrame(in_steps(row, sorted({*range(1, 50), *beyond})))


def lines_by_cards(room: Room, rng: int) -> pl.DataFrame:
    """The bingo paradox: the share of `line` games won by each kind of line, as the room grows."""

    def rows(cards: int) -> list[dict[str, object]]:
        sized = replace(room, pattern="line", cards=cards, same_cards=False)
        result = simulate(sized, games_within(QUICK_WORK / 3, sized, 20_000), rng)
        return [
            {"cards": cards, "kind": kind, "share": share.value, "margin": share.margin}
            for kind, share in result.won_by.items()
        ]

    return pl.DataFrame([row for step in in_steps(rows, _PARADOX_COUNTS) for row in step])


def winner_shares(winners: Distribution, most_rows: int = 40) -> pl.DataFrame:
    """The share of games by number of winners, in as many equal groups as the rows allow."""
    fewest, most = np.flatnonzero(winners.pmf)[[0, -1]].tolist()
    width = (most - fewest) // most_rows + 1
    shares = {low: winners.chance(low, low + width - 1) for low in range(fewest, most + 1, width)}
    rows = [(low, low + width - 1, share.value, share.margin) for low, share in shares.items()]
    return pl.DataFrame(rows, ["winners", "up_to", "share", "margin"], orient="row")
