"""Figures of all deals at once."""

import numpy as np
import polars as pl

from bingo._support.frames import Figure
from bingo.itadaki.findings import Chart
from bingo.plots.palette import DRAW_COLOURS, DRAW_NAMES, PLAYER_COLOURS
from bingo.plots.parts import axis, bars, figure, points


def win_rate_histogram(shares: pl.DataFrame) -> Figure:
    """All cards' win rates, from `win_rate_shares` of one or more draws."""
    traces = [
        bars(DRAW_NAMES[draw], own["win_rate"], own["share"], DRAW_COLOURS[draw], opacity=0.75)
        for (draw,), own in shares.group_by("draw", maintain_order=True)
    ]
    axes = axis("A card's win rate", ".2%"), axis("Share of cards", ".2%")
    return figure(traces, *axes, 380, barmode="overlay", bargap=0)


def deal_scatter(cards: pl.DataFrame) -> Figure:
    """A point for each card of a search, with its seed as the custom data."""
    size = float(np.interp(len(cards), [50, 5_000], [9, 3.5]))
    traces = [
        points(
            player.title(),
            own["win_rate"].cast(pl.Float32),
            (100 * own["gap"]).cast(pl.Float32),
            type="scattergl",  # SVG takes seconds over 37,440 points
            marker={"color": colour, "size": size, "opacity": 0.7},
            customdata=own["seed"].cast(pl.UInt16).to_numpy(),
            hovertemplate="Seed %{customdata:04X}<br>Wins %{x}, gap %{y}",
        )
        for player, colour in PLAYER_COLOURS.items()
        if len(own := cards.filter(player=player))
    ]
    axes = axis("The card's win rate", ".2%"), axis("The seed's gap, points", ".1f")
    chart = figure(traces, *axes, 380, hovermode="closest", showlegend=True)
    return chart.update_layout(legend_itemsizing="constant")


def finding_bars(chart: Chart) -> Figure:
    """A finding's chart, with a series for each draw."""
    across, up, table = chart
    traces = [
        bars(
            DRAW_NAMES[draw],
            own["label"],
            own["value"],
            DRAW_COLOURS[draw],
            own["margin"] if own["margin"].count() else None,
        )
        for (draw,), own in table.group_by("draw", maintain_order=True)
    ]
    return figure(traces, axis(across, type="category"), axis(up, ".2f"), 310)
