"""From bytes to rows of cells: encodings, separators and workbooks."""

import codecs
import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice

import fastexcel
import polars as pl

from bingo.cards.rules import Cell
from bingo.cardsets.reading.cells import BLANK, Line, Meanings, count_numbers
from bingo.cardsets.reading.limits import MAX_UNPACKED, check_table
from bingo.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SEPARATORS = ("\t", ";", ",", "|", ":", " ")
_LETTERED = re.compile(r"^\s*[BINGO]-?(?=\d\d?\s*$)")
_SAMPLE_LINES = 60
_FORMATS = "Save the cards as CSV, xlsx, JSON or plain text."


def decode(data: bytes) -> str:
    """The text, with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"This is an old .xls workbook, or one with a password. {_FORMATS}")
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
        raise InputError(f"This is not a text file or an xlsx workbook. {_FORMATS}")
    return re.sub("\r?\r?\n|[\r\f\u2028\x85]", "\n", text)


def text_table(text: str) -> list[Line]:
    """Text cut by whichever separator yields the most numbers."""
    check_table(text.count("\n"), 0, 0)
    lines = text.split("\n")
    with_digits = (line[:2000] for line in lines if re.search(r"\d\D+\d", line[:2000]))
    sample, meanings = list(islice(with_digits, _SAMPLE_LINES)), Meanings()

    def numbers_found(separator: str) -> float:
        texts = [text for line in sample for _, row in _split([line], separator) for text in row]
        lists = (_unpacked(text, meanings) for text in texts)
        inner = texts if separator == " " else [part for parts in lists for part in parts]
        in_all, alone = (count_numbers([meanings[t] for t in each]) for each in (inner, texts))
        return in_all + alone / 10  # a list in one cell counts too, but proper cells count more

    try:
        return _lines(_split(lines, max(_SEPARATORS, key=numbers_found)))
    except csv.Error as error:
        raise InputError(f"The file cannot be read as a table: {error}.") from error


def is_workbook(data: bytes) -> bool:
    """Whether it is a zip, as xlsx files are."""
    return data.startswith(b"PK\x03\x04")


def workbook_tables(data: bytes) -> list[list[Line]]:
    """Each sheet of an xlsx workbook."""
    try:
        _check_unpacked(data)
        book = fastexcel.read_excel(data)
        sheets = [
            book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
            for name in book.sheet_names
        ]
    except InputError:
        raise
    except (Exception, pl.exceptions.PanicException) as error:  # damage surfaces as nearly anything
        raise InputError(f"This workbook is damaged, or is not an xlsx file. {_FORMATS}") from error
    rows = (map(list, sheet.fill_null("").iter_rows()) for sheet in sheets)
    return [_lines(enumerate(each, 1)) for each in rows]


def _check_unpacked(data: bytes) -> None:
    """Refuse what would swell in memory: a huge sheet, or a small one with a far-off cell."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        archive.getinfo("xl/workbook.xml")
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise InputError(
                f"The workbook unpacks to more than the limit of {MAX_UNPACKED >> 20} MB."
            )
        area = 0
        for part in archive.infolist():
            with archive.open(part) as file:  # reading stops at the stated size, and checks it
                markup = file.read(MAX_UNPACKED)
            if b"sheetData" not in markup:
                continue
            filled = re.findall(
                rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d+)[^<>]*(?<!/)>""", markup
            )
            letters = max(
                {cell[0].upper() for cell in filled},
                key=lambda name: (len(name), name),
                default=b"A",
            )
            columns = sum((letter - 64) * 26**at for at, letter in enumerate(letters[:4][::-1]))
            rows = max((int(row) for row in {cell[1] for cell in filled}), default=0)
            area += rows * columns
            check_table(rows, columns, area)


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


def _lines(rows: Iterable[tuple[int, list[str]]]) -> list[Line]:
    """The rows that are not empty."""
    lines: list[Line] = []
    meanings, total = Meanings(), 0
    for number, texts in rows:
        check_table(len(lines), 0, total := total + len(texts))
        cells = [meanings[text] for text in texts]
        while cells and cells[-1] == BLANK:
            cells.pop()
        if len(cells) < 9 and count_numbers(cells) < 3:
            texts = [part for text in texts[: len(cells)] for part in _unpacked(text, meanings)]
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


def _unpacked(text: str, meanings: Meanings) -> list[str]:
    """A cell that holds a whole list of numbers, as so many cells."""
    parts = re.split(r"\s*[,;|]\s*|\s+", text.strip(" []()\n"), maxsplit=1000)
    if len(parts) >= 5 and count_numbers([meanings[part] for part in parts]) >= 0.8 * len(parts):
        return parts
    return [text]
