"""The chart of a seed's win rates.

It is HTML, unlike the other charts: Plotly would take a third of the time of each step between
seeds, and is the largest download of a first visit.
"""

import math
from collections.abc import Mapping

import polars as pl
import streamlit as st

from bingo import phrases
from bingo.estimates import Estimate
from bingo.itadaki.deals import PLAYERS
from bingo.itadaki.odds import Odds
from bingo.ui import charts

_USUAL_TENTHS = 4  # one scale for nearly all seeds, so that they can be compared by eye
_THINNEST_INTERVAL = 0.002  # about two pixels


def show_rates(by_draw: Mapping[str, Odds]) -> None:
    """Each player's win rate: under the biased draw in the player's colour, and fair in grey."""
    rates = {
        (player, draw): odds.win_rate(player)
        for player in PLAYERS
        for draw, odds in by_draw.items()
    }
    highest = min(1, max(rate.value + rate.margin for rate in rates.values()))
    tenths = max(_USUAL_TENTHS, math.ceil(10 * highest))
    rows = "".join(
        f'<div class="who">{player.title()}</div><div class="track">'
        f"{''.join(_bar(player, draw, rates[player, draw]) for draw in by_draw)}</div>"
        for player in PLAYERS
    )
    ticks = "".join(
        f'<span style="--at:{tenth / 10}">{10 * tenth}%</span>'
        for tenth in range(0, tenths + 1, 1 if tenths <= 5 else 2)
    )
    st.html(
        f'<figure class="rates" style="--tenths:{tenths}"><figcaption>'
        f"{charts.DRAW_NAMES[next(iter(by_draw))]} in colour, a fair draw in grey</figcaption>"
        f'{rows}<div class="ticks" aria-hidden="true">{ticks}</div>'
        '<div class="axis">Win rate</div></figure>'
    )
    charts.offer_csv("win-rates", lambda: _data(rates), "Chart data")


def _bar(player: str, draw: str, rate: Estimate) -> str:
    colour = charts.GREY if draw == "fair" else charts.PLAYER_COLOURS[player]
    low, high = max(0, rate.value - rate.margin), min(1, rate.value + rate.margin)
    interval = '<i class="interval"></i>' * (rate.margin > _THINNEST_INTERVAL)
    words = f"{charts.DRAW_NAMES[draw]}: {phrases.percent(rate)}"
    return (
        f'<div class="rate" role="img" aria-label="{words}" title="{words}" '
        f'style="--at:{rate.value:.4f};--low:{low:.4f};--high:{high:.4f};--colour:{colour}">'
        f'<i class="bar"></i>{interval}<span>{rate.value:.1%}</span></div>'
    )


def _data(rates: Mapping[tuple[str, str], Estimate]) -> pl.DataFrame:
    rows = [(*key, rate.value, rate.margin) for key, rate in rates.items()]
    return pl.DataFrame(rows, ["player", "draw", "win_rate", "margin"], orient="row")
