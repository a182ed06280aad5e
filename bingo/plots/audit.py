"""Figures of a log of draws."""

import math

import numpy as np

from bingo._support.arrays import Floats
from bingo._support.frames import Figure
from bingo.audit import Audit, Coincidence
from bingo.plots import palette, parts

ALARM = "#D0382F"
_MOST_CELLS = 100  # along a heat map's side


def balls(audit: Audit) -> Figure:
    """Each ball against the band that chance allows."""
    table = audit.ball_columns()
    number, seen, due = table["ball"], table["seen"], table["due"]
    outside = (seen < table["low"]) | (seen > table["high"])
    noun = audit.noun.title()
    hover = f"{noun} %{{x}} came %{{customdata[0]:,}} times, and was due %{{customdata[1]:,.1f}}"
    hover = f"{noun} %{{x}}: %{{y:.3f}} times its fair odds" if audit.whole else hover
    traces = [parts.band("What chance allows", number, table["low"] / due, table["high"] / due)]
    for name, own, colour in (("Within it", ~outside, palette.MAIN), ("Outside", outside, ALARM)):
        if own.any():
            counts = np.column_stack([seen, due])[own]
            more = {"customdata": counts, "hovertemplate": f"{hover}<extra></extra>"}
            traces.append(parts.points(name, number[own], (seen / due)[own], colour, **more))
    if 0 < outside.sum() <= 10:
        labels = {"text": [f" {each}" for each in number[outside]], "textposition": "middle right"}
        traces[-1] |= labels | {"mode": "markers+text", "marker": {"color": ALARM, "size": 11}}
    axes = parts.axis(noun, zeroline=False), parts.axis("Times its due", ".2f", zeroline=False)
    fair = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": 1, "y1": 1, "layer": "below"}
    fair["line"] = {"color": palette.GREY, "width": 1}
    return parts.figure(traces, *axes, 340, hovermode="closest", shapes=[fair])


def heat_map(audit: Audit, table: str) -> Figure:
    """Where each ball lands, or which comes after it. Noise stays pale where counts allow."""
    ratios, noun = audit.times_fair(table), audit.noun
    block = math.ceil(audit.balls / _MOST_CELLS)
    ratios = _in_blocks(ratios, block) if block > 1 else ratios
    noise = audit.balls / math.sqrt(audit.calls) / block
    typical = float(np.quantile(np.nan_to_num(abs(ratios - 1)), 0.99))
    reach = max(6 * noise, typical)
    below = min(reach, 1)  # no count is under zero
    # A cell on its due is nearly clear, and so shows the page in either theme.
    colours = [
        [0, f"rgba(36,112,214,{below / reach:.2f})"],
        [below / (below + reach), "rgba(150,150,160,0.08)"],
        [1, "rgb(232,105,30)"],
    ]
    across = "Place in the order" if table == "positions" else f"{noun.title()} straight after it"
    trace = {
        "type": "heatmap",
        "z": ratios.astype(np.float32),
        "x0": 1 if table == "positions" else audit.first,
        "y0": audit.first,
        "dx": block,
        "dy": block,
        "zmin": 1 - below,
        "zmax": 1 + reach,
        "colorscale": colours,
        "colorbar": {
            "title": {"text": "Times its due", "side": "right"},
            "thickness": 10,
            "tickvals": [1 - below, 1, 1 + reach],
            "tickformat": ".2~f",
        },
        "hoverongaps": False,
        "hovertemplate": f"{noun.title()} %{{y}}<br>{across}: %{{x}}<br>"
        "%{z:.2f} times its due<extra></extra>",
    }
    bare: parts.Axis = {"showgrid": False, "zeroline": False}
    bare |= {"dtick": 1} if audit.balls < 12 else {}
    axes = parts.axis(across, **bare), parts.axis(noun.title(), autorange="reversed", **bare)
    return parts.figure([trace], *axes, 380, hovermode="closest")


def coincidence(result: Coincidence) -> Figure:
    """The chance for someone, beside the chance for one who was named."""
    table = result.to_frame()
    axes = parts.axis("Happens to"), parts.axis("Share of evenings", ".2%")
    return parts.figure([parts.bars("Chance", table["happens_to"], table["chance"])], *axes)


def _in_blocks(ratios: Floats, block: int) -> Floats:
    edges = np.arange(0, len(ratios), block)
    sums, cells = (
        np.add.reduceat(np.add.reduceat(each, edges, axis=0), edges, axis=1)
        for each in (np.nan_to_num(ratios), np.isfinite(ratios).astype(float))
    )
    return np.asarray(sums / np.where(cells > 0, cells, np.nan))
