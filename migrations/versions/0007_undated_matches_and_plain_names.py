"""Mark the matches that have no date or were moved, and take invisible characters out of names."""

import json
import re
import unicodedata
from itertools import count

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_INVISIBLE = re.compile("[\u00ad\u061c\u180e\u200b\u200e\u200f\u2060-\u2064\u206a-\u206f]")


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", name)).strip()


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _plain(name).casefold()).split())


def _told_apart(names: list[str]) -> list[str]:
    apart = list(map(_plain, names))
    for place, name in enumerate(apart):
        if _key(name) in map(_key, apart[:place]):
            numbered = (f"{name[:34]} ({number})" for number in count(2))
            apart[place] = next(each for each in numbered if _key(each) not in map(_key, apart))
    return apart


def _clean_matches(connection: sa.Connection) -> None:
    rows = connection.execute(sa.text("SELECT id, search_text, standing FROM matches"))
    update = sa.text("UPDATE matches SET search_text = :text, standing = :standing WHERE id = :id")
    for id, text, standing in [row for row in rows if _INVISIBLE.search(row.search_text)]:
        _start, *players, _gap, title = text.split("\n")
        seats = json.loads(standing or "[]")
        for seat, name in zip(seats, _told_apart([seat["name"] for seat in seats]), strict=True):
            seat["name"] = name
        values = {
            "text": "\n".join(map(_key, ("", *_told_apart(players), "", title))),
            "standing": standing and json.dumps(seats, ensure_ascii=False, separators=(",", ":")),
        }
        connection.execute(update, values | {"id": id})


def _clean_merged_names(connection: sa.Connection) -> None:
    """A merge that only joined two spellings of what is now one name is no longer needed."""
    names = ("scorebook_id", "name_key", "name", "merged_into")
    table = sa.table("merged_names", *(sa.column(name, sa.Text) for name in names))
    rows = connection.execute(sa.select(table)).all()
    taken = {(row.scorebook_id, row.name_key) for row in rows}
    for book, old, name, into in (row for row in rows if _INVISIBLE.search("".join(row))):
        its_row, key = (table.c.scorebook_id == book) & (table.c.name_key == old), _key(name)
        if key == _key(into) or (key != old and (book, key) in taken):
            connection.execute(table.delete().where(its_row))
        else:
            values = {"name_key": key, "name": _plain(name), "merged_into": _plain(into)}
            connection.execute(table.update().where(its_row).values(values))
            taken.add((book, key))


def upgrade() -> None:
    op.add_column("matches", sa.Column("has_date", sa.Boolean, nullable=False, server_default="1"))
    op.execute(
        "UPDATE matches SET has_date = EXISTS (SELECT 1 FROM revisions WHERE match_id = matches.id"
        """ AND number = matches.revision AND content LIKE '%"played_on"%')"""
    )
    op.add_column("matches", sa.Column("moved_from", sa.String(32)))
    _clean_matches(op.get_bind())
    _clean_merged_names(op.get_bind())
