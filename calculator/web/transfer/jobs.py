"""The work of importing and exporting, which a worker process does.

Each job is given a `Desk`, through which it opens the database and reports its progress. `code` is
the language of the request. A job returns only what its view needs, as that is copied between
processes.

A scorebook, or `book`, is a collection of matches and events. A record or a `Reading` is one match
of a file, and `details` are what the file holds beside its matches. `packed` is all of those as the
text that the preview's page sends back. `kind` is a file's extension, and `stem` the rest of its
name.
"""

import io
import zipfile
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from calculator.files import exports
from calculator.files.scorebook_file import MatchRecord
from calculator.importing.dates import ORDERS
from calculator.importing.draft import Reading
from calculator.importing.reading import read_matches, with_its_details
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.rules import PRESETS
from calculator.storage.club import listing
from calculator.storage.database.once import Made, earlier
from calculator.storage.imports import imports
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.transfer.corrections import corrected
from calculator.web.transfer.packing import unpacked_records
from calculator.web.transfer.preview import Preview, preview
from calculator.wording.events import left_out_of
from calculator.wording.language import in_language
from calculator.work.jobs import Desk

_READING = N_("Reading matches")
_STORING = N_("Storing matches")
_WRITING = N_("Writing matches")


class Stored(NamedTuple):
    """The outcome of an import."""

    made: Made  # The keys of the links to the scorebook, and to the match if there was only one.
    counts: Counter[str]  # How many matches were added, replaced, skipped and so on.
    left_out: list[str]  # A line for each event that lacks some of its matches.


class Exported(NamedTuple):
    data: bytes
    kind: str  # The file's extension.
    damaged: int  # How many matches were left out because they cannot be read.


def read(
    data: bytes, rules: str, dates: str, book: Scorebook | None, code: str, desk: Desk
) -> Preview:
    """Read an uploaded file, and work out what importing it into `book` would do.

    `rules` names a set of rules, and `dates` says whether the day or the month comes first. Either
    may be empty.
    """
    with in_language(code):
        set_aside: list[Refusal] = []
        found = read_matches(data, PRESETS.get(rules), ORDERS.get(dates), set_aside)
        details, readings = with_its_details(desk.counting(_READING, found))
        forecast = imports.forecast(desk.open_database(), book, readings, details)
        return preview(details, readings, forecast, set_aside)


def preview_again(packed: str, book: Scorebook | None, code: str, desk: Desk) -> Preview:
    """Make the preview anew from the matches that its page held, after a wrong correction."""
    details, records = unpacked_records(packed)
    readings = [Reading(**vars(each)) for each in desk.counting(_READING, records)]
    with in_language(code):
        forecast = imports.forecast(desk.open_database(), book, readings, details)
        return preview(details, readings, forecast)


def _chosen(choices: Mapping[str, str], place: int, twin: StoredMatch | None) -> imports.Choice:
    """Return what the user chose for the match at this `place` in the file.

    A twin is a stored match that is very like it. It is replaced only if it is the one that the
    preview showed. The field "twins" is the choice for all that the preview had no room for.
    """
    default = choices.get("twins") if twin else "add"
    chosen = choices.get(f"match-{place}") or default
    if twin and chosen in {"replace", f"replace {twin.id}"}:
        return "replace"
    return "add" if chosen == "add" else "skip"


def store(
    packed: str,
    choices: Mapping[str, str],
    into: Scorebook | None,
    request: str | None,
    code: str,
    desk: Desk,
) -> Stored:
    """Store the previewed matches as the user chose. With no `into`, a scorebook is made.

    `request` is the request's id, by which a repeat is known and stores nothing.
    """
    # A repeat is answered before the file is unpacked, which can take longer than a proxy waits.
    if repeat := earlier(desk.open_database(), request):
        return Stored(repeat, imports.Done(repeat).counts, [])
    details, as_in_the_file = unpacked_records(packed)
    records = desk.counting(_READING, corrected(as_in_the_file, choices))
    answers = imports.Answers(
        for_match=partial(_chosen, choices),
        # These two are ticks in the preview. One deletes a match that the file's scorebook has
        # deleted. The other gives an evening the file's terms: its rules, and which of its matches
        # count for money.
        deletes=lambda stored: f"delete-{stored.id}" in choices,
        takes_terms=lambda id: f"terms-{id}" in choices,
    )
    watch = partial(desk.counting, _STORING)
    done = imports.store(
        desk.open_database(), into, records, details, answers, request_id=request, watch=watch
    )
    with in_language(code):
        lines = [left_out_of(each.event, each.left_out) for each in done.events if each.left_out]
    return Stored(done.made, done.counts, lines)


def export_match(record: MatchRecord, kind: str, _desk: Desk) -> bytes:
    return exports.match_file(record, kind)


def export(book: Scorebook, stem: str, kind: str, desk: Desk) -> Exported:
    """Write a scorebook's matches to a file. If they need several, those are zipped."""
    records = listing.to_export(desk.open_database(), book)
    files = exports.scorebook_files(desk.counting(_WRITING, records), kind, records.details)
    if len(files) == 1:
        return Exported(files[0], kind, len(records.damaged))
    bundle = io.BytesIO()
    with zipfile.ZipFile(bundle, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, data in enumerate(files, 1):
            archive.writestr(f"{stem}-{number}.{kind}", data)
    return Exported(bundle.getvalue(), "zip", len(records.damaged))
