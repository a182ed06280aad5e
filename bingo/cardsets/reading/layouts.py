"""The ways in which a file can lay cards out, and how each turns lines into a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bingo.cards.rules import Cell, Grid, column_of_number
from bingo.cardsets.reading.cells import BLANK
from bingo.games import Game

Row = list[Cell]

FORMS = {
    "block": "a block of lines each",
    "by row": "one line each, row by row",
    "by column": "one line each, column by column",
    "turned": "a block each, with a line for each column",
    "packed": "three lines of five numbers each",
    "rowless": "one line of 15 numbers each, without their rows",
}


@dataclass(frozen=True)
class Layout:
    """One way to lay cards out. There is an offset for each card that stands side by side."""

    game: Game
    form: str
    offsets: tuple[int, ...] = (0,)
    skips_centre: bool = False

    @cached_property
    def width(self) -> int:
        """The cells of one card on one line."""
        game = self.game
        widths = {
            "block": game.columns,
            "turned": game.rows,
            "packed": game.per_row,
            "rowless": game.cells,
        }
        return widths.get(self.form, game.rows * game.columns - self.skips_centre)

    @property
    def lines(self) -> int:
        """The lines of one card."""
        rows = self.game.rows
        return {"block": rows, "packed": rows, "turned": self.game.columns}.get(self.form, 1)

    @property
    def columns(self) -> set[int]:
        """The table's columns that hold cells of cards."""
        return {offset + place for offset in self.offsets for place in range(self.width)}

    def grid(self, rows: Sequence[Row]) -> Grid:
        """A card from its own part of its lines. What does not fit is kept, to be reported."""
        game = self.game
        if self.form == "rowless":
            return [[cell for row in rows for cell in row if cell not in (BLANK, 0)]]
        lines = [[0 if cell == BLANK else cell for cell in row] for row in rows]
        if self.form == "packed":
            return [self._spread(line) for line in lines]
        if game.is_ticket:  # blanks at the end of a line are often left off
            lines = [line + [0] * (self.width - len(line)) for line in lines]
        if self.lines == 1:
            cells = [cell for line in lines for cell in line]
            if game.centre and len(cells) == game.cells - 1 and self._lacks_centre(cells):
                cells.insert(game.centre, 0)
            size, count = (
                (game.columns, game.rows) if self.form == "by row" else (game.rows, game.columns)
            )
            lines = [
                cells[at * size : (at + 1) * size if at + 1 < count else None]
                for at in range(count)
            ]
        elif (
            game.centre and len(lines) == 5 and len(lines[2]) == 4 and self._lacks_centre(lines[2])
        ):
            lines[2].insert(2, 0)
        if self.form in ("by column", "turned"):
            longest = max(map(len, lines), default=0)
            return [[line[at] for line in lines if at < len(line)] for at in range(longest)]
        return lines

    def _lacks_centre(self, cells: Row) -> bool:
        """Whether a line that is one cell short is so because its free centre is left out."""
        if self.lines == 1:
            return self.skips_centre
        homes = [column_of_number(self.game).get(cell) for cell in cells]
        return homes == ([0, 1, 3, 4] if self.form == "block" else [2] * 4)

    def _spread(self, numbers: Row) -> Row:
        row: Row = [0] * self.game.columns
        for number in numbers:
            column = column_of_number(self.game).get(number)
            if column is None or row[column]:
                return numbers
            row[column] = number
        return row
