"""Merging a backup into a database that may be in use, without undoing anything done since.

`source` is always the backup and `target` the live database. Likewise `theirs` is a row of the
backup, and `ours` is the live one.

Of two versions of a thing, the later one holds. Removals count too, whichever side made them: each
side has tombstones, which note when a match was erased, an event removed, a link replaced or a name
separated. `restore_from` lists the steps.

A link holds a secret key. `dead` knows the keys that have been replaced on either side, and
supplies living ones for them. The host scorebook belongs to whoever runs the program. A staging
scorebook holds an unfinished import, and is not restored: `REAL_MATCHES` leaves its matches out.
`database.in_turns` calls a function for each item, in short transactions.
"""

from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, select

from calculator.scoring.errors import Refusal
from calculator.storage.backups.backup import aside, opened_backup
from calculator.storage.backups.restore_events import remove_as_in_the_backup, restore_event
from calculator.storage.backups.restore_matches import (
    locked_row,
    restore_history,
    restore_placement,
)
from calculator.storage.backups.restore_rooms import restore_rooms
from calculator.storage.backups.soundness import REAL_MATCHES, Record, history_of
from calculator.storage.club import joining, members, names
from calculator.storage.club.links import DeadLinks
from calculator.storage.database import tombstones
from calculator.storage.database.connections import DAMAGED, Database, Unavailable, advisory_lock
from calculator.storage.database.schema import (
    creations,
    events,
    games,
    is_later,
    is_staging,
    matches,
    scorebooks,
)
from calculator.storage.events.event_merging import Merged
from calculator.storage.imports.imports import Watch
from calculator.storage.matches import games as game_store
from calculator.storage.matches import housekeeping
from calculator.storage.matches.summary import in_words
from calculator.storage.scorebooks import set_name


@dataclass
class Restored:
    """What a restore did, for its report."""

    # How many matches had each `restore_matches.Outcome`, and how many were "erased" here because
    # the backup's database had erased them.
    matches: Counter[str] = field(default_factory=Counter)
    # A description of each match that is now kept beside a different version of itself.
    copies: list[str] = field(default_factory=list)
    events: list[Merged] = field(default_factory=list)
    # How many events were removed as in the backup, or were left out as they were removed here.
    events_removed: int = 0
    # The edit key of the backup's host scorebook, if this database keeps its own as the host's.
    other_host: str | None = None


def _make_way_for_a_host(target: Connection) -> bool:
    """Whether the backup's host scorebook can become the host's here. There can be only one.

    The live one gives up its place if it has no matches, as in a new installation.
    """
    has_matches = select(matches).where(matches.c.scorebook_id == scorebooks.c.id).exists()
    target.execute(
        scorebooks.update().where(scorebooks.c.is_host, ~has_matches).values(is_host=None)
    )
    return not target.scalar(select(scorebooks.c.id).where(scorebooks.c.is_host))


def _restore_scorebooks(
    source: Connection, target: Connection, dead: DeadLinks, done: Restored
) -> None:
    """Add the scorebooks that are missing. The others lose dead links, and take a later name."""
    stored = {row.id: row for row in target.execute(select(scorebooks))}
    for theirs in source.execute(select(scorebooks).where(~is_staging(scorebooks.c.id))):
        book = theirs._asdict()
        ours = stored.get(theirs.id)
        if ours:
            dead.replace_in(target, scorebooks, ours, book)
            if is_later(theirs.renamed_at, ours.renamed_at):
                set_name(target, theirs.id, theirs.name, theirs.renamed_at)
            continue
        book |= dead.living_keys(book)
        book["joined_to"] = None  # Scorebooks are joined at the end, once their matches are in.
        if theirs.is_host and not _make_way_for_a_host(target):
            book["is_host"] = None
            done.other_host = book["edit_key"]
        target.execute(scorebooks.insert(), book)


def _restore_histories(
    source: Connection, database: Database, dead: DeadLinks, done: Restored, watch: Watch
) -> list[Record]:
    """Add the matches and revisions that are missing.

    Returns the backup's rows of the matches that were stored already, and that it changed later.
    """
    with database.reading() as target:
        query = select(matches.c.id, matches.c.updated_at, matches.c.rematch_id)
        stored = {row.id: row for row in target.execute(query)}
    later_in_backup = []

    def restore_match(target: Connection, theirs: Any) -> None:
        match = theirs._asdict()
        ours = stored.get(theirs.id)
        if theirs.rematch_id in stored:
            # A match leads to its rematch's links, which may have been replaced since. So the
            # backup must not tie the two together again.
            match["rematch_id"] = ours.rematch_id if ours else None
        outcomes = restore_history(target, match, history_of(source, theirs.id), dead)
        done.matches.update(outcomes)
        # If the two histories differ, the backup's becomes a second match. The outcome is "copied"
        # if that happened just now, and "diverged" if an earlier restore did it.
        if "copied" in outcomes:
            done.copies.append(in_words(theirs))
        elif "diverged" not in outcomes and ours and theirs.updated_at > ours.updated_at:
            later_in_backup.append(match)

    rows = list(source.execute(REAL_MATCHES))
    database.in_turns(watch(rows), restore_match)
    return later_in_backup


def _remove_events(source: Connection, database: Database, done: Restored) -> None:
    """Remove the events that the backup's database removed, unless they were used here since."""

    def remove_event(target: Connection, tombstone: tuple[str, datetime]) -> None:
        id, removed_at = tombstone
        if remove_as_in_the_backup(target, id, removed_at):
            done.events_removed += 1

    database.in_turns(tombstones.all_of(source, "event").items(), remove_event)


def _restore_events(
    source: Connection,
    database: Database,
    dead: DeadLinks,
    erased: dict[str, datetime],
    done: Restored,
) -> None:
    """Add or merge each of the backup's events, oldest first."""

    def add_event(target: Connection, theirs: Any) -> None:
        merged = restore_event(source, target, theirs, dead, erased)
        if merged is None:
            done.events_removed += 1
        else:
            done.events.append(merged)

    rows = source.execute(select(events).order_by(events.c.created_at)).all()
    database.in_turns(rows, add_event)


def _erased_in_backup(source: Connection, database: Database) -> dict[str, datetime]:
    """When the backup's database erased each match. One that was used here since is left out."""
    erased = {}
    with database.reading() as target:
        for id, erased_at in tombstones.all_of(source, "match").items():
            used_at = target.scalar(select(matches.c.updated_at).filter_by(id=id))
            if not is_later(used_at, erased_at):
                erased[id] = erased_at
    return erased


def _erase_matches(database: Database, erased: dict[str, datetime], done: Restored) -> None:
    """Erase these matches here too, except any that is in an event or has just been changed."""

    def erase_match(target: Connection, id: str) -> None:
        ours = locked_row(target, id)
        if ours:
            if ours.event_id or ours.updated_at > erased[id]:
                return
            housekeeping.erase_all(target, [id])
            done.matches["erased"] += 1
        tombstones.put(target, "match", {id: erased[id]})

    database.in_turns(erased, erase_match)


def _restore_games(source: Connection, target: Connection) -> None:
    """Restore the cards of practice matches.

    The backup's cards are taken if ours are missing or damaged, or if they go further and both
    sides have the same score sheet.
    """
    for theirs in source.execute(select(games, matches.c.fingerprint).join(matches)).all():
        match = locked_row(target, theirs.match_id)
        if not match:
            continue
        row = {column.name: theirs._mapping[column] for column in games.c}
        ours = target.execute(select(games).filter_by(match_id=match.id)).first()
        if not ours:
            target.execute(games.insert(), row)
            continue
        # A match's `fingerprint` is the digest of its whole score sheet.
        goes_further = ours.revision < theirs.revision and match.fingerprint == theirs.fingerprint
        if goes_further or not game_store.is_readable(ours.content):
            target.execute(games.update().filter_by(match_id=match.id), row)


def _restore_request_records(source: Connection, target: Connection) -> None:
    """Copy the records of requests that were carried out, so that a late repeat is recognised."""
    stored = set(target.scalars(select(creations.c.request)))
    rows = source.execute(select(creations))
    missing = [row._asdict() for row in rows if row.request not in stored]
    if missing:
        target.execute(creations.insert(), missing)


def restore_from(source: Connection, database: Database, watch: Watch = iter) -> Restored:
    """Merge an opened backup into the database. `watch` may show the progress through its matches.

    The work is done in many short transactions, so that tables can go on saving. If it is cut
    short, doing it again restores the rest.
    """
    done = Restored()
    with database.writing() as target:
        advisory_lock(target, "restore")
        dead = DeadLinks(source, target)
        _restore_scorebooks(source, target, dead, done)
        names.restore(source, target)
        members.restore(source, target)
    erased = _erased_in_backup(source, database)
    later_in_backup = _restore_histories(source, database, dead, done, watch)

    # A match must leave its event before it can be moved, join another event, or be erased. And an
    # event takes only matches that are in its scorebook. So matches are put in their places both
    # before and after the events are restored.
    # A match's place is its scorebook, its rematch, and whether it is deleted.
    place_match = partial(restore_placement, source)
    _remove_events(source, database, done)
    database.in_turns(later_in_backup, place_match)
    _restore_events(source, database, dead, erased, done)
    database.in_turns(later_in_backup, place_match)
    _erase_matches(database, erased, done)

    with database.writing() as target:
        advisory_lock(target, "restore")
        _restore_games(source, target)
        restore_rooms(source, target)
        _restore_request_records(source, target)
        joining.restore(source, target)
    dead.replace_the_rest(database)
    if done.matches["erased"]:
        database.truncate_log()  # SQLite's log still holds what was erased.
    return done


def restore(database: Database, file: Path) -> Restored:
    """Check a backup file, and merge it into the database."""
    with opened_backup(file) as source:
        return restore_from(source, database)


def put_aside_if_broken(url: URL) -> Path | None:
    """Rename an SQLite file whose pages are broken, so that a restore can begin with a new one.

    Such a file cannot be mended row by row. Returns its new path, or None if nothing was renamed.
    """
    file = Path(url.database or "")
    if url.drivername != "sqlite" or not file.is_file():
        return None
    try:
        with closing(Database(url)) as database, database.reading() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check").all() == [("ok",)]:
                return None
    except Unavailable as refusal:
        if refusal.template != DAMAGED:
            raise
    kept = aside(file, "damaged")
    try:
        file.replace(kept)
    except PermissionError:  # Windows renames no file that a program has open.
        problem = (
            "The database is damaged, and cannot be put aside. Stop the server, and try again."
        )
        raise Refusal("database_in_use", problem) from None
    for ending in ("-wal", "-shm"):  # SQLite's log, and the index of that log.
        with suppress(FileNotFoundError):
            Path(f"{file}{ending}").replace(f"{kept}{ending}")
    return kept
