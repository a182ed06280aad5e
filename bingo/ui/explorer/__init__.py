"""The parts of the seed explorer."""
