"""The games as data. A new square game is one more entry in `GAMES`."""

from dataclasses import dataclass, replace

from bingo._support.phrases import counted
from bingo.errors import InputError, check_choice

__all__ = ["GAMES", "Game", "get_game"]

TICKET_COLUMNS = {"1-9": (9, *[10] * 7, 11), "1-10": (10,) * 9}


@dataclass(frozen=True)
class Game:
    """A kind of bingo: its card, and which numbers go in which column."""

    name: str
    rows: int
    column_sizes: tuple[int, ...]  # how many numbers each column draws from
    per_row: int  # numbers in a row: fewer than the columns on a ticket
    ascending: bool = False
    free_by_default: bool = False

    @property
    def label(self) -> str:
        """Such as "75-ball"."""
        return f"{self.name}-ball"

    @property
    def balls(self) -> int:
        """How many numbers there are."""
        return sum(self.column_sizes)

    @property
    def columns(self) -> int:
        """Columns on the printed card."""
        return len(self.column_sizes)

    @property
    def cells(self) -> int:
        """Cells that play. A ticket plays as the 3x5 grid of its numbers."""
        return self.rows * self.per_row

    @property
    def is_ticket(self) -> bool:
        """Whether the card has blanks."""
        return self.per_row < self.columns

    @property
    def centre(self) -> int | None:
        """The cell that can be free, counted row by row. Only 5x5 cards have one."""
        return 12 if (self.rows, self.columns) == (5, 5) else None

    @property
    def column_ranges(self) -> list[range]:
        """The numbers of each column."""
        ends = [sum(self.column_sizes[:count]) + 1 for count in range(self.columns + 1)]
        return [range(ends[column], ends[column + 1]) for column in range(self.columns)]

    def cards_text(self, count: int, noun: str = "") -> str:
        """Such as "40 cards for 75-ball"."""
        noun = noun or ("ticket" if self.is_ticket else "card")
        return f"{counted(count, noun)} for {self.label}"

    def has_free(self, free: bool | None) -> bool:
        """Whether the centre is free, where None asks for the game's default."""
        if free and self.centre is None:
            raise InputError(f"{self.label} cards have no free centre: only 5x5 cards do.")
        return self.free_by_default if free is None else bool(free)


GAMES = {
    game.name: game
    for game in (
        Game("75", 5, (15,) * 5, 5, free_by_default=True),
        Game("80", 4, (20,) * 4, 4),
        Game("30", 3, (10,) * 3, 3),
        Game("90", 3, TICKET_COLUMNS["1-9"], 5, ascending=True),
        Game("50", 5, (10,) * 5, 5, ascending=True),
    )
}


def get_game(name: str, columns: str = "1-9") -> Game:
    """The game of that name. `columns` names the range of a 90-ball ticket's first column."""
    game = GAMES[check_choice("game", str(name), GAMES)]
    sizes = TICKET_COLUMNS[check_choice("columns", columns, TICKET_COLUMNS)]
    return replace(game, column_sizes=sizes) if game.is_ticket else game
