"""The commands that work on the stored matches: `list`, `import` and `export`.

The *host's scorebook* is the collection of matches that belongs to whoever runs the program. A
*twin* is a stored match that is very like one in a file, or another version of it. An evening's
*terms* are its rules, and which of its matches count for money.

A `Reading` is one match of a file. A key is the secret in a link: an edit key allows changes, and a
watch key only reading.
"""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from calculator.cli.address import link_base
from calculator.cli.common import (
    as_message,
    database,
    dates_option,
    notice,
    output_option,
    progress,
    read_file,
    report,
    rules_option,
    shown,
    write,
)
from calculator.importing.draft import Reading
from calculator.scoring.errors import Refusal
from calculator.wording import results

if TYPE_CHECKING:
    from calculator.storage.imports.imports import Choice, Done

# What is said for each value of --twins: of a match that is very like a stored one, and of another
# version of a stored one.
_TWINS = {
    "add": "Added, though it is very like",
    "skip": "Skipped (--twins add or --twins replace would store it), as it is very like",
    "replace": "It has replaced a match very like it:",
}
_VERSIONS = {
    "add": "Added as a match of its own, though it is another version of",
    "skip": "Skipped (--twins add or --twins replace would store it), as it is another version of",
    "replace": "It has replaced another version of the same match:",
}
_KEEPS_ITS_TERMS = "It keeps its own, unless you give --twins replace:"
_STAYS = "It stays here (--twins replace would delete it):"


@contextmanager
def _temporary_files_in(folder: str | None) -> Iterator[None]:
    usual = tempfile.tempdir
    tempfile.tempdir = folder
    try:
        yield
    finally:
        tempfile.tempdir = usual


@click.command("list")
def list_matches() -> None:
    """Show the links of the host's scorebook, every stored match and the other scorebooks."""
    from calculator.storage import scorebooks
    from calculator.storage.club import listing
    from calculator.wording.club import book_title

    with database() as opened:
        base = link_base()
        click.echo(f"Scorebook: {base}/b/{scorebooks.host(opened).edit_key}")
        for stored in listing.everything(opened):
            # `results.stage` says how far the match has come, such as "Round 4 of 5".
            stage = "Deleted" if stored.deleted else results.stage(stored.result)
            click.echo(
                f"\n{stored.match.played_on or 'no date'!s:10}  {results.title(stored.match)}\n"
                f"  {stage}. {results.headline(stored.result)}\n"
                f"  keep score: {base}/m/{stored.edit_key}\n"
                f"  watch:      {base}/m/{stored.watch_key}"
            )
        if others := scorebooks.others(opened):
            click.echo("\nOther scorebooks:")
        for book in others:
            click.echo(f"  {base}/b/{book.edit_key}  {book_title(book.name)}")


def _report_import(
    file: str, readings: Sequence[Reading], done: "Done", twins: "Choice", base: str
) -> None:
    """Print what became of a file's matches and events. `base` is what each link starts with."""
    from calculator.wording.events import heading, left_out_of

    # Each match's `fate` is "add", "skip", "replace", or "known" if it is stored already. One that
    # is replaced and has no twin is a stored match of which the file has more numbers.
    outcomes = done.matches
    report(file, readings, [n for n, each in enumerate(outcomes) if each.fate != "known"])
    for number, (reading, outcome) in enumerate(zip(readings, outcomes, strict=True), 1):
        place = shown(file) + (f": Match {number}" if len(readings) > 1 else "")
        if outcome.fate == "known":
            notice(f"{place}: Already in the scorebook.")
        elif outcome.twin:
            said = _VERSIONS[twins] if outcome.is_same_match else _TWINS[twins]
            notice(f"{place}: {said} {base}/m/{outcome.twin.key}")
        elif outcome.fate == "replace":
            notice(f"{place}: The stored match now has the numbers played since.")
        if outcome.edit_key:
            click.echo(f"{base}/m/{outcome.edit_key}  {results.title(reading.match)}")
    # Here and in the messages, "there" is the scorebook that the file was exported from.
    for stored in done.deleted_there:
        said = "It is now deleted here too:" if twins == "replace" else _STAYS
        notice(f"{shown(file)}: A match was deleted there. {said} {base}/m/{stored.key}")
    for terms in done.other_terms:
        said = "The file's now hold:" if twins == "replace" else _KEEPS_ITS_TERMS
        other = "An evening has other rules there, or other matches that count for money."
        notice(f"{shown(file)}: {other} {said} {heading(terms.ours)}")
    for each in done.events:
        if each.is_changed:
            notice(f"{shown(file)}: Stored or brought up to date: {heading(each.event)}")
    for each in done.events:
        # `left_out` counts the matches that could not join the event.
        if each.left_out:
            notice(f"{shown(file)}: {left_out_of(each.event, each.left_out)}")


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@rules_option
@dates_option
@click.option(
    "--twins",
    type=click.Choice(["add", "skip", "replace"]),
    default="skip",
    help="What to do with another version of a stored match, or one very like it. "
    "Default: skip it, and say so.",
)
def import_files(
    files: tuple[str, ...], preset: str | None, dates: str | None, twins: "Choice"
) -> None:
    """Store the matches of each FILE in the host's scorebook, and print their links."""
    from calculator.importing.reading import with_its_details
    from calculator.storage import scorebooks
    from calculator.storage.imports import imports

    # --twins answers all three of an import's questions: what to do with a twin, whether to delete
    # a match that the file's scorebook has deleted, and whether an evening takes the file's terms.
    answers = imports.Answers(
        for_match=lambda _place, twin: twins if twin else "add",
        deletes=lambda _stored: twins == "replace",
        takes_terms=lambda _id: twins == "replace",
    )
    refused = False
    with database() as opened:
        base = link_base()
        for file in files:
            try:
                found = progress(read_file(file, preset, dates), "Reading")
                # `details` is what the file holds beside its matches, such as events.
                details, readings = with_its_details(found)
            except (Refusal, OSError) as error:
                as_message(error).show()
                refused = True
                continue
            done = imports.store(
                opened,
                scorebooks.host(opened),
                readings,
                details,
                answers,
                watch=lambda rows: progress(rows, "Storing", len(rows)),
            )
            _report_import(file, readings, done, twins, base)
    if refused:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("key")
@output_option
def export(key: str, output: Path) -> None:
    """Write a match or a whole scorebook as .json, .csv or .xlsx. KEY may be its whole link."""
    from calculator.files import exports
    from calculator.files.scorebook_file import MatchRecord
    from calculator.storage import scorebooks
    from calculator.storage.club import listing
    from calculator.storage.matches import matches

    key = key.strip().rstrip("/").split("/")[-1]
    kind = output.suffix.lower().lstrip(".")
    if kind not in exports.MEDIA_TYPES:
        raise click.ClickException(f"{shown(output.name)} must end in .json, .csv or .xlsx.")
    # A workbook is written through temporary files, and their usual disk may be the full one.
    elsewhere = str(output.parent) if os.access(output.parent, os.W_OK) else None
    with database(only_to_read=True) as opened, _temporary_files_in(elsewhere):
        if books := scorebooks.find_all(opened, [key]):
            records = listing.to_export(opened, books[0])
            for match in records.damaged:
                notice(f"The match {match} is damaged, and is left out.")
            if kind != "json" and records.details.events:
                notice("Evenings, tournaments and leagues are left out. Only .json holds events.")
            written = progress(records, "Writing", len(records))
            files = exports.scorebook_files(written, kind, records.details)
        else:
            stored = matches.find(opened, key)
            # `file_id` names the match in every copy, so that an import recognises it.
            files = [exports.match_file(MatchRecord(stored.match, id=stored.file_id), kind)]
    if len(files) == 1:
        write(output, files[0])
        return
    notice(f"One file would be too large to import again, so there are {len(files)}.")
    for number, data in enumerate(files, 1):
        part = output.with_stem(f"{output.stem}-{number}")
        write(part, data)
        click.echo(part)
