"""File ids, by which an exported or imported file names a match or an event.

A file id is made once, and stays the same through corrections, exports, imports and restores. It
gives no access. A row's `id` is unique in the database, but its `file_id` only in its scorebook, so
a second copy that arrives there gets a fresh one. `table` is always the database table `matches` or
`events`.
"""

from sqlalchemy import Connection, Table, select

from calculator.storage.database.schema import new_key


def row_with(connection: Connection, table: Table, book_id: str, file_id: str) -> str | None:
    """The row id of the scorebook's match or event that has this file id, if there is one."""
    query = select(table.c.id).filter_by(scorebook_id=book_id, file_id=file_id)
    return connection.execute(query).scalar_one_or_none()


def free_in(connection: Connection, table: Table, book_id: str, wanted: str) -> str:
    """The wanted file id, or a fresh one if the scorebook has it already."""
    return new_key() if row_with(connection, table, book_id, wanted) else wanted


def move_all(connection: Connection, table: Table, from_book: str, into_book: str) -> int:
    """Move all matches or all events to another scorebook. Returns how many were moved.

    Any whose file id the other scorebook has already gets a fresh one.
    """
    for id in in_both(connection, table, from_book, into_book):
        connection.execute(table.update().filter_by(id=id).values(file_id=new_key()))
    move = table.update().filter_by(scorebook_id=from_book).values(scorebook_id=into_book)
    return connection.execute(move).rowcount


def in_both(connection: Connection, table: Table, book_id: str, other_book_id: str) -> list[str]:
    """The row ids of one scorebook's matches or events that the other has a copy of."""
    other = table.alias("other")
    has_a_copy = (other.c.file_id == table.c.file_id) & (other.c.scorebook_id == other_book_id)
    query = select(table.c.id).join(other, has_a_copy).where(table.c.scorebook_id == book_id)
    return list(connection.scalars(query))
