"""Bringing a backup into a database that may be in use. It adds, and deletes nothing."""

from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, bindparam, select

from calculator.storage import games as game_store
from calculator.storage import names, organising
from calculator.storage.backup import aside, opened_backup
from calculator.storage.database import DAMAGED, Database, Unavailable, advisory_lock
from calculator.storage.events import is_readable, parse
from calculator.storage.imports import Watch
from calculator.storage.schema import (
    events,
    games,
    is_staging,
    matches,
    merged_names,
    new_key,
    revisions,
    scorebooks,
)
from calculator.storage.scorebooks import by_id
from calculator.storage.soundness import OTHER_TABLES, REAL_MATCHES, Record, history_of
from calculator.storage.summary import COLUMNS, digest

_LOCK = select(matches.c.id).where(matches.c.id == bindparam("id")).with_for_update()


@dataclass
class Restored:
    added: int = 0
    continued: int = 0
    copied: int = 0
    mended: int = 0
    unchanged: int = 0
    # The key of the backup's host's scorebook, if this database has another with matches in it.
    other_host: str | None = None


def _scorebooks(source: Connection, target: Connection, done: Restored) -> None:
    known = set(target.scalars(select(scorebooks.c.id)))
    for row in source.execute(select(scorebooks).where(~is_staging(scorebooks.c.id))):
        if row.id in known:
            continue
        book = row._asdict()
        if row.is_host:
            unused = ~select(matches).where(matches.c.scorebook_id == scorebooks.c.id).exists()
            target.execute(
                scorebooks.update().where(scorebooks.c.is_host, unused).values(is_host=None)
            )
            if target.scalar(select(scorebooks.c.id).where(scorebooks.c.is_host)):
                book["is_host"], done.other_host = None, row.edit_key
        target.execute(scorebooks.insert(), book)


def _merged_names(source: Connection, target: Connection) -> None:
    for id in source.scalars(select(merged_names.c.scorebook_id).distinct()).all():
        book = by_id(target, id)
        names.add_missing(target, book, names.as_written(source, book))


def _missing_rows(source: Connection, target: Connection, table: Table) -> None:
    known = set(map(tuple, target.execute(select(*table.primary_key))))
    rows = (row._asdict() for row in source.execute(select(table)))
    if missing := [r for r in rows if tuple(r[c.name] for c in table.primary_key) not in known]:
        target.execute(table.insert(), missing)


def _events(source: Connection, target: Connection) -> None:
    """An event takes the backup's version if that is newer, or if its own is damaged."""
    for theirs in source.execute(select(events)).all():
        advisory_lock(target, theirs.id)
        ours = target.execute(select(events).filter_by(id=theirs.id)).one()
        if ours.revision < theirs.revision or not is_readable(ours.content):
            newer = {"revision": theirs.revision, "content": (ours := theirs).content}
            target.execute(events.update().filter_by(id=theirs.id), newer)
        organising.tie_matches(target, theirs.id, parse(ours.content))


def _games(source: Connection, target: Connection) -> None:
    """So does a practice game."""
    for theirs in source.execute(select(games)).all():
        target.execute(_LOCK, {"id": theirs.match_id})
        ours = target.execute(select(games).filter_by(match_id=theirs.match_id)).one()
        if ours.revision < theirs.revision or not game_store.is_readable(ours.content):
            target.execute(games.update().filter_by(match_id=theirs.match_id), theirs._asdict())


def _add(target: Connection, match: Record, history: list[Record]) -> None:
    target.execute(matches.insert(), match)
    target.execute(revisions.insert(), [row | {"match_id": match["id"]} for row in history])


def _mend(target: Connection, live: list[Record], history: list[Record]) -> bool:
    """A revision is never rewritten. So if one that was saved at that very moment differs, or one
    is missing below the newest, it is damaged here."""
    id, by_number, is_mended = history[0]["match_id"], {row["number"]: row for row in live}, False
    newest = target.execute(select(matches.c.revision).filter_by(id=id)).scalar_one()
    for sound in history[:newest]:
        ours = by_number.get(sound["number"])
        if not ours or (ours["saved_at"] == sound["saved_at"] and ours != sound):
            target.execute(revisions.delete().filter_by(match_id=id, number=sound["number"]))
            target.execute(revisions.insert(), sound)
            is_mended = True
    return is_mended


def _merge(target: Connection, match: Record, history: list[Record], done: Restored) -> None:
    """Of two histories, keep the longer if it continues the other, and otherwise both."""
    live = history_of(target, match["id"])
    if _mend(target, live, history):
        done.mended += 1
        live = history_of(target, match["id"])
    shared = min(len(live), len(history))
    if live[:shared] != history[:shared]:
        # The copy's id follows from the backup, so that restoring it again makes no second one.
        id = digest(f"{match['id']} {history[-1]['saved_at']} {match['fingerprint']}")[:32]
        if not target.scalar(_LOCK, {"id": id}):
            fresh = {"id": id, "edit_key": new_key(), "watch_key": new_key(), "origin": None}
            fresh |= dict.fromkeys(("event_id", "table_key", "locked"))
            _add(target, match | fresh, history)
            done.copied += 1
            return
    elif len(history) > shared:
        target.execute(revisions.insert(), history[shared:])
        summary = {column: match[column] for column in ("revision", "updated_at", *COLUMNS)}
        target.execute(matches.update().where(matches.c.id == match["id"]), summary)
        done.continued += 1
        return
    done.unchanged += 1


def restore_from(source: Connection, database: Database, watch: Watch = iter) -> Restored:
    """Each match is restored whole. If this is cut short, doing it again restores the rest."""
    done = Restored()
    with database.writing() as target:
        advisory_lock(target, "restore")
        _scorebooks(source, target, done)
        _merged_names(source, target)
    with database.reading() as target:
        known = set(target.scalars(select(matches.c.id)))

    def one(target: Connection, row: Any) -> None:
        match, history = row._asdict(), history_of(source, row.id)
        if row.rematch_id in known:  # Its links may have been replaced since.
            match["rematch_id"] = None
        if target.scalar(_LOCK, {"id": row.id}):
            _merge(target, match, history, done)
        else:
            _add(target, match, history)
            done.added += 1

    database.in_turns(watch(list(source.execute(REAL_MATCHES))), one)
    with database.writing() as target:
        advisory_lock(target, "restore")
        for table in (table for table in OTHER_TABLES if table is not merged_names):
            _missing_rows(source, target, table)
        _events(source, target)
        _games(source, target)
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
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{file}{ending}").replace(f"{kept}{ending}")
    return kept
