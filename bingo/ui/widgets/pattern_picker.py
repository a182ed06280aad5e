"""Choosing what wins: one named pattern, several, or a drawing."""

from contextlib import suppress

import streamlit as st

from bingo.cards.rules import column_name
from bingo.errors import InputError
from bingo.games import Game
from bingo.patterns import Drawing, get_pattern, named_patterns, read_drawing
from bingo.settings.kinds import Parsed
from bingo.settings.rooms import PATTERN
from bingo.ui.shell import link
from bingo.ui.widgets.pictures import pattern_picture
from bingo.ui.widgets.text import problem


def read_pattern(game: Game, free: bool, default: str = PATTERN.default) -> str:
    """The pattern in the address, if it suits the game."""
    return link.read(_setting(game, free, default))


def pick_pattern(game: Game, free: bool, default: str = PATTERN.default, label: str = "") -> str:
    """A list of the named patterns, which also shows a combined or drawn one."""
    setting = _setting(game, free, default)
    chosen = link.read(setting)
    link.show("pattern", chosen)
    st.selectbox(
        label or setting.label,
        list(dict.fromkeys([*named_patterns(game), chosen])),
        format_func=lambda name: get_pattern(name, game).title,
        key="pattern",
        on_change=lambda: link.write(setting, st.session_state["pattern"]),
    )
    return chosen


def pattern_workshop(game: Game, free: bool) -> None:
    """Every named pattern as a picture, and a board to draw on."""
    box = st.expander(
        "See all patterns, combine them, or draw your own", key="workshop", on_change="rerun"
    )
    if not box.open:
        return
    names, drawing = _in_address(game, free)
    with box:
        left, right = st.columns([3, 2], gap="large")
        with left:
            _named(game, names, drawing)
        with right:
            _board(game, free, names, drawing)


def _setting(game: Game, free: bool, default: str) -> Parsed[str]:
    def check(text: str) -> str:
        return get_pattern(PATTERN.parse(text), game, free).name

    return Parsed(PATTERN.name, PATTERN.label, default, reader=check)


def _in_address(game: Game, free: bool) -> tuple[list[str], Drawing]:
    """The named patterns, and the drawing, which stays on the board even if it is refused."""
    drawing = Drawing(frozenset())
    for name in st.query_params.get(PATTERN.name, "").split(","):
        with suppress(InputError):
            drawing = read_drawing(name, game) or drawing
    names = [name for name in read_pattern(game, free).split(",") if name in named_patterns(game)]
    return names, drawing


def _save(game: Game, names: list[str], drawing: Drawing) -> None:
    parts = [*names, drawing.name(game)] if drawing.cells else names
    link.write(PATTERN, ",".join(parts) or PATTERN.default)


def _named(game: Game, names: list[str], drawing: Drawing) -> None:
    patterns = named_patterns(game)
    link.show("named", names)
    st.pills(
        "Any one of these wins",
        list(patterns),
        selection_mode="multi",
        format_func=lambda name: f"![]({pattern_picture(name, game)}) {patterns[name].title}",
        key="named",
        on_change=lambda: _save(game, st.session_state["named"], drawing),
        wrap=True,
    )


def _board(game: Game, free: bool, names: list[str], drawing: Drawing) -> None:
    def redraw() -> None:
        state = st.session_state
        drawn = Drawing(frozenset(state["cells"]), state["crazy"], state["wild"])
        # A first stroke starts afresh: few people want their drawing or the default line.
        playable = read_drawing(state["pattern"].split(",")[-1], game)
        _save(game, names if playable else [], drawn)

    def cell_label(cell: int) -> str:
        if free and cell == game.centre:
            return "Free"
        row, column = divmod(cell, game.per_row)
        return f"{column_name(game, column) if game.columns == 5 else 'ABCDE'[column]}{row + 1}"

    link.show("cells", sorted(drawing.cells))
    link.show("crazy", drawing.crazy)
    link.show("wild", drawing.wild)
    st.html(f"<style>.st-key-cells {{ --board: {game.per_row}; }}</style>")
    st.pills(
        "Draw your own",
        range(game.cells),
        selection_mode="multi",
        format_func=cell_label,
        key="cells",
        on_change=redraw,
        wrap=True,
    )
    if game.is_ticket:
        st.caption("These are the five numbers of each row, from left to right, without blanks.")
    empty = not drawing.cells
    try:
        get_pattern(PATTERN.default if empty else drawing.name(game), game, free)
    except InputError as error:  # on a phone, the page's own notice is out of sight
        problem(error)
    st.toggle("Crazy: any quarter turn wins", key="crazy", on_change=redraw, disabled=empty)
    st.toggle("Wild: it wins anywhere", key="wild", on_change=redraw, disabled=empty)
