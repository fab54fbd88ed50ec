"""What several commands share: reading a file, writing one, and opening the database."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from calculator.files.decoding import decode, parse_json
from calculator.files.limits import read_within_limit
from calculator.files.match_file import match_from_data
from calculator.game.errors import Refusal, quote
from calculator.game.match import Match
from calculator.game.rules import PRESETS

if TYPE_CHECKING:
    from calculator.storage.database import Database

rules_option = click.option(
    "--rules",
    "preset",
    type=click.Choice(list(PRESETS)),
    help="Score under this preset instead of the file's rules.",
)
output_option = click.option(
    "-o",
    "--output",
    metavar="OUT",
    required=True,
    type=click.Path(path_type=Path),
    help="The file to write.",
)


def notice(text: str) -> None:
    click.echo(text, err=True)


def read_match(file: str, preset: str | None) -> Match:
    try:
        if file == "-":
            data = read_within_limit(sys.stdin.buffer)
        else:
            with Path(file).open("rb") as stream:
                data = read_within_limit(stream)
        return match_from_data(parse_json(decode(data)), PRESETS.get(preset or ""))
    except Refusal as refusal:
        name = "standard input" if file == "-" else quote(file, 200)
        raise refusal.within("%(place)s: %(message)s", name) from None


def write(path: Path, data: bytes) -> None:
    """A file is replaced whole or not at all."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    partial = path.with_name(f".{path.name}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def database() -> Iterator["Database"]:
    from calculator.settings import Settings
    from calculator.storage.upgrade import open_database

    with closing(open_database(Settings.from_environment())) as opened:
        yield opened
