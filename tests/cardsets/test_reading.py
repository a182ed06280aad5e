import io
import json
import zipfile
from itertools import chain, count, cycle

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from bingo.cards import Recipe
from bingo.cardsets import Card, CardSet, cards_csv, cards_json, make_cards, read_cards
from bingo.cardsets.ids import _kinds
from bingo.cardsets.samples import sample_file
from bingo.errors import InputError

GRIDS = [card.grid for card in make_cards(Recipe(rng=3), 4).cards]
TICKETS = [card.grid for card in make_cards(Recipe("90", rng=3), 4).cards]
HEADER = [f"{letter}{row}" for letter in "BINGO" for row in range(1, 6)]
POSITIONS, SERIALS = ["1", "2", "3", "4"], ["101", "102", "103", "104"]


def flat(grid):
    return list(chain(*grid))


def turned(grid):
    return [list(column) for column in zip(*grid, strict=True)]


def text(rows, separator=",", free="0", end="\n"):
    return "".join(separator.join(str(cell or free) for cell in row) + end for row in rows)


def blocks(grids, above=lambda number: [[]]):
    return [row for number, grid in enumerate(grids, 101) for row in (*above(number), *grid)]


def workbook(*sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return content.getvalue()


SERIAL_LAST = [[*row, number] for number, grid in enumerate(GRIDS, 101) for row in grid]
SIDE_BY_SIDE = [[*a, "", *b] for pair in (GRIDS[:2], GRIDS[2:]) for a, b in zip(*pair, strict=True)]
LAYOUTS = {
    "by row": (POSITIONS, [flat(grid) for grid in GRIDS]),
    "by column": (POSITIONS, [HEADER, *(flat(turned(grid)) for grid in GRIDS)]),
    "by row under a column header": (
        SERIALS,
        [["id", *HEADER], *([n, *flat(g)] for n, g in enumerate(GRIDS, 101))],
    ),
    "centre left out": (POSITIONS, [[cell for cell in flat(grid) if cell] for grid in GRIDS]),
    "run-on blocks": (POSITIONS, list(chain(*GRIDS))),
    "spaced blocks": (POSITIONS, blocks(GRIDS)),
    "turned blocks": (POSITIONS, blocks(map(turned, GRIDS))),
    "titled blocks": (
        SERIALS,
        blocks(GRIDS, lambda n: [["Fête d’été"], [f"Card {n}"], list("BINGO")]),
    ),
    "numbered titles": (SERIALS, blocks(GRIDS, lambda n: [[f"Card {n}:"]])),
    "a name beside the ID": (
        SERIALS,
        [["Name", "ID", *HEADER], *([f"x{n}", n, *flat(g)] for n, g in enumerate(GRIDS, 101))],
    ),
    "numbered rows": (
        SERIALS,
        [
            ["card", "row", *"BINGO"],
            *([row[-1], at % 5 + 1, *row[:-1]] for at, row in enumerate(SERIAL_LAST)),
        ],
    ),
    "serial last": (SERIALS, [[*"BINGO", "Number"], *SERIAL_LAST]),
    "serial first": (SERIALS, [[row[-1], *row[:-1]] for row in SERIAL_LAST]),
    "columns moved": (SERIALS, [["Number", *"OGNIB"], *(row[::-1] for row in SERIAL_LAST)]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=25)
@given(
    separator=st.sampled_from([",", ";", "\t", "|", " ", " , "]),
    free=st.sampled_from(["0", "FREE", "free", "*", "Free Space"]),
    end=st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
    decimals=st.booleans(),
)
def test_every_layout_in_every_dialect_reads_the_same(
    layout, separator, free, end, encoding, decimals
):
    ids, rows = LAYOUTS[layout]
    rows = [[float(c) if decimals and isinstance(c, int) else c for c in row] for row in rows]
    read = read_cards(text(rows, separator, free, end).encode(encoding))
    assert (read.game.name, read.cards, read.problems) == ("75", list(map(Card, ids, GRIDS)), [])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_from_a_workbook_and_with_a_blank_centre(layout):
    ids, rows = LAYOUTS[layout]
    for content in (workbook([["Our cards"], [], *rows]), text(rows, free="")):
        assert read_cards(content).cards == list(map(Card, ids, GRIDS))


@pytest.mark.parametrize(
    ("content", "grids"),
    [
        (text(SIDE_BY_SIDE, free=""), GRIDS),
        (text(blocks(GRIDS), "  ", ""), GRIDS),
        (text([*map(flat, GRIDS), ["Total", *[99] * 24]]), GRIDS),
        (text(map(flat, GRIDS)).replace("13,", "1.3E+01,"), GRIDS),
        (workbook(*GRIDS), GRIDS),
        (
            text([f"{a}{n}" if n else "*" for a, n in zip(cycle("BINGO"), flat(g))] for g in GRIDS),
            GRIDS,
        ),
        ("".join(f"Card {n}: {text([flat(grid)])}" for n, grid in enumerate(GRIDS)), GRIDS),
        (json.dumps(GRIDS), GRIDS),
        (json.dumps(GRIDS[0]), GRIDS[:1]),
        (json.dumps([flat(grid) for grid in GRIDS]), GRIDS),
        (
            json.dumps(
                {"cards": [{"numbers": [[c or None for c in r] for r in g]} for g in GRIDS]}
            ),
            GRIDS,
        ),
        (json.dumps([dict(zip("BINGO", turned(grid), strict=True)) for grid in GRIDS]), GRIDS),
        (json.dumps({f"c{n}": grid for n, grid in enumerate(GRIDS)}), GRIDS),
        ("```json\n" + "\n".join(json.dumps({"grid": grid}) for grid in GRIDS) + "\n```", GRIDS),
        (text(blocks(TICKETS), free=""), TICKETS),
        (text(blocks(TICKETS), " ", "-"), TICKETS),
        (text(blocks(TICKETS), " ", ""), TICKETS),
    ],
    ids=count(),
)
def test_other_shapes_of_file(content, grids):
    read = read_cards(content)
    assert ([card.grid for card in read.cards], read.problems) == (grids, [])


@given(st.sampled_from(list(_kinds().values())), st.integers(0, 10**6), st.integers(1, 8))
def test_what_is_written_reads_back_in_every_format(kind, rng, size):
    made = make_cards(Recipe(**vars(kind) | {"rng": rng}), size)
    rows = [[card.id, *flat(card.grid)] for card in made.cards]
    for content in (
        cards_csv(made),
        cards_json(made),
        text(rows, "\t"),
        text(rows, " "),
        workbook(rows),
    ):
        read = read_cards(content)
        assert (read.game.name, read.cards, read.problems) == (made.game.name, made.cards, [])


def test_names_stay_text():
    names = ["=1+1", "<b>", "[x](y)", 'a,"b"']
    made = CardSet(Recipe().rules, list(map(Card, names, GRIDS)))
    assert b"\n'=1+1," in cards_csv(made)
    assert [card.id for card in read_cards(cards_csv(made)).cards] == names


def test_tickets_without_rows():
    numbers = [sorted(filter(None, flat(ticket))) for ticket in TICKETS]
    numbers[2] = [1, 8, 12, 17, 23, 29, 33, 36, 41, 48, 55, 62, 67, 84, 86]
    read = read_cards(
        text([["name", "numbers"], *([f"A{n}", *own] for n, own in enumerate(numbers, 1))], ";")
    )
    assert [card.grid for card in read.cards] == [[own] for own in numbers]
    assert read.problems == [("A3", "Column 8 (70-79) has no number.")]


def test_every_faulty_card_is_kept_and_reported():
    read = read_cards(sample_file(faulty=True))
    assert (len(read.cards), [problem.card for problem in read.problems]) == (
        40,
        ["A3", "A7", "A12"],
    )


@pytest.mark.parametrize(
    "spoil",
    [
        lambda grid: grid[:4],
        lambda grid: [*grid, grid[0]],
        lambda grid: [grid[0][:4], *grid[1:]],
        lambda grid: [[*grid[0], 70], *grid[1:]],
        lambda grid: [["about 8", *grid[0][1:]], *grid[1:]],
        lambda grid: [[2.5, *grid[0][1:]], *grid[1:]],
    ],
)
def test_one_bad_card_spoils_no_other(spoil):
    grids = [GRIDS[0], spoil(GRIDS[1]), *GRIDS[2:]]
    for content in (text(blocks(grids)), text(map(flat, grids)), json.dumps(grids)):
        read = read_cards(content)
        assert [read.cards[at].grid for at in (0, 2, 3)] == [GRIDS[0], *GRIDS[2:]]
        assert {problem.card for problem in read.problems} == {"2"}


@pytest.mark.parametrize("cells", [["#REF!"] * 25, []])
def test_a_line_without_numbers_among_cards_is_a_faulty_card(cells):
    rows = [["id", *HEADER], ["A", *flat(GRIDS[0])], ["B", *cells], ["C", *flat(GRIDS[1])]]
    read = read_cards(text(rows))
    assert [card.id for card in read.cards] == ["A", "B", "C"]
    assert {problem.card for problem in read.problems} == {"B"}


@pytest.mark.parametrize("game", ["75", "80", "30", "50"])
def test_a_short_card_does_not_change_the_game(game):
    rows = [flat(card.grid) for card in make_cards(Recipe(game), 4).cards]
    del rows[1][1]
    read = read_cards(text(rows))
    assert (read.game.name, {problem.card for problem in read.problems}) == (game, {"2"})


def swollen_workbook():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 50_000_000)
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b" \n", "empty"),
        (lambda: "hello, world", "No cards were found"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (lambda: b"\xd0\xcf\x11\xe0", "old .xls"),
        (lambda: workbook(GRIDS[0])[:900], "damaged"),
        (lambda: '[{"grid": [[1, 2', "line 1, column 17"),
        (lambda: "[" * 100_000, "nested too deeply"),
        (lambda: '{"format": 2, "cards": []}', "upgrade"),
        (lambda: text(list(chain(*GRIDS))[:-1]), "no whole number of cards"),
        (lambda: text([[900] * 5] * 5), "do not fit"),
        (
            lambda: text([[7, 1, 12, 15, 21, 25, 31, 35, 41, 45, 51, 61, 71, 81, 85, 88]]),
            "ambiguous",
        ),
        (lambda: text(GRIDS[0]) + '"' + text(GRIDS[1]), "quote mark opens on line 6"),
        (lambda: b"1" * (10 * 2**20 + 1), "10 MB"),
        (lambda: text([flat(GRIDS[0])]) * 10_001, "10,000 cards"),
        (lambda: json.dumps(GRIDS[:1] * 10_001), "10,000 cards"),
        (swollen_workbook, "unpacks to more"),
        (lambda: workbook([[1], *[[]] * 1_000_000, [None] * 5000 + [1]]), "limit"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        read_cards(make())


CELLS = st.integers(-5, 95) | st.sampled_from(
    ["", "FREE", "id", "B", "r1c1", '"', "Card 1", "1e999", "\ud800"]
)
DOCUMENTS = st.recursive(
    CELLS | st.none() | st.floats(),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["id", "grid", "cards", "x", "value"]), inner)
    ),
)


@settings(max_examples=250)
@given(
    st.binary()
    | st.lists(st.lists(CELLS, max_size=28), max_size=8).map(text)
    | DOCUMENTS.map(lambda node: json.dumps([node, GRIDS[0]]))
    | st.tuples(st.sampled_from(list(LAYOUTS)), st.integers(0, 300), st.integers(0, 20), CELLS).map(
        lambda cut: (
            (whole := text(LAYOUTS[cut[0]][1]))[: cut[1]] + str(cut[3]) + whole[cut[1] + cut[2] :]
        )
    )
)
def test_any_file_gives_cards_or_a_one_line_message(content):
    try:
        read = read_cards(content)
        outcome = json.dumps([read.summary(), read.problems], ensure_ascii=False).encode()
    except InputError as error:
        outcome = str(error).encode()
    assert outcome
    assert b"\n" not in outcome


@pytest.mark.parametrize("cells", [[], [14, 15]], ids=["too few", "too many"])
def test_a_row_of_the_wrong_length_spoils_no_card_beside_it(cells):
    rows = [list(row) for row in SIDE_BY_SIDE]
    rows[1][:1] = cells
    read = read_cards("\n".join(",".join(map(str, row)) for row in rows))
    assert [card.grid for card in read.cards[1:]] == GRIDS[1:]
    assert {problem.card for problem in read.problems} == {"1"}
