"""`bingo audit`."""

import sys
from pathlib import Path

import click

from bingo._support.files import check_writable, write_whole
from bingo.audit import audit_draws
from bingo.audit.findings import QUESTIONS, p_text
from bingo.cli.common import FILE, as_json, option, print_json, print_table, progress, say
from bingo.settings.audit import BALLS, COLUMNS, ORDER, ORDERS, TITLE


@click.command()
@click.argument("file", type=FILE)
@option(BALLS)
@option(ORDER)
@option(COLUMNS)
@click.option("--out", type=FILE, help="Write a one-page report to this PDF.")
@option(TITLE)
@as_json
def audit(
    file: Path, balls: int, order: str, columns: str, out: Path | None, title: str, as_json: bool
) -> None:
    """Test a log of draws for bias: text, CSV or xlsx with a draw a row. - is standard input."""
    if out:
        check_writable(out, ".pdf")
    source = sys.stdin.buffer if str(file) == "-" else file
    with progress():
        result = audit_draws(source, balls or None, ORDERS[order], columns)
    if out:
        write_whole(out, result.report(title))
    if as_json:
        print_json(result.summary())
        return
    say(f"{result.verdict}\n")
    print_table(
        [
            (QUESTIONS[test.name], result.outcome(test), f"p {p_text(test.p_value)}")
            for test in result.tests
        ]
    )
    say("\n".join(["", *result.reading, result.example]))
