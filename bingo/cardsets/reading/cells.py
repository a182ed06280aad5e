"""What one cell of a card file means."""

import re
import unicodedata
from typing import NamedTuple

from bingo.cards.rules import Cell

BLANK = ""
_NO_NUMBER = re.compile(
    r"free( ?(space|square|cell|centre|center))?[!.]?|f|fs|x{1,2}|libre|frei|gratis|vrij"
    r"|null|none|nan|#?n/?a|\\n|[*★☆●•·._\-–—]{1,3}"
)
_WHOLE = re.compile(r"""['=]?"?\+?(\d{1,9})(?:[.,]0{1,2}|\.0*)?"?""")
_SCIENTIFIC = re.compile(r"\d(\.\d{1,20})?[eE]\+0{0,2}[01]")
_ID_NAMES = re.compile(
    r"((card|ticket|carte|carton|karte|grid|board|player|serial) ?)?"
    r"(id|no|nr|num|number|serial|name|code|index|#)?"
)


class Line(NamedTuple):
    """A row of a table: where it stood, what it said, and what that means."""

    number: int
    texts: list[str]
    cells: list[Cell]


class Meanings(dict[str, Cell]):
    """Text to its meaning: a number, 0 for a free or blank mark, `BLANK`, or the text itself.

    A file has few different texts, so each is worked out only once.
    """

    def __missing__(self, text: str) -> Cell:
        plain = tidy(unicodedata.normalize("NFKC", text))
        if _SCIENTIFIC.fullmatch(plain):
            plain = f"{float(plain):.10g}"
        whole = _WHOLE.fullmatch(plain)
        meaning = int(whole[1]) if whole else 0 if _NO_NUMBER.fullmatch(plain.lower()) else plain
        self[text] = meaning
        return meaning


def tidy(text: str) -> str:
    """Text without stray spaces and invisible characters."""
    return " ".join(re.sub("[\u200b-\u200f\u2060\ufeff\x1a\0]", "", text).split())


def id_text(text: str) -> str:
    """A cell as an ID. A spreadsheet's 12.0 is 12, and the guard before a formula comes off."""
    return re.sub(r"^(\d+)[.,]0{1,2}$|^'([=+\-@].*)", r"\1\2", tidy(text))


def names_an_id(heading: str) -> bool:
    """Whether a column's heading, or a JSON key, is one that people give to IDs."""
    words = tidy(re.sub(r"[_\-.:]", " ", heading.lower()))
    return bool(words and _ID_NAMES.fullmatch(words))


def count_numbers(cells: list[Cell]) -> int:
    """How many cells are numbers or marks for none."""
    return sum(type(cell) is int for cell in cells)
