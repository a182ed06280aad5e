"""The sandbox: any game and pattern, with exact odds beside the simulation."""

from dataclasses import replace

import streamlit as st

from bingo._support import phrases
from bingo.exact import exact_odds, why_not_exact
from bingo.outcomes import Outcome
from bingo.rooms import Room
from bingo.settings.common import RNG
from bingo.settings.rooms import CARDS, ROOM_DRAW, ROOM_GAMES, SAME_CARDS
from bingo.simulation.monte_carlo import QUICK_WORK, Simulation, games_within, simulate
from bingo.ui.shell import link
from bingo.ui.shell.caching import cached
from bingo.ui.shell.frame import link_to
from bingo.ui.views.sandbox.length import show_length
from bingo.ui.views.sandbox.room_size import show_room_size
from bingo.ui.views.sandbox.variance import show_variance
from bingo.ui.widgets import controls, layout, tables
from bingo.ui.widgets.game_controls import free_switch, pick_game, read_free
from bingo.ui.widgets.pattern_picker import pattern_workshop, pick_pattern
from bingo.ui.widgets.pictures import pattern_picture
from bingo.ui.widgets.text import answer, how_it_works

MOST_WORK = 20 * QUICK_WORK
METHOD = """
All cards in a game share one draw, so they are not independent, and the usual formula
1 − (1 − p)ⁿ ends games too early. But cards *are* independent once it is fixed how many balls of
each column have been called. The exact odds add up over all those counts, for fresh random cards
and a fair draw.

The simulation deals cards and calls balls, and shares nothing with that sum. Its ± is a 95%
interval. A game's length counts the winning ball, and a tie is two or more cards winning on it.
"""


def show_answer(best: Outcome, played: Simulation) -> None:
    """The sentence and the headline numbers."""
    room = best.room
    ties = (
        f", and **{phrases.rough_percent(best.tie_rate.value)}** of games tie"
        if room.cards > 1
        else ""
    )
    answer(
        f"With {phrases.counted(room.cards, 'card')}, {room.goal.label} takes "
        f"**{phrases.number(best.calls.mean)} calls** on average{ties}."
    )
    numbers = {"Mean calls": tables.headline(best.calls.mean)}
    if best is not played:
        numbers["Simulated mean"] = tables.headline(played.calls.mean)
    numbers["9 in 10 end by call"] = (
        str(best.calls.quantile(0.9)),
        "simulated" if best is played else "exact",
    )
    numbers["Tie rate"] = tables.headline(best.tie_rate, "%", 1)
    tables.headlines(numbers)


def show() -> None:
    """Draw the page."""
    top = st.container()
    choices, size = st.columns([3, 2], gap="medium", vertical_alignment="bottom")
    with choices, layout.row(vertical_alignment="bottom", wrap=False):
        game = pick_game()
        free = read_free(game)
        pattern = pick_pattern(game, free)
        st.html(
            f'<img src="{pattern_picture(pattern, game)}" width="54" alt="The pattern">', width=54
        )
    with size:
        cards = controls.wide_count(CARDS)
    pattern_workshop(game, free)
    room = Room(game.name, pattern, cards, free, link.read(ROOM_DRAW), link.read(SAME_CARDS))

    most_games = games_within(MOST_WORK, room, ROOM_GAMES.top)
    usual_games = games_within(QUICK_WORK, room, ROOM_GAMES.default)
    with layout.more_options():
        games = controls.wide_count(replace(ROOM_GAMES, default=usual_games, page_high=most_games))
        with layout.grid("options"):
            controls.select(ROOM_DRAW)
            rng = controls.number(RNG)
            free_switch(game)
            controls.switch(SAME_CARDS)

    with top:
        played = cached(simulate, room, games, rng)
        reason = why_not_exact(room)
        best = played if reason else cached(exact_odds, room)
        show_answer(best, played)
    note = f"{reason}. " if reason else ""
    note += f"{phrases.counted(games, 'game').capitalize()} simulated."
    if games == usual_games < ROOM_GAMES.default:
        note += " That keeps a large room quick: for more, see More options or `bingo simulate`."
    st.caption(note)
    if game.name == "50":
        link_to(
            "seed_explorer", "These are random cards. For the console's own, see the seed explorer."
        )

    opened, tab = layout.tabs(
        {"length": "Length", "variance": "Variance", "room-size": "Room size"}
    )
    with tab:
        if opened == "length":
            show_length(played, rng)
        elif opened == "variance":
            show_variance(played, best.calls, rng, most_games)
        else:
            show_room_size(played, rng)
    how_it_works(METHOD)
