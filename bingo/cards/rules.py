"""What makes a card valid, told cell by cell."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from bingo._support.phrases import counted
from bingo.errors import quoted
from bingo.games import Game

Cell = int | str  # a number; 0 for a blank or free cell; or text that is neither
Grid = Sequence[Sequence[Cell]]


def cell_name(game: Game, row: int, column: int) -> str:
    """Such as "row 2, column N"."""
    return f"row {row + 1}, column {column_name(game, column)}"


def column_name(game: Game, column: int) -> str:
    """A letter of BINGO, or the column's number where there are not five."""
    return "BINGO"[column] if game.columns == 5 and column < 5 else str(column + 1)


def faults(grid: Grid, game: Game) -> list[str]:
    """Everything that is wrong with a card. A ticket without its rows is a grid of one row."""
    if game.is_ticket and len(grid) == 1 and len(grid[0]) != game.columns:
        return list(_rowless_faults(grid[0], game))
    found = list(_size_faults(grid, game))
    whole = not found
    found += _cell_faults(grid, game)
    if whole and game.ascending:
        found += _order_faults(grid, game)
    if whole and game.is_ticket:
        found += _ticket_faults(grid, game)
    return found


@cache
def column_of_number(game: Game) -> dict[Cell, int]:
    """The column in which each number belongs."""
    return {n: column for column, numbers in enumerate(game.column_ranges) for n in numbers}


def _span(game: Game, column: int) -> str:
    numbers = game.column_ranges[column]
    return f"{numbers[0]}-{numbers[-1]}"


def _size_faults(grid: Grid, game: Game) -> Iterator[str]:
    if len(grid) != game.rows:
        yield f"Wrong size: a {game.label} card has {game.rows} rows, and this has {len(grid)}."
    for row, cells in enumerate(grid):
        if len(cells) != game.columns:
            found = counted(len(cells), "cell")
            yield f"Wrong size: row {row + 1} has {found}, not {game.columns}."


def _cell_faults(grid: Grid, game: Game) -> Iterator[str]:
    home = column_of_number(game)
    seen: dict[Cell, tuple[int, int]] = {}
    for row, cells in enumerate(grid):
        # In a row of the wrong length, there is no telling which column a number was meant for.
        aligned = len(cells) == game.columns
        for column, cell in enumerate(cells):
            fault = None
            if cell == 0:
                if not game.is_ticket and aligned and row * game.columns + column != game.centre:
                    fault = "the number is missing"
            elif isinstance(cell, str):
                fault = f"{quoted(cell, 20)} is not a whole number"
            elif cell not in home:
                fault = f"{cell} is not a ball in {game.label} bingo (1-{game.balls})"
            elif aligned and home[cell] != column:
                fault = f"{cell} is out of its column, which takes {_span(game, column)}"
            if fault:
                yield f"In {cell_name(game, row, column)}, {fault}."
            if cell in seen:
                here, there = cell_name(game, row, column), cell_name(game, *seen[cell])
                yield f"In {here}, {cell} is a repeat of {there}."
            elif cell in home:
                seen[cell] = row, column


def _order_faults(grid: Grid, game: Game) -> Iterator[str]:
    for column, numbers in enumerate(game.column_ranges):
        down = [(row, int(c[column])) for row, c in enumerate(grid) if c[column] in numbers]
        for (_, upper), (row, lower) in pairwise(down):
            if lower < upper:
                where = cell_name(game, row, column)
                yield f"In {where}, {lower} is out of order under {upper}: columns must ascend."


def _ticket_faults(grid: Grid, game: Game) -> Iterator[str]:
    for row, cells in enumerate(grid):
        if (count := sum(cell != 0 for cell in cells)) != game.per_row:
            yield f"Row {row + 1} has {count} numbers, not {game.per_row}."
    for column in range(game.columns):
        if all(cells[column] == 0 for cells in grid):
            yield f"Column {column + 1} ({_span(game, column)}) has no number."


def _rowless_faults(cells: Sequence[Cell], game: Game) -> Iterator[str]:
    home = column_of_number(game)
    if len(cells) != game.cells:
        yield f"Wrong size: the ticket has {len(cells)} numbers, not {game.cells}."
    for place, cell in enumerate(cells):
        if cell not in home:
            yield f"In place {place + 1}, {quoted(cell, 20)} is not a ball (1-{game.balls})."
        elif cell in cells[:place]:
            yield f"In place {place + 1}, {cell} is a repeat."
    columns = [home[cell] for cell in set(cells) if cell in home]
    for column in range(game.columns):
        count = columns.count(column)
        if not 1 <= count <= game.rows:
            amount = f"{count} numbers, and a column holds {game.rows}" if count else "no number"
            yield f"Column {column + 1} ({_span(game, column)}) has {amount}."
