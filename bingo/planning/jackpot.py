"""A jackpot for winning within so many calls."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from bingo.errors import check_count
from bingo.estimates import Distribution, Estimate
from bingo.exact import independent_calls
from bingo.outcomes import Outcome

_ENOUGH_WINS = 50


@dataclass(frozen=True)
class Jackpot:
    """Jackpot odds from a room's outcome.

    A simulation cannot see long odds. Where it saw few wins, the independence formula stands in:
    that never understates the chance, so it errs on the host's side.
    """

    outcome: Outcome

    def chance(self, calls: int) -> Estimate:
        """The chance that someone wins within so many calls, or an upper bound: see `is_bound`."""
        check_count("calls", calls, 0, self.outcome.room.rules.balls)
        return (self._bound if self.is_bound(calls) else self.outcome.calls).chance(0, calls)

    def is_bound(self, calls: int) -> bool:
        """Whether `chance` is only an upper bound."""
        seen = self.outcome.calls
        return seen.trials is not None and bool(seen.cdf[calls] * seen.trials < _ENOUGH_WINS)

    def calls_for(self, one_in: float) -> int | None:
        """The most calls that keep the jackpot that rare; None if any win is likelier."""
        counts = range(self.outcome.room.rules.balls + 1)
        *_, most = takewhile(lambda calls: self.chance(calls).value * one_in <= 1, counts)
        return most if self.chance(most).value else None

    @cached_property
    def _bound(self) -> Distribution:
        return independent_calls(self.outcome.room)
