"""The `callbreak` command.

Each command imports what it needs when it runs, so that `score` answers without waiting for
Flask, SQLAlchemy or WeasyPrint.
"""

import io
import sys
from typing import TextIO

import click

from calculator import __version__
from calculator.cli.backups import backup, restore
from calculator.cli.common import as_message
from calculator.cli.files import pdf, score
from calculator.cli.serve import serve
from calculator.cli.site import site
from calculator.cli.stored import export, import_files, list_matches
from calculator.scoring.errors import Refusal


class _Commands(click.Group):
    """The group of commands. It shows a disk's error, or a `Refusal` of bad input, as one line."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (Refusal, OSError) as error:
            raise as_message(error) from None


_version = click.version_option(__version__, message="callbreak %(version)s")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@_version
@click.option(
    "--settings",
    metavar="FILE",
    type=click.File(encoding="utf-8"),
    help="Read CALLBREAK_… settings from this file, as systemd's EnvironmentFile does.",
)
def main(settings: TextIO | None) -> None:
    """Keep, correct and print the score of a Callbreak match."""
    if settings:
        from dotenv import load_dotenv

        load_dotenv(stream=settings, override=True, interpolate=False)
    # Redirected output on Windows has a code page with no Indic letters and no minus sign.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


for _command in (serve, site, score, pdf, list_matches, import_files, export, backup, restore):
    main.add_command(_version(_command))
