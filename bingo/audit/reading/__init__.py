"""From a file, pasted text or rows in Python to the numbers of each draw."""

import math
import os
import re
from array import array
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import chain, islice
from numbers import Real
from statistics import median
from typing import Any

import numpy as np

from bingo._support.phrases import counted
from bingo._support.sheets import Row, read_sheets
from bingo.audit.logs import MAX_BALLS, MAX_CALLS, Numbers, check_size
from bingo.audit.reading.cells import KNOWN, Token, has_words, is_ball, is_lettered, row_tokens
from bingo.audit.reading.columns import END, START, Layout, find_layout
from bingo.errors import InputError, quoted
from bingo.runner import report_progress

_SAMPLE_ROWS, _SAMPLE_LETTERS = 300, 60_000
_WIDEST = 2 * MAX_BALLS


def read_numbers(source: Any, columns: str = "") -> Numbers:
    """The draws in a path, an open file, a file's bytes or text, a data frame, or some rows."""
    if isinstance(source, str | bytes | bytearray | os.PathLike) or hasattr(source, "read"):
        sheets = read_sheets(source, MAX_CALLS)
        samples = [(_sample(sheet.rows), sheet) for sheet in sheets]
        if not samples:
            raise InputError("The workbook is empty.")
        head, sheet = max(samples, key=lambda each: sum(_size(row.cells) for row in each[0]))
        notes = [f"Only the sheet {quoted(sheet.name)} was read."] * (len(sheets) > 1)
        return _read_table(head, sheet.rows, columns, "Row" if sheet.name else "Line", notes)
    if hasattr(source, "columns") and hasattr(source, "to_numpy"):
        names = [name if isinstance(name, str) else f"ball {name}" for name in source.columns]
        rows: Iterator[Row] = chain([Row(0, names)], _as_text(source.to_numpy()))
        return _read_table(_sample(rows), rows, columns, "Row", [])
    if not _is_sequence(source):
        raise InputError(f"Give a list of draws, a path or a log's text, not {quoted(source)}.")
    every = iter(source)
    first = list(islice(every, 1))
    if columns or any(isinstance(row, str) or _holds_text(row) for row in first):
        rows = _as_text(chain(first, every))
        return _read_table(_sample(rows), rows, columns, "Row", [])
    return _read_rows(chain(first, every))


class _Draws:
    """Draws as they come, in a few bytes each."""

    def __init__(self, unit: str) -> None:
        self.unit, self.values, self.lengths, self.lines = unit, array("h"), array("h"), array("i")

    def add(self, line: int, balls: list[Any]) -> None:
        self.values.extend(balls)
        self.lengths.append(len(balls))
        self.lines.append(line)
        if len(self.lines) % 2048 == 0:
            check_size(len(self.lines), len(self.values))
            report_progress(min(len(self.values) / MAX_CALLS, 1))

    def check(self, line: int, tokens: list[Token]) -> None:
        if len(tokens) > MAX_BALLS:
            raise InputError(f"{self.unit} {line:,} has over {MAX_BALLS:,} numbers: {_ONE_A_ROW}")
        for token in tokens:
            if not is_ball(token):
                raise InputError(f"{self.unit} {line:,} has {quoted(token)}, which is not a ball.")

    def numbers(self, notes: Iterable[str] = (), lettered: bool = False) -> Numbers:
        check_size(len(self.lines), len(self.values))
        values, lengths = np.asarray(self.values), np.asarray(self.lengths, np.int64)
        return Numbers(values, lengths, np.asarray(self.lines), self.unit, tuple(notes), lettered)


_ONE_A_ROW = "give one draw a row."


def _is_sequence(value: object) -> bool:
    scalar = isinstance(value, np.ndarray) and not value.ndim
    return isinstance(value, Iterable) and not isinstance(value, Mapping) and not scalar


def _holds_text(row: Any) -> bool:
    return isinstance(row, list | tuple | np.ndarray) and any(isinstance(x, str) for x in row)


def _cells(row: Any, line: int) -> list[Any]:
    if isinstance(row, str):
        return [row]
    if not _is_sequence(row):
        raise InputError(f"Row {line:,} must be a list of balls, not {quoted(row)}.")
    row = sorted(row, key=_token_order) if isinstance(row, Set) else row
    return list(row.tolist() if isinstance(row, np.ndarray) else islice(row, _WIDEST + 1))


def _token_order(value: Any) -> float:
    return float(value) if isinstance(value, Real) else math.inf


def _is_blank(value: object) -> bool:
    return value is None or str(value) in ("nan", "<NA>", "NaT", "")


def _as_text(rows: Iterable[Any]) -> Iterator[Row]:
    for line, row in enumerate(rows, 1):
        cells = ["" if _is_blank(cell) else str(cell).strip() for cell in _cells(row, line)]
        if any(cells):
            yield Row(line, cells)


def _read_rows(rows: Iterable[Any]) -> Numbers:
    """Lists of numbers are taken as they are: every number is a ball."""
    draws = _Draws("Row")
    for line, row in enumerate(rows, 1):
        balls = _cells(row, line)
        if set(map(type, balls)) != {int} or not 0 <= min(balls) <= max(balls) <= MAX_BALLS:
            texts = [str(cell).removesuffix(".0") for cell in balls if not _is_blank(cell)]
            balls = [KNOWN.get(text, text) for text in texts]
            draws.check(line, balls)
        elif len(balls) > MAX_BALLS:
            draws.check(line, balls)
        if not balls:
            raise InputError(f"Row {line:,} has no balls.")
        draws.add(line, balls)
    return draws.numbers()


def _sample(rows: Iterator[Row]) -> list[Row]:
    head, letters = [], 0
    for row in rows:
        _check_width(row)
        head.append(row)
        letters += sum(map(len, row.cells)) + len(row.cells)
        if len(head) >= _SAMPLE_ROWS or (letters > _SAMPLE_LETTERS and len(head) > 20):
            break
    return head


def _check_width(row: Row) -> None:
    if len(row.cells) > _WIDEST or sum(map(len, row.cells)) > 10 * _WIDEST:
        raise InputError(f"Line {row.number:,} is far longer than a draw: {_ONE_A_ROW}")


def _size(cells: list[str]) -> int:
    return sum(is_ball(token) for tokens in row_tokens(cells) for token in tokens)


def _is_header(cells: list[str], following: list[str]) -> bool:
    """Whether a row's numbers only number its columns, as in "ball_1, ball_2" or ", 0, 1, 2"."""

    def counts_up(row: list[str]) -> int:
        numbers = [int(number) for number in re.findall(r"\d{1,9}", " ".join(row))]
        steady = all(b in (1, a + 1) for a, b in zip([-1, *numbers], numbers, strict=False))
        return len(numbers) * steady

    named = [bool(re.search(r"[^\W\d]", cell)) for cell in cells]
    if len(cells) > 2 and sum(named) > len(cells) / 2 and not _size(cells):
        return True
    if ":" in cells[0] or counts_up(following):
        return False
    odd = any(named) or not cells[0]
    return counts_up(cells) >= (2 if all(named) else 3 if odd else 8)


def _read_table(
    head: list[Row], rest: Iterator[Row], columns: str, unit: str, notes: list[str]
) -> Numbers:
    draws = _Draws(unit)
    sizes = [_size(row.cells) for row in head]
    fewest = min(3, median([size for size in sizes if size] or [1]))

    def is_text(cells: list[str], size: int) -> bool:
        return not size or (size < fewest and has_words(cells))

    header, start = Row(0, []), 0
    for row, size, following in zip(head, sizes, [*head[1:], Row(0, [])], strict=False):
        if not is_text(row.cells, size) and not _is_header(row.cells, following.cells):
            break
        header, start = max(row, header, key=lambda each: len(each.cells)), start + 1
    body = zip(head[start:], sizes[start:], strict=True)
    data = [row.cells for row, size in body if not is_text(row.cells, size)]
    data = [cells for cells in data if cells != header.cells]
    if not data:
        return draws.numbers()
    names = header.cells if len(header.cells) > 1 else []
    layout = find_layout([row_tokens(cells) for cells in data], names, columns)
    notes += layout.notes
    if start and all(cell in KNOWN for cell in header.cells):
        notes.append(f"{unit} {header.number} counts upward, and was taken for a heading.")

    # Where the balls have cells to themselves, most rows need only a look-up for each.
    tidy = layout.before[1] == 0 and all(
        len(tokens) <= 1 for cells in data[:5] for tokens in row_tokens(cells)
    )
    own_cells = slice(layout.after[0] + 1, layout.before[0])
    skipped, first_skipped = 0, 0
    for row in chain(head[start:], rest):
        if row.cells == header.cells:
            continue
        _check_width(row)
        balls: list[Any] = list(map(KNOWN.get, row.cells[own_cells])) if tidy else []
        if not balls or None in balls or len(balls) > MAX_BALLS:
            tokens = row_tokens(row.cells)
            balls = _between(tokens, layout)
            size = sum(map(len, tokens))
            if not balls or is_text(row.cells, size):
                skipped, first_skipped = skipped + 1, first_skipped or row.number
                continue
            draws.check(row.number, balls)
        draws.add(row.number, balls)
    if skipped:
        notes.append(
            f"Passed over: {counted(skipped, unit.lower())} with no draw, starting with "
            f"{unit.lower()} {first_skipped:,}."
        )
    return draws.numbers(notes, 2 * sum(map(is_lettered, data)) > len(data))


def _between(row: list[list[Token]], layout: Layout) -> list[Token]:
    if (layout.after, layout.before) == (START, END):
        return list(chain.from_iterable(row))
    return [
        token
        for cell, tokens in enumerate(row)
        for at, token in enumerate(tokens)
        if layout.after < (cell, at) < layout.before
    ]
