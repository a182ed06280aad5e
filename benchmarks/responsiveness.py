"""How quickly the pages answer in a real browser, beside a trivial page in the same run."""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from playwright.sync_api import Browser, Page

from benchmarks import report
from benchmarks.driving import STREAMLIT, chromium, new_page, rerun, serving, visit

TURNS, WARMING_TURNS = 20, 4
TRIVIAL = (*STREAMLIT, "benchmarks/trivial_page.py")  # it reads this project's config too
NEXT, SLIDER = "button:has-text('Next')", "input[type=range]"
# Each action's address, and the control that it works.
ACTIONS = {
    "Stepping to another seed": ("seed_explorer", NEXT),
    "The seed slider": ("seed_explorer", SLIDER),
    "The slider of a game being watched": ("seed_explorer?tab=watch", ".st-key-call input"),
    "The seed slider, under Watch": ("seed_explorer?tab=watch", SLIDER),
    "The sandbox's card slider": ("sandbox", SLIDER),
    "The card slider, under Variance": ("sandbox?tab=variance", SLIDER),
    "The card slider, under Room size": ("sandbox?tab=room-size", SLIDER),
    "The sample-size slider": ("sandbox?tab=variance", ".st-key-sample-slider input"),
    "The shuffle lab's passes slider": ("shuffles", ".st-key-passes input"),
    "The deck slider, under Fairness": ("shuffles?tab=fairness", SLIDER),
    "The passes slider, for four cards": ("shuffles?tab=fairness&size=4", ".st-key-passes input"),
    "An atlas filter": ("atlas?win-rate=20-36", ".st-key-win-rate input >> nth=1"),
}

# From the click or key until the last change in the page has been painted, images included.
_STOPWATCH = """() => {
  for (const kind of ["pointerup", "keydown"])
    addEventListener(kind, () => { window.started = performance.now() }, true);
  const painted = new MessageChannel();
  painted.port1.onmessage = () => { window.changed = performance.now() };
  const notice = () => requestAnimationFrame(() => painted.port2.postMessage(0));
  const main = document.querySelector("[data-testid=stMain]");
  main.addEventListener("load", notice, true);
  new MutationObserver(notice).observe(
    main, { subtree: true, childList: true, characterData: true, attributeFilter: ["d"] });
}"""
_QUIET = """window.changed > window.started && performance.now() - window.changed > 350
  && document.querySelector("[data-test-script-state=notRunning]")"""


def opened(browser: Browser, url: str, focus: str = "body") -> Page:
    """A page with the stopwatch on it."""
    page = new_page(browser)
    visit(page, url)
    if not page.locator(focus).count():
        with rerun(page):
            page.get_by_text("More options").click()
    page.evaluate(_STOPWATCH)
    page.locator(focus).first.focus()
    return page


def timed(page: Page, action: Callable[[], None]) -> float:
    """The seconds that one action takes to show."""
    action()
    page.wait_for_timeout(600)  # looking sooner would take processor time from the page
    page.wait_for_function(_QUIET, polling=300)
    if page.get_by_test_id("stException").count():
        raise SystemExit(f"An error on {page.url}")
    return float(page.evaluate("window.changed - window.started")) / 1000


def first_paint(browser: Browser, url: str) -> float:
    """The seconds from asking for an address to the finished page, in a fresh profile."""
    with new_page(browser) as page:
        start = time.perf_counter()
        visit(page, url)
        return time.perf_counter() - start


def compare(browser: Browser, name: str, ours: str, trivial: str) -> None:
    """Take turns at an action, and at its like on the trivial page. Sliders go to and fro."""
    address, control = ACTIONS[name]
    keys = ["Enter"] if control == NEXT else ["ArrowRight", "ArrowLeft"]
    with (
        opened(browser, f"{ours}/{address}", control) as page,
        opened(browser, trivial, NEXT if control == NEXT else SLIDER) as yardstick,
    ):
        turns = [
            [timed(each, partial(each.keyboard.press, key)) for each in (page, yardstick)]
            for key in islice(cycle(keys), WARMING_TURNS + TURNS)
        ]
    own, plain = map(statistics.median, zip(*turns[WARMING_TURNS:], strict=True))
    figure = f"{own:.3f} s, {own / plain:.2f} times the trivial {plain:.3f} s"
    report.result(name, figure, "2 times", own <= 2 * plain)


def cold_starts(browser: Browser) -> None:
    """The first request to a server that has compiled nothing."""
    with serving(TRIVIAL) as server:
        report.seconds("Cold server: the trivial page", first_paint(browser, server.url))
    for name in ("", "seed_explorer", "atlas"):
        with (
            tempfile.TemporaryDirectory() as empty,
            serving(environment={"NUMBA_CACHE_DIR": empty}) as server,
        ):
            report.seconds(
                f"Cold server, empty cache: /{name}", first_paint(browser, f"{server.url}/{name}")
            )


def new_settings(browser: Browser, url: str) -> None:
    """Views that the server has not been asked for before."""
    with opened(browser, f"{url}/sandbox") as page:
        times = []
        for cards in ("7", "77", "777", "7777", "77777", "60"):
            page.locator(".st-key-cards input").fill(cards)
            times.append(timed(page, partial(page.keyboard.press, "Enter")))
        report.seconds("A new card count, the slowest of 6", max(times), 1)
        times = []
        for _ in range(15):
            page.locator(".st-key-pattern").get_by_role("button", name="Open").click()
            page.keyboard.press("ArrowDown")
            times.append(timed(page, partial(page.keyboard.press, "Enter")))
        report.seconds("A new pattern, the slowest of 15", max(times), 1)
    for name in ("shuffles", "planner"):
        with opened(browser, url) as page:
            link = page.get_by_test_id("stSidebar").locator(f"a[href$='{name}']")
            report.seconds(f"From the menu to /{name}", timed(page, link.click), 2)


def main() -> None:
    """Measure and print."""
    report.heading("Responsiveness")
    with chromium() as browser:
        cold_starts(browser)
        with serving() as ours, serving(TRIVIAL) as trivial:
            for name in ("planner?players=3", "shuffles?size=9"):  # they need all that warms up
                first_paint(browser, f"{ours.url}/{name}")
            for name in ACTIONS:
                compare(browser, name, ours.url, trivial.url)
            new_settings(browser, ours.url)


if __name__ == "__main__":
    main()
