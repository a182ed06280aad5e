"""Plumbing that knows nothing of bingo."""
