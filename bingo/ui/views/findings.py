"""Findings: the study's open questions, answered from the atlas."""

import streamlit as st

from bingo._support import phrases
from bingo.itadaki import findings
from bingo.itadaki.atlas import load_atlas
from bingo.itadaki.comparison import Comparison, compare_with_study
from bingo.itadaki.export import quadruples_csv
from bingo.itadaki.findings import Finding
from bingo.itadaki.published import study
from bingo.plots import palette
from bingo.ui.widgets import charts, tables
from bingo.ui.widgets.downloads import download
from bingo.ui.widgets.text import answer

COLOURS = palette.DRAW_COLOURS | palette.PLAYER_COLOURS
COLOURS |= {"agrees": palette.GREY, "does not agree": palette.SECOND}


def bars_of(finding: Finding) -> list[charts.Trace]:
    """A series of bars for each series in the finding's table."""
    return [
        charts.bars(
            palette.DRAW_NAMES.get(name, name.capitalize()),
            rows["label"],
            rows["value"],
            COLOURS[name],
            rows["margin"] if rows["margin"].count() else None,
        )
        for (name,), rows in finding.table.group_by("series", maintain_order=True)
    ]


def show_finding(name: str, finding: Finding, across: str, up: str, form: str = ".2f") -> None:
    """A question, its answer and its chart."""
    st.header(finding.question, anchor=name)
    words, picture = st.columns([2, 3], gap="large")
    with words:
        answer(finding.answer, name)
        st.write(finding.detail)
    with picture:
        axes = charts.axis(across, type="category"), charts.axis(up, form)
        chart = charts.figure(bars_of(finding), *axes, 280)
        if finding.table["label"].is_unique().all():  # the axis already names each bar
            chart.update_layout(barmode="overlay", showlegend=False)
        charts.show(chart, name, finding.table)


def measured_text(compared: Comparison) -> str:
    """An exact count, or an estimate with its interval."""
    measured = compared.measured
    return f"{measured.value:,.0f}" if measured.exact else phrases.with_margin(measured)


def difference_text(compared: Comparison) -> str:
    """The difference with its sign: in full for counts, and otherwise to two digits."""
    gap = compared.difference
    return "+" * (gap > 0) + (
        f"{gap:,.0f}" if compared.measured.exact else phrases.significant(gap)
    )


def show_comparison(finding: Finding) -> None:
    """Published beside measured."""
    st.header(finding.question, anchor="study")
    answer(finding.answer, "study")
    st.write(
        f"{finding.detail} The published figures are from [{study()['credit']}]({study()['url']})."
    )
    compared = compare_with_study()
    numbers = {each.figure: str(at) for at, each in enumerate(compared, 1)}
    traces = [
        trace | {"x": [numbers[x] for x in trace["x"]], "hovertext": trace["x"]}
        for trace in bars_of(finding)
    ]
    across = charts.axis("Figure, as numbered below", type="linear")
    up = charts.axis("Difference, % (cut at ±50)", "+.1f", range=[-50, 50])
    charts.show(charts.figure(traces, across, up, 260, barmode="overlay"), "study", finding.table)
    rows = [
        {
            "Figure": f"{numbers[each.figure]}. {each.figure}",
            "Published": f"{each.published:,}",
            "Measured": measured_text(each),
            "Difference": difference_text(each),
            "Verdict": each.verdict,
        }
        for each in compared
    ]
    tables.table("published-and-measured", rows)


def show() -> None:
    """Draw the page."""
    answer(
        f"What **{load_atlas().games_played / 1e9:.0f} billion games** over every seed of Itadaki "
        "Street 2 say about the questions that Krokodyl's study left open."
    )
    show_finding("runs", findings.run_worth(), "Run on the card", "Win rate added, points")
    show_finding("paradox", findings.paradox(), "Winning line", "Share of games, %")
    show_finding(
        "centre", findings.free_centre(), "Tenth of all cards, worst to best", "Gain, points"
    )
    show_finding("seats", findings.seats(), "Seat", "Points above the mean", ".4f")
    show_finding("quadruples", findings.quadruples(), "Seat", "Quadruples seen", ",.0f")
    download("Which seeds allow one, as CSV", "quadruple-seeds.csv", quadruples_csv)
    show_finding("repair", findings.repair(), "Draw", "Mean gap, points")
    show_comparison(findings.against_study())
