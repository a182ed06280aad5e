"""A set of cards as a PDF to print, in black and pale grey so that any printer will do."""

import io
import unicodedata
from functools import cache
from pathlib import Path
from threading import Lock

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bingo.cardsets.cardset import Card, CardSet
from bingo.errors import InputError, check_choice, quoted
from bingo.games import Game

PAPERS = {"a4": A4, "letter": LETTER}
PER_PAGE = {"1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)}  # cards across and down
MAX_TITLE = 80

_TICKET_PAGE = (1, 6)  # a strip
_MARGIN, _GAP, _CAPTION = 34, 16, 17  # points
_DIGITS = "Helvetica-Bold"
_one_at_a_time = Lock()  # ReportLab's fonts are shared between documents


def check_title(title: str) -> str:
    """The title, tidied, if the font can print it."""
    tidy = unicodedata.normalize("NFC", " ".join(title.split()))
    if len(tidy) > MAX_TITLE:
        raise InputError(f"The title can be at most {MAX_TITLE} characters long.")
    known = pdfmetrics.getFont(_title_font()).face.charToGlyph
    for char in tidy:
        right_to_left = unicodedata.bidirectional(char) in ("R", "AL")
        if ord(char) not in known or ord(char) > 0xFFFF or right_to_left:
            raise InputError(f"The title cannot be printed with {quoted(char)}: use Latin letters.")
    return tidy


def cards_pdf(cards: CardSet, title: str = "", paper: str = "a4", per_page: int = 4) -> bytes:
    """The cards, then a caller's sheet. Tickets always go six to a page."""
    title = check_title(title)
    width, height = PAPERS[check_choice("paper", paper, PAPERS)]
    layout = PER_PAGE[check_choice("per-page", str(per_page), PER_PAGE)]
    game = cards.game
    across, down = _TICKET_PAGE if game.is_ticket else layout
    box_width, box_height = (
        (width - 2 * _MARGIN + _GAP) / across,
        (height - 2 * _MARGIN + _GAP) / down,
    )
    lines = game.rows + 0.7 * (game.columns == 5)
    captions = _CAPTION if game.is_ticket else 2 * _CAPTION
    cell_width = (box_width - _GAP) / game.columns
    cell_height = min((box_height - _GAP - captions) / lines, 1.15 * cell_width)
    cell = min(cell_width, 1.6 * cell_height), cell_height
    inset = (box_width - _GAP - cell[0] * game.columns) / 2

    content = io.BytesIO()
    with _one_at_a_time:
        canvas = Canvas(content, (width, height), invariant=True, pageCompression=True)
        canvas.setTitle(title or "Bingo cards")
        _define_frame(canvas, game, title, cell)
        for start in range(0, len(cards.cards), across * down):
            for place, card in enumerate(cards.cards[start : start + across * down]):
                row, column = divmod(place, across)
                canvas.saveState()
                top = height - _MARGIN - row * box_height - _CAPTION - (lines - game.rows) * cell[1]
                canvas.translate(_MARGIN + inset + column * box_width, top - game.rows * cell[1])
                _draw_card(canvas, game, card, cell)
                canvas.restoreState()
            canvas.showPage()
        _callers_sheet(canvas, game, title, width, height)
        canvas.save()
    return content.getvalue()


@cache
def _title_font() -> str:
    # PDF's built-in fonts stop at Western European letters.
    path = Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf"
    pdfmetrics.registerFont(TTFont("BingoTitle", str(path)))
    return "BingoTitle"


def _write_title(canvas: Canvas, title: str, x: float, y: float, size: float, room: float) -> None:
    length = pdfmetrics.stringWidth(title, _title_font(), size)
    canvas.setFont(_title_font(), size * min(1, room / max(length, 1)))
    canvas.drawString(x, y, title)


def _define_frame(canvas: Canvas, game: Game, title: str, cell: tuple[float, float]) -> None:
    """What all cards share, stored once. Its origin is the grid's lower left corner."""
    width, height = cell[0] * game.columns, cell[1] * game.rows
    canvas.beginForm("frame", -5, -5, width + 5, 2 * height + _CAPTION)
    band = 0.7 * cell[1] * (game.columns == 5)
    if band:
        canvas.setFillGray(0.88)
        canvas.rect(0, height, width, band, fill=1)
        canvas.setFillGray(0)
        canvas.setFont(_DIGITS, 0.7 * band)
        for column, letter in enumerate("BINGO"):
            canvas.drawCentredString((column + 0.5) * cell[0], height + 0.25 * band, letter)
    canvas.setLineWidth(0.6)
    canvas.grid(
        [cell[0] * x for x in range(game.columns + 1)], [cell[1] * y for y in range(game.rows + 1)]
    )
    canvas.setLineWidth(1.6)
    canvas.rect(0, 0, width, height + band)
    _write_title(canvas, title, 0, height + band + 5, 12, width - 150 * game.is_ticket)
    canvas.endForm()


def _draw_card(canvas: Canvas, game: Game, card: Card, cell: tuple[float, float]) -> None:
    spots = [
        (column * cell[0], (game.rows - 1 - row) * cell[1], number)
        for row, numbers in enumerate(card.grid)
        for column, number in enumerate(numbers)
    ]
    canvas.setFillGray(0.92)
    for x, y, number in spots:
        if number == 0:
            canvas.rect(x, y, *cell, stroke=0, fill=1)
    canvas.setFillGray(0)
    canvas.doForm("frame")
    text = canvas.beginText()
    for size, words in ((0.55 * min(cell), False), (0.28 * min(cell), True)):
        text.setFont(_DIGITS, size)
        for x, y, number in spots:
            if (number == 0) == words and not (words and game.is_ticket):
                label = str(number or "FREE")
                text.setTextOrigin(
                    x + (cell[0] - _width(label) * size) / 2, y + cell[1] / 2 - 0.36 * size
                )
                text.textLine(label)
    canvas.drawText(text)
    canvas.setFont("Helvetica", 9)
    canvas.drawRightString(
        cell[0] * game.columns, cell[1] * game.rows + 5 if game.is_ticket else -12, card.id
    )


@cache
def _width(label: str) -> float:
    return float(pdfmetrics.stringWidth(label, _DIGITS, 1))


def _callers_sheet(canvas: Canvas, game: Game, title: str, width: float, height: float) -> None:
    """Every number to cross off, and a box for each call. It holds no order that could leak."""
    room, top = width - 2 * _MARGIN, height - _MARGIN - 16
    _write_title(canvas, f"Caller's sheet{': ' if title else ''}{title}", _MARGIN, top, 16, room)
    longest = max(game.column_sizes)
    calls = [
        range(first, min(first + 15, game.balls + 1)) for first in range(1, game.balls + 1, 15)
    ]
    boards = (
        ("Cross off each number as you call it", game.column_ranges, room / longest, False),
        ("Write the numbers in the order called, to settle claims", calls, room / 15, True),
    )
    for heading, rows, step, blank in boards:
        top -= 34
        canvas.setFont("Helvetica", 11)
        canvas.drawString(_MARGIN, top + 7, heading)
        canvas.setFont("Helvetica" if blank else _DIGITS, 6 if blank else 15)
        for numbers in rows:
            top -= 36
            for place, number in enumerate(numbers):
                left = _MARGIN + place * step
                canvas.rect(left, top, step, 36)
                if blank:
                    canvas.drawString(left + 2, top + 28, str(number))
                else:
                    canvas.drawCentredString(left + step / 2, top + 13, str(number))
    canvas.showPage()
