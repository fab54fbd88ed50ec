"""What several commands share: reading a file, writing one, and opening the database.

A `Reading` is one match of a file, with what the importer noticed in it. A `Refusal` is the
program's error for bad input. A preset is a named set of rules.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from calculator.files.limits import read_within_limit
from calculator.importing.dates import ORDERS
from calculator.importing.draft import Reading
from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal, quote
from calculator.scoring.match import Match
from calculator.scoring.rules import PRESETS

if TYPE_CHECKING:
    from calculator.storage.database.connections import Database

T = TypeVar("T")
_QUICK = 100  # Fewer items than this need no progress bar.
_MOST_NAMED = 10  # A notice about many matches gives the numbers of at most this many.
IN_FILE = "%(place)s: %(message)s"  # For `Refusal.within`, to put a file's name before a message.

rules_option = click.option(
    "--rules",
    "preset",
    type=click.Choice(list(PRESETS)),
    help="Score under this preset instead of the file's rules.",
)
dates_option = click.option(
    "--dates",
    type=click.Choice(list(ORDERS)),
    help="How to read a date such as 07/02, if the file's other dates do not show it.",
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
    """Print a line on standard error, which keeps it out of a command's output."""
    click.echo(text, err=True)


def as_message(error: Refusal | OSError) -> click.ClickException:
    """Turn bad input, or a disk's error, into an error that ends in one line and exit status 1."""
    if isinstance(error, Refusal):
        return click.ClickException(str(error))
    place = shown(str(error.filename)) if error.filename else "the disk"
    return click.ClickException(f"Cannot use {place}: {error.strerror or error}.")


def shown(file: str) -> str:
    """A file's name as a message shows it, cut to 200 characters."""
    return "standard input" if file == "-" else quote(file, 200)


def progress(items: Iterable[T], label: str, length: int | None = None) -> Iterator[T]:
    """Yield the items, with a bar on standard error if that is a terminal and they are many."""
    rest = iter(items)
    first = list(islice(rest, _QUICK))
    yield from first
    if len(first) == _QUICK:
        with click.progressbar(
            (item for item in rest),
            length=length - _QUICK if length else length,
            label=label,
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
            update_min_steps=_QUICK,
        ) as bar:
            yield from bar


def read_file(file: str, preset: str | None, dates: str | None) -> Iterator[Reading]:
    """Read the matches of a file of any format. "-" is standard input.

    `preset` and `dates` are the values of --rules and --dates.
    """
    try:
        if file == "-":
            data = read_within_limit(sys.stdin.buffer)
        else:
            with Path(file).open("rb") as stream:
                data = read_within_limit(stream)
        yield from read_matches(data, PRESETS.get(preset or ""), ORDERS.get(dates or ""))
    except Refusal as refusal:
        raise refusal.within(IN_FILE, shown(file)) from None


def report(file: str, readings: Sequence[Reading], places: Sequence[int]) -> None:
    """Print what the importer noticed in the matches at these positions of a file.

    A *slip* may be a mistake in the file, and each is printed. A *remark* is routine and the same
    for many matches, so it is printed once.
    """
    remarks = defaultdict(list)
    for place in places:
        where = shown(file) + (f": Match {place + 1}" if len(readings) > 1 else "")
        for slip in readings[place].slips:
            notice(f"{where}: {slip}")
        for remark in readings[place].remarks:
            remarks[remark].append(str(place + 1))
    for remark, numbers in remarks.items():
        if len(numbers) < len(readings):
            named = ", ".join(numbers[:_MOST_NAMED])
            more = "…" if len(numbers) > _MOST_NAMED else ""
            notice(f"{shown(file)}: Match {named}{more}: {remark}")
        else:
            notice(f"{shown(file)}: {remark}")
    # `possible_days` has two dates if the day and the month could be either way round.
    if any(readings[place].possible_days for place in places):
        notice(f"{shown(file)}: --dates day-first or --dates month-first settles such a date.")


def read_match(file: str, preset: str | None, dates: str | None) -> Match:
    """Read the one match of a file, and print what the importer noticed in it."""
    reading, *others = islice(read_file(file, preset, dates), 2)
    if others:
        problem = "%(file)s holds several matches. Store them with `callbreak import`."
        raise Refusal("several_matches", problem, file=shown(file))
    # The only match is at position 0.
    report(file, [reading], [0])
    return reading.match


def write(path: Path, data: bytes) -> None:
    """Write a file, replacing it whole or not at all. A device or a pipe is just written to."""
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
def database(*, only_to_read: bool = False) -> Iterator["Database"]:
    """Open the database that the settings name. A writer first clears what a killed import left."""
    from calculator.settings import Settings
    from calculator.storage.database.upgrade import open_database
    from calculator.storage.imports.staging import clear_abandoned

    with closing(open_database(Settings.from_environment(), only_to_read=only_to_read)) as opened:
        if not only_to_read:
            clear_abandoned(opened)
        yield opened
