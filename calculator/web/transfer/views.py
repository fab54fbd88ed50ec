"""Files in and out through the pages."""

import io
import zipfile

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.files import exports
from calculator.game.result import score
from calculator.storage import imports, listing, matches, scorebooks
from calculator.web.common import cookie
from calculator.web.common.responses import download, file_stem, match_stem
from calculator.web.common.services import db, limit_rate
from calculator.web.transfer.forms import ConfirmForm, UploadForm, packed
from calculator.wording.language import _

pages = Blueprint("transfer", __name__)

_PREVIEWED = 50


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
    shown = sorted(enumerate(readings, 1), key=lambda item: not item[1].notices)[:_PREVIEWED]
    return render_template(
        "transfer/preview.html",
        shown=[
            (number, score(reading.match), reading.notices) for number, reading in sorted(shown)
        ],
        book=book,
        form=form,
        count=len(readings),
        known=imports.count_known(db(), book, readings) if book else 0,
        packed=packed(readings),
    )


@pages.post("/import/confirm")
def confirm() -> ResponseReturnValue:
    limit_rate("importing")
    book, outcomes = imports.store(db(), cookie.destination(), ConfirmForm().records())
    cookie.remember_scorebook(book)
    new = sum(outcome.is_new for outcome in outcomes)
    flash(_("Imported: %(new)s. Already there: %(old)s.", new=new, old=len(outcomes) - new))
    if len(outcomes) == 1:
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
