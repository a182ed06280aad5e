"""From a table's lines to cards: which lines are cards, and what became of the rest."""

from collections.abc import Iterator, Sequence

from bingo._support.phrases import listed
from bingo.cardsets.cardset import Card, CardSet
from bingo.cardsets.reading.blocks import group_lines, titles
from bingo.cardsets.reading.cells import BLANK, Line, count_numbers, names_an_id
from bingo.cardsets.reading.columns import find_id_column, other_columns, serial_columns, text_in
from bingo.cardsets.reading.detection import detect
from bingo.cardsets.reading.headers import is_numbers, is_total, under_header
from bingo.cardsets.reading.layouts import FORMS, Layout, Row
from bingo.cardsets.reading.limits import check_cards
from bingo.errors import InputError, quoted


def read_tables(sheets: Sequence[list[Line]], game: str | None) -> CardSet:
    """The cards of all sheets. A card without an ID has an empty one."""
    with_cards = [lines for lines in sheets if any(map(is_numbers, lines))]
    if not with_cards:
        raise InputError("No cards were found: no line holds a row of numbers.")
    sets = [_read_table(lines, game) for lines in with_cards]
    if len(games := dict.fromkeys(each.game.label for each in sets)) > 1:
        raise InputError(
            f"The sheets hold different games, {listed(games)}. Check them one by one."
        )
    cards = [card for each in sets for card in each.cards]
    return CardSet(sets[0].game, cards, tuple(note for each in sets for note in each.notes))


def _read_table(lines: list[Line], game: str | None) -> CardSet:
    lines, header = under_header(lines)
    numbers = [line for line in lines if line.cells != header.cells and is_numbers(line)]
    if not numbers:
        raise InputError("No cards were found under the header.")
    headings = {at: heading.strip().lower() for at, heading in enumerate(header.texts)}
    named = [at for at, heading in headings.items() if names_an_id(heading)]
    named.sort(key=lambda at: "name" in headings[at] or "player" in headings[at])
    aside = [at for at, heading in headings.items() if heading in ("row", "line", "page", "price")]
    layout = detect(
        [line.cells for line in numbers], game, {*named, *aside, *serial_columns(numbers)}
    )
    used = {line.number for line in numbers} | set(_spoiled(lines, numbers, layout, header))
    data = [_realigned(line, layout) for line in lines if line.number in used]
    check_cards(len(data) // layout.lines)

    others = other_columns(data, layout, header)
    candidates = [at for at in (*named, *sorted(others)) if at in others and at not in aside]
    id_column = find_id_column(data, layout, candidates, header)
    ids = [text_in(line, id_column) for line in data]
    groups = group_lines(data, ids, layout.lines)
    skipped = [line for line in lines if line.number not in used]

    cards = []
    words = [line for line in skipped if line.cells != header.cells] if layout.lines > 1 else []
    names = [
        titles([data[group[0]] for group in groups], words, layout, at) for at in layout.offsets
    ]
    for place, group in enumerate(groups):
        for side, offset in enumerate(layout.offsets):
            rows = [_part(data[at], offset, layout, others) for at in group]
            if any(rows) or len(layout.offsets) == 1:
                cards.append(Card(ids[group[0]] or names[side][place], layout.grid(rows)))

    notes = [f"{layout.game.cards_text(len(cards))}, {FORMS[layout.form]}."]
    return CardSet(layout.game, cards, (*notes, *_notes(id_column, others, skipped)))


def _notes(id_column: int | None, others: set[int], skipped: list[Line]) -> Iterator[str]:
    """What became of everything that is not a card's cell."""
    if id_column is not None:
        yield f"IDs are from column {id_column + 1}."
    if unused := [str(column + 1) for column in sorted(others) if column != id_column]:
        yield f"Not used: column {listed(unused)}."
    if skipped:
        first = (f"line {line.number} {quoted(' '.join(line.texts), 24)}" for line in skipped[:3])
        more = f", and {len(skipped) - 3:,} more" if len(skipped) > 3 else ""
        yield f"Taken as titles or headers: {', '.join(first)}{more}."


def _spoiled(lines: list[Line], numbers: list[Line], layout: Layout, header: Line) -> Iterator[int]:
    """Lines that hold few numbers but are cards all the same, and must not be dropped."""
    first, last, inside = numbers[0].number, numbers[-1].number, layout.columns
    above = [line.cells for line in lines if line.number < first][-5:]
    for line in lines if layout.lines == 1 else ():
        if is_numbers(line) or is_total(line) or line.cells == header.cells:
            continue
        own = [cell for at, cell in enumerate(line.cells) if at in inside and cell != BLANK]
        later = line.number > first and line.cells not in above
        after_header = 0 < header.number < line.number
        among_cards = later or (any(own) and (after_header or count_numbers(own) > 0))
        only_an_id = not own and later and line.number < last and bool(header.number)
        if only_an_id or (among_cards and len(own) >= 0.8 * len(inside)):
            yield line.number


def _realigned(line: Line, layout: Layout) -> Line:
    """A line of blocks side by side, on which a cell too few or too many spoils no later card."""
    if len(layout.offsets) == 1:
        return line
    texts, cells = line.texts.copy(), line.cells.copy()
    for start in layout.offsets[1:]:
        if start < len(cells) and isinstance(cells[start - 1], int):
            if cells[start - 2] == BLANK:
                texts.insert(start - 1, "")
                cells.insert(start - 1, BLANK)
            elif cells[start] == BLANK:
                del texts[start], cells[start]
    return Line(line.number, texts, cells)


def _part(line: Line, offset: int, layout: Layout, others: set[int]) -> Row:
    """One card's cells on a line, with any stray cells after them."""
    end = min((at for at in layout.offsets if at > offset), default=len(line.cells))
    after = range(offset + layout.width, min(end, len(line.cells)))
    strays = [line.cells[at] for at in after if at not in others and line.cells[at] != BLANK]
    own = line.cells[offset : offset + layout.width]
    return own + strays if own.count(BLANK) < len(own) else strays
