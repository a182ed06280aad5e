"""Reading cards as people keep them.

Bytes become rows of cells (`sources`), the numbers decide the game and the layout (`layouts`),
and the rows are gathered into cards (`tables`, `blocks`). JSON brings its own cards (`documents`).
"""

from bingo.cardsets.cardset import Card, CardSet
from bingo.cardsets.reading import documents, sources, tables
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
    if sources.is_workbook(data):
        found = tables.read_tables(sources.workbook_tables(data), game)
    elif not (text := sources.decode(data)).strip():
        raise InputError("The file is empty.")
    elif documents.is_json(text):
        found = documents.read_json(text, game)
    else:
        found = tables.read_tables([sources.text_table(text)], game)
    check_cards(len(found.cards))
    cards = [Card(card.id or str(place), card.grid) for place, card in enumerate(found.cards, 1)]
    return CardSet(found.game, cards, found.notes)
