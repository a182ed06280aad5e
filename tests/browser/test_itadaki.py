from benchmarks.driving import rerun
from bingo.itadaki import Query, format_seed, search
from tests.browser.slow_line import press, settle, type_into

POINT_ON_SCREEN = """chart => {
    const { xaxis, yaxis } = chart._fullLayout, { x, y } = chart._fullData[0];
    const box = chart.querySelector(".nsewdrag").getBoundingClientRect();
    return [box.x + xaxis.d2p(x[0]), box.y + yaxis.d2p(y[0])];
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_atlas_opens_a_row_or_a_point_and_back_returns(url, open_page):
    page = open_page(atlas := f"{url}/atlas?player=red&draw=skip&win-rate=36-45")
    seeds = [format_seed(seed) for seed in search(Query("skip", player="red"))["seed"][:2]]

    def second_row():
        page.locator(".dvn-scroller").click(position={"x": 150, "y": 88}, delay=90)

    def first_point():
        chart = page.locator(".st-key-chart-deals .js-plotly-plot")
        chart.scroll_into_view_if_needed()
        page.mouse.move(*chart.evaluate(POINT_ON_SCREEN), steps=3)
        page.get_by_text(f"Seed {seeds[0]}").wait_for()
        page.mouse.down()
        page.mouse.up()

    for choose, seed in ((second_row, seeds[1]), (first_point, seeds[0])):
        choose()
        page.get_by_text(f"seed {seed} favours").wait_for()
        settle(page)
        assert page.url == f"{url}/seed_explorer?seed={seed}&draw=skip"
        with rerun(page):
            page.go_back()
        page.get_by_text("Choose a row or a point").wait_for()
        settle(page)
        assert page.url == atlas


def test_what_is_typed_in_the_explorer_counts_whatever_is_clicked_next(slow_url, open_page):
    page = open_page(f"{slow_url}/seed_explorer?tab=what-if", width=390)
    type_into(page, "Seed", "86db")
    press(button(page, "Next"))
    settle(page)
    assert page.get_by_text("Seed 86DC favours").is_visible()
    assert page.get_by_label("Seed", exact=True).input_value() == "86DC"

    card = " ".join(str(10 * column + row) for row in range(1, 6) for column in range(5))
    type_into(page, "Red's card", card)
    press(page.get_by_role("radio", name="Blue"))
    page.get_by_text("With Red's card edited, seed 86DC").wait_for()
    settle(page)
    assert page.get_by_role("textbox", name="Blue's card").input_value().split() != card.split()
    assert page.locator(".card").first.locator(".cell").all_inner_texts() == card.split()
    assert "seed=86DC" in page.url


def test_a_watched_game_plays_and_pauses_without_filling_the_history(url, open_page):
    page = open_page(f"{url}/seed_explorer?tab=watch")
    balls, steps = page.locator(".balls span"), page.evaluate("history.length")
    assert (balls.count(), page.locator(".card").count()) == (0, 4)
    page.get_by_role("button", name="Play").click()
    balls.nth(1).wait_for()
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Play").wait_for()
    page.wait_for_timeout(1200)
    called = balls.count()
    with rerun(page):
        button(page, "Next ball").click()
    assert (balls.count(), page.evaluate("history.length")) == (called + 1, steps)
    with rerun(page):
        page.get_by_role("button", name="Share").click()
    assert f"call={called + 1}" in page.locator(".st-key-shared code").inner_text()
