"""Cards in JSON, however they are nested."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from bingo.cardsets.cardset import Card, CardSet
from bingo.cardsets.reading.cells import Meanings, count_numbers, id_text, names_an_id
from bingo.cardsets.reading.detection import detect
from bingo.cardsets.reading.layouts import Row
from bingo.cardsets.reading.limits import MAX_FILE_CARDS, check_cards, check_table
from bingo.cardsets.writing import FORMAT_VERSION
from bingo.errors import InputError

Found = tuple[str, list[list[Any]]]  # an ID, and lines of cells

_START = re.compile(r"""\{\s*["'}]|\[\s*([\[{\]"]|(\d+|null)\s*,)""")
_ASIDE = re.compile(r"^[ \t]*(```|//|#).*", re.MULTILINE)  # code fences and comments
_HOLDERS = ("cards", "tickets", "strips", "grid", "numbers", "rows", "cells", "card", "ticket")


def is_json(text: str) -> bool:
    """Whether the text starts as JSON does, and not merely with a bracket in a title."""
    return bool(_START.match(_ASIDE.sub("", text[:5000]).lstrip()))


def read_json(text: str, game: str | None) -> CardSet:
    """The cards in one JSON document, or in several one after another."""
    try:
        found = list(islice(_cards(_parse(_ASIDE.sub("", text))), MAX_FILE_CARDS + 1))
    except RecursionError:
        raise InputError("The JSON is nested too deeply to be cards.") from None
    check_cards(len(found))
    meanings = Meanings()
    cards: list[tuple[str, list[Row]]] = []
    for name, lines in found:
        check_table(0, max(map(len, lines), default=0), 0)
        cards.append((name, [[meanings[_cell_text(cell)] for cell in line] for line in lines]))
    rows = [row for _, lines in cards for row in lines]
    if not any(map(count_numbers, rows)):
        raise InputError("No cards were found: the JSON holds no rows of numbers.")
    layout = detect(rows, game)
    if layout.offsets != (0,):
        raise InputError(
            "The JSON's rows hold more than cards' numbers. Give IDs under the key id."
        )

    read = []
    for name, lines in cards:
        several = len(lines) > layout.lines and len(lines) % layout.lines == 0 and not name
        size = layout.lines if several else max(len(lines), 1)
        parts = [lines[at : at + size] for at in range(0, len(lines), size)]
        read += [Card(name, layout.grid(part)) for part in parts] or [Card(name, [])]
    return CardSet(layout.game, read, (f"{layout.game.cards_text(len(read))}, in JSON.",))


def _parse(text: str) -> Any:
    documents, at, decoder = [], 0, json.JSONDecoder()
    try:
        while start := re.compile(r"[^\s,]").search(text, at):
            document, at = decoder.raw_decode(text, start.start())
            documents.append(document)
            check_table(len(documents), 0, 0)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(
            f"The JSON is not valid at {where}: {error.msg.removesuffix(' at')}."
        ) from error
    except InputError:
        raise
    except ValueError as error:
        raise InputError("The JSON holds a number that is too long.") from error
    version = documents[0].get("format") if isinstance(documents[0], dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION and "cards" in documents[0]:
        raise InputError(f"The file is in format {version}: upgrade to read it.")
    return documents[0] if len(documents) == 1 else documents


def _cards(node: Any) -> Iterator[Found]:
    if isinstance(node, dict):
        yield from _cards_in_object(node)
    elif isinstance(node, list) and node:
        check_table(len(node), 0, 0)
        if all(map(_is_cell, node)):
            yield "", [node]
        elif all(isinstance(line, list) and all(map(_is_cell, line)) for line in node):
            yield "", node
        else:
            for entry in node:  # an entry without numbers is still a card, to be reported
                yield from _or_else(_cards(entry), (_id_in(entry), []))


def _cards_in_object(node: dict[str, Any]) -> Iterator[Found]:
    fields = {key.strip().lower(): value for key, value in node.items()}
    name = _id_in(node)
    if all(isinstance(fields.get(letter), list) for letter in "bingo"):
        yield name, [fields[letter] for letter in "bingo"]
        return
    nested = {key: value for key, value in node.items() if isinstance(value, dict | list)}
    holders = [fields[key] for key in _HOLDERS if isinstance(fields.get(key), dict | list)]
    if holders or (len(nested) == 1 and not re.search(r"\d", "".join(nested))):
        inner = list(islice(_cards((holders or [*nested.values()])[0]), MAX_FILE_CARDS + 1))
        yield from [(inner[0][0] or name, inner[0][1])] if len(inner) == 1 else inner
    elif nested:  # cards under their names
        for key, value in nested.items():
            yield from ((own or key, lines) for own, lines in _cards(value))
    elif len(cells := [value for key, value in node.items() if not names_an_id(key)]) >= 9:
        yield name, [cells]


def _or_else(found: Iterator[Found], stand_in: Found) -> Iterator[Found]:
    yield next(found, stand_in)
    yield from found


def _id_in(node: Any) -> str:
    fields = node.items() if isinstance(node, dict) else ()
    ids = {
        key.strip().lower(): value for key, value in fields if isinstance(value, str | int | float)
    }
    key = "id" if "id" in ids else next(filter(names_an_id, ids), None)
    return id_text(str(ids[key])).encode(errors="replace").decode() if key else ""


def _is_cell(node: Any) -> bool:
    if isinstance(node, dict):
        return ("number" in node or "value" in node) and all(map(_is_plain, node.values()))
    return _is_plain(node)


def _is_plain(node: Any) -> bool:
    return not isinstance(node, dict | list)


def _cell_text(cell: Any) -> str:
    if isinstance(cell, dict):
        cell = cell.get("number", cell.get("value"))
    return str(cell).encode(errors="replace").decode() if isinstance(cell, str) else str(cell)
