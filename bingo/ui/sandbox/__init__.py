"""The tabs of the sandbox."""
