"""A host's questions, answered exactly where that is possible and by simulation elsewhere."""

from bingo.planning.evening import PatternPlan, Plan, plan_patterns
from bingo.planning.jackpot import Jackpot

__all__ = ["Jackpot", "PatternPlan", "Plan", "plan_patterns"]
