import pytest
from playwright.sync_api import expect

from benchmarks.driving import serving

pytestmark = pytest.mark.wheel


def test_the_installed_command_serves_pages_theme_and_data_without_a_home(
    request, tmp_path, open_page
):
    command = request.config.getoption("--installed") or pytest.skip("It needs --installed.")
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), "/proc/none")
    with serving([command], tmp_path, nowhere | {"PYTHONPATH": ""}) as server:
        page = open_page(f"{server.url}/seed_explorer?seed=86DB", dark=True)
        expect(page.get_by_text("Rank of 262,144")).to_be_attached(timeout=30_000)  # the atlas
        theme = page.get_by_test_id("stApp").evaluate(
            "app => getComputedStyle(app).backgroundColor"
        )
        assert theme == "rgb(21, 19, 28)"
        assert open_page(server.url).get_by_test_id("stMain").locator("img").count() >= 8
        page = open_page(f"{server.url}/card_maker?title=Łódź")
        with page.expect_download() as download:
            page.get_by_role("button", name="PDF to print").click()
        assert download.value.path().read_bytes().startswith(b"%PDF")
    assert list(tmp_path.iterdir()) == []
