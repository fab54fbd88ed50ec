"""The work of importing and exporting, which a worker process does.

Each job is given a `Desk`, through which it opens the database and reports its progress. `code` is
the language of the request. A job returns only what its view needs, as that is copied between
processes.

A scorebook, or `book`, is a collection of matches and events. A record or a reading is one match of
a file. An `Upload` is a file with what the user has changed in its preview. `kind` is a file's
extension, and `stem` the rest of its name.
"""

import io
import zipfile
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from calculator.files import exports
from calculator.files.scorebook_file import MatchRecord
from calculator.scoring.errors import N_
from calculator.storage.club import listing
from calculator.storage.database.once import Made, earlier
from calculator.storage.imports import imports
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.transfer.match_corrections import key_of
from calculator.web.transfer.preview import Preview, preview
from calculator.web.transfer.uploads import Read, Upload, read_upload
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


def _previewed(upload: Upload, read: Read, book: Scorebook | None, desk: Desk) -> Preview:
    forecast = imports.forecast(desk.open_database(), book, read.readings, read.details)
    return preview(upload, read, forecast)


def look_at(upload: Upload, book: Scorebook | None, code: str, desk: Desk) -> Preview:
    """Read an uploaded file, and work out what importing it into `book` would do."""
    with in_language(code):
        return _previewed(upload, read_upload(upload, partial(desk.counting, _READING)), book, desk)


def _chosen(typed: Mapping[str, str], key: str, twin: StoredMatch | None) -> imports.Choice:
    """Return what the user chose for the match with this key.

    A twin is a stored match that is very like it. The match's own choice replaces only the twin
    that the preview showed. The box "twins" is the choice for all that have none of their own.
    """
    own = typed.get(f"match-{key}")
    if not twin:
        return "skip" if own == "skip" else "add"
    chosen = own or typed.get("twins")
    if chosen in {"replace", f"replace {twin.id}"}:
        return "replace"
    return "add" if chosen == "add" else "skip"


def store(
    upload: Upload, into: Scorebook | None, request: str | None, code: str, desk: Desk
) -> Stored | Preview:
    """Store the previewed matches as the user chose. With no `into`, a scorebook is made.

    If a correction is wrong, nothing is stored and the preview comes back. `request` is the
    request's id, by which a repeat is known and stores nothing.
    """
    # A repeat is answered before the file is read, which can take longer than a proxy waits.
    if repeat := earlier(desk.open_database(), request):
        return Stored(repeat, imports.Done(repeat).counts, [])
    with in_language(code):
        read = read_upload(upload, partial(desk.counting, _READING))
        if read.wrong or (read.findings.faults and not read.readings):
            return _previewed(upload, read, into, desk)
    details, readings, findings, _wrong = read
    findings.layouts.clear()  # They take much memory.
    typed = dict(upload.changes)
    answers = imports.Answers(
        for_match=lambda place, twin: _chosen(typed, key_of(readings[place], place), twin),
        # These two are ticks in the preview. One deletes a match that the file's scorebook has
        # deleted. The other gives an evening the file's terms: its rules, and which of its matches
        # count for money.
        deletes=lambda stored: bool(typed.get(f"delete-{stored.id}")),
        takes_terms=lambda id: bool(typed.get(f"terms-{id}")),
    )
    watch = partial(desk.counting, _STORING)
    done = imports.store(
        desk.open_database(), into, readings, details, answers, request_id=request, watch=watch
    )
    with in_language(code):
        lines = [left_out_of(each.event, each.left_out) for each in done.events if each.left_out]
    return Stored(done.made, done.counts + Counter(wrong=len(findings.faults)), lines)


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
