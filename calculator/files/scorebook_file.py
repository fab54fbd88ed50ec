"""The scorebook file: many match files in one, with what a leaderboard needs beside them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, TypeVar

from calculator.cards.game import Game
from calculator.events.event import Event
from calculator.files.dates import read_date
from calculator.files.event_file import event_data, event_from_data, renamed_matches
from calculator.files.game_file import check_can_have_cards, game_data, game_from_data
from calculator.files.match_file import VERSION, check_format, check_keys, compact, expect
from calculator.game.match import Match
from calculator.game.text import LONGEST_NAME, LONGEST_TITLE, tidy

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
)


@dataclass(frozen=True)
class BookDetails:
    """`merged_names` has each misspelt name, and the name that it was merged into."""

    name: str = ""
    merged_names: Mapping[str, str] = field(default_factory=dict)
    events: tuple[Event, ...] = ()  # Their tables name the `id` of a record.

    def __post_init__(self) -> None:
        names = self.merged_names.items()
        pairs = [[tidy(name, LONGEST_NAME, field="merged_names") for name in p] for p in names]
        object.__setattr__(self, "name", tidy(self.name, LONGEST_TITLE, field="name"))
        object.__setattr__(self, "merged_names", {one: into for one, into in pairs if one and into})


NO_DETAILS = BookDetails()


@dataclass(frozen=True)
class MatchRecord:
    """A match with what a scorebook knows about it. It is what is exported and imported."""

    match: Match
    is_example: bool = False
    filed_on: date | None = None  # The day under which it counts, if it has no date.
    book: BookDetails = NO_DETAILS
    id: str = field(default="", compare=False)
    game: Game | None = None  # The cards of a practice match. Its `players` are the match's seats.


T = TypeVar("T", bound=MatchRecord)


def heading(records: Sequence[MatchRecord]) -> dict[str, object]:
    """Every key but `matches`. Matches are named by their position, from 0."""
    book = records[0].book if records else NO_DETAILS
    filed_on = {str(n): str(record.filed_on) for n, record in enumerate(records) if record.filed_on}
    positions = {record.id: str(n) for n, record in enumerate(records)} | {"": ""}
    whole = filter(None, (renamed_matches(event, positions) for event in book.events))
    optional: dict[str, object] = {
        "name": book.name,
        "merged_names": book.merged_names,
        "filed_on": filed_on,
        "games": {str(n): game_data(each.game) for n, each in enumerate(records) if each.game},
    }
    optional["events"] = list(map(event_data, whole))
    return {
        "format": SCOREBOOK_FORMAT,
        "version": VERSION,
        "examples": [n for n, record in enumerate(records) if record.is_example],
        **{key: value for key, value in optional.items() if value},
    }


class Heading:
    """What a scorebook file says of its matches."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        check_format(data, SCOREBOOK_FORMAT)
        check_keys(data, SCOREBOOK_KEYS)
        listed = expect(list, "examples", data.get("examples", []))
        self._examples = {expect(int, "examples", n) for n in listed}
        days, names = (_texts(data, key) for key in ("filed_on", "merged_names"))
        self._days = {position: read_date(day) for position, day in days.items()}
        events = map(event_from_data, expect(list, "events", data.get("events", [])))
        games = expect(dict, "games", data.get("games", {}))
        self._games = {position: game_from_data(game) for position, game in games.items()}
        self._book = BookDetails(expect(str, "name", data.get("name", "")), names, tuple(events))

    def of(self, position: int, record: T) -> T:
        is_example, day = position in self._examples, self._days.get(str(position))
        if game := self._games.get(id := str(position)):
            check_can_have_cards(record.match)
        return replace(
            record, is_example=is_example, filed_on=day, book=self._book, id=id, game=game
        )


def _texts(data: Mapping[str, Any], key: str) -> dict[str, str]:
    return {k: expect(str, key, v) for k, v in expect(dict, key, data.get(key, {})).items()}


def scorebook_json(records: Sequence[MatchRecord], match_files: Sequence[bytes]) -> bytes:
    """Each record's match file stands on a line of its own."""
    head = compact(heading(records))
    return b'%s,"matches":[\n%s\n]}\n' % (head[:-1].encode(), b",\n".join(match_files))
