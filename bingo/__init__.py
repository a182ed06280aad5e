"""Bingo Fairness Lab. The public API is what each module names in `__all__`: see docs/api.md."""
