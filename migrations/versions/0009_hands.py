"""A practice game keeps each deal's hands, and no longer a seed, so that a phone can play it."""

import hashlib
import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
_PACK = [rank + suit for suit in "SHCD" for rank in _RANKS]


def _deal(seed: str, old: dict[str, Any]) -> dict[str, Any]:
    start = f"{seed} {old['shuffle']}"
    order = sorted(_PACK, key=lambda card: hashlib.sha256(f"{start} {card}".encode()).digest())
    return {
        "dealer": old["dealer"],
        "hands": [sorted(order[seat::4], key=_PACK.index) for seat in range(4)],
        "moves": old["moves"],
        "thrown_in": bool(old["thrown_in"]),
        "is_low": old["is_low"],
    }


def upgrade() -> None:
    games = sa.table("games", sa.column("match_id"), sa.column("content"))
    connection = op.get_bind()
    for id, content in connection.execute(sa.select(games)).all():
        with suppress(ValueError, TypeError, KeyError):  # A damaged game stays as it is.
            old = json.loads(content)
            new = {
                "level": old["level"],
                "play_rules": old["play_rules"],
                "players": [0, 1, 2, 3],
                "deals": [_deal(old["seed"], deal) for deal in old["deals"]],
            }
            text = json.dumps(new, separators=(",", ":"))
            connection.execute(games.update().filter_by(match_id=id).values(content=text))
