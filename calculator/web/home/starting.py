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
    limit_rate("creating")
    made = once.earlier(db(), request_id) or creation.start(
        db(), match, cookie.destination(), request_id=request_id, is_example=is_example
    )
    cookie.remember_scorebook_of(made)
    print_ahead(stored := matches.find(db(), made.key, even_deleted=True))
    for remark in idle_rules(match):
        flash(remark)
    return redirect(url_for("match.show", key=stored.key), 303)
