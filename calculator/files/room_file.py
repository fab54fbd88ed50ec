"""A room as plain data, as the database holds it. It has every hand, so no answer may carry it.

A room is a match that people in different places play, with cards that the server deals.
"""

from dataclasses import asdict
from typing import Any

from calculator.cards.room import Player, Room
from calculator.files.cards import read_level, read_play_rules, read_rules
from calculator.files.game_file import deal_data, read_deal


def room_data(room: Room) -> dict[str, object]:
    return {
        "rules": room.rules.plain(),
        "play_rules": room.play_rules.plain(),
        "players": list(map(asdict, room.players)),
        "level": room.level,
        "deals": list(map(deal_data, room.deals)),
    }


def room_from_data(data: Any) -> Room:
    """Read a room that we stored, and so whose moves were checked as they were made."""
    return Room(
        rules=read_rules(data["rules"]),
        play_rules=read_play_rules(data["play_rules"]),
        players=tuple(Player(**player) for player in data["players"]),
        level=read_level(data["level"]),
        deals=tuple(map(read_deal, data["deals"])),
    )
