import os
import re
import shutil
import subprocess
import sys
from urllib.parse import parse_qs

import plotly.io
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from streamlit.testing.v1 import AppTest

from bingo._support import paths
from bingo.itadaki import atlas, findings, odds
from bingo.settings.kinds import Text
from bingo.ui.shell.frame import script_of
from bingo.ui.widgets.text import plain
from tests.settings.declared import SETTINGS

# Each view, with the parameters that it reads.
ROOM = "game pattern cards games free same-cards draw rng tab"
VIEWS = {
    "home": "",
    "seed_explorer": "seed games draw holder rng tab histogram find-player find",
    "seed_explorer?tab=watch": "replay call",
    "seed_explorer?tab=what-if": "player card",
    "atlas": "draw sort player win-rate gap run",
    "findings": "",
    "sandbox": f"{ROOM} compare cumulative",
    "sandbox?tab=variance&until=1": "sample within",
    "sandbox?tab=room-size&game=30": "",
    "planner?game=30": "players cards-each seconds minutes rng free tab",
    "planner?tab=jackpot&game=30": "pattern calls odds",
    "shuffles?timings=5": "size passes mode trials rng tab",
    "shuffles?tab=fairness&size=4": "shuffle timings",
    "shuffles?tab=code": "",
    "card_maker": "game count strips method columns free rng title paper per-page tab",
    "card_maker?tab=claim": "id called",
    "card_maker?tab=generator": "",
    "card_check": "game rng sample tab",
    "card_check?tab=fairness": "pattern",
}
FREE_TEXT = {s.name for s in SETTINGS if isinstance(s, Text)} - {"pattern"}
MARKUP = '<b>x</b> [x](//x) ![](x) :red[x] $x$ `x` "www.x.y"'
NONSENSE = st.sampled_from(
    ["", "9" * 5000, "-1", "1e999", "nan", MARKUP, "種子", "٣", "\0", ["1", "2"]]
)


def visit(address, **more):
    name, _, query = address.partition("?")
    app = AppTest.from_file(paths.APP_ROOT / "app.py", default_timeout=120).switch_page(
        script_of(name)
    )
    app.query_params.update(parse_qs(query) | more)
    return checked(app.run())


def checked(app):
    assert not app.exception, app.exception[0].stack_trace
    return app


def words(app):
    kinds = ("markdown", "caption", "warning", "error", "info", "success")
    return " ".join(each.value for kind in kinds for each in app.get(kind)).replace("\\", "")


def html(app):
    return " ".join(each.proto.body for each in app.get("html"))


@pytest.mark.parametrize("address", VIEWS)
def test_every_view_answers_on_arrival(address):
    app = visit(address)
    assert app.main.markdown[0].value.endswith(".")
    assert (list(app.warning), list(app.error)) == ([], [])
    for chart in app.get("plotly_chart"):
        figure = plotly.io.from_json(chart.proto.spec)  # raises on any setting that Plotly lacks
        assert all(axis.title.text for axis in (figure.layout.xaxis, figure.layout.yaxis))


@pytest.mark.parametrize("address", [address for address, names in VIEWS.items() if names])
@settings(max_examples=10, phases=[Phase.generate])
@given(data=st.data())
def test_nonsense_in_every_parameter_gives_a_notice_and_the_default(address, data):
    values = {name: data.draw(NONSENSE) for name in VIEWS[address].split()}
    app = visit(address, **values)
    notices = [each.value.replace("\\", "") for each in app.warning]
    for name in values.keys() - FREE_TEXT:
        assert any(name in notice.lower() for notice in notices), (name, notices)
    assert app.tabs or "<table" in html(app)
    assert "<b>x" not in html(app)
    for each in (*app.warning, *app.error, *app.markdown):
        assert "(//x)" not in re.sub("`[^`]*`", "", each.value)


def test_every_setting_is_covered_by_the_nonsense_test():
    names = {each.name for each in SETTINGS}
    assert names <= {name for names in VIEWS.values() for name in names.split()} | {"until"}


def test_echoed_text_becomes_code():
    assert plain('Bad "[x](y) `z`" *here*.') == r"Bad `[x](y) 'z'` \*here\*\."


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("seed_explorer?seed=1F68", "Seed 1F68 favours **Blue**"),
        ("seed_explorer?games=1", "favours no one clearly"),
        ("seed_explorer?tab=watch&call=50&holder=nobody&draw=fair", "Bingo on call"),
        (
            "seed_explorer?tab=what-if&card=" + "1 11 21 31 41 " * 5,
            "row 2, column B, 1 is a repeat",
        ),
        ("atlas?win-rate=44-45", "No card matches"),
        ("seed_explorer?games=1&histogram=1", "From 1 game"),
        ("sandbox?games=2&tab=variance&sample=2", "An experiment of 2 games"),
        ("sandbox?game=30&pattern=wild-100-000-000&cards=999", "**1.00 calls**"),
        ("sandbox?cards=1", "**41.37 calls**"),
        ("sandbox?cards=3&games=1&compare=100000", "**32.91 calls**"),
        ("sandbox?cards=500", "**12.07 calls** on average, and **27%** of games tie"),
        ("sandbox?game=90&tab=room-size", "only one card has an exact answer"),
        ("sandbox?game=50&free=1&games=1&tab=variance", "One game has no spread"),
        ("sandbox?cards=100000&games=1000000000&game=30", "command `bingo simulate`"),
        ("sandbox?pattern=drawn-00000-00000-00100-00000-00000", "free centre alone"),
        ("planner?players=1&cards-each=1&tab=jackpot&calls=50", "**1 in 212,085 (exact)**"),
        ("planner?game=90", "expect one line after"),
        ("planner?game=90&tab=jackpot&calls=30", "at most 1 in"),
        ("planner?game=30&minutes=0.5&seconds=120", "no pattern fits"),
        ("shuffles?passes=5&mode=interpreted&timings=5", "Mike Pope"),
        ("shuffles?size=200&tab=fairness", "up to 100 cards"),
        ("sandbox?game=30&pattern=wild-100-000-000&cards=99999&tab=room-size", "winners on"),
        ("sandbox?game=30&pattern=wild-100-000-000&cards=999&tab=variance", "± 0.00 calls"),
        ("shuffles?tab=fairness&size=3&trials=100&shuffle=sattolo", "biased"),
        ("sandbox?cards=100000&games=1", "**over 99%** of games tie"),
        ("shuffles?tab=fairness&shuffle=riffle", "**pass 7**"),
        ("card_maker?game=90&strips=1&count=5000", "up to 1,666"),
        ("card_maker?title=宾果", "cannot be printed"),
        ("card_check?sample=faulty&tab=fairness", "more uneven than random cards"),
    ],
)
def test_what_a_view_says(address, expected):
    assert expected in words(visit(address))


def test_the_default_explorer_computes_nothing(monkeypatch):
    monkeypatch.setattr(odds, "count_games", pytest.fail)
    app = visit("seed_explorer?seed=FFFF")
    checked(next(button for button in app.button if button.label == "Next").click().run())
    assert "Seed 0000" in words(app)
    assert "Rank of 262,144" in html(app)


def test_home_explorer_and_atlas_compile_nothing(tmp_path):
    code = (
        "import bingo.ui.shell.frame; bingo.ui.shell.frame.warm_up = lambda: None\n"
        "from tests.pages.test_pages import visit\n"
        "for name in ('home', 'seed_explorer?seed=86DB', 'atlas'): visit(name)"
    )
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], cwd=paths.APP_ROOT, env=environment, check=True)
    assert list(tmp_path.iterdir())
    assert not list(tmp_path.rglob("*.nbi"))


def test_find_my_seed_says_when_seeds_give_one_deal():
    app = visit("seed_explorer?find=3,11,22,31,41,4,12,24,33,44,5,13,25")
    app.button(key="Find my seed").click()
    assert "seeds all give the same four cards" in words(checked(app.run()))
    assert "86DB" in [button.label for button in app.button]


def test_a_mistyped_seed_keeps_the_view_and_the_text():
    app = visit("seed_explorer?seed=86DB")
    checked(app.text_input(key="seed").set_value("86DZ").run())
    assert "four hex digits" in app.error[0].value
    assert (app.text_input(key="seed").value, "Seed 86DB" in words(app)) == ("86DZ", True)


def test_changing_the_game_drops_a_pattern_that_no_longer_fits():
    app = visit("sandbox?pattern=plus&free=1")
    checked(app.selectbox(key="game").set_value("80").run())
    assert (app.selectbox(key="pattern").value, list(app.warning)) == ("line", [])


def test_pasted_names_stay_text():
    app = visit("card_check")
    rows = (f"{name};1;11;21;2;12;22;3;13;23" for name in ("<b>x</b>", "[x](//x)", "=1+1"))
    checked(app.text_area(key="pasted").set_value("\n".join(rows)).run())
    assert "3 cards for 30-ball, with **2 problems**" in words(app)
    assert "&lt;b&gt;x" in html(app)
    assert "<b>x" not in html(app)


@pytest.mark.parametrize("state", ["missing", "damaged"])
def test_a_bad_atlas_tells_how_to_rebuild_it_and_stops_no_other_page(state, tmp_path, monkeypatch):
    shutil.copy(paths.DATA / "study.json", tmp_path)
    if state == "damaged":
        (tmp_path / "atlas-step.parquet").write_bytes(
            (paths.DATA / "atlas-step.parquet").read_bytes()[:9999]
        )
    monkeypatch.setattr(paths, "DATA", tmp_path)
    for table in (atlas._atlas, atlas.card_table, findings.run_worth):
        table.cache_clear()
    for address in ("atlas", "findings", "home"):
        message = visit(address).error[0].value
        assert f"is {state}" in message
        assert "bingo sweep --seeds 0000-FFFF --games 1000000 --draw step" in message
    assert "favours **Blue**" in words(visit("seed_explorer"))


def test_each_order_of_a_small_deck_is_told_by_name():
    shown = html(visit("shuffles?tab=fairness&size=3&shuffle=sattolo"))
    told = dict(
        re.findall(r"Order of the deck: (\w+)&#10;Seen: [\d.%]+&#10;Exact: ([\d.]+)", shown)
    )
    assert len(told) == 6
    assert {order for order, share in told.items() if share == "50.00"} == {"BCA", "CAB"}
