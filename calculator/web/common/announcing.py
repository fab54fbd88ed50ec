"""Going back to a match after a change, and saying there what the change did."""

from flask import flash, get_flashed_messages, redirect, url_for
from werkzeug import Response

from calculator.storage.matches.saves import Saved
from calculator.web.common.printing import print_ahead
from calculator.wording.history import describe
from calculator.wording.results import consequence


def to_match(key: str) -> Response:
    return redirect(url_for("match.show", key=key), 303)


def what_happened(saved: Saved, direction: str = "") -> str:
    """What an undo or a redo took back; for any other change, what it removed and what follows."""
    before, now = saved.before, saved.after
    if direction and before.revision != now.revision:
        lines = describe(direction, before, now)
        return f"{lines[0]} {'; '.join(lines[1:])}"
    is_shorter = len(now.match.rounds) < len(before.match.rounds)
    removed = describe("save", before, now) if is_shorter else []
    return " ".join(filter(None, [*removed, consequence(before.result, now.result)]))


def announce(saved: Saved, direction: str = "") -> Response:
    if said := what_happened(saved, direction):
        flash(said)
    print_ahead(saved.after)
    return to_match(saved.after.key)


def flashed() -> str:
    """What the last form left to be said, for the app to say it."""
    return " ".join(map(str, get_flashed_messages()))
