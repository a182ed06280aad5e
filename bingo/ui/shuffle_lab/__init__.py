"""The tabs of the shuffle lab."""
