"""Dealing cards, each a pure function of its recipe and its index."""

from dataclasses import dataclass

import numpy as np

from bingo._support.arrays import Bytes
from bingo.cards.dealer import STRIP_TICKETS, deal_units, dealer_for
from bingo.compiled.rng import stream
from bingo.errors import DEFAULT_RNG, MAX_CARDS, MAX_RNG, InputError, check_choice, check_count
from bingo.games import Game, get_game
from bingo.runner import run

METHODS = ("uniform", "cover")
MAX_INDEX = 10**7
_CHUNK_UNITS = 2_500


@dataclass(frozen=True)
class Recipe:
    """Everything that decides a run of cards. `free=None` is the game's default."""

    game: str = "75"
    method: str = "uniform"
    columns: str = "1-9"
    strips: bool = False
    free: bool | None = None
    rng: int = DEFAULT_RNG

    def __post_init__(self) -> None:
        rules = self.rules
        check_choice("method", self.method, METHODS)
        check_count("rng", self.rng, 0, MAX_RNG)
        if not rules.is_ticket and (
            self.strips or self.method != "uniform" or self.columns != "1-9"
        ):
            raise InputError("Strips, the cover method and 1-10 columns are for 90-ball only.")
        if self.strips and self.method != "uniform":
            raise InputError("The cover method makes single tickets: strips are always uniform.")
        object.__setattr__(self, "game", rules.name)
        object.__setattr__(self, "free", rules.has_free(self.free))

    @property
    def rules(self) -> Game:
        """The game, with this recipe's column convention."""
        return get_game(self.game, self.columns)

    @property
    def unit_size(self) -> int:
        """Cards for each index: six in a strip."""
        return STRIP_TICKETS if self.strips else 1


def deal_cards(recipe: Recipe, count: int, first: int = 1) -> Bytes:
    """So many cards, or strips, from index `first` on, as [card, row, column] with 0 for blanks."""
    check_count("count", count, 1, MAX_CARDS)
    check_count("first", first, 1, MAX_INDEX)
    game = recipe.rules
    dealer = dealer_for(game, recipe.method, recipe.strips)
    key = stream("cards", game.name, recipe.method, recipe.columns, recipe.unit_size, recipe.rng)
    units = np.empty((count, recipe.unit_size, game.rows, game.columns), np.uint8)

    def fill(start: int) -> None:
        deal_units(dealer, key, first + start, units[start : start + _CHUNK_UNITS])

    list(run(fill, range(0, count, _CHUNK_UNITS)))
    cards = units.reshape(-1, game.rows, game.columns)
    if recipe.free:
        cards[:, game.rows // 2, game.columns // 2] = 0
    return cards


def playing_cells(cards: Bytes, game: Game) -> Bytes:
    """Cards as [card, cell], the way patterns count cells: a ticket loses its blanks."""
    cells = cards[cards > 0] if game.is_ticket else cards
    return np.array(cells.reshape(len(cards), game.cells), np.uint8, order="C")
