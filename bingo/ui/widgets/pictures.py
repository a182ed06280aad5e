"""Small pictures of patterns."""

from base64 import b64encode
from functools import lru_cache

from bingo.games import Game
from bingo.patterns import get_pattern
from bingo.plots.palette import MAIN


@lru_cache(maxsize=256)
def pattern_picture(name: str, game: Game) -> str:
    """The address of an image of one way to win, and another paler."""
    first, *others = get_pattern(name, game).shapes()
    second = next((shape for shape in reversed(others) if not shape & first), frozenset())
    squares = ""
    for cell in range(game.cells):
        row, column = divmod(cell, game.per_row)
        strength = 1 if cell in first else 0.5 if cell in second else 0.16
        place = f'x="{10 * column}" y="{10 * row}"'
        squares += f'<rect {place} width="9" height="9" rx="2" opacity="{strength}"/>'
    box = f"0 0 {10 * game.per_row - 1} {10 * game.rows - 1}"
    return svg_address(squares, f'viewBox="{box}" fill="{MAIN}"')


def svg_address(content: str, attributes: str) -> str:
    """A drawing as an image's address, because pages strip inline SVG."""
    image = f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{content}</svg>'
    return f"data:image/svg+xml;base64,{b64encode(image.encode()).decode()}"
