"""A set of cards with their IDs, whether made here or read from a file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bingo.cards.rules import Cell, Grid, cell_name, faults
from bingo.errors import quoted
from bingo.games import Game


class Card(NamedTuple):
    """A card. In its grid, 0 is a blank or free cell; a ticket without rows has just one row."""

    id: str
    grid: Grid


class Problem(NamedTuple):
    """Something wrong with the card of that ID."""

    card: str
    message: str


@dataclass(frozen=True, eq=False)
class CardSet:
    """Some cards of one game, faulty ones included. `notes` tell how a file was understood.

    Grids hold numbers. In a set of word cards, number n stands for `words[n - 1]`.
    """

    game: Game
    cards: list[Card]
    notes: tuple[str, ...] = ()
    words: tuple[str, ...] = ()

    @cached_property
    def free(self) -> bool:
        """Whether most cards have a free centre."""
        centres = [each for card in self.cards if (each := self._centre_is_free(card)) is not None]
        return 2 * sum(centres) >= max(len(centres), 1)

    @property
    def has_rows(self) -> bool:
        """False for tickets that are given as 15 numbers each."""
        return any(len(card.grid) > 1 for card in self.cards)

    @cached_property
    def playable(self) -> list[Card]:
        """The cards that are valid in themselves. A duplicate can be played."""
        return [card for card, found in zip(self.cards, self._faults, strict=True) if not found]

    @cached_property
    def problems(self) -> list[Problem]:
        """Everything that is wrong, card by card."""
        return list(self._problems())

    def summary(self) -> dict[str, object]:
        """The set under its JSON keys."""
        cards = [{"id": card.id, "grid": self.shown(card)} for card in self.cards]
        return {"game": self.game.name, "cards": cards}

    def shown(self, card: Card) -> Grid:
        """The card's grid as printed: with words in place of numbers, if the set has words."""
        if not self.words:
            return card.grid
        labels: dict[Cell, Cell] = dict(enumerate(self.words, 1))
        return [[labels.get(cell, cell) for cell in row] for row in card.grid]

    def _centre_is_free(self, card: Card) -> bool | None:
        whole = self.game.centre and len(card.grid) == 5 and len(card.grid[2]) == 5
        return card.grid[2][2] == 0 if whole else None

    @cached_property
    def _faults(self) -> list[list[str]]:
        found = [faults(card.grid, self.game) for card in self.cards]
        for card, own in zip(self.cards, found, strict=True):
            if self._centre_is_free(card) == (not self.free):
                odd = "a number stands" if self.free else "there is no number"
                usual = "are free" if self.free else "have one"
                own.append(f"In {cell_name(self.game, 2, 2)}, {odd} where most cards {usual}.")
        return found

    def _problems(self) -> Iterator[Problem]:
        first_with: dict[object, Card] = {}
        uses: Counter[str] = Counter()
        for place, (card, found) in enumerate(zip(self.cards, self._faults, strict=True), 1):
            yield from (Problem(card.id, message) for message in found)
            rows = map(tuple if len(card.grid) > 1 else frozenset, card.grid)
            first = first_with.setdefault(tuple(rows), card)
            if first is not card and card.grid:
                yield Problem(card.id, f"It is a duplicate of card {quoted(first.id)}.")
            elif uses[card.id]:
                yield Problem(card.id, f"An earlier card has the same ID. This is card {place}.")
            uses[card.id] += 1
