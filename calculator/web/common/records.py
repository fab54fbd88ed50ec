"""A match or an evening as data, for the phone's app."""

from typing import Any

from flask import url_for

from calculator.files.event_file import event_data
from calculator.files.match_file import match_data
from calculator.storage.events import events
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common.services import db


def state(stored: StoredMatch) -> dict[str, Any]:
    """One revision: `State` in `frontend/src/keypad/cells.ts`."""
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
    """The newest state, with what does not change by a save: `About` in `phone-match.js`."""
    return {
        "id": stored.id,
        "fileId": stored.file_id,
        "address": stored.edit_key and url_for("match.show", key=stored.edit_key),
        "watch": url_for("match.show", key=stored.watch_key),
        "day": str(stored.played_on),  # To sort by.
        "isExample": stored.is_example,
        "numbersOnly": stored.numbers_only,
        "deleted": stored.deleted,
        "state": state(stored),
        # Never false: the phone may have cards that it has not sent.
        **({"hasCards": True} if has_cards else {}),
    }


def evening_record(key: str) -> dict[str, Any]:
    """`Record` in `frontend/src/phone/evenings/stored.ts`."""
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
