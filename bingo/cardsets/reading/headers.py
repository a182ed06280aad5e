"""Telling a table's header and titles from its numbers."""

import re

from bingo.cardsets.reading.cells import BLANK, Line, names_an_id


def is_numbers(line: Line) -> bool:
    """Whether a line is mostly numbers, and so not a title or a header."""
    if is_total(line):
        return False
    numbers = [cell for cell in line.cells if isinstance(cell, int)]
    words = len(line.cells) - len(numbers) - line.cells.count(BLANK)
    if words and len(numbers) < 5 and max(numbers, default=0) > 999:  # a title with a date in it
        return False
    return len(numbers) > max(words, 1) and any(numbers)


def is_total(line: Line) -> bool:
    """Whether a line is a spreadsheet's row of sums."""
    return str(line.cells[0]).lower().rstrip(":") in ("total", "totals", "sum", "grand total")


def under_header(lines: list[Line]) -> tuple[list[Line], Line]:
    """The lines, with named columns put in their usual order, and the header (maybe empty)."""
    first = next(at for at, line in enumerate(lines) if is_numbers(line))
    counting = [cell for cell in lines[first].cells if isinstance(cell, int)]
    if counting in (list(range(len(counting))), list(range(1, max(len(counting), 9) + 1))):
        return lines, lines[first]  # columns that are simply numbered
    headers = [line for line in lines[:first] if _is_header(line)]
    if not headers:
        return lines, Line(0, [], [])
    header = headers[-1]
    keys = {column: key for column, text in enumerate(header.texts) if (key := _cell_key(text))}
    ordered = sorted(keys, key=keys.__getitem__)
    by_row = sorted(keys, key=lambda column: keys[column][::-1])
    together = ordered and max(keys) - min(keys) < len(keys)
    if len(set(keys.values())) < max(len(keys), 5) or (
        together and list(keys) in (ordered, by_row)
    ):
        return lines, header
    order = [column for column in range(len(header.texts)) if column not in keys] + ordered
    moved = [_moved(line, order) if 2 * len(line.cells) > len(order) else line for line in lines]
    return moved, _moved(header, order)


def _moved(line: Line, order: list[int]) -> Line:
    places = [*order, *range(len(order), len(line.cells))]
    texts, cells = line.texts + [""] * len(order), line.cells + [BLANK] * len(order)
    return Line(line.number, [texts[at] for at in places], [cells[at] for at in places])


def _is_header(line: Line) -> bool:
    words = [text for text, cell in zip(line.texts, line.cells, strict=True) if cell != BLANK]
    titled = any(word.strip(" #")[:1].isdigit() for word in words)
    return len(words) > 1 and not titled and any(_cell_key(w) or names_an_id(w) for w in words)


def _cell_key(heading: str) -> tuple[int, int] | None:
    """The place that a heading such as B, N3 or r2c5 names."""
    if match := re.fullmatch(r"([bingo])[ _]?([1-5]?)", heading.strip().lower()):
        return "bingo".index(match[1]), int(match[2] or 0)
    match = re.fullmatch(r"r([1-5])[ _]?c([1-9])", heading.strip().lower())
    return (int(match[1]), int(match[2])) if match else None
