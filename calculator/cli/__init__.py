"""The `callbreak` command.

Each command imports what it needs when it runs, so that `score` answers without waiting for
Flask, SQLAlchemy or WeasyPrint.
"""

import io
import sys

import click

from calculator import __version__
from calculator.cli.files import pdf, score
from calculator.cli.serve import serve
from calculator.cli.stored import list_matches
from calculator.game.errors import Refusal, quote
from calculator.wording.language import worded


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Bad input and a disk that will not serve end in one line, and exit status 1."""
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(worded(refusal)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            place = quote(error.filename, 200) if error.filename else "the disk"
            raise click.ClickException(f"Cannot use {place}: {error.strerror or error}.") from None


_version = click.version_option(__version__, message="callbreak %(version)s")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@_version
def main() -> None:
    """Keep, correct and print the score of a Callbreak match."""
    # Redirected output on Windows has a code page with no Indic letters and no minus sign.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


for _command in (serve, score, pdf, list_matches):
    main.add_command(_version(_command))
