"""A set of cards as CSV and as JSON (docs/formats.md)."""

import json
from itertools import chain

import polars as pl

from bingo._support.files import to_csv
from bingo.cardsets.cardset import CardSet

FORMAT_VERSION = 1


def cards_csv(cards: CardSet) -> bytes:
    """A row a card: its ID, then its cells row by row."""
    shape = cards.cards[0].grid
    names = [f"r{r}c{c}" for r, row in enumerate(shape, 1) for c in range(1, len(row) + 1)]
    rows = [(card.id, *chain(*card.grid)) for card in cards.cards]
    return to_csv(
        pl.DataFrame(rows, {"id": pl.String} | dict.fromkeys(names, pl.Int64), orient="row")
    )


def cards_json(cards: CardSet) -> bytes:
    """One object, with a line for each card."""
    lines = ",\n".join(json.dumps(card._asdict()) for card in cards.cards)
    start = json.dumps({"format": FORMAT_VERSION, "game": cards.game.name}).removesuffix("}")
    return f'{start}, "cards": [\n{lines}\n]}}\n'.encode()
