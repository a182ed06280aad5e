"""Cards and a caller's sheet to print: as a PDF, or as a web page for any script."""

from bingo.cardsets.printing.layout import MAX_TITLE, PAPERS, PER_PAGE, Style, file_name
from bingo.cardsets.printing.pdf import cards_pdf, pdf_bytes, why_not_pdf
from bingo.cardsets.printing.web import cards_html, html_chunks

__all__ = [
    "MAX_TITLE",
    "PAPERS",
    "PER_PAGE",
    "Style",
    "cards_html",
    "cards_pdf",
    "file_name",
    "html_chunks",
    "pdf_bytes",
    "why_not_pdf",
]
