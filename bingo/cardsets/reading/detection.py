"""Working out the game, and where each card's cells stand, from the numbers alone.

Every game is tried in every form at every offset, and the layout that puts the most numbers in
their right columns wins. Headings are often wrong about rows and columns, so they only break ties.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from bingo._support.arrays import Ints
from bingo.cards.rules import faults
from bingo.cardsets.reading.layouts import FORMS, Layout, Row
from bingo.errors import InputError
from bingo.games import GAMES, TICKET_COLUMNS, get_game

_LOOSE_FORMS = ("turned", "packed", "rowless")  # they fit by chance more easily, so count for less
_SAMPLE_ROWS = 300
_MOST_OFFSET = 30
_PADDING = 27  # so that the widest card can start in the last column


def detect(rows: Sequence[Row], game: str | None, id_columns: Collection[int] = ()) -> Layout:
    """The layout that explains the rows best."""
    sample = rows if len(rows) <= _SAMPLE_ROWS else Random(0).sample(rows, _SAMPLE_ROWS)
    table = np.zeros((len(sample), max(map(len, sample), default=0) + _PADDING), np.int64)
    for place, row in enumerate(sample):
        table[place, : len(row)] = [min(cell, 999) if isinstance(cell, int) else 0 for cell in row]

    scores: dict[Layout, float] = {}
    for layout in _candidates(game):
        scores |= _placements(layout, table, id_columns)
    best = max(scores, key=scores.__getitem__)  # of equals, the first
    numbers = np.count_nonzero(table[:, [c for c in range(table.shape[1]) if c not in id_columns]])
    if scores[best] <= (0.3 if game else 0.5) * numbers:
        if game:
            raise InputError(
                f"Too few of these numbers fit the columns of {best.game.label} cards."
            )
        raise InputError(
            "These numbers do not fit the columns of 75-, 80-, 30-, 90- or 50-ball cards. Give one "
            "card a line or a block, and name the game if many numbers are out of place."
        )
    if (
        game
        and best.form == "rowless"
        and (seen := detect(rows, None, id_columns).game).name != game
    ):
        raise InputError(f"These are {seen.label} cards, not {best.game.label} tickets.")
    for other, score in scores.items():
        rival = other.form == best.form or {other.form, best.form} == {"by row", "by column"}
        alike = other.game == best.game and other.skips_centre == best.skips_centre
        if other != best and score == scores[best] and rival and alike:
            raise InputError(
                "The file is ambiguous: more than one choice of columns fits. Add a header line "
                "that calls the ID column id, and remove other columns of numbers."
            )
    return _with_convention(best, sample)


def _with_convention(layout: Layout, rows: Sequence[Row]) -> Layout:
    """Tickets without rows show their column convention only in how their numbers group."""
    if layout.form != "rowless":
        return layout
    [start] = layout.offsets
    grids = [layout.grid([row[start : start + layout.width]]) for row in rows]
    games = (get_game(layout.game.name, columns) for columns in TICKET_COLUMNS)
    valid = {game: sum(not faults(grid, game) for grid in grids) for game in games}
    usual, other = valid
    # One odd ticket is more likely a mistake than a sign of the rarer convention.
    return replace(layout, game=other if valid[other] > valid[usual] + 1 else usual)


def _candidates(name: str | None) -> Iterator[Layout]:
    games = [game for game in GAMES.values() if not game.is_ticket]
    games += [get_game("90", columns) for columns in TICKET_COLUMNS]
    for game in (game for game in games if name in (None, game.name)):
        for form in FORMS:
            if game.is_ticket or form not in ("packed", "rowless"):
                yield Layout(game, form)
            if game.centre and form in ("by row", "by column"):
                yield Layout(game, form, skips_centre=True)


def _placements(layout: Layout, table: Ints, id_columns: Collection[int]) -> dict[Layout, float]:
    """The score at each offset, and for blocks also with others beside it, past a gap."""
    longest = table.shape[1] - _PADDING
    if layout.lines == 1 and 2 * longest < layout.width and not layout.game.is_ticket:
        return {}  # no line holds even half such a card
    homes = np.full(1000, -1)
    for column, numbers in enumerate(layout.game.column_ranges):
        homes[numbers] = column
    last = longest if layout.lines > 1 else min(_MOST_OFFSET, longest)
    windows = [homes[table[:, at : at + layout.width]] for at in range(last + 1)]
    fits = [_fit(layout, window) for window in windows]
    # A gap is an empty column, but for the odd line that a missing cell has shifted.
    is_gap = np.count_nonzero(table, axis=0) <= min(len(table) - 1, max(1, len(table) // 20))
    scores = {}
    for first in range(min(len(fits), _MOST_OFFSET + 1)):
        offsets = [first]
        for at in range(first, len(fits)) if layout.lines > 1 else ():
            apart = at > offsets[-1] + layout.width and is_gap[at - 1]
            nearby = slice(at, at + layout.width)
            if apart and fits[at] == max(fits[nearby]) > 0.7 * np.count_nonzero(table[:, nearby]):
                offsets.append(at)
        placed = replace(layout, offsets=tuple(offsets))
        score = sum(fits[at] for at in offsets) * (0.9 if layout.form in _LOOSE_FORMS else 1)
        scores[placed] = score - 0.9 * len(table) * len(placed.columns & set(id_columns))
    return scores


def _fit(layout: Layout, homes: Ints) -> float:
    """How many of these cells, each given by its number's column, stand where they may."""
    game, places = layout.game, np.arange(layout.game.rows * layout.game.columns)
    if layout.form in ("rowless", "turned"):
        counts = (homes[:, :, None] == np.arange(game.columns)).sum(axis=1)
        if layout.form == "turned":
            return float(counts.max(axis=1).sum())
        # Any numbers could be a ticket's, unless there must be enough, and in every column.
        spread = np.minimum(counts, game.rows).sum(axis=1) * (counts > 0).mean(axis=1)
        return float(spread[counts.sum(axis=1) > game.cells - 3].sum())
    if layout.form == "packed":
        rising = np.all([left < right for left, right in pairwise(homes.T)], axis=0)
        return float((homes[rising] >= 0).sum())
    wanted = places // game.rows if layout.form == "by column" else places % game.columns
    if layout.skips_centre:
        wanted = np.delete(wanted, game.cells // 2)
    return float((homes == wanted[: layout.width]).sum())
