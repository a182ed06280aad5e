"""Which patterns fit the time that a host has."""

from dataclasses import dataclass

from bingo.errors import DEFAULT_RNG
from bingo.estimates import Estimate
from bingo.exact import exact_odds, why_not_exact
from bingo.outcomes import Outcome
from bingo.patterns import named_patterns
from bingo.rooms import Room
from bingo.runner import in_steps
from bingo.simulation.monte_carlo import QUICK_WORK, Simulation, games_within, simulate_patterns

PRIZES_COVER = 0.95  # the share of games for which the prizes are enough
TICKET_STAGES = ("line", "two-lines", "coverall")  # the three prizes of one 90-ball game


@dataclass(frozen=True, eq=False)
class PatternPlan:
    """What a host can expect of one pattern."""

    outcome: Outcome
    prizes: int  # enough for every winner in 19 games of 20; always simulated
    games: int  # simulated

    def minutes(self, share: float, seconds_a_call: float) -> float:
        """The time by which that share of games is over."""
        return self.outcome.calls.quantile(share) * seconds_a_call / 60

    def fits(self, minutes: float, seconds_a_call: float) -> bool:
        """Whether nine games in ten end in time."""
        return self.minutes(0.9, seconds_a_call) <= minutes

    def in_time(self, minutes: float, seconds_a_call: float) -> Estimate:
        """The chance that a game ends in time."""
        return self.outcome.calls.chance(0, int(minutes * 60 / seconds_a_call + 1e-9))


def plan_patterns(room: Room, rng: int = DEFAULT_RNG) -> dict[str, PatternPlan]:
    """A plan for every named pattern of the room's game, from the quickest to the slowest."""
    names = list(named_patterns(room.rules))
    games = games_within(3 * QUICK_WORK, room, 10_000, names)

    def plan(played: Simulation) -> PatternPlan:
        outcome = played if why_not_exact(played.room) else exact_odds(played.room)
        return PatternPlan(outcome, played.winners.quantile(PRIZES_COVER), games)

    plans = in_steps(plan, simulate_patterns(room, names, games, rng))
    plans.sort(key=lambda each: each.outcome.calls.mean.value)
    return {each.outcome.room.pattern: each for each in plans}
