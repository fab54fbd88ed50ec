"""Storing a new match for this browser, and going to it."""

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue

from calculator.scoring.match import Match
from calculator.storage.database import once
from calculator.storage.matches import creation, matches
from calculator.web.common import cookie
from calculator.web.common.printing import print_ahead
from calculator.web.common.services import db, limit_rate
from calculator.wording.rules import idle_rules


def begin(match: Match, request_id: str | None, *, is_example: bool = False) -> ResponseReturnValue:
    """Store a match, unless the request is a repeat, and redirect to its page.

    The page will point out any house rule that can never apply. `is_example` marks a copy of the
    sample match.
    """
    limit_rate("creating")
    made = once.earlier(db(), request_id)
    if not made:
        # The match goes into this scorebook, a collection of matches. With None, a new one is made.
        book = cookie.destination()
        made = creation.start(db(), match, book, request_id=request_id, is_example=is_example)
    cookie.remember_scorebook_of(made)
    stored = matches.find(db(), made.key, even_deleted=True)
    # If the match is already finished, its score sheet is printed in the background.
    print_ahead(stored)
    for remark in idle_rules(match):
        flash(remark)
    return redirect(url_for("match.show", key=stored.key), 303)
