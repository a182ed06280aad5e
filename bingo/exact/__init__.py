"""Exact odds, for any pattern and any number of cards."""

from bingo.exact.odds import exact_odds, independent_calls, why_not_exact

__all__ = ["exact_odds", "independent_calls", "why_not_exact"]
