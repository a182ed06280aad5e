"""What a deal's games come to: win rates, gold and the rest, each with its interval."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from bingo._support import phrases
from bingo.errors import DEFAULT_RNG, check_choice
from bingo.estimates import Distribution, Estimate, mean_of, proportion
from bingo.itadaki.counting import count_games, holder_of
from bingo.itadaki.deals import PLAYERS, Deal, check_deal
from bingo.itadaki.tally import FIELDS, MULTIPLES

DEFAULT_GAMES = 1_000_000


@dataclass(frozen=True, eq=False)
class Odds:
    """The tally of some games. Where `player` is None, a figure is the mean of all four."""

    counts: Mapping[str, float]
    holder: str = "rotating"
    calls: Distribution | None = None  # a sweep keeps only sums

    @property
    def games(self) -> int:
        """How many games were played."""
        return round(self.counts["games"])

    @property
    def mean_calls(self) -> Estimate:
        """Calls a game."""
        return mean_of(self.counts["calls"], self.counts["calls_squared"], self.games)

    def mean_calls_when(self, free_won: bool) -> Estimate:
        """Calls a game when the holder of the free centre wins, or when not."""
        games, calls = self.counts["free_won"], self.counts["free_won_calls"]
        if not free_won:
            games, calls = self.games - games, self.counts["calls"] - calls
        # Squares are not kept for each side, so the error uses the spread of all games.
        spread = self.counts["calls_squared"] / self.games - self.mean_calls.value**2
        return mean_of(calls, calls**2 / max(games, 1) + spread * games, games)

    def win_rate(self, player: str | None = None, free: bool | None = None) -> Estimate:
        """The share of games won, ties included: of all, or of those with or without the centre."""
        return proportion(self._side("wins", player, free), self._played(player, free))

    def free_gain(self, player: str | None = None) -> Estimate:
        """What the free centre adds to the win rate."""
        return self.win_rate(player, True).minus(self.win_rate(player, False))

    def gold(self, player: str | None = None, free: bool | None = None) -> Estimate:
        """Gold a game."""
        gold = self._side("gold", player, free)
        # Squares are not kept for each side, so they are shared out as the gold is.
        squares = self._sum("gold_squared", player) * gold / max(self._side("gold", player), 1)
        return mean_of(gold, squares, self._played(player, free))

    def multiple(self, lines: int, player: str | None = None) -> Estimate:
        """The share of wins that complete so many lines at once."""
        return proportion(self._sum(MULTIPLES[lines - 1], player), self._side("wins", player))

    def winners(self, count: int) -> Estimate:
        """The share of games with exactly so many winners."""
        return proportion(self.counts[f"winners_{count}"], self.counts["games"])

    def won_by(self, kind: str) -> Estimate:
        """The share of games whose last call completes a row, a column or a diagonal."""
        return proportion(self.counts[f"won_by_{kind}"], self.counts["games"])

    def summary(self) -> dict[str, object]:
        """The figures under their JSON keys."""
        players = {
            player: {
                "win_rate": self.win_rate(player).value,
                "win_rate_interval": [self.win_rate(player).low, self.win_rate(player).high],
                "win_rate_free": self.win_rate(player, True).value,
                "win_rate_no_free": self.win_rate(player, False).value,
                "gold": self.gold(player).value,
            }
            for player in PLAYERS
        }
        return {"games": self.games, "mean_calls": self.mean_calls.value, "players": players}

    def readable(self, player: str) -> dict[str, str]:
        """A player's figures as a row of a table."""
        return {
            "Player": player.title(),
            "Win rate": phrases.percent(self.win_rate(player)),
            "With free centre": phrases.percent(self.win_rate(player, True)),
            "Without": phrases.percent(self.win_rate(player, False)),
            "Gold a game": phrases.with_margin(self.gold(player)),
        }

    def _sum(self, field: str, player: str | None) -> float:
        return sum(self.counts[f"{each}_{field}"] for each in _chosen(player))

    def _side(self, field: str, player: str | None, free: bool | None = None) -> float:
        sides = {None: ("free", "no_free"), True: ("free",), False: ("no_free",)}[free]
        return sum(self._sum(f"{field}_{side}", player) for side in sides)

    def _played(self, player: str | None, free: bool | None) -> int:
        """Games that the players played with the free centre, without it, or either way."""
        return sum(
            len(range(turn, self.games, len(PLAYERS)))
            for each in _chosen(player)
            for turn in range(len(PLAYERS))
            if free is None or free == (holder_of(turn, self.holder) == each)
        )


def play(
    cards: Deal,
    games: int = DEFAULT_GAMES,
    draw: str = "step",
    holder: str = "rotating",
    rng: int = DEFAULT_RNG,
) -> Odds:
    """Play four cards so many times. `holder` has the free centre: see `HOLDERS`."""
    [counters] = count_games(check_deal(cards)[None], games, draw, holder, rng)
    sums, histogram = np.split(counters, [len(FIELDS)])
    counts = dict(zip(FIELDS, sums.tolist(), strict=True))
    return Odds(counts, holder, Distribution.from_counts(histogram))


def _chosen(player: str | None) -> tuple[str, ...]:
    return PLAYERS if player is None else (check_choice("player", player, PLAYERS),)
