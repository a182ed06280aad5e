"""The command that checks a file of cards."""

from pathlib import Path

import click

from bingo import cardsets
from bingo._support import phrases
from bingo.cardsets.reading.limits import MAX_BYTES
from bingo.cli.common import FILE, as_json, option, print_json, say
from bingo.errors import InputError
from bingo.settings.rooms import GAME


@click.command()
@click.argument("file", type=FILE)
@option(GAME, optional=True)
@as_json
def check(file: Path, game: str | None, as_json: bool) -> int:
    """Read a file of cards and report every problem. The exit status is 1 if there is any."""
    try:
        with click.open_file(file, "rb") as source:
            content = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    read = cardsets.read_cards(content, game)
    if as_json:
        problems = [problem._asdict() for problem in read.problems]
        print_json({**read.summary(), "problems": problems, "notes": list(read.notes)})
    else:
        found = [f"Card {problem.card}: {problem.message}" for problem in read.problems]
        for line in (*read.notes, *found, f"{phrases.counted(len(found), 'problem')} found."):
            say(line)
    return 1 if read.problems else 0
