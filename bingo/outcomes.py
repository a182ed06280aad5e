"""Game length and tie statistics, whether simulated or calculated."""

from dataclasses import dataclass

from bingo.estimates import Distribution, Estimate
from bingo.rooms import Room

__all__ = ["Outcome"]


@dataclass(frozen=True, eq=False)
class Outcome:
    """How long games last, and how often they tie."""

    room: Room
    calls: Distribution
    mean_winners: Estimate
    tie_rate: Estimate

    def summary(self) -> dict[str, object]:
        """The figures under their JSON keys."""
        return {
            "mean_calls": self.calls.mean.value,
            "sd_calls": self.calls.sd.value,
            "mean_winners": self.mean_winners.value,
            "tie_rate": self.tie_rate.value,
            "cdf": self.calls.cdf.tolist(),
        }
