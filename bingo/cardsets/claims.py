"""Checking a claim of bingo from the card's ID and the numbers called."""

import re
from dataclasses import dataclass

import numpy as np

from bingo.cards.dealing import playing_cells
from bingo.cardsets.cardset import Card
from bingo.cardsets.ids import rebuild
from bingo.errors import InputError, quoted
from bingo.games import Game
from bingo.patterns import named_patterns
from bingo.simulation.scorer import winning_calls


@dataclass(frozen=True)
class Claim:
    """A card, and what it has won."""

    game: Game
    card: Card
    called: list[int]
    prizes: dict[str, int]  # the call on which each pattern was completed, earliest first


def check_claim(card_id: str, called: str) -> Claim:
    """Rebuild a card and mark it. `called` lists the numbers in order, such as "7, 23, B4"."""
    recipe, card = rebuild(card_id)
    game = recipe.rules
    balls = _read_calls(called, game)
    cells = playing_cells(np.array([card.grid], np.uint8), game)
    calls = {
        name: winning_calls(cells, each, balls)[0] for name, each in named_patterns(game).items()
    }
    won = sorted(((name, call) for name, call in calls.items() if call), key=lambda item: item[1])
    return Claim(game, card, balls, dict(won))


def _read_calls(text: str, game: Game) -> list[int]:
    balls: list[int] = []
    for call, word in enumerate(re.findall(r"[^\s,;]+", text), 1):
        match = re.fullmatch(r"(?:[BINGO]-?)?([0-9]{1,3})", word.upper())
        if not match or not 1 <= (ball := int(match[1])) <= game.balls:
            raise InputError(
                f"Call {call}, {quoted(word)}, is not a number from 1 to {game.balls}."
            )
        if ball in balls:
            raise InputError(f"Call {call} repeats {ball}, which was call {balls.index(ball) + 1}.")
        balls.append(ball)
    return balls
