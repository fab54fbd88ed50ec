"""The `callbreak` command.

Each command imports what it needs when it runs, so that `score` answers without waiting for
Flask, SQLAlchemy or WeasyPrint.
"""

import io
import sys

import click

from calculator import __version__
from calculator.cli.common import as_message
from calculator.cli.files import pdf, score
from calculator.cli.serve import serve
from calculator.cli.site import site
from calculator.cli.stored import backup, export, import_files, list_matches, restore
from calculator.game.errors import Refusal


class _Commands(click.Group):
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
def main() -> None:
    """Keep, correct and print the score of a Callbreak match."""
    # Redirected output on Windows has a code page with no Indic letters and no minus sign.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


for _command in (serve, site, score, pdf, list_matches, import_files, export, backup, restore):
    main.add_command(_version(_command))
