"""The routes that import and export files.

An import has two steps: a preview, and its confirmation. The work is done by `jobs.py` in a worker
process. Its queue is told how many seconds each job is likely to take.

A `Job` takes the work, an id and those seconds. Jobs with the same id that wait together are done
once, so most get a random one from `new_key`. A scorebook, or `book`, is a collection of matches,
and a route's `key` is the secret in its link or in a match's.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.files import exports
from calculator.files.scorebook_file import MatchRecord
from calculator.importing.template import season_template
from calculator.scoring.errors import N_, Refusal
from calculator.storage import scorebooks
from calculator.storage.club import listing
from calculator.storage.database.schema import new_key
from calculator.storage.matches import matches
from calculator.storage.scorebooks import Scorebook
from calculator.web.common import cookie
from calculator.web.common.responses import download, file_stem, match_stem
from calculator.web.common.services import asker, db, limit_rate, services
from calculator.web.transfer import jobs
from calculator.web.transfer.changes import Changes
from calculator.web.transfer.forms import ImportForm
from calculator.web.transfer.preview import Preview
from calculator.web.transfer.sheet_corrections import is_about_the_sheet
from calculator.web.transfer.uploads import Upload
from calculator.wording.club import left_out_as_damaged
from calculator.wording.language import _, language
from calculator.work.jobs import Job

pages = Blueprint("transfer", __name__)

# Rough speeds, to guess a job's length by.
_BYTES_A_SECOND = 20_000
_PACKED_BYTES_A_SECOND = 10_000  # A workbook is compressed.
_MATCHES_A_SECOND = {"json": 2000, "xlsx": 200}
_ROUNDS_A_SECOND = 1000
_MOST_COUNTED = 10_000  # For such a guess, a scorebook's matches are counted no further.

_EVENTS_NAMED = 3  # The notice after an import names no more, as it travels in a cookie.
_COUNTED = {
    "replace": N_("Replaced: %(count)s."),
    "skip": N_("Skipped: %(count)s."),
    "wrong": N_("Left out for a mistake: %(count)s."),
    "deleted": N_("Deleted: %(count)s."),
    "events": N_("Events added or brought up to date: %(count)s."),
    "left_out": N_("Matches left out of their evening or tournament: %(count)s."),
}


def _seconds_to_read(data: bytes, book: Scorebook | None) -> float:
    """Guess how long it takes to read a file, and to compare its matches with a scorebook's."""
    is_packed = data.startswith(b"PK")  # A workbook is a zip file, which begins so.
    reading = len(data) / (_PACKED_BYTES_A_SECOND if is_packed else _BYTES_A_SECOND)
    stored = listing.count(db(), book, _MOST_COUNTED) if book else 0
    return reading + stored / _MATCHES_A_SECOND["json"]


def _preview_of(upload: Upload, book: Scorebook | None) -> Preview:
    work = partial(jobs.look_at, upload, book, language())
    return services().runner.run(Job(work, new_key(), _seconds_to_read(upload.data, book)), asker())


def _preview_page(
    preview: Preview, changes: Changes, book: Scorebook | None, said: str = ""
) -> str:
    return render_template(
        "transfer/preview.html", preview=preview, changes=changes, book=book, said=said
    )


@pages.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    """Show the form for a file, and when it is sent a preview of the file. Nothing is stored.

    The preview is sent here again with each correction.
    """
    if request.method == "POST":
        limit_rate("importing")
    form = ImportForm()
    book = cookie.current_scorebook()
    if form.is_submitted():
        changes = form.changes()
        try:
            preview = _preview_of(Upload(form.content(), changes.history), book)
            # Back can return to the answer of a form only if the browser may keep it.
            return _preview_page(preview, changes, book), {"Cache-Control": "private, no-cache"}
        except Refusal as refusal:
            if form.again.data:  # The page that says so offers to send the corrections again.
                raise
            refusal.field = "file"
            form.refuse(refusal)
    return render_template("transfer/upload.html", form=form, book=book), form.status


def _imported(counts: Counter[str], left_out: Sequence[str]) -> str:
    """Word the notice that says what an import did."""
    said = [_("Imported: %(new)s. Already there: %(old)s.", new=counts["add"], old=counts["known"])]
    said += [_(text, count=counts[what]) for what, text in _COUNTED.items() if counts[what]]
    return " ".join([*said, *left_out[:_EVENTS_NAMED]])


@pages.get("/import/template.csv")
def template() -> ResponseReturnValue:
    return download(season_template(), "callbreak-template.csv", exports.MEDIA_TYPES["csv"])


@pages.post("/import/confirm")
def confirm() -> ResponseReturnValue:
    """Store the previewed matches. If a correction is wrong or unseen, show the preview again."""
    limit_rate("importing")
    form = ImportForm()
    # `into` is the scorebook that the preview showed, or None for a new one.
    into = cookie.destination()
    changes = form.changes()
    upload = Upload(form.content(), changes.history)
    if any(is_about_the_sheet(name) or name in {"rules", "dates"} for name, _value in changes.new):
        said = _("Your correction has changed the matches. Check them, and tap Import again.")
        return _preview_page(_preview_of(upload, into), changes, into, said), 409
    request_id = form.submission_id
    work = partial(jobs.store, upload, into, request_id, language())
    seconds = _seconds_to_read(upload.data, into)
    job = Job(work, request_id or new_key(), seconds, must_finish=True)
    outcome = services().runner.run(job, asker())
    if isinstance(outcome, Preview):
        return _preview_page(outcome, changes, into), 422
    made, counts, left_out = outcome
    cookie.remember_scorebook_of(made)
    flash(_imported(counts, left_out))
    # `made.key` opens the match if the file was a single match, and otherwise the scorebook.
    is_one_match = matches.find_all(db(), [made.key])
    address = url_for("match.show", key=made.key) if is_one_match else url_for("home.index")
    # The page's script asks for JSON. It would follow a redirect, and so use up the notice.
    if request.accept_mimetypes.best == "application/json":
        return {"address": address}
    return redirect(address, 303)


@pages.get("/m/<key>/match.<any(json, csv, xlsx):kind>")
def export_match(key: str, kind: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    match = stored.match
    # `file_id` names the match in every copy, so that an import recognises it.
    work = partial(jobs.export_match, MatchRecord(match, id=stored.file_id), kind)
    seconds = len(match.rounds) / _ROUNDS_A_SECOND
    data = services().runner.run(Job(work, new_key(), seconds), asker())
    return download(data, f"{match_stem(match)}.{kind}", exports.MEDIA_TYPES[kind])


@pages.get("/b/<key>/matches.<any(json, xlsx):kind>")
def export_scorebook(key: str, kind: str) -> ResponseReturnValue:
    book = scorebooks.find(db(), key)
    stem = file_stem(book.name or "scorebook")
    seconds = listing.count(db(), book, _MOST_COUNTED) / _MATCHES_A_SECOND[kind]
    job = Job(partial(jobs.export, book, stem, kind), new_key(), seconds)
    data, kind, damaged = services().runner.run(job, asker())
    if damaged:
        flash(left_out_as_damaged(damaged))
        stem += "-incomplete"
    return download(data, f"{stem}.{kind}", exports.MEDIA_TYPES.get(kind, "application/zip"))
