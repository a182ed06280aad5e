"""The casino bingo of Itadaki Street 2: its deals, their odds, and the atlas of all of them."""

from bingo.itadaki.atlas import Query, load_atlas, search
from bingo.itadaki.deals import PLAYERS, all_deals, deal
from bingo.itadaki.exact.odds import ExactOdds, solve
from bingo.itadaki.odds import Odds, play
from bingo.itadaki.seeds import format_seed, parse_seed
from bingo.itadaki.sweeps import Sweep, join_sweeps, read_sweep, sweep
from bingo.itadaki.typed import find_seeds
from bingo.itadaki.why import Explanation, explain

__all__ = [
    "PLAYERS",
    "ExactOdds",
    "Explanation",
    "Odds",
    "Query",
    "Sweep",
    "all_deals",
    "deal",
    "explain",
    "find_seeds",
    "format_seed",
    "join_sweeps",
    "load_atlas",
    "parse_seed",
    "play",
    "read_sweep",
    "search",
    "solve",
    "sweep",
]
