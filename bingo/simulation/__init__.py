"""Monte Carlo for any game and pattern."""

from bingo.simulation.monte_carlo import Simulation, simulate
from bingo.simulation.variance import simulate_until

__all__ = ["Simulation", "simulate", "simulate_until"]
