"""Reading the request that opens a room, in which people in different places play a match."""

from typing import Any

from calculator.cards.room import Room
from calculator.files.cards import read_play_rules, read_rules
from calculator.files.match_file import expect, required

ROOM_KEYS = ("name", "rules", "play_rules")


def read_room(body: dict[str, Any]) -> Room:
    """The room that a body describes, with its owner in it."""
    empty = Room(read_rules(body.get("rules", {})), read_play_rules(body.get("play_rules")))
    return empty.with_person(expect(str, "name", required(body, "name")))
