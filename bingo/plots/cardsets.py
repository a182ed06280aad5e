"""Charts of a card set: prize shares, number use, and how tickets are dealt."""

from html import escape

import numpy as np

from bingo._support.frames import Figure
from bingo.cardsets import Claim, SetFairness
from bingo.cardsets.methods import MethodComparison
from bingo.plots import palette
from bingo.plots.parts import Trace, axis, bars, figure, line, points

_AT_EACH_END = 150


def shares_chart(found: SetFairness) -> Figure:
    """Each card's share of the prizes, from the best card to the worst."""
    table = found.to_frame()
    count = len(table)
    shown = table[(table["rank"] <= _AT_EACH_END) | (table["rank"] > count - _AT_EACH_END)]
    hover: Trace = {
        "text": [escape(card[:40], quote=False) for card in shown.card],
        "hovertemplate": "Card %{text}: %{y}<extra></extra>",
    }
    colours = np.where(shown.card.isin(found.noticeable), palette.SECOND, palette.MAIN)
    traces = [
        points("Prize share", shown["rank"], shown.share, list(colours), shown.margin, **hover),
        line("An equal share", [1, count], [1 / count] * 2, palette.GREY, dash="dot"),
    ]
    across = "Cards, best to worst" + f" (the {_AT_EACH_END} at each end)" * (len(shown) < count)
    up = axis("Prize share", ".3%", rangemode="tozero")
    return figure(traces, axis(across), up, 300, hovermode="closest")


def number_use_chart(found: SetFairness) -> Figure:
    """How many cards hold each number, or each word."""
    use = found.numbers
    colours = [palette.SECOND if unusual else palette.MAIN for unusual in use["unusual"]]
    words = {"hovertext": [escape(word, quote=False) for word in found.words]}
    traces = [
        bars("Cards that hold it", use["number"], use["cards"], colours, **words),
        line("Expected", use["number"], use["expected"], palette.GREY),
    ]
    across = "Word, by its place in the list" if found.words else "Number"
    return figure(traces, axis(across), axis("Cards", ",.1~f"), 280)


def claim_chart(claim: Claim) -> Figure:
    """The call on which the card completed each pattern."""
    table = claim.to_frame()
    trace = bars("Completed on call", table.call, table.prize, orientation="h")
    axes = axis("Completed on call"), axis("Pattern", autorange="reversed")
    return figure([trace], *axes, 110 + 24 * len(table), hovermode="y unified")


def methods_chart(found: MethodComparison) -> Figure:
    """Tickets by their count of full columns, for each way of dealing."""
    traces = []
    for method, colour in (("uniform", palette.MAIN), ("cover", palette.SECOND)):
        own = found.table.filter(method=method)
        full, group = own["full_columns"], {"offsetgroup": method}
        diamonds = {
            "marker": {"symbol": "diamond", "size": 10, "color": palette.THIRD},
            "legendgroup": "exact",
            "showlegend": method == "cover",
        }
        traces += [
            bars(f"{method.title()}, measured", full, own["measured"], colour, own["margin"])
            | group,
            points("Exact", full, own["exact"]) | diamonds | group,
        ]
    axes = axis("Columns that hold three numbers", type="category"), axis("Share of tickets", ".2%")
    return figure(traces, *axes, scattermode="group")
