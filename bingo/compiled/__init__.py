"""What every compiled kernel is built from: the decorators, wide values and random numbers."""
