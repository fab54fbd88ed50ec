"""Bringing a backup into a database that may be in use, and undoing nothing that came after it.

Of two versions of a thing, the later holds. Tombstones count too, whichever side has them.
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
from calculator.storage.backups.restore_matches import locked_row, restore_history, restore_keeping
from calculator.storage.backups.soundness import REAL_MATCHES, Record, history_of
from calculator.storage.club import joining, names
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
    """`matches` counts the outcomes of `restore_matches`, and those `erased` as in the backup."""

    matches: Counter[str] = field(default_factory=Counter)
    copies: list[str] = field(default_factory=list)  # In words.
    events: list[Merged] = field(default_factory=list)
    events_removed: int = 0  # As in the backup, or left out as they were removed here.
    # The key of the backup's host's scorebook, if this database has another with matches in it.
    other_host: str | None = None


def _scorebooks(source: Connection, target: Connection, dead: DeadLinks, done: Restored) -> None:
    known = {row.id: row for row in target.execute(select(scorebooks))}
    for row in source.execute(select(scorebooks).where(~is_staging(scorebooks.c.id))):
        book = row._asdict()
        if ours := known.get(row.id):
            dead.replace_in(target, scorebooks, ours, book)
            if is_later(row.renamed_at, ours.renamed_at):
                set_name(target, row.id, row.name, row.renamed_at)
            continue
        book |= dead.living_keys(book) | {"joined_to": None}  # That comes last.
        if row.is_host:
            unused = ~select(matches).where(matches.c.scorebook_id == scorebooks.c.id).exists()
            target.execute(
                scorebooks.update().where(scorebooks.c.is_host, unused).values(is_host=None)
            )
            if target.scalar(select(scorebooks.c.id).where(scorebooks.c.is_host)):
                book["is_host"], done.other_host = None, book["edit_key"]
        target.execute(scorebooks.insert(), book)


def _matches(
    source: Connection, database: Database, dead: DeadLinks, done: Restored, watch: Watch
) -> list[Record]:
    """Returns those that were stored already, and of which the backup may know a later state."""
    with database.reading() as target:
        query = select(matches.c.id, matches.c.updated_at, matches.c.rematch_id)
        known = {row.id: row for row in target.execute(query)}
    later = []

    def one(target: Connection, row: Any) -> None:
        match, ours = row._asdict(), known.get(row.id)
        if row.rematch_id in known:  # Its links may have been replaced since.
            match["rematch_id"] = ours and ours.rematch_id
        outcomes = restore_history(target, match, history_of(source, row.id), dead)
        done.matches.update(outcomes)
        if "copied" in outcomes:
            done.copies.append(in_words(row))
        elif "diverged" not in outcomes and ours and row.updated_at > ours.updated_at:
            later.append(match)

    database.in_turns(watch(list(source.execute(REAL_MATCHES))), one)
    return later


def _games(source: Connection, target: Connection) -> None:
    """A game takes the backup's cards if they go further on its sheet, or its own are damaged."""
    for theirs in source.execute(select(games, matches.c.fingerprint).join(matches)).all():
        if not (match := locked_row(target, theirs.match_id)):
            continue
        row = {column.name: theirs._mapping[column] for column in games.c}
        if not (ours := target.execute(select(games).filter_by(match_id=match.id)).first()):
            target.execute(games.insert(), row)
            continue
        goes_further = ours.revision < theirs.revision and match.fingerprint == theirs.fingerprint
        if goes_further or not game_store.is_readable(ours.content):
            target.execute(games.update().filter_by(match_id=match.id), row)


def _creations(source: Connection, target: Connection) -> None:
    known = set(target.scalars(select(creations.c.request)))
    rows = (row._asdict() for row in source.execute(select(creations)) if row.request not in known)
    if missing := list(rows):
        target.execute(creations.insert(), missing)


def _erased_there(source: Connection, database: Database) -> dict[str, datetime]:
    """When the backup's database erased each match, less those that were used here after that."""
    with database.reading() as target:
        return {
            id: at
            for id, at in tombstones.all_of(source, "match").items()
            if not is_later(target.scalar(select(matches.c.updated_at).filter_by(id=id)), at)
        }


def restore_from(source: Connection, database: Database, watch: Watch = iter) -> Restored:
    """It works in short turns. If it is cut short, doing it again restores the rest."""
    done = Restored()
    with database.writing() as target:
        advisory_lock(target, "restore")
        dead = DeadLinks(source, target)
        _scorebooks(source, target, dead, done)
        names.restore(source, target)
    erased = _erased_there(source, database)

    def remove_event(target: Connection, tombstone: tuple[str, datetime]) -> None:
        done.events_removed += remove_as_in_the_backup(target, *tombstone)

    def add_event(target: Connection, row: Any) -> None:
        if merged := restore_event(source, target, row, dead, erased):
            done.events.append(merged)
        else:
            done.events_removed += 1

    def erase_match(target: Connection, id: str) -> None:
        if ours := locked_row(target, id):
            if ours.event_id or ours.updated_at > erased[id]:
                return
            housekeeping.erase_all(target, [id])
            done.matches["erased"] += 1
        tombstones.put(target, "match", {id: erased[id]})

    # A match must leave its event before it can be moved, join another, or be erased.
    later = _matches(source, database, dead, done, watch)
    database.in_turns(tombstones.all_of(source, "event").items(), remove_event)
    database.in_turns(later, partial(restore_keeping, source))
    database.in_turns(source.execute(select(events).order_by(events.c.created_at)).all(), add_event)
    database.in_turns(later, partial(restore_keeping, source))
    database.in_turns(erased, erase_match)
    with database.writing() as target:
        advisory_lock(target, "restore")
        _games(source, target)
        _creations(source, target)
        joining.restore(source, target)
    dead.replace_the_rest(database)
    if done.matches["erased"]:
        database.truncate_log()
    return done


def restore(database: Database, file: Path) -> Restored:
    with opened_backup(file) as source:
        return restore_from(source, database)


def put_aside_if_broken(url: URL) -> Path | None:
    """An SQLite file that is damaged below its rows cannot be mended in place."""
    if url.drivername != "sqlite" or not (file := Path(url.database or "")).is_file():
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
    for ending in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{file}{ending}").replace(f"{kept}{ending}")
    return kept
