"""The planner: which patterns fit the time, and what the jackpot's odds are."""

from collections.abc import Mapping
from dataclasses import replace

import streamlit as st

from bingo._support import phrases
from bingo.exact import why_not_exact
from bingo.planning import PatternPlan, plan_patterns
from bingo.planning.evening import TICKET_STAGES
from bingo.rooms import Room
from bingo.settings.common import RNG
from bingo.settings.planner import CARDS_EACH, MINUTES, PLAYER_COUNT, SECONDS
from bingo.settings.rooms import FREE
from bingo.ui.shell.caching import cached
from bingo.ui.shell.frame import link_to
from bingo.ui.views.planner.parts import offer_plans, show_jackpot, show_plans
from bingo.ui.widgets import controls, layout
from bingo.ui.widgets.game_controls import free_switch, pick_game, read_free
from bingo.ui.widgets.text import answer, how_it_works

MOST_CARDS = 20_000
METHOD = """
A pattern fits if nine games in ten end in time. Typical is the median. Times count calling only,
so allow for checking claims. The prizes are enough to give each winning card one in 19 games of 20.

The figures are for random cards and a fair draw. A simulation cannot see very long odds, so where
a jackpot has no exact answer, its long odds are an upper bound, marked "at most".
"""


def verdict(plans: Mapping[str, PatternPlan], minutes: float, seconds: float) -> str:
    """The answer in one sentence."""
    quickest = next(iter(plans.values()))
    room = quickest.outcome.room
    start = (
        f"With {phrases.counted(room.cards, 'ticket' if room.rules.is_ticket else 'card')} in play,"
    )
    if room.rules.is_ticket:
        line, two, house = (plans[name].minutes(0.5, seconds) for name in TICKET_STAGES)
        overruns = "usually does not fit" if house > minutes else "often does not fit"
        fits = "fits" if plans["coverall"].fits(minutes, seconds) else overruns
        return (
            f"{start} expect one line after **{line:.1f} minutes**, two after **{two:.1f}** and "
            f"the full house after **{house:.1f}**. That {fits} in your {minutes:g} minutes."
        )
    fitting = [plan for plan in plans.values() if plan.fits(minutes, seconds)]
    if not fitting:
        needed = min(plan.minutes(0.9, seconds) for plan in plans.values())
        return (
            f"{start} no pattern fits in {minutes:g} minutes. The quickest needs **{needed:.1f}**."
        )
    longest = fitting[-1]
    return (
        f"{start} **{len(fitting)} of {len(plans)} patterns** fit in {minutes:g} minutes. The "
        f"longest is {longest.outcome.room.goal.label}, at about "
        f"{longest.minutes(0.5, seconds):.1f} minutes."
    )


def show_patterns(plans: Mapping[str, PatternPlan], minutes: float, seconds: float) -> None:
    """The patterns in groups, and where the figures come from."""
    first = next(iter(plans.values()))
    stages = TICKET_STAGES if first.outcome.room.rules.is_ticket else ()
    others = [plan for name, plan in plans.items() if name not in stages]
    show_plans("One game, three prizes", [plans[name] for name in stages], seconds)
    show_plans("These fit", [plan for plan in others if plan.fits(minutes, seconds)], seconds)
    show_plans(
        "These take too long", [plan for plan in others if not plan.fits(minutes, seconds)], seconds
    )
    simulated = f"from {first.games:,} simulated games"
    st.caption(
        f"All figures are {simulated}; `bingo simulate` plays more."
        if why_not_exact(first.outcome.room)
        else f"Times and ties are exact. Prize counts are {simulated}."
    )
    offer_plans(plans, minutes, seconds)


def show() -> None:
    """Draw the page."""
    top = st.container()
    with layout.grid("evening"):
        game = pick_game()
        players = controls.number(PLAYER_COUNT)
        most_each = min(CARDS_EACH.high, MOST_CARDS // players)
        cards = players * controls.number(replace(CARDS_EACH, page_high=most_each))
        seconds, minutes = controls.amount(SECONDS), controls.amount(MINUTES)
    with layout.more_options(), layout.grid("options"):
        rng = controls.number(RNG)
        free_switch(game)
    room = Room(game.name, cards=cards, free=read_free(game))
    with top:
        plans = cached(plan_patterns, room, rng)
        answer(verdict(plans, minutes, seconds))
    wanted = {"game": game.name, "count": str(cards)}
    if room.free != game.free_by_default:
        wanted["free"] = FREE.format(bool(room.free))
    link_to("card_maker", f"Make {phrases.counted(cards, 'card')} for this game", **wanted)

    opened, tab = layout.tabs({"patterns": "Patterns", "jackpot": "Jackpot"})
    with tab:
        if opened == "patterns":
            show_patterns(plans, minutes, seconds)
        else:
            show_jackpot(room, rng)
    how_it_works(METHOD)
