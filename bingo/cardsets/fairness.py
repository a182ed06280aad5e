"""How fair a set of cards is. Cards in any set differ a little, so random sets are the measure."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from bingo._support.arrays import Bytes, Floats
from bingo.cards.dealing import Recipe, deal_cards, playing_cells
from bingo.cardsets.cardset import CardSet
from bingo.cardsets.overlap import number_use, shared_shapes
from bingo.errors import DEFAULT_RNG, MAX_RNG, InputError
from bingo.estimates import Z95
from bingo.outcomes import Outcome
from bingo.planning.room_size import best_outcome
from bingo.rooms import Room
from bingo.runner import in_steps
from bingo.simulation.monte_carlo import QUICK_WORK, games_within, simulate_set

RANDOM_SETS = 30
MATTERS = 0.25  # a card this far from an equal share has an edge that players could notice
ROWLESS_PATTERNS = ("coverall", "early-five")


@dataclass(frozen=True, eq=False)
class SetFairness:
    """A set beside random ones. A spread is the relative SD of the cards' true prize shares."""

    shares: pl.DataFrame  # card, share, margin, times_equal
    games: int
    spread: float
    random_spread: float
    unusual: bool  # more uneven than random sets are
    noticeable: list[str]  # cards that are clearly `MATTERS` or more from an equal share
    sharing: list[list[str]] | None  # groups with the same winning numbers; None if not counted
    random_sharing: int  # such groups in one random set
    numbers: pl.DataFrame  # number, cards, expected, unusual
    own: Outcome
    random: Outcome


def judge_set(cards: CardSet, pattern: str = "line", rng: int = DEFAULT_RNG) -> SetFairness:
    """Play a set's valid cards against each other."""
    ids, game = [card.id for card in cards.playable], cards.game
    if len(ids) < 2:
        raise InputError("Fairness needs at least two valid cards.")
    room = Room(game.name, pattern, len(ids), cards.free, same_cards=True)
    if not cards.has_rows and room.pattern not in ROWLESS_PATTERNS:
        raise InputError(
            "These tickets come without their rows, so line odds cannot be worked out. "
            "Full house and early five can."
        )
    cells = playing_cells(np.array([card.grid for card in cards.playable], np.uint8), game)
    games = games_within(12 * QUICK_WORK, room, 2_000_000)
    brief = games_within(QUICK_WORK / 2, room, 100_000)

    def random_set(number: int) -> Bytes:
        recipe = Recipe(game.name, free=cards.free, rng=(rng + 7919 * number) % MAX_RNG)
        return playing_cells(deal_cards(recipe, len(ids)), game)

    def brief_variance(number: int) -> float:
        chosen = random_set(number) if number else cells
        return _variance(*_shares(simulate_set(room, chosen, brief, number)[1], brief))

    own, prizes = simulate_set(room, cells, games, rng)
    shares, errors = _shares(prizes, games)
    ours, *others = in_steps(brief_variance, range(RANDOM_SETS + 1))
    typical = float(np.mean(others))
    relative = shares * len(ids)
    far = np.abs(relative - 1) - 4 * len(ids) * np.maximum(errors, np.median(errors)) > MATTERS
    groups = shared_shapes(cells, room.goal)
    fresh = replace(room, same_cards=False)
    return SetFairness(
        shares=pl.DataFrame(
            {"card": ids, "share": shares, "margin": Z95 * errors, "times_equal": relative}
        ),
        games=games,
        spread=max(_variance(shares, errors), 0) ** 0.5,
        random_spread=max(typical, 0) ** 0.5,
        # Small sets' spreads have a long tail, so both a rank and a wide margin are asked for.
        unusual=bool(ours > max(*others, typical + 5 * np.std(others, ddof=1))),
        noticeable=[ids[card] for card in np.flatnonzero(far)],
        sharing=None if groups is None else [[ids[card] for card in group] for group in groups],
        random_sharing=len(shared_shapes(random_set(1), room.goal) or []),
        numbers=number_use(cells, game),
        own=own,
        random=best_outcome(fresh, games_within(QUICK_WORK, fresh, 100_000), rng),
    )


def _shares(prizes: Floats, games: int) -> tuple[Floats, Floats]:
    """Each card's prize share and its standard error."""
    shares, squares = prizes.T / games
    return shares, np.sqrt(np.maximum(squares - shares**2, 0) / games)


def _variance(shares: Floats, errors: Floats) -> float:
    """The relative variance of the true shares: what is seen, less what the noise adds."""
    return float((shares.var() - (errors**2).mean()) * len(shares) ** 2)
