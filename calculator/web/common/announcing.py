"""Going back to a match after a change, and saying there what the change did.

A `Saved` holds the stored match `before` and `after` a save. `key` is the secret in its link.
"""

from flask import flash, get_flashed_messages, redirect, url_for
from werkzeug import Response

from calculator.storage.matches.saves import Saved
from calculator.web.common.printing import print_ahead
from calculator.wording.history import describe
from calculator.wording.results import consequence


def to_match(key: str) -> Response:
    return redirect(url_for("match.show", key=key), 303)


def what_happened(saved: Saved, direction: str = "") -> str:
    """Say what a save did. `direction` is "undo" or "redo" if it was one of those.

    An undo or a redo lists what it changed. Any other save mentions only a round that it removed,
    and its effect on the result, such as a new winner. Often there is nothing to say.
    """
    before = saved.before
    after = saved.after
    if direction and before.revision != after.revision:
        # For an undo or a redo, the first line says which it was, and the others what changed.
        heading, *lines = describe(direction, before, after)
        return f"{heading} {'; '.join(lines)}"
    is_shorter = len(after.match.rounds) < len(before.match.rounds)
    removed = describe("save", before, after) if is_shorter else []
    return " ".join(filter(None, [*removed, consequence(before.result, after.result)]))


def announce(saved: Saved, direction: str = "") -> Response:
    """Redirect to the match, whose page will say what the save did."""
    said = what_happened(saved, direction)
    if said:
        flash(said)
    # If the match is now finished, its score sheet is printed in the background.
    print_ahead(saved.after)
    return to_match(saved.after.key)


def flashed() -> str:
    """Return the messages that the last form flashed, for the phone's app to show."""
    return " ".join(map(str, get_flashed_messages()))
