import os

import pytest

from benchmarks import driving
from tests.browser.slow_line import delayed


@pytest.fixture(scope="session")
def browser():
    if not driving.CHROMIUM:
        (pytest.fail if os.getenv("CI") else pytest.skip)("There is no chromium on PATH.")
    with driving.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def url(browser):
    with driving.serving() as server:
        yield server.url


@pytest.fixture(scope="session")
def slow_url(url):
    with delayed(url) as address:
        yield address


@pytest.fixture
def open_page(browser):
    """Opens addresses in fresh profiles, which must show no traceback and ask no outside host."""
    pages, requests = [], []

    def open_page(address, **looks):
        pages.append(page := driving.new_page(browser, **looks))
        page.on("request", lambda request: requests.append(request.url))
        driving.visit(page, address)
        return page

    yield open_page
    tracebacks = [
        text for page in pages for text in page.get_by_test_id("stException").all_inner_texts()
    ]
    for page in pages:
        page.close()
    assert tracebacks == []
    assert [
        each for each in requests if not each.startswith(("http://127.0.0.1:", "data:", "blob:"))
    ] == []
