"""Card IDs, such as F75-1-42-X: kind, random seed, index and a check letter (docs/formats.md).

They are printed on paper, so what an ID means must never change.
"""

import re
from dataclasses import replace
from functools import cache

from bingo.cards.dealing import MAX_INDEX, Recipe, deal_cards
from bingo.cardsets.cardset import Card
from bingo.errors import MAX_RNG, InputError, quoted
from bingo.games import GAMES, TICKET_COLUMNS

# 23 is prime, so any one wrong digit, and any two neighbours swapped, changes the letter.
_CHECK_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"
ID_FORM = re.compile(r"([A-Z]\d\dX?)-(\d{1,10})-(\d{1,8})(?:\.([1-6]))?-([A-Z])", re.ASCII)


def card_id(recipe: Recipe, index: int, ticket: int = 1) -> str:
    """The ID of a recipe's card. In a strip, `ticket` runs from 1 to 6."""
    body = f"{_kind(recipe)}-{recipe.rng}-{index}" + f".{ticket}" * recipe.strips
    return f"{body}-{_check_letter(body)}"


def rebuild(text: str) -> tuple[Recipe, Card]:
    """The card that an ID names, and the recipe that made it."""
    tidy = re.sub(r"[\s\-–—_]+", "-", text.strip().upper())
    match = ID_FORM.fullmatch(tidy)
    if not match:
        raise InputError(
            f"{quoted(text)} is not a card ID. They look like {card_id(Recipe(), 42)}."
        )
    kind, rng, index, ticket = match[1], int(match[2]), int(match[3]), int(match[4] or 1)
    if kind in _kinds() and rng <= MAX_RNG and 1 <= index <= MAX_INDEX:
        recipe = replace(_kinds()[kind], rng=rng)
        if card_id(recipe, index, ticket) == tidy:
            return recipe, Card(tidy, deal_cards(recipe, 1, index)[ticket - 1].tolist())
    raise InputError(f"The ID {quoted(text)} has a mistake in it. Check it against the card.")


def _kind(recipe: Recipe) -> str:
    if recipe.rules.is_ticket:
        letter = "S" if recipe.strips else "C" if recipe.method == "cover" else "T"
    else:
        letter = "F" if recipe.free else "N"
    return letter + recipe.game + "X" * (recipe.columns == "1-10")


@cache
def _kinds() -> dict[str, Recipe]:
    recipes = []
    for name, game in GAMES.items():
        if game.is_ticket:
            for columns in TICKET_COLUMNS:
                single = Recipe(name, columns=columns)
                recipes += [single, replace(single, strips=True), replace(single, method="cover")]
        else:
            recipes += [Recipe(name, free=free) for free in {False, game.centre is not None}]
    return {_kind(recipe): recipe for recipe in recipes}


def _check_letter(body: str) -> str:
    return _CHECK_LETTERS[int.from_bytes(body.encode(), "big") % len(_CHECK_LETTERS)]
