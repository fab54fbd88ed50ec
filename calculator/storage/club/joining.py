"""Joining two scorebooks into one. The links of both go on working, each with its own rights.

The `part` is emptied into the `whole`. It keeps its row, whose `joined_to` then names the whole.
`present_id` follows that column, and gives a scorebook's own id if it is not joined.
"""

from sqlalchemy import Connection, select

from calculator.storage.club import members, names
from calculator.storage.database import file_ids
from calculator.storage.database.connections import Database, advisory_lock
from calculator.storage.database.schema import events, matches, merged_names, scorebooks
from calculator.storage.database.schema import members as member_rows
from calculator.storage.scorebooks import by_id, by_key, present_id, set_name


def _join(connection: Connection, id: str, into: str) -> None:
    """Move all that scorebook `id` holds to scorebook `into`, and make its keys open that one."""
    # Whatever was joined to this one moves on too, so that `joined_to` never makes a chain.
    ours = (scorebooks.c.id == id) | (scorebooks.c.joined_to == id)
    connection.execute(scorebooks.update().where(ours).values(joined_to=into))
    file_ids.move_all(connection, matches, id, into)
    file_ids.move_all(connection, events, id, into)
    # `moved_from` names the scorebook that a match was in before it was moved.
    connection.execute(matches.update().filter_by(moved_from=id).values(moved_from=into))
    part = by_id(connection, id)
    whole = by_id(connection, into)
    # A merged name is a misspelling that a scorebook counts as another name. These move too.
    names.add_missing(connection, whole, names.as_written(connection, part))
    connection.execute(merged_names.delete().filter_by(scorebook_id=id))
    members.add_missing(connection, into, members.added(connection, id))
    connection.execute(member_rows.delete().filter_by(scorebook_id=id))
    if part.name and not whole.name:
        set_name(connection, into, part.name)


def join(database: Database, key: str, into_key: str) -> int:
    """Join one scorebook to another, given the edit keys of both. Doing it again changes nothing.

    Returns the number of matches that were in both, and so are now there twice.
    """
    with database.writing() as connection:
        advisory_lock(connection, "joining")
        part = by_key(connection, key, to_edit=True)
        whole = by_key(connection, into_key, to_edit=True)
        if part.id == whole.id:
            return 0
        twice = file_ids.in_both(connection, matches, part.id, whole.id)
        members.add_those_of(connection, whole.id, part.id)
        _join(connection, part.id, whole.id)
        return len(twice)


def restore(source: Connection, target: Connection) -> None:
    """Join all that is joined in either the backup, `source`, or the live database, `target`."""
    advisory_lock(target, "joining")
    # This finds the joined scorebooks only, as a null `joined_to` fails the comparison.
    query = select(scorebooks.c.id, scorebooks.c.joined_to).where(scorebooks.c.joined_to != "")
    # These are joined already, but the restore may have put matches into them again.
    for id, _into in target.execute(query).all():
        _join(target, id, present_id(target, id))
    for id, joined_to in source.execute(query).all():
        part = present_id(target, id)
        whole = present_id(target, joined_to)
        if part != whole:
            _join(target, part, whole)
