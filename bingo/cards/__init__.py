"""Dealing valid cards: grids, tickets and strips."""

from bingo.cards.dealing import Recipe, deal_cards
from bingo.cards.rules import faults

__all__ = ["Recipe", "deal_cards", "faults"]
