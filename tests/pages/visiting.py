"""Running a page without a browser."""

from urllib.parse import parse_qs

import plotly.io
from streamlit.testing.v1 import AppTest

from bingo._support.paths import APP_ROOT
from bingo.ui.shell.frame import script_of


def visit(address, **more):
    name, _, query = address.partition("?")
    app = AppTest.from_file(APP_ROOT / "app.py", default_timeout=120).switch_page(script_of(name))
    app.query_params.update(parse_qs(query) | more)
    return checked(app.run())


def checked(app):
    assert not app.exception, app.exception[0].stack_trace
    return app


def labelled(widgets, label):
    """One of `app.button`, `app.text_input` and so on. Keys change as widgets are replaced."""
    return next(each for each in widgets if each.label == label)


def words(app, escapes=False):
    kinds = ("markdown", "caption", "warning", "error", "info", "success")
    text = " ".join(each.value for kind in kinds for each in app.get(kind))
    return text if escapes else text.replace("\\", "")


def html(app):
    return " ".join(each.proto.body for each in app.get("html"))


def figures(app):
    return [plotly.io.from_json(chart.proto.spec) for chart in app.get("plotly_chart")]
