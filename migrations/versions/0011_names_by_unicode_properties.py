"""Take every needless invisible character out of names, and store the keys that names now have.

The functions on text are a copy of `scoring/text.py` as it is at this migration.
"""

import hashlib
import json
import unicodedata
from contextlib import suppress
from itertools import count
from typing import Any

import regex
import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_UNSEEN = regex.compile(r"[\p{DI}\u2800]")
_BLANK = regex.compile(r"[\p{DI}\u2800\p{Cf}\s]*")
_DROPPED_FROM_TEXT = regex.compile(
    r"(\p{Emoji}\ufe0f)|\ufe0f|(?![\p{Grapheme_Extend}\p{Join_Control}])\p{DI}"
)
_DROPPED_FROM_KEY = regex.compile(
    r"(\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f)|(?!\p{Join_Control})\p{DI}"
)
_IDLE_JOINER = regex.compile(
    r"(^|\s)\p{Join_Control}+|\p{Join_Control}(?![\p{Lo}\p{M}\p{Extended_Pictographic}])"
)
_DAMAGE = (ValueError, TypeError, KeyError, AttributeError)


def _table(name: str, columns: str) -> sa.TableClause:
    return sa.table(name, *map(sa.column, columns.split()))


_matches = _table(
    "matches", "id scorebook_id revision imported_as fingerprint search_text standing"
)
_revisions = _table("revisions", "match_id number content")
_merged_names = _table("merged_names", "scorebook_id name_key name merged_into")
_tombstones = _table("tombstones", "kind id")


def _plain(text: str) -> str:
    if _BLANK.fullmatch(text):
        return ""
    text = _DROPPED_FROM_TEXT.sub(r"\1", text).replace("\u2800", " ")
    return unicodedata.normalize("NFC", text).strip()


def _name(stored: str) -> str:
    return _plain(stored) or "?"


def _key(name: str) -> str:
    name = _DROPPED_FROM_KEY.sub(r"\1", name).replace("\u2800", " ")
    name = _IDLE_JOINER.sub(r"\1", name.casefold())
    return " ".join(unicodedata.normalize("NFC", name).split())


def _told_apart(names: list[str]) -> list[str]:
    apart = list(map(_name, names))
    for place, name in enumerate(apart):
        if _key(name) in map(_key, apart[:place]):
            numbered = (f"{name[:34]} ({number})" for number in count(2))
            apart[place] = next(each for each in numbered if _key(each) not in map(_key, apart))
    return apart


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def _compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _clean_text(data: dict[str, Any], key: str) -> None:
    """A match file has no key for an empty title or note."""
    if text := _plain(data.get(key, "")):
        data[key] = text
    else:
        data.pop(key, None)


def _clean_content(content: str) -> str:
    """A revision's text as the program would now write it. A damaged text stays as it is."""
    with suppress(*_DAMAGE):
        data = json.loads(content)
        data["players"] = _told_apart(data["players"])
        _clean_text(data, "title")
        for round in data["rounds"]:
            _clean_text(round, "note")
        if data != json.loads(content):
            return _compact(data)
    return content


def _clean_revisions(connection: sa.Connection, id: str) -> None:
    """The match's fingerprints follow its texts, so that its file is still "already there"."""
    history = connection.execute(sa.select(_revisions).filter_by(match_id=id)).all()
    for _id, number, content in history:
        cleaned = _clean_content(content)
        if cleaned == content:
            continue
        its_row = _revisions.update().filter_by(match_id=id, number=number)
        connection.execute(its_row.values(content=cleaned))
        for column in (_matches.c.fingerprint, _matches.c.imported_as):
            its_match = _matches.update().where(_matches.c.id == id, column == _digest(content))
            connection.execute(its_match.values({column: _digest(cleaned)}))


def _ids_with_unseen_text(connection: sa.Connection) -> set[str]:
    """Only the first and the newest revision are looked at: the fingerprints are of those."""
    is_at_an_end = (_revisions.c.number == 1) | (_revisions.c.number == _matches.c.revision)
    query = sa.select(_revisions).where(_revisions.c.match_id == _matches.c.id, is_at_an_end)
    return {row.match_id for row in connection.execute(query) if _UNSEEN.search(row.content)}


def _clean_summary(connection: sa.Connection, match: Any) -> None:
    _start, *players, _gap, title = match.search_text.split("\n")
    values = {"search_text": "\n".join(map(_key, ("", *_told_apart(players), "", _plain(title))))}
    if match.standing:
        seats = json.loads(match.standing)
        names = _told_apart([seat["name"] for seat in seats])
        for seat, name in zip(seats, names, strict=True):
            seat["name"] = name
        values["standing"] = _compact(seats)
    connection.execute(_matches.update().filter_by(id=match.id).values(values))


def _move_tombstone(connection: sa.Connection, book: str, old_key: str) -> None:
    """The tombstone of a separated name is found by the name's key, and so must follow it."""
    old, new = (_digest(f"{book} {key}") for key in (old_key, _key(_name(old_key))))
    if not connection.execute(sa.select(_tombstones).filter_by(kind="name", id=new)).first():
        connection.execute(_tombstones.update().filter_by(kind="name", id=old).values(id=new))


def _leads_to(key: str, goal: str, merges: dict[str, str]) -> bool:
    """Whether the key is the goal, or is merged into it by way of any others."""
    passed = set()
    while key != goal and key in merges and key not in passed:
        passed.add(key)
        key = merges[key]
    return key == goal


def _clean_merged_names(connection: sa.Connection, book: str) -> None:
    """A merge is dropped if its name is now merged already, or would be merged into itself."""
    query = sa.select(_merged_names).filter_by(scorebook_id=book).order_by(_merged_names.c.name_key)
    rows = connection.execute(query).all()
    merges: dict[str, str] = {}
    # The rows that keep their key come first, so that no other row is given a key that is in use.
    for _book, old_key, name, into in sorted(rows, key=lambda r: r.name_key != _key(_name(r.name))):
        name, into = _name(name), _name(into)
        its_row = (_merged_names.c.scorebook_id == book) & (_merged_names.c.name_key == old_key)
        if _key(name) in merges or _leads_to(_key(into), _key(name), merges):
            connection.execute(_merged_names.delete().where(its_row))
        else:
            values = {"name_key": _key(name), "name": name, "merged_into": into}
            connection.execute(_merged_names.update().where(its_row).values(values))
            merges[_key(name)] = _key(into)


def upgrade() -> None:
    connection = op.get_bind()
    for id in _ids_with_unseen_text(connection):
        _clean_revisions(connection, id)
    matches = connection.execute(sa.select(_matches))
    for match in [row for row in matches if _UNSEEN.search(row.search_text)]:
        with suppress(*_DAMAGE):
            _clean_summary(connection, match)
        for key in filter(_UNSEEN.search, match.search_text.split("\n")[1:-2]):
            _move_tombstone(connection, match.scorebook_id, key)
    merges = connection.execute(sa.select(_merged_names))
    for book in {row.scorebook_id for row in merges if _UNSEEN.search("".join(row))}:
        _clean_merged_names(connection, book)
