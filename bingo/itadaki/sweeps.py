"""Sweeps: every deal of a range of seeds, played and kept in a Parquet file (docs/formats.md)."""

import hashlib
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import polars as pl

from bingo._support.files import write_whole
from bingo.errors import DEFAULT_RNG, MAX_GAMES, InputError, check_run
from bingo.itadaki.counting import count_games
from bingo.itadaki.deals import all_deals, first_seeds
from bingo.itadaki.odds import Odds
from bingo.itadaki.seeds import SEEDS, check_seed, format_seed, format_seed_range, parse_seed_range
from bingo.itadaki.tally import FIELDS
from bingo.patterns import LINE_KINDS

FORMAT_VERSION = 1
_METADATA_KEY = "bingo_sweep"


@dataclass(frozen=True, eq=False)
class Sweep:
    """The tallies of all deals that some seeds give, with the free centre rotating."""

    table: pl.DataFrame  # a row a deal: `seed` (its lowest), `seeds` (how many here), `FIELDS`
    ranges: tuple[range, ...]
    games: int  # for each deal
    draw: str
    rng: int

    def odds(self, seed: int) -> Odds:
        """One seed's tally."""
        row = self.table.filter(pl.col("seed") == int(first_seeds()[check_seed(seed)]))
        if row.is_empty():
            raise InputError(f"Seed {format_seed(seed)} is not in this sweep.")
        return Odds(row.row(0, named=True))

    @cached_property
    def overall(self) -> Odds:
        """The means over seeds."""
        weights = self.table["seeds"].to_numpy().astype(float)
        # Equal seeds share one set of games. Scaling to the effective number of games keeps the
        # means as they are and makes the intervals honest.
        weights *= weights.sum() / (weights @ weights)
        return Odds(
            {field: float((weights * self.table[field].to_numpy()).sum()) for field in FIELDS}
        )

    @property
    def games_played(self) -> int:
        """All games, with equal deals counted once."""
        return self.games * len(self.table)

    def summary(self) -> dict[str, object]:
        """The figures under their JSON keys."""
        return {
            "seeds": int(self.table["seeds"].sum()),
            "deals": len(self.table),
            "draw": self.draw,
            "games_played": self.games_played,
            "mean_calls": self.overall.mean_calls.value,
            "win_rate": self.overall.win_rate().value,
            "won_by": {kind: self.overall.won_by(kind).value for kind in LINE_KINDS},
        }

    def write(self, path: Path | str) -> None:
        """Save it, with its settings and the command that makes it."""
        path = Path(path)
        spans = [format_seed_range(span) for span in self.ranges]
        settings = f"--games {self.games} --draw {self.draw} --rng {self.rng} --out {path.name}"
        record = {
            "format": FORMAT_VERSION,
            "seeds": spans,
            "games": self.games,
            "draw": self.draw,
            "holder": "rotating",
            "rng": self.rng,
            "command": f"bingo sweep {' '.join(f'--seeds {span}' for span in spans)} {settings}",
            "sha256": _checksum(self.table),
        }
        content = io.BytesIO()
        narrow = self.table.select(column.shrink_dtype() for column in self.table)
        narrow.write_parquet(
            content, compression_level=19, metadata={_METADATA_KEY: json.dumps(record)}
        )
        write_whole(path, content.getvalue())


def sweep(
    seeds: range | Sequence[range] = range(SEEDS),
    games: int = 10_000,
    draw: str = "step",
    rng: int = DEFAULT_RNG,
) -> Sweep:
    """Play each different deal among the seeds, `games` times."""
    check_run(games, rng)
    ranges = (seeds,) if isinstance(seeds, range) else tuple(seeds)
    deals = _deals_in(ranges)
    if games * len(deals) > MAX_GAMES:
        raise InputError(
            f"{len(deals):,} deals of {games:,} games each is past the limit of {MAX_GAMES:,} "
            "games. Sweep smaller ranges and join them."
        )
    counters = count_games(all_deals()[deals["seed"].to_numpy()], games, draw, "rotating", rng)
    tallies = pl.DataFrame(counters[:, : len(FIELDS)], list(FIELDS), orient="row")
    return Sweep(deals.hstack(tallies), ranges, games, draw, rng)


def join_sweeps(sweeps: Sequence[Sweep]) -> Sweep:
    """One sweep from several that have the same settings. Their ranges may overlap."""
    settings = {(each.games, each.draw, each.rng) for each in sweeps}
    if len(settings) != 1:
        found = "; ".join(f"{games:,} games, {draw}, rng {rng}" for games, draw, rng in settings)
        raise InputError(f"Only sweeps with the same settings can be joined. These have: {found}.")
    ranges = tuple(dict.fromkeys(span for each in sweeps for span in each.ranges))
    tallies = pl.concat(each.table.drop("seeds") for each in sweeps).unique("seed", keep="first")
    return Sweep(_deals_in(ranges).join(tallies, on="seed").sort("seed"), ranges, *settings.pop())


def read_sweep(path: Path | str) -> Sweep:
    """Open a sweep file, and check that it is whole."""
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    damaged = InputError(f"{path} is damaged, or is not a sweep file.")
    try:
        record = json.loads(pl.read_parquet_metadata(io.BytesIO(content))[_METADATA_KEY])
        if record["format"] > FORMAT_VERSION:
            damaged = InputError(f"{path} is in format {record['format']}: upgrade to read it.")
            raise damaged
        table = pl.read_parquet(content, columns=["seed", "seeds", *FIELDS]).cast(pl.Int64)
        if _checksum(table) != record["sha256"]:
            raise damaged
        ranges = tuple(parse_seed_range(span) for span in record["seeds"])
        return Sweep(table, ranges, int(record["games"]), record["draw"], int(record["rng"]))
    except (Exception, pl.exceptions.PanicException):  # damage can surface as nearly anything
        raise damaged from None


def _deals_in(ranges: Sequence[range]) -> pl.DataFrame:
    if not ranges or any(
        span.step != 1 or not 0 <= span.start < span.stop <= SEEDS for span in ranges
    ):
        raise InputError("A sweep needs one or more unbroken ranges of seeds within 0000-FFFF.")
    seeds = np.unique(np.concatenate([np.arange(span.start, span.stop) for span in ranges]))
    names, counts = np.unique(first_seeds()[seeds], return_counts=True)
    return pl.DataFrame({"seed": names, "seeds": counts}).cast(pl.Int64)


def _checksum(table: pl.DataFrame) -> str:
    digest = hashlib.sha256()
    for column in table:
        digest.update(column.to_numpy().astype("<i8").tobytes())
    return digest.hexdigest()
