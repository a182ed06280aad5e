"""Nine shuffles: how fast each is, and whether it is fair."""

from bingo.shuffles.algorithms import SHUFFLES
from bingo.shuffles.bias import Trials, run_trials
from bingo.shuffles.timing import Timing, time_shuffles

__all__ = ["SHUFFLES", "Timing", "Trials", "run_trials", "time_shuffles"]
