import pytest

from bingo.ui.shell import allowance, caching
from tests.pages.visiting import visit


@pytest.mark.parametrize(("left", "drops"), [(300, 0), (100, 0), (20, 1)])
def test_a_page_frees_exact_states_only_when_the_server_is_nearly_full(left, drops, monkeypatch):
    calls = []
    monkeypatch.setattr(allowance, "drop_large_states", lambda: calls.append(1))
    monkeypatch.setattr(allowance, "megabytes_left", lambda: left)
    visit("home")
    assert len(calls) == drops


def test_a_visitors_own_results_last_until_they_go_to_another_page(monkeypatch):
    results = {}
    monkeypatch.setattr(caching, "_own_results", lambda: results)
    page = visit("shuffles?size=3")
    assert (before := dict(results))
    page.run()
    assert all(results[name] is before[name] for name in before)
    page.switch_page("pages/planner.py").run()
    assert not results
