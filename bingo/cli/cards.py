"""The command that makes a host's cards."""

from pathlib import Path

import click

from bingo import cardsets
from bingo._support import phrases
from bingo._support.files import check_writable, write_whole
from bingo.cards import Recipe
from bingo.cardsets.printing import check_title
from bingo.cli.common import FILE, as_json, free_option, option, print_json, say
from bingo.settings.card_maker import CARDS_A_PAGE, COLUMNS, COUNT, METHOD, PAPER, STRIPS, TITLE
from bingo.settings.common import RNG
from bingo.settings.rooms import GAME


@click.command()
@option(GAME)
@option(COUNT)
@option(STRIPS)
@option(METHOD)
@option(COLUMNS)
@free_option
@option(RNG)
@option(TITLE)
@option(PAPER)
@option(CARDS_A_PAGE)
@click.option("--out", type=FILE, help="A .csv, .json or .pdf file.")
@as_json
def cards(
    game: str,
    count: int,
    strips: bool,
    method: str,
    columns: str,
    free: bool | None,
    rng: int,
    title: str,
    paper: str,
    per_page: str,
    out: Path | None,
    as_json: bool,
) -> None:
    """Make fair cards, each with an ID that rebuilds it."""
    if out:
        check_writable(out, ".csv", ".json", ".pdf")
        check_title(title)
    made = cardsets.make_cards(Recipe(game, method, columns, strips, free, rng), count)
    if out:
        writers = {
            ".csv": lambda: cardsets.cards_csv(made),
            ".json": lambda: cardsets.cards_json(made),
            ".pdf": lambda: cardsets.cards_pdf(made, title, paper, int(per_page)),
        }
        write_whole(out, writers[out.suffix.lower()]())
    if as_json:
        print_json(made.summary())
    elif out:
        say(f"Wrote {phrases.counted(len(made.cards), 'card')} to {out}.")
    else:
        for card in made.cards:
            rows = (" ".join(f"{cell or '.':>2}" for cell in row) for row in card.grid)
            click.echo("\n".join([card.id, *rows, ""]))
