"""How quickly the pages answer in a real browser, beside a trivial page in the same run."""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial

from playwright.sync_api import Browser, Page

from benchmarks import report
from benchmarks.driving import STREAMLIT, chromium, new_page, serving, visit

REPEATS = 21
Action = Callable[[Page, int], None]

# From the click or key to the last change in the page, the redrawn chart included.
_STOPWATCH = """() => {
  for (const kind of ["pointerup", "keydown"])
    addEventListener(kind, () => { window.started = performance.now() }, true);
  new MutationObserver(() => { window.changed = performance.now() }).observe(
    document.querySelector("[data-testid=stMain]"),
    { subtree: true, childList: true, characterData: true, attributeFilter: ["d"] });
}"""
_QUIET = """window.changed > window.started && performance.now() - window.changed > 350
  && document.querySelector("[data-test-script-state=notRunning]")"""


def timed(page: Page, action: Action, turn: int) -> float:
    """The seconds that one action takes to show."""
    action(page, turn)
    page.wait_for_timeout(600)  # looking sooner would take processor time from the page
    page.wait_for_function(_QUIET, polling=300)
    return float(page.evaluate("window.changed - window.started")) / 1000


def opened(browser: Browser, url: str) -> Page:
    """A page with the stopwatch on it."""
    page = new_page(browser)
    visit(page, url)
    page.evaluate(_STOPWATCH)
    return page


def click_next(page: Page, _: int) -> None:
    """Step on."""
    page.get_by_role("button", name="Next").click()


def nudge(key: str, page: Page, turn: int) -> None:
    """Move a slider to and fro."""
    page.locator(f".st-key-{key} input").press("ArrowLeft" if turn % 2 else "ArrowRight")


def type_cards(page: Page, turn: int) -> None:
    """Ask for a card count that is new to the server."""
    page.locator(".st-key-cards input").fill(str([7, 77, 777, 7_777, 77_777][turn]))
    page.locator(".st-key-cards input").press("Enter")


def choose_pattern(page: Page, turn: int) -> None:
    """Ask for a pattern that is new to the server in this room."""
    page.locator(".st-key-pattern").get_by_role("button", name="Open").click()
    page.get_by_role("option").nth(turn + 1).click()


def first_paint(browser: Browser, url: str) -> float:
    """The seconds from asking for an address to the finished page, in a fresh profile."""
    with new_page(browser) as page:
        start = time.perf_counter()
        visit(page, url)
        return time.perf_counter() - start


def compare(name: str, ours: tuple[Page, Action], trivial: tuple[Page, Action]) -> None:
    """The same kind of action on both pages, taking turns. The first two only fill the caches."""
    turns = [(timed(*ours, turn), timed(*trivial, turn)) for turn in range(REPEATS + 2)][2:]
    own, yardstick = map(statistics.median, zip(*turns, strict=True))
    figure = f"{own:.3f} s, {own / yardstick:.2f} times the trivial {yardstick:.3f} s"
    report.result(name, figure, "2 times", own <= 2 * yardstick)


def main() -> None:
    """Measure and print."""
    report.heading("Responsiveness")
    trivial_command = (*STREAMLIT, "benchmarks/trivial_page.py", "--browser.gatherUsageStats=false")
    with chromium() as browser, serving(trivial_command) as plain:
        report.seconds("Cold server: the trivial page", first_paint(browser, plain.url))
        for name in ("", "seed_explorer", "atlas"):
            with tempfile.TemporaryDirectory() as empty, serving(environment={"NUMBA_CACHE_DIR": empty}) as cold:
                report.seconds(f"Cold server, empty cache: /{name}", first_paint(browser, f"{cold.url}/{name}"))

        with serving() as server:
            for name in ("planner", "shuffles"):  # between them they need all that warms up
                first_paint(browser, f"{server.url}/{name}")
            trivial = opened(browser, plain.url)
            explorer = opened(browser, f"{server.url}/seed_explorer")
            compare("Stepping to another seed", (explorer, click_next), (trivial, click_next))
            explorer.close()
            sandbox = opened(browser, f"{server.url}/sandbox")
            ours, theirs = partial(nudge, "cards-slider"), partial(nudge, "height")
            compare("A slider, to a setting seen before", (sandbox, ours), (trivial, theirs))
            slowest = max(timed(sandbox, choose_pattern, turn) for turn in range(15))
            report.seconds("A new pattern, the slowest of 15", slowest, 1)
            visit(sandbox, f"{server.url}/sandbox")
            sandbox.evaluate(_STOPWATCH)
            slowest = max(timed(sandbox, type_cards, turn) for turn in range(5))
            report.seconds("A new card count, the slowest of 5", slowest, 1)
            for name, label in (("shuffles", "Shuffle lab"), ("planner", "Planner")):
                with opened(browser, server.url) as home:
                    link = home.get_by_test_id("stSidebar").get_by_role("link", name=label)
                    taken = timed(home, lambda *_, link=link: link.click(), 0)  # type: ignore[misc]
                    report.seconds(f"From the menu to /{name}, warm", taken, 2)


if __name__ == "__main__":
    main()
