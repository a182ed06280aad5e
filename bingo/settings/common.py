"""The setting that every simulation has."""

from bingo.errors import DEFAULT_RNG, MAX_RNG
from bingo.settings.kinds import Count

RNG = Count(
    "rng",
    "Random seed",
    DEFAULT_RNG,
    "The same random seed gives the same results.",
    low=0,
    high=MAX_RNG,
)
