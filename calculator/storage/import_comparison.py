"""Which matches of a file a scorebook has already."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, select

from calculator.club.twins import Twins, all_but_one, as_meant, continues, players_of
from calculator.files.scorebook_file import MatchRecord
from calculator.game.text import name_key
from calculator.storage import import_events, names
from calculator.storage.matches import NEWEST, StoredMatch, from_row, is_sound
from calculator.storage.schema import matches
from calculator.storage.scorebooks import Scorebook
from calculator.storage.staging import batches
from calculator.storage.summary import content_of, digest, players_in

Fate = Literal["add", "known", "skip", "replace"]


@dataclass(frozen=True)
class Imported:
    """`id` and `edit_key` are the match's, or those of the stored one that stands for it.

    One that has a likely `twin` needs a choice.
    """

    fate: Fate = "add"
    id: str = ""
    edit_key: str = ""
    twin: StoredMatch | None = None


def _sound(connection: Connection, ids: Sequence[str]) -> Iterator[StoredMatch]:
    for batch in batches(ids):
        query = NEWEST.where(matches.c.id.in_(batch)).order_by(matches.c.created_at)
        rows = filter(is_sound, connection.execute(query).all())
        yield from (from_row(row, may_edit=True) for row in rows)


def _known(records: Sequence[MatchRecord], left: dict[str, Any]) -> dict[int, Imported]:
    """A stored match is the same now, or was when it was imported."""
    by_fingerprint: defaultdict[object, deque[str]] = defaultdict(deque)
    for stored in (stored for stored in left.values() if not stored.deleted):
        for fingerprint in {stored.imported_as, stored.fingerprint}:
            by_fingerprint[fingerprint].append(stored.id)
    found = {}
    for place, record in enumerate(records):
        same = by_fingerprint[digest(content_of(record.match))]
        while same and same[0] not in left:
            same.popleft()
        if same:
            found[place] = Imported("known", same[0], left.pop(same[0]).edit_key)
    return found


def _played_on(
    connection: Connection, book: Scorebook, new: Mapping[int, MatchRecord], left: dict[str, Any]
) -> dict[int, Imported]:
    """The same table of the same event, where one side has only gone further."""
    found, counterparts = {}, import_events.counterparts(connection, book, new.values())
    for place, record in new.items():
        for stored in _sound(connection, [id for id in counterparts[record.id] if id in left]):
            is_behind = continues(stored.match, record.match)
            if is_behind or (continues(record.match, stored.match) and not stored.locked):
                found[place] = Imported("known" if is_behind else "replace", stored.id, stored.key)
                del left[stored.id]
                break
    return found


def _with_twins(
    connection: Connection, book: Scorebook, new: Mapping[int, MatchRecord], left: dict[str, Any]
) -> dict[int, Imported]:
    merged = names.merged(connection, book)
    meant = {place: as_meant(record.match, merged) for place, record in new.items()}
    tables = {most for table in set(map(players_of, meant.values())) for most in all_but_one(table)}

    def table(search_text: str) -> tuple[str, ...]:
        return tuple(sorted(name_key(merged.get(key, key)) for key in players_in(search_text)))

    played = (stored for stored in left.values() if not stored.is_example)
    others = [
        stored.id
        for stored in played
        if tables.intersection(all_but_one(table(stored.search_text)))
    ]
    twins = Twins[StoredMatch]()
    for stored in _sound(connection, others):
        twins.add(as_meant(stored.match, merged), stored)
    return {place: Imported(twin=twins.take(meant[place]) if others else None) for place in new}


def compare(
    connection: Connection, book: Scorebook | None, records: Sequence[MatchRecord]
) -> list[Imported]:
    """Each stored match answers for one of the file's, so a file's own doubles are both kept."""
    if not book:
        return [Imported()] * len(records)
    columns = ("id", "edit_key", "imported_as", "fingerprint", "deleted", "search_text")
    query = select(*(matches.c[name] for name in columns), matches.c.is_example)
    rows = connection.execute(query.filter_by(scorebook_id=book.id).order_by(matches.c.created_at))
    left = {row.id: row for row in rows}
    found = _known(records, left) if left else {}
    # A match that was moved away is known too, but its link is now another scorebook's.
    moved = {row.id: row for row in connection.execute(query.filter_by(moved_from=book.id))}
    found = dict.fromkeys(_known(records, moved) if moved else (), Imported("known")) | found
    for look in (_played_on, _with_twins):
        new = {place: record for place, record in enumerate(records) if place not in found}
        found |= look(connection, book, new, left)
    return [found[place] for place in range(len(records))]
