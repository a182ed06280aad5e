"""Winning patterns as data. A new named pattern is one more entry in `_square` or `_ticket`.

A pattern is written as a name (`line`), as a drawing with a 1 for each cell and a dash between
rows (`drawn-101-010-101`; `crazy-…` turns, `wild-…` slides, `crazy-wild-…` does both), or as
several of those with commas between them, of which any one wins.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

from bingo.errors import InputError, quoted
from bingo.games import Game

__all__ = ["Part", "Pattern", "get_pattern", "named_patterns"]

Shape = frozenset[int]  # cells, counted row by row
Spot = tuple[int, int]  # row, column

MAX_PATTERNS = 20
LINE_KINDS = ("row", "column", "diagonal")
_DRAWING = re.compile(r"(drawn|crazy-wild|crazy|wild)((?:-[01]+)+)")


@dataclass(frozen=True)
class Part:
    """One way to win: any `need` of these shapes are fully marked."""

    shapes: tuple[Shape, ...]
    need: int = 1


@dataclass(frozen=True)
class Pattern:
    """What wins: any one of the parts."""

    name: str
    label: str
    parts: tuple[Part, ...]

    @property
    def title(self) -> str:
        """The label as it stands in a list, such as "Postage stamp"."""
        words = re.sub("^(a|the) ", "", self.label)
        return words[0].upper() + words[1:]

    def shapes(self) -> list[Shape]:
        """Every set of cells that wins, spelled out."""
        groups = (group for part in self.parts for group in combinations(part.shapes, part.need))
        return list(dict.fromkeys(Shape().union(*group) for group in groups))


@dataclass(frozen=True)
class Drawing:
    """A pattern of someone's own."""

    cells: Shape
    crazy: bool = False  # any quarter turn wins
    wild: bool = False  # it wins anywhere on the card

    def name(self, game: Game) -> str:
        """The drawing as a pattern's name."""
        kind = "-".join(["crazy"] * self.crazy + ["wild"] * self.wild) or "drawn"
        marks = "".join(str(int(cell in self.cells)) for cell in range(game.cells))
        rows = (marks[at : at + game.per_row] for at in range(0, game.cells, game.per_row))
        return "-".join([kind, *rows])


def read_drawing(name: str, game: Game) -> Drawing | None:
    """The drawing that a name spells, or None if it is another kind of name."""
    match = _DRAWING.fullmatch(name)
    if not match:
        return None
    rows = match[2].split("-")[1:]
    if [len(row) for row in rows] != [game.per_row] * game.rows:
        raise InputError(
            f"A drawn pattern for {game.label} needs {game.rows} rows of {game.per_row} cells."
        )
    cells = Shape(cell for cell, mark in enumerate("".join(rows)) if mark == "1")
    return Drawing(cells, "crazy" in match[1], "wild" in match[1])


@cache
def named_patterns(game: Game) -> dict[str, Pattern]:
    """The named patterns that make sense in a game."""
    entries = _ticket(game) if game.is_ticket else _square(game)
    return {
        name: Pattern(name, label, tuple(parts))
        for name, (label, *parts) in entries.items()
        if all(part.shapes for part in parts)
    }


@lru_cache(maxsize=256)
def get_pattern(name: str, game: Game, free: bool = False) -> Pattern:
    """The pattern of that name. With `free`, the centre is left out of its shapes."""
    names = dict.fromkeys(each.strip() for each in name.lower().split(","))
    if len(names) > MAX_PATTERNS:
        raise InputError(f"At most {MAX_PATTERNS} patterns can be combined.")
    chosen = [_single(each, game) for each in names]
    marked = {game.centre} if free else set()
    parts = tuple(
        Part(tuple(shape - marked for shape in part.shapes), part.need)
        for pattern in chosen
        for part in pattern.parts
    )
    if any(sum(not shape for shape in part.shapes) >= part.need for part in parts):
        raise InputError("The free centre alone completes this pattern, so no ball is needed.")
    return Pattern(",".join(names), " or ".join(pattern.label for pattern in chosen), parts)


def _single(name: str, game: Game) -> Pattern:
    named = named_patterns(game)
    if name in named:
        return named[name]
    drawing = read_drawing(name, game)
    if drawing is None:
        raise InputError(f"{game.label} has no pattern {quoted(name)}. It has {', '.join(named)}.")
    if not drawing.cells:
        raise InputError("The pattern is empty: it needs at least one cell.")
    spots = [divmod(cell, game.per_row) for cell in drawing.cells]
    return Pattern(name, "your own pattern", (_placed(game, spots, drawing.crazy, drawing.wild),))


def _placed(game: Game, spots: Iterable[Spot], crazy: bool = False, wild: bool = False) -> Part:
    """A shape in each place where it counts."""
    rows, columns = game.rows, game.per_row
    forms = [list(spots)]
    if crazy:
        forms.append([(rows - 1 - row, columns - 1 - column) for row, column in forms[0]])
        if rows == columns or wild:  # a ticket is not square, so it has no quarter turn in place
            forms += [[(column, rows - 1 - row) for row, column in form] for form in forms]
    reach = range(-columns, columns + 1) if wild else range(1)
    moved = (
        [(row + down, column + right) for row, column in form]
        for form in forms
        for down in reach
        for right in reach
    )
    shapes = (
        Shape(row * columns + column for row, column in form)
        for form in moved
        if form and all(0 <= row < rows and 0 <= column < columns for row, column in form)
    )
    return Part(tuple(dict.fromkeys(shapes)))


def _block(rows: int, columns: int) -> list[Spot]:
    return [(row, column) for row in range(rows) for column in range(columns)]


def _square(game: Game) -> dict[str, tuple[str, *tuple[Part, ...]]]:
    size, last, middle = game.rows, game.rows - 1, (game.rows - 1) / 2
    grid, odd = _block(size, size), size % 2 == 1

    def ring(depth: int) -> list[Spot]:
        return [(r, c) for r, c in grid if min(r, c, last - r, last - c) == depth]

    rows = _placed(game, _block(1, size), wild=True)
    columns = _placed(game, _block(size, 1), wild=True)
    diagonals = _placed(game, [(at, at) for at in range(size)], crazy=True)
    lines = rows.shapes + columns.shapes + diagonals.shapes
    off_centre = tuple(line for line in lines if game.cells // 2 not in line)
    return {
        "line": ("any line", rows, columns, diagonals),  # in the order of LINE_KINDS
        "two-lines": ("two lines", Part(lines, 2)),
        "three-lines": ("three lines", Part(lines, 3)),
        "row": ("any row", rows),
        "column": ("any column", columns),
        "diagonal": ("a diagonal", diagonals),
        "hardway": ("a hardway line", Part(off_centre if odd else ())),
        "corners": ("four corners", _placed(game, [(r, c) for r in (0, last) for c in (0, last)])),
        "x": ("the letter X", Part(diagonals.shapes, 2)),
        "plus": ("the plus sign", _placed(game, [spot for spot in grid if middle in spot])),
        "frame": ("the frame", _placed(game, ring(0))),
        "small-frame": ("the small frame", _placed(game, ring(1) if size >= 4 else [])),
        "postage-stamp": ("a postage stamp", _placed(game, _block(2, 2), crazy=True)),
        "six-pack": ("a six-pack", _placed(game, _block(2, 3), crazy=True, wild=True)),
        "nine-pack": ("a nine-pack", _placed(game, _block(3, 3) if size >= 4 else [], wild=True)),
        "coverall": ("coverall", _placed(game, grid)),
    }


def _ticket(game: Game) -> dict[str, tuple[str, *tuple[Part, ...]]]:
    rows = _placed(game, _block(1, game.per_row), wild=True)
    top, middle, bottom = (Part((row,)) for row in rows.shapes)
    return {
        "line": ("one line", rows),
        "two-lines": ("two lines", Part(rows.shapes, 2)),
        "coverall": ("a full house", Part(rows.shapes, 3)),
        "top-line": ("the top line", top),
        "middle-line": ("the middle line", middle),
        "bottom-line": ("the bottom line", bottom),
        "early-five": ("early five", Part(_placed(game, _block(1, 1), wild=True).shapes, 5)),
        "corners": ("four corners", _placed(game, [(0, 0), (0, 4), (2, 0), (2, 4)])),
    }
