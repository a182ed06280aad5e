"""Cards that take several lines each: where one ends, and what its title calls it."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

from bingo.cardsets.ids import ID_FORM
from bingo.cardsets.reading.cells import Line, id_text, tidy
from bingo.cardsets.reading.layouts import Layout
from bingo.errors import InputError

_LABEL = re.compile(
    r"(?:\b(?:card|ticket|carte|carton|cartón|karte|serial|id|no|nr|n°)\b|#)"
    r"(?:[\s#:.]|\b(?:id|no|nr|number)\b)*+([\w.\-/]*\d[\w\-]*)",
    re.IGNORECASE,
)


def group_lines(data: Sequence[Line], ids: Sequence[str], size: int) -> list[range]:
    """The places in `data` of each card's lines. A card with a line too few spoils no other."""
    if size == 1:
        return [range(at, at + 1) for at in range(len(data))]
    starts, current = [0], ids[0]
    for at in range(1, len(data)):
        gap = data[at].number > data[at - 1].number + 1
        if (ids[at] not in ("", current)) if any(ids[:size]) else gap:
            starts.append(at)
            current = ids[at]
    pieces = [range(start, end) for start, end in pairwise([*starts, len(data)])]
    # Gaps that seldom enclose one card are only stray empty lines.
    if len(data) % size == 0 and 2 * sum(len(piece) == size for piece in pieces) < len(pieces):
        pieces = [range(len(data))]

    groups: list[range] = []
    for piece in pieces:
        if groups and len(groups[-1]) + len(piece) <= size and not ids[piece.start]:
            groups[-1] = range(groups[-1].start, piece.stop)  # a gap inside a card
        elif len(piece) % size == 0:
            groups += [range(at, at + size) for at in piece[::size]]
        elif len(piece) < 2 * size - 1:
            groups.append(piece)
        else:
            raise InputError(
                f"Lines {data[piece[0]].number} to {data[piece[-1]].number} hold {len(piece)} "
                f"rows, which is no whole number of cards of {size} rows. Put an empty line "
                "between cards."
            )
    return groups


def titles(firsts: Sequence[Line], words: Sequence[Line], layout: Layout, offset: int) -> list[str]:
    """Each card's ID from the lines of words above it, or below it; empty where there is none."""
    starts = [line.number for line in firsts]
    own = slice(offset, offset + layout.width) if len(layout.offsets) > 1 else slice(None)
    between: list[list[str]] = [[] for _ in range(len(firsts) + 1)]
    for line in words:
        text = tidy(" ".join(line.texts[own]))[:200]
        if text.upper().replace(" ", "") not in ("", "BINGO") and re.search(r"\w", text):
            between[bisect(starts, line.number)].append(text)

    labels = [next(filter(None, map(_label, reversed(texts))), "") for texts in between]
    labels = labels[1:] if labels[-1] and not labels[0] else labels[:-1]
    if 2 * sum(map(bool, labels)) > len(labels):
        return labels
    names = [id_text(texts[-1]) if texts else "" for texts in between[:-1]]
    if len(names) == 1:  # with nothing to compare, only a code is surely an ID and not a title
        return names if re.fullmatch(r"\S*\d\S*", names[0]) else [""]
    return names if all(names) and len(set(names)) == len(names) else [""] * len(firsts)


def _label(text: str) -> str:
    if printed := ID_FORM.search(text):
        return printed[0]
    labels = _LABEL.findall(text)
    return labels[-1] if labels else ""
