"""Restoring one match of a backup: its history, its links, and where it is kept.

`source` is the backup and `target` the live database. `match` is always the backup's row of the
match, and `history` the backup's rows of its revisions, oldest first. `ours` is a live row.

A key is the secret in a link. `dead` knows the keys that have been replaced on either side, and
supplies living ones for them. A tombstone is the note that a match was erased. A `file_id` names a
match in every copy of it, and is unique within a scorebook.
"""

from typing import Any, Literal

from sqlalchemy import Connection, select

from calculator.storage.backups.soundness import Record, history_of
from calculator.storage.club.links import DeadLinks
from calculator.storage.database import file_ids, tombstones
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import matches, new_key, revisions
from calculator.storage.matches.housekeeping import set_columns, set_scorebook, stop_offering
from calculator.storage.matches.summary import COLUMNS

_ID_LENGTH = 32

Outcome = Literal[
    "added",  # The match was missing here.
    "continued",  # The backup had further revisions, which were appended.
    "copied",  # The two histories differ, so the backup's is now a second match.
    "diverged",  # The two histories differ, and an earlier restore has made that second match.
    "mended",  # Damaged revisions were replaced. This comes together with another outcome.
    "unchanged",  # Every revision of the backup is here already.
    "left_out",  # The match was erased here, and stays erased.
]


def locked_row(target: Connection, id: str) -> Any:
    """Lock a match's row until the transaction ends, and return it.

    None if there is no such match.
    """
    return target.execute(select(matches).filter_by(id=id).with_for_update()).first()


def _add(target: Connection, match: Record, history: list[Record]) -> None:
    """Insert a match with all its revisions."""
    file_id = file_ids.free_in(target, matches, match["scorebook_id"], match["file_id"])
    target.execute(matches.insert(), match | {"file_id": file_id})
    target.execute(revisions.insert(), [row | {"match_id": match["id"]} for row in history])


def _mend(target: Connection, live: list[Record], history: list[Record]) -> bool:
    """Replace the damaged revisions among `live` with the backup's. Returns whether there were any.

    A revision is never rewritten or removed. So ours is damaged if it is missing, or if it differs
    from the backup's although both were saved at the very same moment.
    """
    id = history[0]["match_id"]
    live_by_number = {row["number"]: row for row in live}
    newest = target.execute(select(matches.c.revision).filter_by(id=id)).scalar_one()
    is_mended = False
    for theirs in history[:newest]:
        ours = live_by_number.get(theirs["number"])
        is_damaged = not ours or (ours["saved_at"] == theirs["saved_at"] and ours != theirs)
        if is_damaged:
            target.execute(revisions.delete().filter_by(match_id=id, number=theirs["number"]))
            target.execute(revisions.insert(), theirs)
            is_mended = True
    return is_mended


def _keep_beside(target: Connection, match: Record, history: list[Record]) -> Outcome:
    """Store the backup's version as a match of its own, with new links and in no event."""
    # The copy's id follows from the backup, so that restoring it again makes no second copy.
    id = digest(f"{match['id']} {history[-1]['saved_at']} {match['fingerprint']}")[:_ID_LENGTH]
    if locked_row(target, id) or tombstones.time_of(target, "match", id):
        return "diverged"
    own_identity = {"id": id, "file_id": id, "edit_key": new_key(), "watch_key": new_key()}
    no_ties = dict.fromkeys(("imported_as", "rematch_id", "event_id", "table_key", "locked"))
    _add(target, match | own_identity | no_ties, history)
    return "copied"


def _merge(target: Connection, match: Record, history: list[Record]) -> list[Outcome]:
    """Merge two histories of a match: keep the longer if it continues the other, or else both."""
    outcomes: list[Outcome] = []
    live = history_of(target, match["id"])
    if _mend(target, live, history):
        outcomes.append("mended")
        live = history_of(target, match["id"])
    shared = min(len(live), len(history))
    if live[:shared] != history[:shared]:
        return [*outcomes, _keep_beside(target, match, history)]
    if len(history) == shared:
        return [*outcomes, "unchanged"]
    target.execute(revisions.insert(), history[shared:])
    # `COLUMNS` are those that sum up the newest revision, for lists and leaderboards.
    summary = {column: match[column] for column in ("revision", "imported_as", *COLUMNS)}
    target.execute(matches.update().filter_by(id=match["id"]), summary)
    return [*outcomes, "continued"]


def restore_history(
    target: Connection, match: Record, history: list[Record], dead: DeadLinks
) -> list[Outcome]:
    """Add a match of the backup, or merge its revisions into the stored one.

    Either way, the match is left with no key that has been replaced on either side.
    """
    ours = locked_row(target, match["id"])
    if ours:
        dead.replace_in(target, matches, ours, match)
        return _merge(target, match, history)
    if tombstones.time_of(target, "match", match["id"]):
        return ["left_out"]
    _add(target, match | dead.living_keys(match), history)
    return ["added"]


def restore_placement(source: Connection, target: Connection, match: Record) -> None:
    """Give a match the backup's scorebook, rematch and deleted flag, if the backup's are later."""
    ours = locked_row(target, match["id"])
    if not ours or ours.updated_at >= match["updated_at"]:
        return
    if ours.event_id and (match["deleted"] or not match["event_id"]):
        # In the backup it has left its event, but here it has not yet. This function runs again
        # once the events are restored.
        return
    columns = ["updated_at", "rematch_id"]
    if not ours.event_id:  # Otherwise its event decides where it is, and whether it is deleted.
        set_scorebook(target, ours.id, match["scorebook_id"])
        columns += ["deleted", "moved_from"]
    set_columns(target, ours.id, **{name: match[name] for name in columns})
    is_a_rematch_in_backup = source.scalar(select(matches.c.id).filter_by(rematch_id=ours.id))
    if not is_a_rematch_in_backup:
        # Here too, no earlier match may lead to this one as its rematch.
        stop_offering(target, ours.id)
