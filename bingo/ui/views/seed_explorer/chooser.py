"""Choosing a seed: by typing, stepping, sliding, from the notable ones, or from a card."""

import random
from collections.abc import Callable

import streamlit as st

from bingo._support.phrases import counted
from bingo.errors import InputError
from bingo.itadaki.deals import first_seeds
from bingo.itadaki.published import study
from bingo.itadaki.seeds import SEEDS, format_seed, parse_seed
from bingo.itadaki.typed import find_seeds
from bingo.settings.itadaki import CALL, CARD, FIND, FIND_PLAYER, SEED
from bingo.ui.shell import link
from bingo.ui.widgets import controls, layout
from bingo.ui.widgets.text import problem

_MOST_SHOWN = 12


def choose_seed(seed: int) -> None:
    """Draw the chooser."""
    panels = {"Notable seeds": _notable, "Find my seed": _find}
    refused = st.session_state.pop("refused-seed", None)
    if not refused:
        link.show("seed", format_seed(seed))
    link.show("seed-slider", seed)
    link.read(FIND_PLAYER)  # a bad value gets its notice even while the finder is shut
    with layout.row(vertical_alignment="bottom"):
        st.text_input(SEED.label, key="seed", help=SEED.help, on_change=_typed, width=96)
        st.button("Previous", on_click=_go(seed - 1))
        st.button("Next", on_click=_go(seed + 1))
        st.button("Random", on_click=lambda: _go(random.randrange(SEEDS))())
        opened = [panel for name, panel in panels.items() if layout.disclosure(name, "panel")]
        st.slider(
            "Slide through the seeds",
            0,
            SEEDS - 1,
            format="%04X",
            key="seed-slider",
            on_change=lambda: _go(st.session_state["seed-slider"])(),
            label_visibility="collapsed",
        )
    with st.container():
        if refused:
            problem(refused)
        for panel in opened:
            with st.container(border=True):
                panel()


def _go(seed: int) -> Callable[[], None]:
    def go() -> None:
        st.session_state["panel"] = None
        link.write(SEED, seed % SEEDS, drop=(CALL.name, CARD.name))

    return go


def _typed() -> None:
    try:
        _go(parse_seed(st.session_state["seed"]))()
    except InputError as error:
        st.session_state["refused-seed"] = error


def _notable() -> None:
    for seed, reason in study()["notable"].items():
        with layout.row(vertical_alignment="center", wrap=False):
            st.button(seed, on_click=_go(parse_seed(seed)), width=72)
            st.text(reason, width="stretch")


def _find() -> None:
    player = controls.segments(FIND_PLAYER)
    text = controls.text(FIND, "3, 11, 22, 31, 41, 4, ?, 24")
    if not text.strip():
        st.caption("Type the card on your screen, or just its first rows, and press Enter.")
        return
    try:
        seeds = find_seeds(text, player)
    except InputError as error:
        problem(error)
        return
    deals = len(set(first_seeds()[seeds]))
    if not seeds:
        st.info(
            f"No seed gives {player.title()} that card. Check the player, and type row by row: "
            "1-10 stands under B, 11-20 under I, and so on."
        )
    elif deals == 1 and len(seeds) > 1:
        st.success(
            f"These {len(seeds)} seeds all give the same four cards, so any of them will do."
        )
    else:
        more = " Type more numbers to narrow it down." if deals > 1 else ""
        st.write(f"Found {counted(len(seeds), 'seed')}, giving {counted(deals, 'deal')}.{more}")
    with layout.row():
        for seed in seeds[:_MOST_SHOWN]:
            st.button(format_seed(seed), key=f"found-{seed}", on_click=_go(seed))
    if len(seeds) > _MOST_SHOWN:
        st.caption(f"These are the first {_MOST_SHOWN}.")
