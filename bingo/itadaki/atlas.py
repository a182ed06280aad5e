"""The shipped atlas: every deal's odds under each draw rule, as a table that can be searched."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from bingo._support import paths
from bingo._support.caching import locked_cache
from bingo.compiled.draws import DRAWS
from bingo.errors import InputError, check_choice
from bingo.estimates import Z95
from bingo.itadaki.deals import PLAYERS, all_deals, first_seeds
from bingo.itadaki.odds import DEFAULT_GAMES
from bingo.itadaki.runs import RUN_LENGTHS, run_counts
from bingo.itadaki.seeds import SEEDS
from bingo.itadaki.sweeps import Sweep, read_sweep

CARDS = SEEDS * len(PLAYERS)
RUN_COLUMNS = [f"runs_{length}" for length in RUN_LENGTHS]
_BIN = 0.001

# name: label, column, whether the largest comes first
SORTS = {
    "best": ("Best cards", "win_rate", True),
    "worst": ("Worst cards", "win_rate", False),
    "unfairest": ("Least fair seeds", "gap", True),
    "fairest": ("Fairest seeds", "gap", False),
    "most-helped": ("Most helped by the free centre", "free_gain", True),
    "least-helped": ("Least helped by the free centre", "free_gain", False),
    "richest": ("Most gold", "gold", True),
    "seed": ("In order of seed", "seed", False),
}


@dataclass(frozen=True)
class Query:
    """A search of the atlas. Rates are fractions, and ranges include their ends."""

    draw: str = "step"
    sort: str = "best"
    player: str = "any"
    win_rate: tuple[float, float] = (0.0, 1.0)
    gap: tuple[float, float] = (0.0, 1.0)
    longest_run: tuple[float, float] = (1, 5)


def load_atlas(draw: str = "step") -> Sweep:
    """The atlas of one draw rule."""
    return _atlas(draw)  # so that the default and "step" share one copy


@locked_cache
def _atlas(draw: str) -> Sweep:
    path = paths.DATA / f"atlas-{check_choice('draw', draw, DRAWS)}.parquet"
    try:
        atlas = read_sweep(path)
        if atlas.draw == draw and atlas.table["seeds"].sum() == SEEDS:
            return atlas
    except InputError:
        pass
    rebuild = f"bingo sweep --seeds 0000-FFFF --games {DEFAULT_GAMES} --draw {draw} --out {path}"
    state = "damaged" if path.exists() else "missing"
    raise InputError(f'The atlas file for the {draw} draw is {state}. Rebuild it with "{rebuild}".')


@locked_cache
def card_table(draw: str) -> pl.DataFrame:
    """A row for each card of each different deal. `seeds` is its weight in totals and ranks."""
    atlas = load_atlas(draw)
    runs = _runs()

    def cards_of(seat: int, player: str) -> pl.DataFrame:
        free, no_free = (pl.col(f"{player}_wins_{side}") for side in ("free", "no_free"))
        gold = pl.col(f"{player}_gold_free") + pl.col(f"{player}_gold_no_free")
        free_games = len(range(seat, atlas.games, len(PLAYERS)))
        return atlas.table.select(
            pl.col("seed", "seeds").cast(pl.Int32),
            player=pl.lit(player, pl.Enum(PLAYERS)),
            win_rate=(free + no_free) / atlas.games,
            free_gain=free / free_games - no_free / (atlas.games - free_games),
            gold=gold / atlas.games,
        ).hstack(pl.DataFrame(runs[:, seat], RUN_COLUMNS, orient="row"))

    rate = pl.col("win_rate")
    lengths = (length * (pl.col(f"runs_{length}") > 0) for length in RUN_LENGTHS)
    cards = pl.concat(cards_of(*each) for each in enumerate(PLAYERS))
    cards = cards.sort("win_rate", "seed", "player", descending=[True, False, False])
    return cards.with_columns(rank=pl.col("seeds").cum_sum() - pl.col("seeds") + 1).with_columns(
        margin=Z95 * (rate * (1 - rate) / atlas.games).sqrt(),
        gap=(rate.max() - rate.min()).over("seed"),
        longest_run=pl.max_horizontal(1, *lengths).cast(pl.UInt8),
        rank=pl.col("rank").min().over("win_rate"),  # equal rates share a rank
    )


def ranks(seed: int, draw: str = "step") -> dict[str, int]:
    """Each player's rank by win rate among the cards of all seeds, where 1 is the best."""
    own = card_table(draw).filter(pl.col("seed") == int(first_seeds()[seed]))
    return dict(own.select("player", "rank").iter_rows())


def search(query: Query) -> pl.DataFrame:
    """The cards that match, in order. Sorted by gap, a deal appears once, with its best match."""
    _, column, descending = SORTS[check_choice("sort", query.sort, SORTS)]
    check_choice("player", query.player, ("any", *PLAYERS))
    ranges = {"win_rate": query.win_rate, "gap": query.gap, "longest_run": query.longest_run}
    tests = [pl.col(name).is_between(*ends) for name, ends in ranges.items()]
    if query.player != "any":
        tests.append(pl.col("player") == query.player)
    found = card_table(query.draw).filter(tests)
    if column == "gap":
        found = found.unique("seed", keep="first", maintain_order=True)
    return found.sort(column, descending=descending, maintain_order=True)


@locked_cache
def win_rate_shares(draw: str) -> pl.DataFrame:
    """A histogram of win rates over the cards of all seeds: each bin's middle and its share."""
    middle = ((pl.col("win_rate") / _BIN).floor() + 0.5) * _BIN
    shares = card_table(draw).group_by(middle).agg(share=pl.col("seeds").sum() / CARDS)
    return shares.sort("win_rate")


@locked_cache
def _runs() -> np.ndarray:
    return run_counts(all_deals()[np.unique(first_seeds())])
