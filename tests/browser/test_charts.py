"""The charts that are drawn without Plotly, read off the screen against their own axes."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bingo.exact import exact_odds
from bingo.itadaki import PLAYERS, Query, format_seed, load_atlas, search
from bingo.rooms import Room
from bingo.shuffles.bias import run_all

# How many pixels high the bars' image is painted, at a place across the page.
PAINTED = """(image, x) => {
    const box = image.getBoundingClientRect();
    const pen = new OffscreenCanvas(box.width, box.height).getContext('2d');
    pen.drawImage(image, 0, 0, box.width, box.height);
    const column = pen.getImageData(x - box.left, 0, 1, box.height).data;
    return column.filter((value, at) => at % 4 == 3 && value > 150).length;
}"""


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def ticks(axis):
    return {
        float(each.inner_text().strip("%").replace(",", "")): middle(each) for each in axis.all()
    }


def test_a_seeds_bars_end_at_its_win_rates(url, open_page):
    page = open_page(f"{url}/seed_explorer?seed=86DB")
    axis = ticks(page.locator(".rates .ticks span"))
    ends = [
        box["x"] + box["width"] for bar in page.locator(".bar").all() if (box := bar.bounding_box())
    ]
    odds = [load_atlas(draw).odds(0x86DB) for draw in ("step", "fair")]
    expected = [100 * each.win_rate(player).value for player in PLAYERS for each in odds]
    assert np.interp(ends, [x for x, _ in axis.values()], list(axis)) == pytest.approx(
        expected, abs=0.2
    )


def test_a_histograms_column_stands_at_its_call_and_tells_its_numbers(url, open_page):
    page = open_page(f"{url}/sandbox?cards=50&games=500000")
    image, share = page.locator(".framed img"), exact_odds(Room(cards=50)).calls.pmf[20]
    image.scroll_into_view_if_needed()
    x, _ = ticks(page.locator(".framed .across span"))[20]
    up = ticks(page.locator(".framed .up span"))
    height = image.evaluate(PAINTED, x) * 0.04 / (up[0][1] - up[4][1])
    assert height == pytest.approx(share, abs=0.003)  # 4.5 standard errors, and three pixels
    page.mouse.move(x, up[2][1])
    tip = page.locator(".framed i:hover").get_attribute("data-tip").splitlines()
    assert (tip[0], tip[2]) == ("Calls: 20", f"50 cards, exact: {share:.2%}")


def test_a_box_plots_median_is_the_tables(url, open_page):
    page = open_page(f"{url}/shuffles")
    axis = ticks(page.locator(".boxes .ticks span"))
    places = [middle(median)[0] for median in page.locator(".median").all()]
    drawn = 10 ** np.interp(places, [x for x, _ in axis.values()], np.log10(list(axis)))
    listed = page.locator(".table").first.locator("td:nth-child(2)").all_inner_texts()
    assert drawn == pytest.approx(list(map(float, listed)), rel=0.08)  # the table has two digits


def test_the_atlass_rows_and_points_are_its_cards(url, open_page):
    page = open_page(f"{url}/atlas?sort=worst")
    card = search(Query(sort="worst")).row(7, named=True)
    cells = page.locator(".linked tbody tr").nth(7).locator("td").all_inner_texts()
    assert cells[:2] == [format_seed(card["seed"]), card["player"].title()]
    assert cells[2].startswith(f"{card['win_rate']:.2%}")
    point = middle(page.locator(".framed a").nth(7))
    for side, (name, column) in enumerate({"across": "win_rate", "up": "gap"}.items()):
        axis = ticks(page.locator(f".framed .{name} span"))
        scale = np.polyfit([place[side] for place in axis.values()], list(axis), 1)
        assert np.polyval(scale, point[side]) == pytest.approx(100 * card[column], abs=0.03)


def test_a_heat_maps_cell_has_its_colour_and_tells_its_ratio(url, open_page):
    page = open_page(f"{url}/shuffles?tab=fairness&shuffle=riffle&size=7&trials=5000&rng=3")
    ratios = run_all(7, 5000, 1, 3)["riffle"].times_fair("positions")
    chart = page.locator(".framed").first
    chart.scroll_into_view_if_needed()
    across, down = ticks(chart.locator(".across span")), ticks(chart.locator(".up span"))
    assert down[1][1] < down[7][1]
    screen = Image.open(BytesIO(page.screenshot()))
    for flat, side in ((ratios.argmax(), 1), (ratios.argmin(), -1)):
        card, place = divmod(flat, 7)
        x, y = across[place + 1][0], down[card + 1][1]
        red, _, blue = screen.getpixel((x, y))[:3]
        assert side * (red - blue) > 10
        page.mouse.move(x, y)
        assert chart.locator(".cells").get_attribute("data-tip").splitlines() == [
            f"Card {card + 1}",
            f"Place it lands in: {place + 1}",
            f"{ratios[card, place]:.2f} times fair",
        ]


def test_a_line_on_a_log_axis_passes_through_its_values(url, open_page):
    page = open_page(f"{url}/sandbox?tab=room-size&game=30")
    chart, mean = page.locator(".framed").first, exact_odds(Room("30", cards=10)).calls.mean.value
    chart.scroll_into_view_if_needed()
    x, _ = ticks(chart.locator(".across span"))[10]
    up = ticks(chart.locator(".up span"))
    y = np.interp(mean, list(up), [place for _, place in up.values()])
    screen = Image.open(BytesIO(page.screenshot()))
    assert min(screen.getpixel((x, y + step))[2] for step in (-1, 0, 1)) < 230  # the band is paler
    assert screen.getpixel((x, y - 15))[2] > 230
    page.mouse.move(x, y)
    tip = chart.locator("i:hover").get_attribute("data-tip").splitlines()
    assert tip[:2] == ["Cards in play: 10", f"Mean (exact): {mean:.2f}"]
