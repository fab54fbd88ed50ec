"""A seat of a room as the API's answer. `schemas.py` describes it as "Seat".

A room is a match that people in different places play. Whatever is said of its cards here comes
from `Seat.seen`, which has only what that seat may know. A key is the secret in a link.
"""

from typing import Any

from flask import url_for

from calculator.files.cards import move_data, view_data
from calculator.storage.rooms.rooms import Seat
from calculator.web.common.links import public_base


def seat_state(seat: Seat) -> dict[str, Any]:
    stored = seat.stored
    seen = seat.seen
    view = seen.view
    base = public_base()
    return {
        "seat_key": seat.key,
        "invite_key": stored.invite_key,
        "watch_key": stored.watch_key,
        "links": {
            "seat": base + url_for("rooms.seat", key=seat.key),
            "invite": base + url_for("rooms.join", key=stored.invite_key),
        },
        "revision": stored.revision,
        "seat": seen.seat,
        "players": [player.name for player in seen.players],
        "bots": [number for number, player in enumerate(seen.players) if player.is_bot],
        "away": [number for number, player in enumerate(seen.players) if player.has_a_stand_in],
        "level": seen.level,
        "rules": seen.rules.plain(),
        "play_rules": seen.play_rules.plain(),
        "status": stored.status,
        "step": seen.step,
        "turn": seen.turn,
        "view": view_data(view) if view else None,
        "legal": [move_data(move, view) for move in seen.legal] if view else [],
        "thrown_in": seen.was_thrown_in,
        "past_deals": len(seen.past_deals),
        "has_rematch": stored.rematch_id is not None,
    }
