"""A room: the game, the pattern and the cards in play. Simulation and exact odds both take one."""

from dataclasses import dataclass

from bingo.errors import MAX_CARDS, check_choice, check_count
from bingo.games import Game, get_game
from bingo.patterns import Pattern, get_pattern

__all__ = ["Room"]

ROOM_DRAWS = ("fair", "step")


@dataclass(frozen=True)
class Room:
    """What is played. `free=None` is the game's default; cards are fresh unless `same_cards`."""

    game: str = "75"
    pattern: str = "line"
    cards: int = 1
    free: bool | None = None
    draw: str = "fair"
    same_cards: bool = False

    def __post_init__(self) -> None:
        check_count("cards", self.cards, 1, MAX_CARDS)
        check_choice("draw", self.draw, ROOM_DRAWS)
        object.__setattr__(self, "game", self.rules.name)
        object.__setattr__(self, "free", self.rules.has_free(self.free))
        object.__setattr__(self, "pattern", self.goal.name)

    @property
    def rules(self) -> Game:
        """The game itself."""
        return get_game(self.game)

    @property
    def goal(self) -> Pattern:
        """The pattern itself, without the cell that is free."""
        return get_pattern(self.pattern, self.rules, bool(self.free))
