"""The columns beside the cards: serial numbers, IDs, and others that have a purpose."""

from collections import Counter
from itertools import pairwise

from bingo._support.phrases import listed
from bingo.cardsets.reading.cells import BLANK, Line, id_text, names_an_id
from bingo.cardsets.reading.layouts import Layout
from bingo.errors import InputError

_MOST_OTHER_COLUMNS = 3  # of numbers: an index, an ID, a price. More would be another card.


def serial_columns(lines: list[Line]) -> list[int]:
    """The first and the last column, if they count up by one on lines that each hold a card."""
    last = len(lines[0].cells) - 1
    if len(lines) < 2 or last < 9:
        return []
    columns = {at: [line.cells[at : at + 1] for line in lines[:50]] for at in (0, last)}
    return [
        at
        for at, cells in columns.items()
        if isinstance(start := cells[0][0], int)
        and cells == [[start + step] for step in range(len(cells))]
    ]


def other_columns(data: list[Line], layout: Layout, header: Line) -> set[int]:
    """Columns beside the cards that have a purpose. A stray cell elsewhere spoils its card."""
    inside = layout.columns
    outside = [
        (at, cell) for line in data for at, cell in enumerate(line.cells) if at not in inside
    ]
    filled = Counter(at for at, cell in outside if cell != BLANK)
    numeric = Counter(at for at, cell in outside if isinstance(cell, int))
    usual = len(data) / layout.lines / 2
    others = {
        at
        for at, count in filled.items()
        if at < min(inside) or not numeric[at] or text_in(header, at) or count > usual
    }
    if len(extra := [at + 1 for at in sorted(others) if numeric[at] > usual]) > _MOST_OTHER_COLUMNS:
        raise InputError(
            f"Columns {listed(map(str, extra))} hold numbers that belong to no {layout.game.label} "
            "card. Remove them, or leave an empty column between cards that stand side by side."
        )
    return others


def find_id_column(
    data: list[Line], layout: Layout, columns: list[int], header: Line
) -> int | None:
    """The first of these columns that tells the cards apart."""
    if len(layout.offsets) > 1:
        return None
    for column in columns:
        texts = [text_in(line, column) for line in data]
        if texts[:2] in (["0", "1"], ["0"]) and not text_in(header, column):
            continue  # a data frame's index
        filled = [text for text in texts if text]
        changes = 1 + sum(a != b for a, b in pairwise(filled))
        cards = len(data) / layout.lines
        named = names_an_id(text_in(header, column)) and layout.lines == 1
        if named or (changes <= 1.5 * cards and len(set(filled)) > cards / 2):
            return column
    return None


def text_in(line: Line, column: int | None) -> str:
    """A line's cell as an ID; empty if it has no such column."""
    return id_text(line.texts[column]) if column is not None and column < len(line.texts) else ""
