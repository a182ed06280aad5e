"""`bingo audit`."""

import sys
from pathlib import Path

import click

from bingo._support.files import check_writable, write_whole
from bingo.audit import audit_draws
from bingo.audit.findings import QUESTIONS, p_text
from bingo.audit.samples import sample_log
from bingo.cli.common import FILE, as_json, option, print_json, print_table, progress, say
from bingo.errors import InputError
from bingo.settings.audit import BALLS, COLUMNS, ORDER, ORDERS, SAMPLE, TITLE


@click.command()
@click.argument("file", type=FILE, required=False)
@option(SAMPLE, optional=True)
@option(BALLS)
@option(ORDER)
@option(COLUMNS)
@click.option("--out", type=FILE, help="Write a one-page report to this PDF.")
@option(TITLE)
@as_json
def audit(
    file: Path | None,
    sample: str | None,
    balls: int,
    order: str,
    columns: str,
    out: Path | None,
    title: str,
    as_json: bool,
) -> None:
    """Test a log of draws for bias: text, CSV or xlsx with a draw a row. - is standard input."""
    if (file is None) == (sample is None):
        raise InputError("Give either a log's file, or --sample and the name of a made-up one.")
    if out:
        check_writable(out, ".pdf")
    source = sample_log(sample) if sample else sys.stdin.buffer if str(file) == "-" else file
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
