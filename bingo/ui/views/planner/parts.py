"""The planner's parts: the patterns that fit, and the jackpot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo.planning import Jackpot, PatternPlan
from bingo.planning.room_size import best_outcome
from bingo.rooms import Room
from bingo.settings.planner import JACKPOT_CALLS, JACKPOT_ODDS
from bingo.simulation.monte_carlo import QUICK_WORK, games_within
from bingo.ui.shell.caching import cached
from bingo.ui.widgets import charts, controls, layout
from bingo.ui.widgets.downloads import offer_csv
from bingo.ui.widgets.pattern_picker import pick_pattern
from bingo.ui.widgets.pictures import pattern_picture
from bingo.ui.widgets.text import answer


def show_plans(title: str, plans: Sequence[PatternPlan], seconds: float) -> None:
    """A tile for each pattern, under a heading."""
    if plans:
        st.subheader(title, anchor=False)
        st.html(f'<div class="plans">{"".join(_tile(plan, seconds) for plan in plans)}</div>')


def offer_plans(plans: Mapping[str, PatternPlan], minutes: float, seconds: float) -> None:
    """All the figures as CSV."""
    rows = [
        {
            "pattern": name,
            "fits": plan.fits(minutes, seconds),
            "typical_minutes": plan.minutes(0.5, seconds),
            "nine_in_ten_minutes": plan.minutes(0.9, seconds),
            "chance_in_time": plan.in_time(minutes, seconds).value,
            "tie_rate": plan.outcome.tie_rate.value,
            "tie_rate_margin": plan.outcome.tie_rate.margin,
            "prizes": plan.prizes,
        }
        for name, plan in plans.items()
    ]
    offer_csv("plan", lambda: pl.DataFrame(rows), "The plan as CSV")


def show_jackpot(room: Room, rng: int) -> None:
    """The odds of a win within so many calls, and the calls for the odds that are wanted."""
    game = room.rules
    with layout.grid("jackpot"):
        room = replace(
            room, pattern=pick_pattern(game, bool(room.free), "coverall", "Jackpot pattern")
        )
        jackpot = Jackpot(cached(best_outcome, room, games_within(QUICK_WORK, room, 200_000), rng))
        usual = jackpot.calls_for(JACKPOT_ODDS.default) or jackpot.outcome.calls.quantile(0.01)
        calls = controls.number(replace(JACKPOT_CALLS, default=usual, high=game.balls))
        wanted = controls.number(JACKPOT_ODDS)

    if jackpot.is_bound(calls) or jackpot.chance(calls).value:
        chance = f"The chance that someone gets {room.goal.label} within {calls} calls is"
        answer(f"{chance} **{_odds(jackpot, calls)}**.", "chance")
    else:
        answer(
            f"No one can get {room.goal.label} within {phrases.counted(calls, 'call')}.", "chance"
        )
    if most := jackpot.calls_for(wanted):
        advice = f"set it at **{phrases.counted(most, 'call')}**, which is {_odds(jackpot, most)}"
    else:
        advice = "choose a harder pattern: even the quickest win is likelier than that"
    answer(f"For 1 in {wanted:,} or rarer, {advice}.", "advice")
    _jackpot_chart(jackpot)


def _odds(jackpot: Jackpot, calls: int) -> str:
    chance = jackpot.chance(calls)
    if jackpot.is_bound(calls):
        return f"at most {phrases.one_in(chance.value, 3)}" if chance.value else "nil"
    return phrases.odds(chance) + " (exact)" * chance.exact


def _jackpot_chart(jackpot: Jackpot) -> None:
    counts = range(jackpot.outcome.calls.quantile(0.9) + 1)
    rows = [(calls, jackpot.chance(calls).value, _odds(jackpot, calls)) for calls in counts]
    data = pl.DataFrame(rows, ["calls", "chance", "odds"], orient="row").filter(
        pl.col("chance") > 0
    )
    shown = data.filter(pl.col("chance") > 1e-9)
    hover: charts.Trace = {"text": list(shown["odds"]), "hovertemplate": "%{text}<extra></extra>"}
    traces = [
        charts.line("Odds", shown["calls"], 1 / shown["chance"], mode="lines+markers", **hover)
    ]
    axes = charts.axis("Won within so many calls"), charts.axis("Odds: 1 in…", log=True)
    charts.show(charts.figure(traces, *axes, 300), "jackpot", data)


def _tile(plan: PatternPlan, seconds: float) -> str:
    room, ties = plan.outcome.room, plan.outcome.tie_rate
    chance = phrases.rough_percent(ties.value) if ties.exact else phrases.percent(ties)
    return (
        f'<div class="plan"><img src="{pattern_picture(room.pattern, room.rules)}" alt=""><div>'
        f"<b>{room.goal.title}</b><br>"
        f"Typically {plan.minutes(0.5, seconds):.1f} min, "
        f"9 in 10 by {plan.minutes(0.9, seconds):.1f}<br>"
        f"Ties: {chance}. Have {phrases.counted(plan.prizes, 'prize')} ready.</div></div>"
    )
