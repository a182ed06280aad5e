import pytest

from benchmarks.driving import rerun
from bingo.itadaki import Query, format_seed, search


@pytest.mark.parametrize("target", ["row", "point"])
def test_the_atlas_opens_a_seed_in_one_click_and_back_returns(target, url, open_page):
    page = open_page(f"{url}/atlas?player=red")
    if target == "row":
        page.locator(".dvn-scroller").click(position={"x": 70, "y": 52})
    else:
        point = page.locator(".scatterlayer .point").first
        point.scroll_into_view_if_needed()
        point.hover(force=True)
        point.click(force=True)
    seed = format_seed(search(Query(player="red"))["seed"][0])
    page.get_by_text(f"Seed {seed} favours").wait_for()
    page.go_back()
    page.get_by_text("Click a seed or a point").wait_for()
    assert page.url == f"{url}/atlas?player=red"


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
