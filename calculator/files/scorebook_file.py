"""The scorebook file: many match files in one, with what a leaderboard needs beside them.

A scorebook is a collection of matches and of *events*: evenings, tournaments and leagues, whose
tables each play one of the matches. The file's *heading* is every key but `matches`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple, TypeVar

from calculator.cards.game import Game
from calculator.events.event import Event
from calculator.files.dates import read_date
from calculator.files.event_file import event_data, event_from_data, renamed_matches
from calculator.files.game_file import check_can_have_cards, game_data, game_from_data
from calculator.files.match_file import (
    VERSION,
    check_format,
    check_keys,
    compact,
    expect,
    read_file_id,
)
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match
from calculator.scoring.text import LONGEST_NAME, LONGEST_TITLE, tidy

SCOREBOOK_FORMAT = "callbreak-scorebook"
SCOREBOOK_KEYS = (
    "format",
    "version",
    "name",
    "merged_names",
    "matches",
    "examples",
    "filed_on",
    "events",
    "games",
    "deleted",
    "members",
)
MOST_MEMBERS = 1000  # So many names can be added. Those who have played are not limited.
_MOST_MEMBERS_IN_A_FILE = 10_000  # Clubs that were merged have the members of them all.


def check_member_count(count: int, most: int = MOST_MEMBERS) -> None:
    if count > most:
        problem = N_("At most %(most)s members can be added.")
        raise Refusal("player_count", problem, field="players", most=most)


class EventRecord(NamedTuple):
    """An event of a file. Each of its tables names the `ref` of a match's record."""

    event: Event
    id: str = ""


@dataclass(frozen=True)
class BookDetails:
    """All that a scorebook's file holds beside its matches.

    `merged_names` has each misspelt name, and the name that it was merged into. `deleted` has the
    ids of the matches that were deleted, and so are not in the file. `members` are the names
    that were added to the club, whether or not they have played.
    """

    name: str = ""
    merged_names: Mapping[str, str] = field(default_factory=dict)
    events: tuple[EventRecord, ...] = ()
    deleted: tuple[str, ...] = ()
    members: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        merged_names = {}
        for pair in self.merged_names.items():
            misspelt, meant = (tidy(name, LONGEST_NAME, field="merged_names") for name in pair)
            if misspelt and meant:
                merged_names[misspelt] = meant
        object.__setattr__(self, "name", tidy(self.name, LONGEST_TITLE, field="name"))
        object.__setattr__(self, "merged_names", merged_names)
        check_member_count(len(self.members), _MOST_MEMBERS_IN_A_FILE)
        members = (tidy(name, LONGEST_NAME, field="players") for name in self.members)
        object.__setattr__(self, "members", tuple(filter(None, members)))


NO_DETAILS = BookDetails()


@dataclass(frozen=True)
class MatchRecord:
    """A match with what a scorebook knows about it. It is what is exported and imported."""

    match: Match
    is_example: bool = False  # Whether it is only an example, which the leaderboard leaves out.
    filed_on: date | None = None  # The day under which it counts, if it has no date.
    id: str = field(default="", compare=False)  # The match's id, the same in every copy of it.
    # The cards of a practice match. The game's `players` are given as seats of `match`.
    game: Game | None = None
    ref: str = field(default="", compare=False)  # The id by which events' tables name this match.
    # The match as its file has it, if the user corrected it before it was stored.
    uncorrected: Match | None = field(default=None, compare=False)


T = TypeVar("T", bound=MatchRecord)


def _events_data(book: BookDetails, records: Sequence[MatchRecord]) -> list[dict[str, Any]]:
    """The events whose matches are all among the records, as plain data.

    In the file, a table names its match by position. `renamed_matches` makes that change, and gives
    None for an event that has a match with no position.
    """
    positions = {record.ref: str(n) for n, record in enumerate(records)}
    positions[""] = ""  # A table that has no match yet stays so.
    found = []
    for event, id in book.events:
        if renamed := renamed_matches(event, positions):
            data = event_data(renamed)
            found.append({"id": id, **data} if id else data)
    return found


def heading(book: BookDetails, records: Sequence[MatchRecord]) -> dict[str, object]:
    """Every key of the file but `matches`. It names each match by its position, from 0."""
    filed_on = {str(n): str(record.filed_on) for n, record in enumerate(records) if record.filed_on}
    optional: dict[str, object] = {
        "name": book.name,
        "merged_names": book.merged_names,
        "filed_on": filed_on,
        "games": {str(n): game_data(each.game) for n, each in enumerate(records) if each.game},
        "events": _events_data(book, records),
        "deleted": book.deleted,
        "members": book.members,
    }
    return {
        "format": SCOREBOOK_FORMAT,
        "version": VERSION,
        "examples": [n for n, record in enumerate(records) if record.is_example],
        **{key: value for key, value in optional.items() if value},
    }


def _event_record(data: object) -> EventRecord:
    entries = dict(expect(dict, "event", data))
    id = read_file_id(entries.pop("id", None))
    return EventRecord(event_from_data(entries), id)


class Heading:
    """What a scorebook file says beside its matches, and of each of them."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        check_format(data, SCOREBOOK_FORMAT)
        check_keys(data, SCOREBOOK_KEYS)
        listed = expect(list, "examples", data.get("examples", []))
        self._examples = {expect(int, "examples", n) for n in listed}
        days = _texts(data, "filed_on")
        self._days = {position: read_date(day) for position, day in days.items()}
        games = expect(dict, "games", data.get("games", {}))
        self._games = {position: game_from_data(game) for position, game in games.items()}
        members = expect(list, "members", data.get("members", []))
        self.book = BookDetails(
            name=expect(str, "name", data.get("name", "")),
            merged_names=_texts(data, "merged_names"),
            events=tuple(map(_event_record, expect(list, "events", data.get("events", [])))),
            deleted=tuple(map(read_file_id, expect(list, "deleted", data.get("deleted", [])))),
            members=tuple(expect(str, "members", name) for name in members),
        )

    def of(self, position: int, record: T) -> T:
        """The record of the match at this position, with what the heading says of it."""
        ref = str(position)
        game = self._games.get(ref)
        if game:
            check_can_have_cards(record.match)
        is_example = position in self._examples
        day = self._days.get(ref)
        return replace(record, is_example=is_example, filed_on=day, ref=ref, game=game)


def _texts(data: Mapping[str, Any], key: str) -> dict[str, str]:
    """Read the object under a key, whose values are all texts. A missing one is empty."""
    entries = expect(dict, key, data.get(key, {}))
    return {name: expect(str, key, text) for name, text in entries.items()}


def scorebook_json(
    book: BookDetails, records: Sequence[MatchRecord], match_files: Sequence[bytes]
) -> bytes:
    """Write a scorebook file. `match_files` has each record's match as one line of JSON."""
    unclosed_heading = compact(heading(book, records)).removesuffix("}").encode()
    return b'%s,"matches":[\n%s\n]}\n' % (unclosed_heading, b",\n".join(match_files))
