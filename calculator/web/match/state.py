"""The match as data, for the page's script: `State` in `scripts/keypad/cells.js`."""

from typing import Any

from calculator.files.match_file import match_data
from calculator.printing.sheet import font_notice, match_text
from calculator.storage.matches import StoredMatch


def state(stored: StoredMatch) -> dict[str, Any]:
    return {
        "revision": stored.revision,
        "match": match_data(stored.match),
        "seating": stored.seating,
        "numbering": stored.numbering,
        "plannedRounds": stored.planned_rounds,
        "rematch": stored.rematch_id is not None,
        "event": stored.event_kind,
        "undoTo": stored.undo_to,
        "redoTo": stored.redo_to,
        "fontNotice": font_notice(match_text(stored.match)),
    }
