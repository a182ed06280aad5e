"""The game and its free centre, which several pages ask for."""

from dataclasses import replace

from bingo.games import GAMES, Game
from bingo.settings.rooms import FREE, GAME
from bingo.ui.shell import link
from bingo.ui.widgets import controls

# What a link says about one game need not make sense in another.
_TIED_TO_GAME = ("pattern", "free", "calls", "strips", "method", "columns")


def pick_game() -> Game:
    """A list of the games."""
    return GAMES[controls.select(GAME, drop=_TIED_TO_GAME)]


def read_free(game: Game) -> bool:
    """Whether the centre is free."""
    free = link.read(replace(FREE, default=game.free_by_default))
    if free and game.centre is None:
        link.notice(f"{game.label} cards have no free centre, so none is used.")
        return False
    return free


def free_switch(game: Game) -> None:
    """The switch, in games that have one."""
    if game.centre is not None:
        controls.switch(replace(FREE, default=game.free_by_default))
