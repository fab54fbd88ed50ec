"""Answering with something printed: a PDF, a picture, or a page for the browser to print.

PDFs and pictures need the Pango library, which a host may lack. A `stem` is the name of the file
without its extension.

A `Content` is whatever is to be printed, such as a `Scored` match, and a `Sheet` is its HTML.
`services().sheets` prints a sheet, and keeps the result for the next request.
"""

import base64

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.printing.sheet import PAPERS, Content, Scored, Sheet, for_browser, for_renderer
from calculator.scoring.errors import Refusal
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common.responses import download
from calculator.web.common.services import asker, limit_rate, services
from calculator.wording.language import _, in_language, language, worded

_TYPES = {"pdf": "application/pdf", "png": "image/png"}


def printable_page(content: Content, reason: str = "") -> str:
    """Render a page for the browser's own Print command. `reason` says why there is no PDF."""
    notice = _("Use your browser’s Print command for this page.")
    style = url_for("static", name="sheet.css")
    script = url_for("static", name="built/main.js")
    return for_browser(content, style, script, f"{notice} {reason}".strip())


def print_ahead(stored: StoredMatch) -> None:
    """Have a finished match's sheet printed in the background, as it will likely be asked for."""
    if not stored.result.finished:
        return
    code = language()

    def sheet() -> Sheet:
        with in_language(code):
            # `is_carried` says that the match's money is settled with that of a whole evening.
            return for_renderer(Scored(stored.result, stored.is_carried))

    services().sheets.print_ahead(stored.id, sheet)


def printed(
    content: Content, stem: str, kind: str = "pdf", *, inline: bool = False
) -> ResponseReturnValue:
    """Answer with a PDF or a PNG, on the paper that `?paper=` names."""
    limit_rate("printing")
    paper = request.args.get("paper", "").lower()
    sheet = for_renderer(content, paper if paper in PAPERS else "a4", as_picture=kind == "png")
    data = services().sheets.get(sheet, asker())
    return download(data, f"{stem}.{kind}", _TYPES[kind], inline=inline)


def printed_or_printable(content: Content, stem: str, kind: str = "pdf") -> ResponseReturnValue:
    """Answer with a PDF or a PNG, or without Pango with a page for the browser to print.

    The file is shown and not downloaded, as on plain http Chromium blocks a download.
    """
    try:
        return printed(content, stem, kind, inline=True)
    except Refusal as refusal:
        if refusal.code != "no_pango":
            raise
        return printable_page(content, worded(refusal))


def picture_page(content: Content, stem: str, **page: object) -> ResponseReturnValue:
    """Render a page that shows a sheet as a picture, which any phone can then hold and share.

    The picture's data is in the page, so that a sheet which is not stored can be shown too.
    """
    limit_rate("printing")
    try:
        picture = services().sheets.get(for_renderer(content, as_picture=True), asker())
    except Refusal as refusal:
        if refusal.code != "no_pango":
            raise
        return printable_page(content, worded(refusal))
    source = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    return render_template("common/picture.html", source=source, name=f"{stem}.png", **page)
