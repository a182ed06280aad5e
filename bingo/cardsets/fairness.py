"""How fair a set of cards is. Cards in any set differ a little, so random sets are the measure."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import polars as pl

from bingo._support import phrases
from bingo._support.arrays import Bytes, Floats
from bingo._support.frames import Figure, Frame, frame
from bingo.cards.dealing import Recipe, deal_cards, playing_cells
from bingo.cardsets.cardset import CardSet
from bingo.cardsets.overlap import copies, number_use, shared_shapes
from bingo.errors import DEFAULT_RNG, MAX_RNG, InputError, check_count, check_type, quoted
from bingo.estimates import Z95
from bingo.outcomes import Outcome
from bingo.planning.room_size import best_outcome
from bingo.rooms import Room
from bingo.runner import in_steps
from bingo.simulation.monte_carlo import QUICK_WORK, games_within, simulate_set

RANDOM_SETS = 30
MATTERS = 0.25  # a card this far from an equal share has an edge that players could notice
ROWLESS_PATTERNS = ("coverall", "early-five")
_MOST_NAMED = 4


@dataclass(frozen=True, eq=False)
class SetFairness:
    """A set of cards beside random sets of its size.

    Attributes:
        shares: A Polars table of each `card`, its `share` of the prizes with the `margin`, and
            that share as `times_equal`.
        games: How many games were played.
        spread: The relative standard deviation of the cards' true prize shares.
        random_spread: The same for a typical random set.
        unusual: Whether the set plays worse than random sets do, in either way below.
        noticeable: The cards that are clearly 25% or more from an equal share.
        sharing: Groups that can win with the same numbers; None if there are too many to count.
        random_sharing: How many such groups one random set had.
        numbers: A Polars table of each `number`, the `cards` that hold it, how many are
            `expected` to, and whether that is `unusual`.
        own: The length and ties of games with these cards.
        random: The same with random cards.
        uneven: Whether the shares differ more than those of random sets do.
        ties_often: Whether games tie more often than with random sets.
        favoured: Those that win too much, best first. If no card is noticeable in an uneven
            set, these are the cards that clearly win more than an equal share.
        handicapped: Likewise those that win too little, worst first.
        copies: Groups of cards that are the same card.
        words: In a word game, number n is `words[n - 1]`.
    """

    shares: pl.DataFrame
    games: int
    spread: float
    random_spread: float
    unusual: bool
    noticeable: list[str]
    sharing: list[list[str]] | None
    random_sharing: int
    numbers: pl.DataFrame
    own: Outcome
    random: Outcome
    uneven: bool = False
    ties_often: bool = False
    favoured: list[str] = field(default_factory=list)
    handicapped: list[str] = field(default_factory=list)
    copies: list[list[str]] = field(default_factory=list)
    words: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<SetFairness of {phrases.counted(len(self.shares), 'card')}: {self.verdict()}>"

    def verdict(self) -> str:
        """A few words that follow "This set"."""
        if self.uneven:
            return "is more uneven than random cards"
        if self.ties_often:
            return "ties more often than random cards"
        if self.copies:
            return "repeats cards"
        return (
            "gives its cards unequal chances" if self.noticeable else "is as even as random cards"
        )

    def reasons(self) -> list[str]:
        """What players would meet, a sentence at a time, with the cards that it concerns."""
        found = []
        if self.copies:
            others = phrases.counted(len(self.copies) - 1, "more group")
            found.append(
                f"{_named([quoted(card) for card in self.copies[0]])} are the same card, so they "
                f"always tie.{f' So do {others} of copies.' * (len(self.copies) > 1)}"
            )
        if self.ties_often:
            own, usual = (phrases.rough_percent(o.tie_rate.value) for o in (self.own, self.random))
            found.append(f"{own.capitalize()} of its games tie, against {usual} with random cards.")
        times = dict(self.shares.select("card", "times_equal").rows())
        for side, cards in (("more", self.favoured), ("less", self.handicapped)):
            if cards:
                named = _named([f"{quoted(card)} ({times[card] - 1:+.0%})" for card in cards])
                found.append(f"{named} win{'s' * (len(cards) == 1)} {side} than an equal share.")
        if not self.noticeable and not self.copies and not self.ties_often:
            found.append(
                f"No card is clearly {MATTERS:.0%} off an equal share, so players would not notice."
            )
        return found

    def to_frame(self) -> Frame:
        """`shares` as a pandas table, from the best card to the worst."""
        ranked = self.shares.sort("share", descending=True, maintain_order=True)
        return frame({"rank": range(1, len(ranked) + 1), **ranked.to_dict(as_series=False)})

    def plot(self) -> Figure:
        """Each card's share of the prizes."""
        from bingo.plots.cardsets import shares_chart

        return shares_chart(self)


def judge_set(cards: CardSet, pattern: str = "line", rng: int = DEFAULT_RNG) -> SetFairness:
    """Play a set's valid cards against each other. A tie splits the prize.

    Args:
        cards: What `make_cards` or `read_cards` gave.
        pattern: What wins.
        rng: The random seed.

    >>> bingo.judge_set(bingo.make_cards("30", 5), "coverall")
    <SetFairness of 5 cards: is as even as random cards>
    """
    check_type("cards", cards, CardSet, 'make_cards("75", 30) or read_cards(Path("cards.csv"))')
    rng = check_count("rng", rng, 0, MAX_RNG)
    ids, game = [card.id for card in cards.playable], cards.game
    if len(ids) < 2:
        raise InputError("Fairness needs at least two valid cards.")
    room = Room(game, pattern, len(ids), cards.free, same_cards=True)
    if game.is_ticket and not cards.has_rows and room.pattern not in ROWLESS_PATTERNS:
        raise InputError(
            "These tickets come without their rows, so line odds cannot be worked out. "
            "Full house and early five can."
        )
    grids = [[cell for row in card.grid for cell in row] for card in cards.playable]
    cells = np.array(
        [[*filter(None, grid)] if game.is_ticket else grid for grid in grids], np.uint8
    )
    games = games_within(12 * QUICK_WORK, room, 2_000_000)
    brief = games_within(QUICK_WORK / 2, room, 100_000)

    def random_set(number: int) -> Bytes:
        recipe = Recipe(game.name, free=cards.free, rng=(rng + 7919 * number) % MAX_RNG)
        return playing_cells(deal_cards(recipe, len(ids)), game)

    def briefly(number: int) -> tuple[float, float]:
        played, prizes = simulate_set(room, random_set(number) if number else cells, brief, number)
        return _variance(*_shares(prizes, brief)), played.tie_rate.value

    def named(groups: list[list[int]]) -> list[list[str]]:
        return [[ids[card] for card in group] for group in groups]

    own, prizes = simulate_set(room, cells, games, rng)
    shares, errors = _shares(prizes, games)
    variances, tie_rates = np.array(in_steps(briefly, range(RANDOM_SETS + 1))).T
    uneven, ties_often = _stands_out(variances), _stands_out(tie_rates)
    relative = shares * len(ids)
    at_least = np.abs(relative - 1) - 4 * len(ids) * np.maximum(errors, np.median(errors))
    far = at_least > MATTERS
    to_name = far if far.any() else (at_least > 0) & uneven
    worst_first = [card for card in np.argsort(relative, kind="stable") if to_name[card]]
    groups = shared_shapes(cells, room.goal)
    unseen = ("(a word on no card)",) * (game.balls - len(cards.words))
    fresh = replace(room, same_cards=False)
    return SetFairness(
        shares=pl.DataFrame(
            {"card": ids, "share": shares, "margin": Z95 * errors, "times_equal": relative}
        ),
        games=games,
        spread=max(_variance(shares, errors), 0) ** 0.5,
        random_spread=max(float(variances[1:].mean()), 0) ** 0.5,
        unusual=uneven or ties_often,
        uneven=uneven,
        ties_often=ties_often,
        noticeable=[ids[card] for card in np.flatnonzero(far)],
        favoured=[ids[card] for card in reversed(worst_first) if relative[card] > 1],
        handicapped=[ids[card] for card in worst_first if relative[card] < 1],
        copies=named(copies(cells, game)),
        sharing=None if groups is None else named(groups),
        random_sharing=len(shared_shapes(random_set(1), room.goal) or []),
        numbers=number_use(cells, game),
        own=own,
        random=best_outcome(fresh, games_within(QUICK_WORK, fresh, 100_000), rng),
        words=cards.words + unseen if cards.words else (),
    )


def _stands_out(figures: Floats) -> bool:
    """Whether the first is well above the rest. Small sets have long tails, hence both tests."""
    ours, others = figures[0], figures[1:]
    return bool(ours > max(others.max(), others.mean() + 5 * others.std(ddof=1)))


def _named(cards: Sequence[str]) -> str:
    rest = [phrases.counted(len(cards) - _MOST_NAMED, "other")] * (len(cards) > _MOST_NAMED)
    return f"Card{'s' * (len(cards) > 1)} {phrases.listed([*cards[:_MOST_NAMED], *rest])}"


def _shares(prizes: Floats, games: int) -> tuple[Floats, Floats]:
    """Each card's prize share and its standard error."""
    shares, squares = prizes.T / games
    return shares, np.sqrt(np.maximum(squares - shares**2, 0) / games)


def _variance(shares: Floats, errors: Floats) -> float:
    """The relative variance of the true shares: what is seen, less what the noise adds."""
    return float((shares.var() - (errors**2).mean()) * len(shares) ** 2)
