"""The chart of a seed's win rates.

Like `ui/histogram.py` it is HTML, which keeps steps between seeds quick, and spares a first visit
the download of Plotly.
"""

import math
from collections.abc import Mapping

import polars as pl
import streamlit as st

from bingo._support import phrases
from bingo.estimates import Estimate
from bingo.itadaki.deals import PLAYERS
from bingo.itadaki.odds import Odds
from bingo.plots import palette
from bingo.ui.widgets.downloads import offer_csv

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
        f"{''.join(_bar(player, draw, rates[player, draw], tenths / 10) for draw in by_draw)}</div>"
        for player in PLAYERS
    )
    ticks = "".join(
        f'<span style="--at:{tenth / tenths:.2%}">{10 * tenth}%</span>'
        for tenth in range(0, tenths + 1, 1 if tenths <= 5 else 2)
    )
    st.html(
        f'<figure class="sideways rates" style="--steps:{tenths}"><figcaption>'
        f"{palette.DRAW_NAMES[next(iter(by_draw))]} in colour, a fair draw in grey</figcaption>"
        f'{rows}<div class="ticks" aria-hidden="true">{ticks}</div>'
        '<div class="axis">Win rate</div></figure>'
    )
    offer_csv("win-rates", lambda: _data(rates), "Chart data")


def _bar(player: str, draw: str, rate: Estimate, top: float) -> str:
    colour = palette.GREY if draw == "fair" else palette.PLAYER_COLOURS[player]
    low, high = max(0, rate.value - rate.margin), min(1, rate.value + rate.margin)
    interval = '<i class="interval"></i>' * (rate.margin > _THINNEST_INTERVAL)
    words = f"{palette.DRAW_NAMES[draw]}: {phrases.percent(rate)}"
    return (
        f'<div class="rate" role="img" aria-label="{words}" title="{words}" '
        f'style="--at:{rate.value / top:.2%};--low:{low / top:.2%};--high:{high / top:.2%};'
        f'--colour:{colour}">'
        f'<i class="bar"></i>{interval}<span>{rate.value:.1%}</span></div>'
    )


def _data(rates: Mapping[tuple[str, str], Estimate]) -> pl.DataFrame:
    rows = [(*key, rate.value, rate.margin) for key, rate in rates.items()]
    return pl.DataFrame(rows, ["player", "draw", "win_rate", "margin"], orient="row")
