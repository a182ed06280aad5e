"""What a card file may be, and how much it may hold."""

from bingo.errors import InputError

SAVE_AS = "Save the cards as CSV, xlsx, JSON or plain text."
MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_FILE_CARDS = 10_000
MAX_UNPACKED = 4 * MAX_BYTES  # of an xlsx, which is a zip
MAX_COLUMNS = 200
MAX_ROWS = 20 * MAX_FILE_CARDS
MAX_CELLS = 150 * MAX_FILE_CARDS


def check_size(size: int) -> None:
    """Refuse a file of too many bytes."""
    if size > MAX_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_MEGABYTES} MB.")


def check_cards(count: int) -> None:
    """Refuse too many cards."""
    if count > MAX_FILE_CARDS:
        raise InputError(f"The file has more than the limit of {MAX_FILE_CARDS:,} cards.")


def check_table(rows: int, columns: int, cells: int) -> None:
    """Refuse a table that is larger than any allowed set of cards."""
    if columns > MAX_COLUMNS:
        raise InputError(
            f"A row has more than the limit of {MAX_COLUMNS} cells. Start each card on a new line."
        )
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise InputError(
            f"The file has more rows than the limit of {MAX_FILE_CARDS:,} cards needs."
        )
