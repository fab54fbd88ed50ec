"""Files in and out through the pages."""

import io
import zipfile
from collections import Counter

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.files import exports
from calculator.storage import imports, listing, matches, scorebooks
from calculator.web.common import cookie
from calculator.web.common.responses import download, file_stem, match_stem
from calculator.web.common.services import db, limit_rate
from calculator.web.transfer.forms import ConfirmForm, UploadForm, packed
from calculator.web.transfer.preview import Preview
from calculator.wording.language import _

pages = Blueprint("transfer", __name__)


@pages.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    """Shows what a file holds, and stores nothing."""
    if request.method == "POST":
        limit_rate("importing")
    form = UploadForm()
    if not form.is_submitted() or not (readings := form.readings()):
        return render_template(
            "transfer/upload.html", form=form, book=cookie.current_scorebook()
        ), form.status
    book = cookie.current_scorebook()
    preview = Preview(readings, imports.compare(db(), book, readings))
    return render_template(
        "transfer/preview.html", preview=preview, book=book, form=form, packed=packed(readings)
    )


@pages.post("/import/confirm")
def confirm() -> ResponseReturnValue:
    limit_rate("importing")
    form, into = ConfirmForm(), cookie.destination()
    book, outcomes = imports.store(db(), into, form.records(), form.choice, form.submission_id)
    cookie.remember_scorebook(book)
    fates = Counter(outcome.fate for outcome in outcomes)
    said = [
        _("Imported: %(new)s. Already there: %(old)s.", new=fates["add"], old=fates["known"]),
        _("Replaced: %(count)s.", count=fates["replace"]) if fates["replace"] else "",
        _("Skipped: %(count)s.", count=fates["skip"]) if fates["skip"] else "",
    ]
    flash(" ".join(filter(None, said)))
    if len(outcomes) == 1 and not fates["skip"]:
        return redirect(url_for("match.show", key=outcomes[0].edit_key), 303)
    return redirect(url_for("home.index"), 303)


@pages.get("/m/<key>/match.<any(json, csv, xlsx):kind>")
def export_match(key: str, kind: str) -> ResponseReturnValue:
    match = matches.find(db(), key).match
    data = exports.match_file(match, kind)
    return download(data, f"{match_stem(match)}.{kind}", exports.MEDIA_TYPES[kind])


@pages.get("/b/<key>/matches.<any(json, xlsx):kind>")
def export_scorebook(key: str, kind: str) -> ResponseReturnValue:
    book = scorebooks.find(db(), key)
    stem = file_stem(book.name or "scorebook")
    files = exports.scorebook_files(listing.to_export(db(), book), kind)
    if len(files) == 1:
        return download(files[0], f"{stem}.{kind}", exports.MEDIA_TYPES[kind])
    bundle = io.BytesIO()
    with zipfile.ZipFile(bundle, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, data in enumerate(files, 1):
            archive.writestr(f"{stem}-{number}.{kind}", data)
    return download(bundle.getvalue(), f"{stem}.zip", "application/zip")
