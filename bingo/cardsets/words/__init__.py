"""Word lists: the labels that stand in for a game's numbers."""

from bingo.cardsets.words.pasted import read_words
from bingo.cardsets.words.wordlist import WordList

__all__ = ["WordList", "read_words"]
