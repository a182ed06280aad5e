"""Every figure of the study beside what is measured here."""

import math
from dataclasses import dataclass

from bingo._support.caching import locked_cache
from bingo.estimates import Estimate, exactly, proportion
from bingo.itadaki.atlas import load_atlas
from bingo.itadaki.deals import PLAYERS, deal
from bingo.itadaki.odds import play
from bingo.itadaki.published import study
from bingo.itadaki.quadruples import allows_quadruple
from bingo.itadaki.seeds import parse_seed


@dataclass(frozen=True)
class Comparison:
    """One figure, as published and as measured."""

    figure: str
    published: float
    measured: Estimate
    error: float | None  # of the difference; None where the two did not measure the same thing

    @property
    def difference(self) -> float:
        """Measured less published."""
        return self.measured.value - self.published

    @property
    def verdict(self) -> str:
        """They agree within 1% or three standard errors."""
        if self.error is None:
            return "not comparable"
        close = abs(self.difference) <= max(0.01 * self.published, 3 * self.error)
        return "agrees" if close else "does not agree"


def quadruple_rate() -> Estimate:
    """Quadruple bingos a game, over all seeds."""
    overall = load_atlas().overall
    return proportion(sum(overall.counts[f"{each}_quadruple"] for each in PLAYERS), overall.games)


def quadruple_groups() -> dict[str, int]:
    """How many seeds allow a quadruple for whom, in the study's groups."""
    allowed = allows_quadruple()
    players = allowed.sum(axis=1)
    alone = zip(PLAYERS, allowed.T & (players == 1), strict=True)
    groups = {
        "nobody": players == 0,
        **{f"only {player.title()}": seeds for player, seeds in alone},
        "Red and one other": allowed[:, 0] & (players == 2),
        "all four": players == len(PLAYERS),
    }
    return {name: int(seeds.sum()) for name, seeds in groups.items()}


@locked_cache
def compare_with_study() -> list[Comparison]:
    """The comparisons, under the step draw."""
    return [*_overall(), *_single_seeds(), *_counts()]


def _sampled(
    figure: str, published: float, measured: Estimate, ours: int, theirs: int
) -> Comparison:
    """The study's own sampling error is ours, scaled to its number of games."""
    return Comparison(figure, published, measured, measured.error * math.sqrt(1 + ours / theirs))


def _overall() -> list[Comparison]:
    odds, theirs = load_atlas().overall, study()["games"]
    figures = {
        "mean_calls": ("Calls a game", odds.mean_calls),
        "calls_free_won": ("Calls when the free centre wins", odds.mean_calls_when(True)),
        "calls_free_lost": ("Calls when it loses", odds.mean_calls_when(False)),
        "win_rate": ("Win rate, %", odds.win_rate().times(100)),
        "free_gain": ("Gain from the free centre, points", odds.free_gain().times(100)),
        "gold": ("Gold a game", odds.gold()),
        "gold_no_free": ("Gold without the free centre", odds.gold(free=False)),
        "gold_free": ("Gold with the free centre", odds.gold(free=True)),
        "gold_a_win": ("Gold a win", odds.gold().times(1 / odds.win_rate().value)),
        "double": ("Doubles, % of wins", odds.multiple(2).times(100)),
        "triple": ("Triples, % of wins", odds.multiple(3).times(100)),
    }
    rows = [
        _sampled(label, study()["overall"][key], measured, odds.games, theirs)
        for key, (label, measured) in figures.items()
    ]
    seen, expected = sum(study()["quadruples"].values()), quadruple_rate().times(theirs)
    return [*rows, _sampled(f"Quadruples in {theirs:,} games", seen, expected, odds.games, theirs)]


def _single_seeds() -> list[Comparison]:
    atlas, games = load_atlas(), study()["games_a_seed"]
    rows = []
    for key, what in (("win_rates", "win rate, %"), ("free_gains", "free-centre gain, points")):
        for seed, player, published in study()[key]:
            odds = atlas.odds(parse_seed(seed))
            measured = odds.win_rate(player) if key == "win_rates" else odds.free_gain(player)
            label = f"{seed} {player.title()}: {what}"
            rows.append(_sampled(label, published, measured.times(100), atlas.games, games))
    cards = deal(0x1F68)
    cards[PLAYERS.index("blue")] = study()["cheated_card"]
    label = "Cheated card: win rate, % (its seed is not given; here as Blue of 1F68)"
    cheated = play(cards).win_rate("blue").times(100)
    return [*rows, Comparison(label, study()["cheated_win_rate"], cheated, None)]


def _counts() -> list[Comparison]:
    deals = exactly(len(load_atlas().table))
    return [
        Comparison("Different deals", study()["different_deals"], deals, 0),
        *(
            Comparison(f"Seeds that allow a quadruple: {group}", published, exactly(ours), 0)
            for (group, published), ours in zip(
                study()["allow_quadruple"].items(), quadruple_groups().values(), strict=True
            )
        ),
    ]
