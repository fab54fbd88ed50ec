"""Restoring one match of a backup: its history, its links, and where it is kept."""

from typing import Any, Literal

from sqlalchemy import Connection, select

from calculator.storage.backups.soundness import Record, history_of
from calculator.storage.club.links import DeadLinks
from calculator.storage.database import file_ids, tombstones
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import matches, new_key, revisions
from calculator.storage.matches.housekeeping import set_columns, set_scorebook, stop_offering
from calculator.storage.matches.summary import COLUMNS

# "copied" is kept beside a different version, and "diverged" was, by an earlier restore.
Outcome = Literal["added", "continued", "copied", "diverged", "mended", "unchanged", "left_out"]


def locked_row(target: Connection, id: str) -> Any:
    return target.execute(select(matches).filter_by(id=id).with_for_update()).first()


def _add(target: Connection, match: Record, history: list[Record]) -> None:
    file_id = file_ids.free_in(target, matches, match["scorebook_id"], match["file_id"])
    target.execute(matches.insert(), match | {"file_id": file_id})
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


def _keep_beside(target: Connection, match: Record, history: list[Record]) -> Outcome:
    """The copy's id follows from the backup, so that restoring it again makes no second one."""
    id = digest(f"{match['id']} {history[-1]['saved_at']} {match['fingerprint']}")[:32]
    if locked_row(target, id) or tombstones.time_of(target, "match", id):
        return "diverged"
    fresh = {"id": id, "file_id": id, "edit_key": new_key(), "watch_key": new_key()}
    cut_off = dict.fromkeys(("imported_as", "rematch_id", "event_id", "table_key", "locked"))
    _add(target, match | fresh | cut_off, history)
    return "copied"


def _merge(target: Connection, match: Record, history: list[Record]) -> list[Outcome]:
    """Of two histories, keep the longer if it continues the other, and otherwise both."""
    outcomes: list[Outcome] = []
    if _mend(target, live := history_of(target, match["id"]), history):
        outcomes, live = ["mended"], history_of(target, match["id"])
    shared = min(len(live), len(history))
    if live[:shared] != history[:shared]:
        return [*outcomes, _keep_beside(target, match, history)]
    if len(history) == shared:
        return [*outcomes, "unchanged"]
    target.execute(revisions.insert(), history[shared:])
    summary = {column: match[column] for column in ("revision", "imported_as", *COLUMNS)}
    target.execute(matches.update().filter_by(id=match["id"]), summary)
    return [*outcomes, "continued"]


def restore_history(
    target: Connection, match: Record, history: list[Record], dead: DeadLinks
) -> list[Outcome]:
    if ours := locked_row(target, match["id"]):
        dead.replace_in(target, matches, ours, match)
        return _merge(target, match, history)
    if tombstones.time_of(target, "match", match["id"]):
        return ["left_out"]
    _add(target, match | dead.living_keys(match), history)
    return ["added"]


def restore_keeping(source: Connection, target: Connection, match: Record) -> None:
    """Whether it is deleted, its scorebook and its rematch, if the backup's word is the later."""
    ours = locked_row(target, match["id"])
    if not ours or ours.updated_at >= match["updated_at"]:
        return
    if ours.event_id and (match["deleted"] or not match["event_id"]):
        return  # It has left its event there. This runs again once the events are restored.
    own = []
    if not ours.event_id:
        set_scorebook(target, ours.id, match["scorebook_id"])
        own = ["deleted", "moved_from"]
    set_columns(
        target, ours.id, **{name: match[name] for name in ["updated_at", "rematch_id", *own]}
    )
    if not source.scalar(select(matches.c.id).filter_by(rematch_id=ours.id)):
        stop_offering(target, ours.id)
