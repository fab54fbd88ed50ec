"""Finding the matches in a JSON file, and telling our own format from other scorers'.

Each match becomes a `Reading`: the match, with notices on how it was read. `rules`, if given, take
the place of the file's own. `other_json.py` reads the matches that are not ours.

A `Role` is the meaning of a key, such as player or round, and `NESTED` is a list or an object. A
reading's `slips` are warnings of possible mistakes, and its `remarks` are routine notices. A
scorebook is our own collection of matches and events.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from calculator.files.dates import possible_dates
from calculator.files.match_file import (
    FORMAT,
    MATCH_KEYS,
    ROUND_KEYS,
    check_keys,
    expect,
    match_from_data,
    read_file_id,
)
from calculator.files.scorebook_file import SCOREBOOK_FORMAT, BookDetails, Heading
from calculator.importing.cells import is_over
from calculator.importing.draft import Reading
from calculator.importing.headings import Role, is_vague, role_of
from calculator.importing.inference import infer_match
from calculator.importing.other_json import (
    NESTED,
    is_square,
    json_draft,
    players_key,
    text_of,
    unused,
)
from calculator.importing.rows import MOST_COLUMNS, Row, numbered
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.rules import Rules
from calculator.wording.language import _

_IN_MATCH = N_("Match %(place)s: %(message)s")
# The keys of a match as our API answers with it.
_STATE = ("revision", "match", "result", "watch_key", "edit_key", "links")
_ONLY_OURS = {"first_dealer", "played_on", "stopped"}  # Keys that other scorers do not use.
_DEEPEST = 4  # How many levels down a match is looked for.
_A_KEY = re.compile(r'\{\s*"\w+"\s*:\s*["\[{\d]')


class NoMatchesError(Refusal):
    """A scorebook's file has no match to score or print. What else it has can still be imported."""

    def __init__(self, book: BookDetails) -> None:
        super().__init__("no_match", N_("This club’s file holds no match."))
        self.book = book


def is_json(text: str) -> bool:
    """Whether a text begins as JSON does. JSON with other text before it is refused."""
    start = "".join(text[:1000].split())[:2]
    if start[:1] == "{" or start in {"[{", "[[", "[]", '["'}:
        return True
    if _A_KEY.search(text[:5000]):
        problem = N_("This is JSON behind a comment or a code fence. Remove all that is around it.")
        raise Refusal("not_json", problem)
    return False


def _is_ours(data: Mapping[str, Any]) -> bool:
    """Whether an object is a match in our own format.

    With no `format`, it is known by its rounds, or by a key that only we use.
    """
    players = data.get("players")
    rounds = data.get("rounds")
    # `players_key` finds no key if "players" is a plain value. Our own reader then refuses it.
    if data.get("format") == FORMAT or (not players_key(data) and "players" in data):
        return True
    if not isinstance(players, list) or any(isinstance(player, NESTED) for player in players):
        return False
    # Other scorers number their matches, and our ids are text.
    has_only_our_keys = data.keys() <= set(MATCH_KEYS) and isinstance(data.get("id", ""), str)
    if not isinstance(rounds, list):
        return has_only_our_keys and not (isinstance(rounds, dict) and "1" in rounds)
    is_as_ours = all(isinstance(r, dict) and r.keys() <= set(ROUND_KEYS) for r in rounds)
    has_lists = all(not isinstance(r.get("calls"), dict) for r in rounds if isinstance(r, dict))
    is_marked = bool(data.keys() & _ONLY_OURS) or isinstance(data.get("rules"), dict)
    return is_as_ours and has_lists and (is_marked or has_only_our_keys)


def _is_about_a_match(key: str, value: object, is_alone: bool) -> bool:
    """Whether a key that stands beside the matches, such as a date, applies to them.

    A status does only if the match `is_alone`. Beside several, it is as likely the whole file's.
    """
    if isinstance(value, NESTED):
        return isinstance(value, dict) and key.lower() in {"settings", "options", "config"}
    role = role_of(key)
    if role is Role.STATUS:
        return is_alone and is_over(text_of(value)) is not None
    return role in {Role.TARGET, Role.ROUND_COUNT} or (role is Role.DATE and not is_vague(key))


def _inside(data: Any, remarks: list[str], depth: int) -> list[Mapping[str, Any]]:
    """The matches within an object or a list.

    Another scorer's matches are given the keys beside them that apply to them, and the date that
    they are filed under. `remarks` gains a notice for each other key.
    """
    found: list[Mapping[str, Any]] = []
    others = {}
    for key, value in data.items() if isinstance(data, dict) else enumerate(data, 1):
        around: list[str] = []
        inside = list(_found(value, around, depth + 1))
        if inside:
            remarks += around
            # Matches may be listed under a key that is their date.
            day = {"date": key} if possible_dates(str(key)) else {}
            found += (each if _is_ours(each) else day | dict(each) for each in inside)
        elif key not in {"format", "version"}:
            others[str(key)] = value
    are_ours = any(map(_is_ours, found))
    about = {
        key: value
        for key, value in others.items()
        if not are_ours and _is_about_a_match(key, value, len(found) == 1)
    }
    remarks += (text for key in others if key not in about for text in unused(key, others[key]))
    return [about | dict(each) for each in found] if about else found


def _has_matches(value: object) -> bool:
    """Whether a value is a list whose first item has players and rounds."""
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and {Role.PLAYER, Role.ROUND} <= {
        role_of(key) for key, item in first.items() if isinstance(item, NESTED)
    }


def _found(data: object, remarks: list[str], depth: int = 0) -> Iterator[Mapping[str, Any]]:
    """Yield the objects that have players, wherever they are.

    `remarks` gains a notice for each unused key around them.
    """
    if isinstance(data, dict) and (
        "players" in data or players_key(data) or data.get("format") == FORMAT
    ):
        # A scorer's file may hold its present match, with lists of earlier matches among its keys.
        earlier = {key: value for key, value in data.items() if _has_matches(value)}
        own = {key: value for key, value in data.items() if key not in earlier}
        if earlier and depth < _DEEPEST:  # Its own players may then be only the club's members.
            has_own = any(role_of(key) is Role.ROUND and value for key, value in own.items())
            yield from _inside(
                earlier if has_own else data | {players_key(data): None}, remarks, depth
            )
            if has_own:
                yield own
        else:
            yield data
    elif isinstance(data, dict) and isinstance(data.get("match"), dict) and "revision" in data:
        check_keys(data, _STATE)  # What the API answers.
        yield data["match"]
    elif isinstance(data, NESTED) and depth < _DEEPEST:
        yield from _inside(data, remarks, depth)


def _either_way(data: Mapping[str, Any], key: str, rules: Rules | None) -> Reading:
    """Read a match whose lists may each be a round or a player, as it has as many of both.

    The way that the game's rules allow, and that the file's totals agree with, is taken. `key` is
    the key of the players.
    """
    readings = []
    refusals = []
    for by_seat in (False, True):
        try:
            readings.append(infer_match(json_draft(data, key, square_by_seat=by_seat), rules))
        except Refusal as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    best, *other = sorted(readings, key=lambda reading: len(reading.slips))
    if other and len(other[0].slips) == len(best.slips) and other[0].match != best.match:
        said = _("Each list is read as a round, but may be one player's. Check the totals.")
        return replace(best, slips=(said, *best.slips))
    return best


def _one(data: Mapping[str, Any], rules: Rules | None) -> Reading:
    """Read one match, in our format or another's."""
    if _is_ours(data) or not (key := players_key(data)):
        match = match_from_data(data, rules)
        return Reading(match, id=read_file_id(data.get("id")), is_ours=True)
    if is_square(data, key):
        return _either_way(data, key, rules)
    return infer_match(json_draft(data, key), rules)


def as_rows(data: object) -> Iterator[Row] | None:
    """The JSON as a spreadsheet's rows, or None if it is not a table.

    A table is a list of lists, or of objects, that hold only plain values.
    """
    rows: list[Any] = data if isinstance(data, list) and data else [None]
    if all(isinstance(row, dict) for row in rows):
        keys = list(dict.fromkeys(key for row in rows for key in row))[:MOST_COLUMNS]
        rows = [keys, *([row.get(key) for key in keys] for row in rows)]
    if all(isinstance(row, list) and not any(isinstance(c, NESTED) for c in row) for row in rows):
        return numbered([text_of(cell) for cell in row] for row in rows)
    return None


def json_matches(data: Any, rules: Rules | None) -> Iterator[Reading]:
    """Yield every match in parsed JSON, which may be our scorebook file or anything else."""
    heading = None
    remarks: list[str] = []
    if isinstance(data, dict) and data.get("format") == SCOREBOOK_FORMAT:
        # The heading is all that the file holds beside its matches. `heading.book` has what is
        # about the whole scorebook, and `heading.of` adds what it says of one match.
        heading = Heading(data)
        items = expect(list, "matches", data.get("matches"))
        if not items and (heading.book.events or heading.book.deleted or heading.book.members):
            raise NoMatchesError(heading.book)
    else:
        items = list(_found(data, remarks))
        if not items and data not in ([], {"matches": []}):
            first = data[0] if isinstance(data, list) else data
            keys = quote(", ".join(first) if isinstance(first, dict) else first, 120)
            problem = N_("This JSON has no list of players with their rounds. It has: %(keys)s.")
            raise Refusal("no_match", problem, keys=keys)
    is_alone = len(items) == 1 and isinstance(data, dict) and "matches" not in data
    for index, item in enumerate(items):
        try:
            reading = _one(expect(dict, "match", item), rules)
        except Refusal as refusal:
            raise refusal if is_alone else refusal.within(_IN_MATCH, index + 1) from None
        if remarks and not index:
            reading = replace(reading, remarks=(*reading.remarks, *dict.fromkeys(remarks)))
        yield replace(heading.of(index, reading), book=heading.book) if heading else reading
