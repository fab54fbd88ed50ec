"""Bringing a backup into a database that may be in use. It adds, and deletes nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, bindparam, select

from calculator.storage import names
from calculator.storage.backup import opened_backup
from calculator.storage.database import Database, advisory_lock
from calculator.storage.schema import (
    creations,
    matches,
    merged_names,
    new_key,
    revisions,
    scorebooks,
)
from calculator.storage.scorebooks import by_id
from calculator.storage.summary import COLUMNS, digest

Record = dict[str, Any]

_HISTORY = select(revisions).where(revisions.c.match_id == bindparam("id")).order_by("number")
_LOCK = select(matches.c.id).where(matches.c.id == bindparam("id")).with_for_update()


@dataclass
class Restored:
    added: int = 0
    continued: int = 0
    copied: int = 0
    unchanged: int = 0
    # The key of the backup's host's scorebook, if this database has another with matches in it.
    other_host: str | None = None


def _history(connection: Connection, id: str) -> list[Record]:
    return [row._asdict() for row in connection.execute(_HISTORY, {"id": id})]


def _scorebooks(source: Connection, target: Connection, done: Restored) -> None:
    known = set(target.scalars(select(scorebooks.c.id)))
    for row in source.execute(select(scorebooks)):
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


def _creations(source: Connection, target: Connection) -> None:
    known = set(target.scalars(select(creations.c.request)))
    rows = source.execute(select(creations))
    if missing := [row._asdict() for row in rows if row.request not in known]:
        target.execute(creations.insert(), missing)


def _add(target: Connection, match: Record, history: list[Record]) -> None:
    target.execute(matches.insert(), match)
    target.execute(revisions.insert(), [row | {"match_id": match["id"]} for row in history])


def _merge(target: Connection, match: Record, history: list[Record], done: Restored) -> None:
    """Of two histories, keep the longer if it continues the other, and otherwise both."""
    target.execute(_LOCK, {"id": match["id"]})
    live = _history(target, match["id"])
    shared = min(len(live), len(history))
    if live[:shared] != history[:shared]:
        # The copy's id follows from the backup, so that restoring it again makes no second one.
        id = digest(f"{match['id']} {history[-1]['saved_at']} {match['fingerprint']}")[:32]
        if not target.scalar(_LOCK, {"id": id}):
            fresh = {"id": id, "edit_key": new_key(), "watch_key": new_key(), "origin": None}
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


def restore(
    database: Database, file: Path, watch: Callable[[list[Any]], Iterable[Any]] = iter
) -> Restored:
    """`watch` is handed the matches, and may show the progress through them."""
    done = Restored()
    with opened_backup(file) as source, database.writing() as target:
        advisory_lock(target, "restore")
        _scorebooks(source, target, done)
        _merged_names(source, target)
        _creations(source, target)
        known = set(target.scalars(select(matches.c.id)))
        for row in watch(list(source.execute(select(matches)))):
            match, history = row._asdict(), _history(source, row.id)
            if row.rematch_id in known:  # Its links may have been replaced since.
                match["rematch_id"] = None
            if row.id in known:
                _merge(target, match, history, done)
            else:
                _add(target, match, history)
                done.added += 1
    return done
