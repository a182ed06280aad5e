"""From a text file to lines of cells: encodings and separators."""

import codecs
import csv
import re
from collections.abc import Iterator
from itertools import islice

from bingo.cardsets.reading.cells import Line, Meanings, count_numbers
from bingo.cardsets.reading.limits import SAVE_AS, check_table
from bingo.cardsets.reading.lines import lines_of, unpacked
from bingo.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SEPARATORS = ("\t", ";", ",", "|", ":", " ")
_SAMPLE_LINES = 60


def decode(data: bytes) -> str:
    """The text, with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"This is an old .xls workbook, or one with a password. {SAVE_AS}")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if encoding == "utf-8" and abs(even - odd) > len(data[:400]) / 4:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.lstrip("\ufeff")
    if "\0" in text[:-1] or text.startswith("%PDF"):
        raise InputError(f"This is not a text file or an xlsx workbook. {SAVE_AS}")
    return re.sub("\r?\r?\n|[\r\f\u2028\x85]", "\n", text)


def text_table(text: str) -> list[Line]:
    """Text cut by whichever separator yields the most numbers."""
    check_table(text.count("\n"), 0, 0)
    lines = text.split("\n")
    with_digits = (line[:2000] for line in lines if re.search(r"\d\D+\d", line[:2000]))
    sample, meanings = list(islice(with_digits, _SAMPLE_LINES)), Meanings()

    def numbers_found(separator: str) -> float:
        texts = [text for line in sample for _, row in _split([line], separator) for text in row]
        lists = (unpacked(text, meanings) for text in texts)
        inner = texts if separator == " " else [part for parts in lists for part in parts]
        in_all, alone = (count_numbers([meanings[t] for t in each]) for each in (inner, texts))
        return in_all + alone / 10  # a list in one cell counts too, but proper cells count more

    try:
        return lines_of(_split(lines, max(_SEPARATORS, key=numbers_found)))
    except csv.Error as error:
        raise InputError(f"The file cannot be read as a table: {error}.") from error


def _split(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with its line number."""
    if separator == " ":
        joined = (re.sub(r"(?i)free space", "free", line) for line in lines)
        yield from enumerate((line.split(maxsplit=1000) for line in joined), 1)
        return
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 1
    for row in reader:
        if reader.line_num > start and any(re.search(r"\n.{0,99}\d\W+\d+\W+\d", c) for c in row):
            raise InputError(f"A quote mark opens on line {start} and swallows the cards after it.")
        yield start, row
        start = reader.line_num + 1
