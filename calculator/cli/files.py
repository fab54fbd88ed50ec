"""The commands that work on a file and need no database: `score` and `pdf`.

A score sheet is a match's table of rounds and totals. A preset is a named set of rules.
"""

from pathlib import Path

import click

from calculator.cli.common import (
    dates_option,
    notice,
    output_option,
    read_match,
    rules_option,
    write,
)
from calculator.cli.sheet_text import sheet_text
from calculator.files.match_file import readable
from calculator.files.result_data import result_data
from calculator.scoring import result as scoring
from calculator.scoring.rules import PRESETS
from calculator.wording.language import LANGUAGES, in_language


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@rules_option
@dates_option
def score(file: str, as_json: bool, preset: str | None, dates: str | None) -> None:
    """Print the score sheet of FILE (- reads standard input)."""
    result = scoring.score(read_match(file, preset, dates))
    click.echo(readable(result_data(result)).rstrip() if as_json else sheet_text(result))


@click.command()
@click.argument("file", required=False)
@output_option
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@click.option("--lang", type=click.Choice(list(LANGUAGES), case_sensitive=False), default="en")
@click.option("--blank", is_flag=True, help="A sheet to fill in by pen, for FILE's table if given.")
@click.option("--name", "names", multiple=True, help="With --blank: once a seat; may be empty.")
@rules_option
@dates_option
def pdf(
    file: str | None,
    output: Path,
    paper: str,
    lang: str,
    blank: bool,
    names: tuple[str, ...],
    preset: str | None,
    dates: str | None,
) -> None:
    """Write the score sheet of FILE: a PDF, or a picture if OUT ends in .png."""
    from calculator.printing.renderer import render
    from calculator.printing.sheet import Blank, Scored, font_notice, for_renderer

    if names and not blank:
        raise click.UsageError("--name goes with --blank.")
    content: Blank | Scored
    if file:
        match = read_match(file, preset, dates)
        if blank:
            content = Blank.of(names or match.players, match.rules)
        else:
            content = Scored(scoring.score(match))
    elif blank:
        # With no names given, the sheet has four unnamed players.
        content = Blank.of(names or ("",) * 4, PRESETS[preset or "standard"])
    else:
        raise click.UsageError("Give a FILE, or --blank.")
    with in_language(lang):
        sheet = for_renderer(content, paper, as_picture=output.suffix.lower() == ".png")
    write(output, render(sheet))
    # The notice warns of any letters in the match that our fonts lack.
    if text := font_notice(content.match):
        notice(text)
