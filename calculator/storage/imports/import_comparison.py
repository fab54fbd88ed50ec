"""Finding out which matches of an imported file a scorebook has already.

A match is known by its file id, which it keeps in every copy. Names and numbers decide only where
one side has no id to go by. Unless they are exactly the same, they lead to a question for the user.
A fingerprint is the digest of a whole match, and `place` is a match's position in the file.

A record is one match of the file. Its `id` is the file id, or "" if it has none, and its `ref` is
what the file's events call it. A stored row's `id` is its id in this database, and its
`imported_as` is the fingerprint that it had in its file, or None if it was not imported.

`twins.continues(later, earlier)` says whether `later` is the same match with no number changed,
though perhaps with more entered.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, select

from calculator.club import twins
from calculator.files.scorebook_file import BookDetails, MatchRecord
from calculator.scoring.text import name_key
from calculator.storage.club import names
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import matches, revisions
from calculator.storage.imports import import_events
from calculator.storage.imports.staging import batches
from calculator.storage.matches.matches import (
    NEWEST,
    StoredMatch,
    can_be_read,
    from_row,
    is_sound,
    parse,
)
from calculator.storage.matches.summary import content_of, players_in
from calculator.storage.scorebooks import Scorebook

# A file's match is added as new, is known to be stored already, is skipped by the user's choice, or
# replaces a stored version.
Fate = Literal["add", "known", "skip", "replace"]

_ROUNDS_NEVER_ALIKE = 3  # Two different matches do not have so many rounds the same by chance.
# The most stored matches that are tried for one. A file may repeat a match thousands of times.
_MOST_CANDIDATES = 100
_COLUMNS = ("id", "file_id", "edit_key", "imported_as", "fingerprint", "deleted", "search_text")


@dataclass(frozen=True)
class Imported:
    """What becomes of one match of a file.

    `id` and `edit_key` are the match's, or those of the stored one that stands for it. A match
    that has a `twin` needs the user's choice. The twin is another version of the same match if
    `is_same_match`, and otherwise only very like it.
    """

    fate: Fate = "add"
    id: str = ""
    edit_key: str = ""
    twin: StoredMatch | None = None
    is_same_match: bool = False


def _sound(connection: Connection, ids: Sequence[str]) -> Iterator[StoredMatch]:
    """The stored matches with these row ids, without the damaged ones."""
    for batch in batches(ids):
        query = NEWEST.where(matches.c.id.in_(batch)).order_by(matches.c.created_at)
        rows = filter(is_sound, connection.execute(query).all())
        yield from (from_row(row, may_edit=True) for row in rows)


def _came_without_an_id(row: Any) -> bool:
    """Whether a stored match was imported, but did not keep a file id from its file.

    Its file id is then its row id, and the file that it came from may know it by another.
    """
    return row.imported_as is not None and row.file_id == row.id


def _fingerprints(record: MatchRecord) -> set[str]:
    """The fingerprints of a file's match, before and after any correction in the preview."""
    versions = filter(None, (record.match, record.uncorrected))
    return {digest(content_of(match)) for match in versions}


class _Comparison:
    """Pairs a file's matches with stored ones, the surest pairs first.

    Each stored match is paired at most once. So a match that is twice in the file is kept twice.
    """

    def __init__(
        self, connection: Connection, records: Sequence[MatchRecord], where: ColumnElement[bool]
    ) -> None:
        """Compare the file's `records` with the stored matches that meet the condition `where`."""
        query = select(
            *(matches.c[name] for name in _COLUMNS), matches.c.is_example, matches.c.revision
        )
        rows = connection.execute(query.where(where).order_by(matches.c.created_at)).all()
        self.connection = connection
        self.found: dict[int, Imported] = {}  # By the match's place in the file.
        self.unpaired = dict(enumerate(records))
        self.rows_left = {row.id: row for row in rows}
        self.by_file_id = {row.file_id: row for row in rows}
        # The places of the matches whose ids were copied from other matches, as from a template.
        self.templates: set[int] = set()
        self.fingerprints: dict[int, set[str]] = {}
        if rows:  # They are slow to work out, and needless with nothing to compare them to.
            self.fingerprints = {place: _fingerprints(each) for place, each in enumerate(records)}

    def _pair(self, place: int, row_id: str, outcome: Imported) -> None:
        self.found[place] = outcome
        del self.unpaired[place]
        del self.rows_left[row_id]

    def _row_with_the_id_of(self, record: MatchRecord) -> Any:
        """The unpaired stored row that has this record's file id, or None."""
        row = self.by_file_id.get(record.id)
        return row if row and row.id in self.rows_left else None

    def _may_go_by_likeness(self, place: int, row: Any) -> bool:
        """Whether names and numbers may pair these two, because one of them has no id to go by."""
        id = self.unpaired[place].id
        if not id or place in self.templates:
            return True
        return id != row.file_id and _came_without_an_id(row)

    def _same_numbers(self, is_allowed: Callable[[int, Any], bool]) -> Iterator[tuple[int, Any]]:
        """Yield unpaired places, each with a stored row that is the same, or was when imported."""
        by_fingerprint: defaultdict[str, deque[Any]] = defaultdict(deque)
        for row in self.rows_left.values():
            if not row.deleted:
                for fingerprint in {row.imported_as, row.fingerprint}:
                    by_fingerprint[fingerprint].append(row)
        if not by_fingerprint:
            return
        for place in list(self.unpaired):
            queues = [by_fingerprint[fingerprint] for fingerprint in self.fingerprints[place]]
            for queue in queues:
                while queue and queue[0].id not in self.rows_left:
                    queue.popleft()
            for row in islice(chain(*queues), _MOST_CANDIDATES):
                if row.id in self.rows_left and is_allowed(place, row):
                    yield place, row
                    break

    def pair_unchanged(self) -> None:
        """Pair the matches that are stored just as the file has them."""
        for place, record in list(self.unpaired.items()):
            row = self._row_with_the_id_of(record)
            if not row or row.deleted:
                continue
            # A match that was corrected in its preview is still as its file had it.
            same_as = {row.fingerprint, row.imported_as} if row.revision == 1 else {row.fingerprint}
            if self.fingerprints[place] & same_as:
                self._pair(place, row.id, Imported("known", row.id, row.edit_key))
        for place, row in self._same_numbers(self._may_go_by_likeness):
            self._pair(place, row.id, Imported("known", row.id, row.edit_key))

    def pair_by_id(self) -> None:
        """Pair the matches that have a stored match's id, and so are other versions of it."""
        rows = {place: self._row_with_the_id_of(record) for place, record in self.unpaired.items()}
        ids = [row.id for row in rows.values() if row]
        by_id = {stored.id: stored for stored in _sound(self.connection, ids)}
        for place, row in rows.items():
            if not row or row.id not in by_id or row.id not in self.rows_left:
                continue
            stored = by_id[row.id]
            record = self.unpaired[place]
            # The two have one id but nothing in common, so the id must have been copied.
            if twins.is_another_match(stored.match, record.match):
                self.templates.add(place)
                continue
            outcome = None
            if stored.event_id and not stored.deleted:
                outcome = self._played_on(stored, record)
            self._pair(place, row.id, outcome or Imported(twin=stored, is_same_match=True))

    def pair_tables(self, book: Scorebook, details: BookDetails) -> None:
        """Pair the matches at the same table of the same event, where one has only gone further."""
        counterparts = import_events.counterparts(self.connection, book, details.events)
        for place, record in list(self.unpaired.items()):
            rows = filter(None, map(self.rows_left.get, counterparts[record.ref]))
            ids = [row.id for row in rows if self._may_go_by_likeness(place, row)]
            for stored in _sound(self.connection, ids):
                if outcome := self._played_on(stored, record):
                    self._pair(place, stored.id, outcome)
                    break

    def pair_scored_twice(self) -> None:
        """Pair the matches scored on two phones, which have two ids but the very same numbers."""

        def is_long(place: int, _row: Any) -> bool:
            return len(self.unpaired[place].match.rounds) >= _ROUNDS_NEVER_ALIKE

        for place, row in self._same_numbers(is_long):
            for stored in _sound(self.connection, [row.id]):
                self._pair(place, row.id, Imported(twin=stored))

    def pair_alike(self, book: Scorebook) -> None:
        """Pair the matches that have nearly the same names and numbers."""
        # `merged` maps misspelt names' keys to the names meant, which `as_meant` puts in their
        # place. A table here is a match's sorted name keys. Two tables are alike if they differ in
        # one name at most.
        merged = names.merged(self.connection, book)
        meant = {place: twins.as_meant(each.match, merged) for place, each in self.unpaired.items()}
        tables = set(map(twins.players_of, meant.values()))
        most_of_a_table = {most for table in tables for most in twins.all_but_one(table)}

        def has_such_players(row: Any) -> bool:
            keys = sorted(name_key(merged.get(key, key)) for key in players_in(row.search_text))
            return not most_of_a_table.isdisjoint(twins.all_but_one(keys))

        rows = [row for row in self.rows_left.values() if not row.is_example]
        ids = [row.id for row in rows if has_such_players(row)]
        candidates = twins.Twins[StoredMatch]()
        for stored in _sound(self.connection, ids):
            candidates.add(twins.as_meant(stored.match, merged), stored)
        if not ids:
            return
        for place in meant:

            def may_be_it(stored: StoredMatch, place: int = place) -> bool:
                return self._may_go_by_likeness(place, self.rows_left[stored.id])

            if twin := candidates.take(meant[place], may_be_it):
                self._pair(place, twin.id, Imported(twin=twin))

    def _played_on(self, stored: StoredMatch, record: MatchRecord) -> Imported | None:
        """The outcome for an event's match, if one version merely goes further than the other.

        Otherwise it is None. It is also None if the file goes further but must not replace the
        stored match, as when that is `locked` because its stage of the event is closed.
        """
        if twins.continues(stored.match, record.match):
            return Imported("known", stored.id, stored.key)
        if stored.locked or not twins.continues(record.match, stored.match):
            return None
        if self._once_had(stored, record):  # The file is older, and those numbers were undone.
            return None
        return Imported("replace", stored.id, stored.key)

    def _once_had(self, stored: StoredMatch, record: MatchRecord) -> bool:
        """Whether some revision of the stored match had all the numbers that the file has."""
        contents = self.connection.scalars(
            select(revisions.c.content).filter_by(match_id=stored.id)
        )
        earlier = (parse(content) for content in contents if can_be_read(parse, content))
        return any(twins.continues(match, record.match) for match in earlier)


def compare(
    connection: Connection,
    book: Scorebook | None,
    records: Sequence[MatchRecord],
    details: BookDetails,
) -> list[Imported]:
    """What would become of each of a file's matches."""
    if not book:
        return [Imported()] * len(records)
    here = _Comparison(connection, records, matches.c.scorebook_id == book.id)
    here.pair_unchanged()
    # A match that was moved away is known too, but its link is now another scorebook's.
    moved_away = _Comparison(connection, records, matches.c.moved_from == book.id)
    moved_away.pair_unchanged()
    for place in moved_away.found.keys() & here.unpaired.keys():
        here.found[place] = Imported("known")
        del here.unpaired[place]
    here.pair_by_id()
    here.pair_tables(book, details)
    here.pair_scored_twice()
    here.pair_alike(book)
    return [here.found.get(place, Imported()) for place in range(len(records))]


def deleted_in_the_file(
    connection: Connection, book: Scorebook | None, details: BookDetails
) -> list[StoredMatch]:
    """The stored matches that the file's scorebook has deleted, and that can be deleted here."""
    if not book:
        return []
    ids: list[str] = []
    for batch in batches(details.deleted):
        # A match with a `table_key` is in a tournament or a league, and cannot be deleted alone.
        query = select(matches.c.id).filter_by(scorebook_id=book.id, deleted=False, table_key=None)
        ids += connection.scalars(query.where(matches.c.file_id.in_(batch)))
    return list(_sound(connection, ids))
