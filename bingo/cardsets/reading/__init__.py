"""Reading cards as people keep them.

Bytes become lines of cells (`texts`, `workbooks`), the numbers decide the game and the layout
(`detection`), and the lines are gathered into cards (`tables`). JSON brings its own (`documents`).
"""

from bingo.cardsets.cardset import Card, CardSet
from bingo.cardsets.reading import documents, tables, texts, workbooks
from bingo.cardsets.reading.limits import check_cards, check_size
from bingo.errors import InputError, check_choice
from bingo.games import GAMES

__all__ = ["read_cards"]


def read_cards(content: bytes | str, game: str | None = None) -> CardSet:
    """The cards in CSV, TSV, xlsx, JSON or plain text. The game is detected unless it is given."""
    if game is not None:
        check_choice("game", game, GAMES)
    data = content.encode(errors="replace") if isinstance(content, str) else content
    check_size(len(data))
    if workbooks.is_workbook(data):
        found = tables.read_tables(workbooks.workbook_tables(data), game)
    elif not (text := texts.decode(data)).strip():
        raise InputError("The file is empty.")
    elif documents.is_json(text):
        found = documents.read_json(text, game)
    else:
        found = tables.read_tables([texts.text_table(text)], game)
    check_cards(len(found.cards))
    cards = [Card(card.id or str(place), card.grid) for place, card in enumerate(found.cards, 1)]
    return CardSet(found.game, cards, found.notes)
