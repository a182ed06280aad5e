"""The settings of the card check."""

from dataclasses import replace

from bingo.settings.rooms import GAME

FILE_GAME = replace(
    GAME,
    default="detect",
    help="Detected unless it is given.",
    options={"detect": "Detect it", **GAME.options},
)
