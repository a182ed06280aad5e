"""Cached engine calls, with a progress bar that also lets Streamlit stop them."""

import time
from collections.abc import Callable, Hashable
from threading import Semaphore
from typing import Any, ParamSpec, TypeVar, cast

import streamlit as st

from bingo.compiled.jit import is_compiling
from bingo.runner import reporting, taking_turns
from bingo.ui.shell.memory import trim_heap

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_QUIET_SECONDS, _UPDATE_SECONDS = 0.3, 0.15
_COMPILING = "This server is new, and is compiling the code that this needs. That happens once."


def cached(
    function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Call the engine, sharing the result between visitors."""
    # Arrays and tables are not hashable, and their repr is cut short, so they cannot be keys.
    hash((args, *kwargs.values()))
    key = f"{function.__module__}.{function.__qualname__}{args}{kwargs}"
    return cast(Result, _shared(key, lambda: function(*args, **kwargs)))


def for_this_visitor(name: str, key: Hashable, job: Callable[[], Result], keep: int = 1) -> Result:
    """Keep a job's latest few results in the visitor's own session, and nowhere else."""
    results: dict[Hashable, Result] = _own_results().setdefault(name, {})
    if key in results:
        st.empty()  # where the bar was, so that what follows keeps its place
    else:
        if len(results) >= keep:
            del results[next(iter(results))]
        results[key] = with_progress(job)
    return results[key]


def keep_results_for(page: str) -> None:
    """Let go of the visitor's own results when they go to another page."""
    if st.session_state.get("results-for", page) != page:
        _own_results().clear()
    st.session_state["results-for"] = page


def in_turn(turns: Semaphore, job: Callable[[], Result]) -> Result:
    """Run a job that takes much memory, once there is room for it."""
    with taking_turns(turns):
        return job()


def with_progress(job: Callable[[], Result]) -> Result:
    """Run a job. Streamlit can stop a script only while it draws, which the bar does."""
    bar = st.empty()
    long_from = due = time.monotonic() + _QUIET_SECONDS

    def report(share: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            bar.progress(share, _COMPILING if is_compiling() else "Working…")
            due = time.monotonic() + _UPDATE_SECONDS

    with reporting(report):
        try:
            return job()
        finally:
            if time.monotonic() > long_from:
                trim_heap()
            bar.empty()


@st.cache_resource(scope="session", show_spinner=False)
def _own_results() -> dict[str, dict[Hashable, Any]]:
    """Unlike the session's state, this is freed as soon as the visitor goes."""
    return {}


@st.cache_data(max_entries=300, max_size="12MB", show_spinner=False)
def _shared(key: str, _job: Callable[[], Any]) -> Any:
    # The bar must be made inside the cached function, or a cache hit fails to replay it.
    return with_progress(_job)
