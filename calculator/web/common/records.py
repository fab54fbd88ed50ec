"""A stored match or evening as the JSON that the phone's app keeps.

An evening is a series of matches among one group. A key is the secret in a link. `address` is the
link that allows changes, and is None for someone who has only the link to `watch`.
"""

from typing import Any

from flask import url_for

from calculator.files.event_file import event_data
from calculator.files.match_file import match_data
from calculator.storage.events import events
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common.services import db


def state(stored: StoredMatch) -> dict[str, Any]:
    """Describe one revision of a match, as `State` in `frontend/src/keypad/cells.ts`."""
    return {
        "revision": stored.revision,
        "match": match_data(stored.match),
        # The seating has the id of the player in each seat. The numbering changes whenever a round
        # is removed or inserted.
        "seating": stored.seating,
        "numbering": stored.numbering,
        "plannedRounds": stored.planned_rounds,  # The number before any "One more round".
        "rematch": stored.rematch_id,
        "event": stored.event_kind,
        "locked": bool(stored.locked),  # Its tournament or league has closed it to changes.
        "undoTo": stored.undo_to,  # The revision that an undo would restore, if any.
        "redoTo": stored.redo_to,
    }


def record(stored: StoredMatch, *, has_cards: bool = False) -> dict[str, Any]:
    """Describe a match: its newest state, and what no save changes, such as its links.

    The app keeps the latter as `About`, in `frontend/src/phone/about.ts`. `has_cards` says that the
    match is a game against the bots.
    """
    data = {
        "id": stored.id,
        "fileId": stored.file_id,  # Unlike `id`, this names the match in every copy of it.
        "address": stored.edit_key and url_for("match.show", key=stored.edit_key),
        "watch": url_for("match.show", key=stored.watch_key),
        "day": str(stored.played_on),  # The app sorts its lists by this.
        "isExample": stored.is_example,  # It is a copy of the sample match.
        "numbersOnly": stored.numbers_only,  # This link changes only calls and tricks.
        "deleted": stored.deleted,
        "state": state(stored),
    }
    if stored.is_of_a_room:  # It is played online, and nobody types its numbers.
        data["isOfARoom"] = True
    if has_cards:  # It is never sent as false: the phone may have cards that it has not sent yet.
        data["hasCards"] = True
    return data


def evening_record(key: str) -> dict[str, Any]:
    """Describe an evening and its matches, for `frontend/src/phone/evenings/stored.ts`.

    The matches include those that are set aside: deleted, but still tied to the evening.
    """
    # The marker changes whenever the evening or one of its matches does. It is read first, so that
    # no change is missed.
    marker = events.change_marker(db(), key)
    stored = events.find(db(), key)
    return {
        "id": stored.id,
        "fileId": stored.file_id,
        "address": stored.edit_key and url_for("events.show", key=stored.edit_key),
        "watch": url_for("events.show", key=stored.watch_key),
        "revision": stored.revision,
        "pulse": marker,
        "event": event_data(stored.event),
        "matches": list(
            map(record, [*stored.matches.values(), *events.find_set_aside(db(), stored)])
        ),
    }
