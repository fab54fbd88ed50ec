"""Merging a misspelt name into another. No sheet is changed, so it can always be undone."""

from sqlalchemy import ColumnElement, Connection, select

from calculator.club.players import Player
from calculator.game.errors import N_, Refusal
from calculator.game.text import name_key
from calculator.storage.database import Database, advisory_lock
from calculator.storage.schema import merged_names
from calculator.storage.scorebooks import Scorebook


def _of(book: Scorebook, *keys: str) -> ColumnElement[bool]:
    in_book = merged_names.c.scorebook_id == book.id
    return in_book & merged_names.c.name_key.in_(keys) if keys else in_book


def merged(connection: Connection, book: Scorebook) -> dict[str, str]:
    """The key of each merged name, and the name that it stands for. That one is never merged."""
    query = select(merged_names.c.name_key, merged_names.c.merged_into).where(_of(book))
    return dict(connection.execute(query.order_by(merged_names.c.name_key)).all())


def merged_into(database: Database, book: Scorebook, player: Player) -> list[str]:
    with database.reading() as connection:
        rows = connection.execute(select(merged_names).where(_of(book))).all()
    return sorted(row.name for row in rows if name_key(row.merged_into) == player.key)


def merge(database: Database, book: Scorebook, player: Player, into: Player) -> str:
    """Returns the name under which both now count."""
    with database.writing() as connection:
        advisory_lock(connection, book.id)
        before = merged(connection, book)
        name = before.get(into.key, into.name)
        if name_key(name) == player.key:
            return player.name
        if into.key in player.against:
            problem = N_("%(one)s and %(other)s played in one match, so they are two people.")
            raise Refusal("two_people", problem, field="into", one=player.name, other=into.name)
        connection.execute(merged_names.delete().where(_of(book, player.key)))
        row = {"scorebook_id": book.id, "name_key": player.key, "name": player.name}
        connection.execute(merged_names.insert(), row | {"merged_into": name})
        if followers := [key for key in before if name_key(before[key]) == player.key]:
            update = merged_names.update().where(_of(book, *followers))
            connection.execute(update.values(merged_into=name))
        return name


def separate(database: Database, book: Scorebook, name: str) -> None:
    with database.writing() as connection:
        connection.execute(merged_names.delete().where(_of(book, name_key(name))))
