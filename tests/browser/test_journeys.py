import pytest

from benchmarks.driving import rerun
from bingo.itadaki import Query, format_seed, search


@pytest.mark.parametrize("target", ["row", "point", "keyboard"])
def test_the_atlas_opens_a_seed_in_one_click_and_back_returns(target, url, open_page):
    page = open_page(f"{url}/atlas?player=red&draw=skip")
    page.evaluate("window.stayed = true")
    if target == "row":
        page.locator(".linked tbody tr").first.click()
    elif target == "point":
        page.locator(".framed a").first.click()
    else:
        page.locator(".linked a").first.press("Enter")
    seed = format_seed(search(Query("skip", player="red"))["seed"][0])
    page.get_by_text(f"Seed {seed} favours").wait_for()
    assert page.url == f"{url}/seed_explorer?seed={seed}&draw=skip"
    assert page.evaluate("window.stayed"), "the app was loaded again"
    page.go_back()
    page.get_by_text("Click a row or a point").wait_for()
    assert page.url == f"{url}/atlas?player=red&draw=skip"


def test_from_the_planner_to_made_cards_to_the_check(url, open_page):
    page = open_page(f"{url}/planner?game=30&players=7&cards-each=3&rng=4")
    page.get_by_text("Make 21 cards").click()
    page.get_by_text("21 cards for 30-ball").wait_for()
    assert page.locator(".st-key-count input").input_value() == "21"
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    page.get_by_role("link", name="Card check").click()
    page.get_by_text("This sample has").wait_for()
    with rerun(page):
        page.locator("input[type=file]").set_input_files(download.value.path())
    page.get_by_text("Your file has 21 cards for 30-ball, with no problems").wait_for()
