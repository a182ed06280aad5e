"""Charts for planning a game: its length by pattern, and a jackpot's odds."""

import numpy as np

from bingo._support.frames import Figure
from bingo.planning import Jackpot, Plan
from bingo.plots import palette
from bingo.plots.parts import Trace, axis, bars, figure, line, points

_LONGEST_ODDS = 1e9


def plan_chart(plan: Plan, minutes: float, seconds_a_call: float) -> Figure:
    """A bar for each pattern's typical length, and a mark where nine games in ten are over."""
    table = plan.to_frame(minutes, seconds_a_call)
    titles = np.array([each.outcome.room.goal.title for each in plan.values()])
    groups = {"Fits": (table.fits, palette.MAIN), "Too long": (~table.fits, palette.GREY)}
    typical: Trace = {"orientation": "h", "hovertemplate": "Typically %{x} min<extra></extra>"}
    traces = [
        bars(name, table.typical_minutes[rows], titles[rows], colour, **typical)
        for name, (rows, colour) in groups.items()
        if rows.any()
    ]
    traces.append(points("9 in 10 are over", table.nine_in_ten_minutes, titles, palette.SECOND))
    chart = figure(
        traces,
        axis("Minutes that a typical game takes", ".1f", rangemode="tozero"),
        axis("Pattern", categoryarray=titles[::-1], dtick=1),
        110 + 19 * len(titles),
        hovermode="y unified",
        barmode="overlay",
    )
    if minutes < 3 * table.nine_in_ten_minutes.max():  # or else the bars would be squeezed flat
        style = {"color": palette.THIRD, "dash": "dot", "width": 2}
        chart.add_vline(minutes, line=style, name="Your time", showlegend=True)
    return chart


def jackpot_chart(jackpot: Jackpot, chosen: int | None = None) -> Figure:
    """The odds by calls allowed, up to where nine games in ten are over."""
    table = jackpot.to_frame()
    last = max(jackpot.outcome.calls.quantile(0.9), chosen or 0)
    table = table[table.calls.le(last) & (table.one_in.lt(_LONGEST_ODDS) | table.calls.eq(chosen))]
    hover: Trace = {
        "text": [jackpot.odds(calls) for calls in table.calls],
        "hovertemplate": "%{text}<extra></extra>",
    }
    traces = [line("Odds", table.calls, table.one_in, mode="lines+markers", **hover)]
    if len(own := table[table.calls == chosen]):
        look: Trace = {"marker": {"size": 13, "color": palette.SECOND}, "hoverinfo": "skip"}
        traces.append(points("Your jackpot", own.calls, own.one_in, **look))
    return figure(traces, axis("Won within so many calls"), axis("Odds: 1 in…", log=True), 300)
