"""Small pictures of patterns."""

from base64 import b64encode
from functools import lru_cache

from bingo.games import Game
from bingo.patterns import get_pattern
from bingo.ui.charts import MAIN


@lru_cache(maxsize=256)
def pattern_picture(name: str, game: Game) -> str:
    """One way to win, and another paler. It is an image address, as pages strip inline SVG."""
    first, *others = get_pattern(name, game).shapes()
    second = next((shape for shape in reversed(others) if not shape & first), frozenset())
    squares = ""
    for cell in range(game.cells):
        row, column = divmod(cell, game.per_row)
        strength = 1 if cell in first else 0.5 if cell in second else 0.16
        place = f'x="{10 * column}" y="{10 * row}"'
        squares += f'<rect {place} width="9" height="9" rx="2" opacity="{strength}"/>'
    box = f"0 0 {10 * game.per_row - 1} {10 * game.rows - 1}"
    image = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" fill="{MAIN}">{squares}</svg>'
    return f"data:image/svg+xml;base64,{b64encode(image.encode()).decode()}"
