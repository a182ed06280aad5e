"""The figure of a set of cards."""

from html import escape

from bingo._support.frames import Figure
from bingo.cardsets.cardset import CardSet
from bingo.plots import parts


def ball_counts(cards: CardSet) -> Figure:
    """How many cards hold each number or word."""
    counts = cards.ball_counts()
    labels = [escape(label) if isinstance(label, str) else label for label in counts]
    worded = bool(cards.words) and not cards.from_zero
    return parts.figure(
        [parts.bars("Cards", labels, list(counts.values()))],
        parts.axis("Word", type="category") if worded else parts.axis("Number"),
        parts.axis("Cards that hold it"),
    )
