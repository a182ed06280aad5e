"""From an xlsx workbook to lines of cells."""

import io
import re
import zipfile

import fastexcel
import polars as pl

from bingo.cardsets.reading.cells import Line
from bingo.cardsets.reading.limits import MAX_UNPACKED, SAVE_AS, check_table
from bingo.cardsets.reading.lines import lines_of
from bingo.errors import InputError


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
        raise InputError(f"This workbook is damaged, or is not an xlsx file. {SAVE_AS}") from error
    rows = (map(list, sheet.fill_null("").iter_rows()) for sheet in sheets)
    return [lines_of(enumerate(each, 1)) for each in rows]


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
