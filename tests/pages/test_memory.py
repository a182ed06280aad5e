import pytest

from bingo.exact import exact_odds, states
from bingo.rooms import Room
from bingo.ui.shell import caching, memory
from tests.pages.visiting import visit


@pytest.mark.parametrize(("left", "kept"), [(300, {"line", "nine-pack"}), (20, {"line"})])
def test_a_server_that_is_short_of_memory_drops_only_large_states(left, kept, monkeypatch):
    monkeypatch.setattr(states, "_kept", {})
    monkeypatch.setattr(memory, "megabytes_left", lambda: left)
    monkeypatch.setattr(states, "_closed_until", 0)
    rooms = [Room("75", pattern, 2) for pattern in ("line", "nine-pack")]
    before = [exact_odds(room).tie_rate.value for room in rooms]
    memory.make_room()
    assert [exact_odds(room).tie_rate.value for room in rooms] == pytest.approx(before, rel=1e-10)
    assert {pattern.name for _, pattern in states._kept} == kept


def test_a_visitors_own_results_last_until_they_go_to_another_page(monkeypatch):
    results = {}
    monkeypatch.setattr(caching, "_own_results", lambda: results)
    page = visit("shuffles?size=3")
    assert (before := dict(results))
    page.run()
    assert all(results[name] is before[name] for name in before)
    page.switch_page("pages/planner.py").run()
    assert not results
