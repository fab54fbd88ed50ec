"""Commands that work on a file and need no database."""

from pathlib import Path

import click

from calculator.cli.common import notice, output_option, read_match, rules_option, write
from calculator.cli.table import sheet_text
from calculator.files.match_file import readable
from calculator.files.result_data import result_data
from calculator.game import result as game


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@rules_option
def score(file: str, as_json: bool, preset: str | None) -> None:
    """Print the score sheet of FILE (- reads standard input)."""
    result = game.score(read_match(file, preset))
    click.echo(readable(result_data(result)).rstrip() if as_json else sheet_text(result))


@click.command()
@click.argument("file")
@output_option
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@rules_option
def pdf(file: str, output: Path, paper: str, preset: str | None) -> None:
    """Write the score sheet of FILE as a PDF."""
    from calculator.printing.renderer import render
    from calculator.printing.sheet import font_notice, match_sheet

    match = read_match(file, preset)
    write(output, render(match_sheet(game.score(match), paper)))
    if text := font_notice(match):
        notice(text)
