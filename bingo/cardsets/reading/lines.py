"""From rows of text to lines of cells, with numbers freed from the words that cling to them."""

import re
from collections.abc import Iterable

from bingo.cards.rules import Cell
from bingo.cardsets.reading.cells import BLANK, Line, Meanings, count_numbers
from bingo.cardsets.reading.limits import check_table

_LETTERED = re.compile(r"^\s*[BINGO]-?(?=\d\d?\s*$)")


def lines_of(rows: Iterable[tuple[int, list[str]]]) -> list[Line]:
    """The rows that are not empty."""
    lines: list[Line] = []
    meanings, total = Meanings(), 0
    for number, texts in rows:
        check_table(len(lines), 0, total := total + len(texts))
        cells = [meanings[text] for text in texts]
        while cells and cells[-1] == BLANK:
            cells.pop()
        if len(cells) < 9 and count_numbers(cells) < 3:
            texts = [part for text in texts[: len(cells)] for part in unpacked(text, meanings)]
            cells = [meanings[text] for text in texts]
        check_table(0, len(cells), 0)
        if cells and (untangled := _untangled(texts, cells)) is not texts:
            texts, cells = untangled, [meanings[text] for text in untangled]
        if cells:
            lines.append(Line(number, texts[: len(cells)], cells))
    return lines


def _untangled(texts: list[str], cells: list[Cell]) -> list[str]:
    """A row without the words that cling to its numbers: "Card 7: 3" at its start, or B3, I16."""
    if len(cells) > 2 and (labelled := re.fullmatch(r"(.{1,60}):\s*(\d+)\s*", texts[0])):
        return [labelled[1], labelled[2], *texts[1 : len(cells)]]
    # Headings such as B1 to O5 look the same, but never reach two digits.
    if (
        count_numbers(cells) < 3
        and sum(bool(_LETTERED.match(t)) and t[-2:].isdigit() for t in texts) > 2
    ):
        return [_LETTERED.sub("", text) for text in texts[: len(cells)]]
    return texts


def unpacked(text: str, meanings: Meanings) -> list[str]:
    """A cell that holds a whole list of numbers, as so many cells."""
    parts = re.split(r"\s*[,;|]\s*|\s+", text.strip(" []()\n"), maxsplit=1000)
    if len(parts) >= 5 and count_numbers([meanings[part] for part in parts]) >= 0.8 * len(parts):
        return parts
    return [text]
