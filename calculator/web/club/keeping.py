"""The pages that keep a scorebook, a collection of matches, from being lost with a phone.

There are no accounts, so its link is the only way back in. One page offers ways to keep that link.
Another joins two scorebooks, for someone who began a second one by accident.

A key is the secret in a link. A scorebook is *writable* if this browser's cookie holds its edit
key, which allows changes.
"""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.printing.card import Card
from calculator.scoring.errors import N_, Refusal
from calculator.storage import scorebooks
from calculator.storage.club import joining
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common import cookie
from calculator.web.common.forms import Form
from calculator.web.common.links import public_base, qr_code
from calculator.web.common.printing import printed_or_printable
from calculator.web.common.responses import file_stem
from calculator.web.common.services import db
from calculator.wording.club import book_title, there_twice
from calculator.wording.language import _

pages = Blueprint("keeping", __name__)


def _link(book: Scorebook) -> str:
    return public_base() + url_for("club.show", key=book.key)


def _scored_as_a_guest() -> list[tuple[StoredMatch, str]]:
    """List the matches in other people's scorebooks that this browser can change, with links."""
    own = {book.id for book in cookie.writable_scorebooks()}
    return [
        (stored, public_base() + url_for("match.show", key=stored.key))
        for stored in cookie.visited() + cookie.visited_and_deleted()
        if stored.edit_key and stored.scorebook_id not in own
    ]


@pages.route("/keep", methods=["GET", "POST"])
def keep() -> ResponseReturnValue:
    """Offer ways to keep the links of this browser's scorebooks.

    The POST stores nothing. It exists because a browser offers to save a password, here the link,
    only when a form is sent and another page follows.
    """
    if request.method == "POST":
        flash(
            _("If the browser offered to save a password, it is your link. If not, print the card.")
        )
        return redirect(url_for("home.index"), 303)
    # The phone stores a scorebook's mark to remember that its link has been kept somewhere safe.
    books = [(book, _link(book), cookie.mark_of(book)) for book in cookie.writable_scorebooks()]
    return render_template("club/keep.html", books=books, as_a_guest=_scored_as_a_guest())


@pages.get("/b/<key>/card.pdf")
def card(key: str) -> ResponseReturnValue:
    """Print a card with the scorebook's link and its QR code."""
    book = scorebooks.find(db(), key, to_edit=True)
    link = _link(book)
    content = Card(book_title(book.name), link, qr_code(link, _("Link to keep score")))
    return printed_or_printable(content, file_stem(book.name, "card"))


@pages.route("/scorebooks/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    """Put everything from one scorebook, the `part`, into another, the `whole`. Both are ids."""
    form = Form()
    if form.is_submitted():
        part = request.form.get("part", "")
        whole = request.form.get("whole", "")
        if part != whole:
            key = cookie.writable(whole).key
            # The result counts the matches that were in both, and so are now there twice.
            duplicates = joining.join(db(), cookie.writable(part).key, key)
            flash(_("The two clubs are now one. The links of both open it."))
            if duplicates:
                flash(there_twice(duplicates))
            return redirect(url_for("club.show", key=key), 303)
        form.refuse(Refusal("same_scorebook", N_("Choose two different clubs.")))
    books = [(book, scorebooks.size(db(), book)) for book in cookie.writable_scorebooks()]
    return render_template("club/join.html", books=books, form=form), form.status
