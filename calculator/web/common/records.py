"""A stored match or evening as the JSON that the phone's app keeps."""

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
        "seating": stored.seating,
        "numbering": stored.numbering,
        "plannedRounds": stored.planned_rounds,
        "rematch": stored.rematch_id,
        "event": stored.event_kind,
        "locked": bool(stored.locked),
        "undoTo": stored.undo_to,
        "redoTo": stored.redo_to,
    }


def record(stored: StoredMatch, *, has_cards: bool = False) -> dict[str, Any]:
    """Describe a match: its newest state, and what no save changes, such as its links.

    The app keeps the latter as `About`, in `frontend/src/phone/about.ts`. `has_cards` says that the
    match is a game against the bots.
    """
    data = {
        "id": stored.id,
        "fileId": stored.file_id,
        "address": stored.edit_key and url_for("match.show", key=stored.edit_key),
        "watch": url_for("match.show", key=stored.watch_key),
        "day": str(stored.played_on),  # The app sorts its lists by this.
        "isExample": stored.is_example,
        "numbersOnly": stored.numbers_only,
        "deleted": stored.deleted,
        "state": state(stored),
    }
    if has_cards:  # It is never sent as false: the phone may have cards that it has not sent yet.
        data["hasCards"] = True
    return data


def evening_record(key: str) -> dict[str, Any]:
    """Describe an evening and its matches, for `frontend/src/phone/evenings/stored.ts`.

    The matches include those that are set aside: deleted, but still tied to the evening.
    """
    marker = events.change_marker(db(), key)  # First, so that a change meanwhile is not missed.
    stored = events.find(db(), key)
    return {
        "id": stored.id,
        "fileId": stored.file_id,
        "address": stored.edit_key and url_for("events.show", key=stored.edit_key),
        "watch": url_for("events.show", key=stored.watch_key),
        "revision": stored.revision,
        "pulse": marker,
        "event": event_data(stored.event),
        "matches": list(map(record, [*stored.matches.values(), *stored.set_aside])),
    }
