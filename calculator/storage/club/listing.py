"""Lists of a scorebook's matches: the tables now playing, searches, pages and exports.

Every match is on one shelf: finished, unfinished or deleted. Queries use the summary in each
match's row, which `storage/matches/summary.py` describes. A name's key is the form that all its
spellings share, and a merged name is a misspelling that the scorebook counts as another name.

`NEWEST` selects matches with their newest revisions, and such a row `is_sound` unless its text is
damaged. A match's first revision is 1, so `revision > 1` means that it was changed since it was
made or imported. A `book` is a scorebook, and its `edit_key` is None if it may only be watched.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import islice
from typing import Any, Literal

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    and_,
    case,
    extract,
    func,
    literal,
    or_,
    select,
    tuple_,
)

from calculator.cards.game import Game
from calculator.club.period import ALL_TIME, Period
from calculator.files.dates import Days, days_among
from calculator.files.scorebook_file import BookDetails, MatchRecord
from calculator.scoring.errors import Refusal
from calculator.scoring.text import name_key
from calculator.storage.club import members, names
from calculator.storage.database.connections import Database
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import KEY, games, is_staging, matches, now
from calculator.storage.events import events
from calculator.storage.matches import games as game_store
from calculator.storage.matches.matches import NEWEST, StoredMatch, from_row, is_sound, parse
from calculator.storage.matches.summary import in_words, seated
from calculator.storage.scorebooks import Scorebook

Shelf = Literal["finished", "unfinished", "deleted"]
Query = Select[*tuple[Any, ...]]

ON_A_PAGE = 20
MOST_TABLES = 200
ABANDONED_AFTER = timedelta(hours=12)
SHOWN_AFTER_THE_END = timedelta(minutes=10)
# The order in which matches were played, and that of the index.
ORDER = (matches.c.played_on, matches.c.created_at, matches.c.id)
_MOST_READINGS = 20  # The most ways in which a search's words are tried as a date.
_NEWEST_FIRST = [column.desc() for column in ORDER]
# The condition that a match is not a game against the bots, whose cards are stored.
_IS_AT_A_TABLE = ~select(games).where(games.c.match_id == matches.c.id).exists()
_VERSIONS = select(matches.c.edit_key, matches.c.watch_key, matches.c.revision)


@dataclass(frozen=True)
class Search:
    """What a list of matches is to show.

    `player` is a name's key. If it is given, the list has the matches that count for that player on
    the leaderboard, and only `period` narrows it.
    """

    shelf: Shelf = "finished"
    text: str = ""
    period: Period = ALL_TIME
    player: str = ""
    with_games: bool = True  # Whether games against the bots are listed too.


@dataclass(frozen=True)
class Page:
    """One page of a list of matches, newest first.

    `newer` and `older` are the ids to pass to `page` for the neighbouring pages, or None if there
    is no such page. `damaged` counts the matches that were left out as unreadable.
    """

    matches: list[StoredMatch]
    newer: str | None
    older: str | None
    damaged: int = 0


def _on_shelf(book: Scorebook, shelf: Shelf) -> ColumnElement[bool]:
    here = and_(matches.c.scorebook_id == book.id, matches.c.deleted == (shelf == "deleted"))
    if shelf != "deleted":
        return here & (matches.c.finished == (shelf == "finished"))
    # An event deletes the match of a table that is seated again before it begins, and that is not
    # listed. Only a tournament's or league's matches have a `table_key`, so of an event's deleted
    # matches, this keeps those of an evening that were ever changed.
    was_played = matches.c.table_key.is_(None) & (matches.c.revision > 1)
    return here & (matches.c.event_id.is_(None) | was_played)


def _within(period: Period) -> Iterator[ColumnElement[bool]]:
    """The conditions that a match was played in a period. Undated ones count only for all time."""
    if period.since or period.until:
        yield matches.c.has_date
    if period.since:
        yield matches.c.played_on >= period.since
    if period.until:
        yield matches.c.played_on <= period.until


def counted(book: Scorebook, period: Period) -> ColumnElement[bool]:
    """The condition that a match counts on the leaderboard."""
    # `standing` has the players' results. It is null without a winner, and for a practice match.
    has_winner = matches.c.standing.is_not(None)
    return and_(_on_shelf(book, "finished"), ~matches.c.is_example, has_winner, *_within(period))


def _mentions(text: str, merged_keys: Sequence[str]) -> ColumnElement[bool]:
    """The condition that a match's names or title hold a text, or a player has one of the keys."""
    # `seated` gives the piece of `search_text` that matches one player's whole name.
    texts = [text, *map(seated, merged_keys)]
    return or_(*(matches.c.search_text.contains(text, autoescape=True) for text in texts))


def _counts_for(player: str, meant: Mapping[str, str]) -> ColumnElement[bool]:
    """The condition that a match counts for a player, as on the leaderboard.

    `meant` maps each merged name's key to the key that it stands for. A merged name counts for that
    person, unless two spellings sit at one table: then they are two people.
    """

    def is_seated(key: str) -> ColumnElement[bool]:
        return matches.c.search_text.contains(seated(key), autoescape=True)

    person = meant.get(player, player)
    spellings = [person, *(key for key in meant if meant[key] == person)]
    # How many of the person's spellings the match has.
    at_the_table = sum((case((is_seated(key), 1), else_=0) for key in spellings), literal(0))
    if player == person:
        return is_seated(player) | (at_the_table == 1)
    return is_seated(player) & (at_the_table > 1)


def _on_a_day(days: Days) -> ColumnElement[bool]:
    """The condition that a match's date fits `days`, in which a part that is 0 may be anything."""
    parts = (("year", days.year), ("month", days.month), ("day", days.day))
    return and_(
        matches.c.has_date, *(extract(part, matches.c.played_on) == n for part, n in parts if n)
    )


def _wanted(connection: Connection, book: Scorebook, search: Search) -> ColumnElement[bool]:
    """The condition that a match fits a search."""
    words = name_key(search.text).replace(",", " ").split()
    merged = names.merged(connection, book) if words or search.player else {}
    meant = {key: name_key(name) for key, name in merged.items()}
    if search.player:
        return counted(book, search.period) & _counts_for(search.player, meant)
    wanted = and_(_on_shelf(book, search.shelf), *_within(search.period))
    if not search.with_games:
        wanted &= _IS_AT_A_TABLE

    if not words:
        return wanted

    def named(words: Sequence[str]) -> list[ColumnElement[bool]]:
        return [_mentions(word, [key for key in meant if word in meant[key]]) for word in words]

    # Some of the words may be a date. Each way to read one gives its `days` and the other words.
    # All the words are tried as names too, as "March" and "2025" may be part of a name or a title.
    ways = islice(days_among(words), _MOST_READINGS)
    dated = (and_(_on_a_day(days), *named(rest)) for days, rest in ways)
    return wanted & or_(and_(*named(words)), *dated)


def _read(connection: Connection, book: Scorebook, query: Query) -> list[StoredMatch]:
    """The matches that a query on `NEWEST` finds, without the damaged ones."""
    rows = filter(is_sound, connection.execute(query))
    return [from_row(row, may_edit=bool(book.edit_key)) for row in rows]


def page(
    database: Database,
    book: Scorebook,
    search: Search,
    *,
    newer: str = "",
    older: str = "",
    size: int = ON_A_PAGE,
) -> Page:
    """The newest matches, or those just `newer` or `older` than the match with that id.

    Going by an id, the last page is as quick as the first, and a new match shifts nothing.
    """

    def page_of(rows: Sequence[Any], *, newer: str | None, older: str | None) -> Page:
        sound = [from_row(row, may_edit=bool(book.edit_key)) for row in rows if is_sound(row)]
        return Page(sound, newer, older, damaged=len(rows) - len(sound))

    with database.reading() as connection:
        # One row more than a page shows whether there is another page.
        query = NEWEST.where(_wanted(connection, book, search)).limit(size + 1)
        edge_id = newer or older
        edge = None  # Where the match with that id stands in the order.
        if KEY.fullmatch(edge_id):
            mark = select(*ORDER).where(matches.c.id == edge_id, matches.c.scorebook_id == book.id)
            edge = connection.execute(mark).first()
        if edge and newer:
            after = query.where(tuple_(*ORDER) > tuple(edge)).order_by(*ORDER)
            found = connection.execute(after).all()
            if len(found) > size:
                shown = found[:size][::-1]
                return page_of(shown, newer=found[size - 1].id, older=found[0].id)
        elif edge:
            before = query.where(tuple_(*ORDER) < tuple(edge)).order_by(*_NEWEST_FIRST)
            found = connection.execute(before).all()
            if found:
                last_id = found[size - 1].id if len(found) > size else None
                return page_of(found[:size], newer=found[0].id, older=last_id)
        # The first page was asked for, or has been reached, or the one asked for is gone.
        found = connection.execute(query.order_by(*_NEWEST_FIRST)).all()
        last_id = found[size - 1].id if len(found) > size else None
        return page_of(found[:size], newer=None, older=last_id)


def _playing(query: Query, book: Scorebook) -> Query:
    """Narrow a query to the scorebook's matches that are being played."""
    touched = matches.c.updated_at > now() - ABANDONED_AFTER
    # An old match that was only imported is not being played.
    lively = (matches.c.revision > 1) | _is_of_tonight()
    query = query.where(_on_shelf(book, "unfinished"), touched, lively, _IS_AT_A_TABLE)
    return query.order_by(*_NEWEST_FIRST).limit(MOST_TABLES)


def _is_of_tonight() -> ColumnElement[bool]:
    """The condition that a match is dated no earlier than yesterday, as play runs past midnight."""
    return matches.c.played_on >= now().date() - timedelta(days=1)


def _just_finished(query: Query, book: Scorebook) -> Query:
    """Narrow a query to the scorebook's matches that ended in the last few minutes."""
    lately = (matches.c.updated_at > now() - SHOWN_AFTER_THE_END) & (matches.c.revision > 1)
    query = query.where(_on_shelf(book, "finished"), _is_of_tonight(), lately, _IS_AT_A_TABLE)
    return query.order_by(*_NEWEST_FIRST).limit(MOST_TABLES)


def now_playing(database: Database, book: Scorebook) -> list[StoredMatch]:
    """The matches that are being played or have just ended.

    The oldest comes first, so that no table moves on a screen.
    """
    with database.reading() as connection:
        queries = (_playing(NEWEST, book), _just_finished(NEWEST, book))
        found = [stored for query in queries for stored in _read(connection, book, query)]
    return sorted(found, key=lambda stored: (stored.played_on, stored.created_at, stored.id))


def change_marker(database: Database, book: Scorebook) -> str:
    """A short text that changes with `now_playing`, and with the first page of finished matches."""
    finished = (
        _VERSIONS.where(_on_shelf(book, "finished")).order_by(*_NEWEST_FIRST).limit(ON_A_PAGE)
    )
    with database.reading() as connection:
        queries = (_playing(_VERSIONS, book), _just_finished(_VERSIONS, book), finished)
        rows = [row for query in queries for row in connection.execute(query)]
    return digest("".join(f"{edit}{watch}{revision}" for edit, watch, revision in rows))[:16]


def lately_deleted(database: Database, book: Scorebook, most: int) -> list[StoredMatch]:
    query = NEWEST.where(_on_shelf(book, "deleted")).order_by(matches.c.updated_at.desc())
    with database.reading() as connection:
        return _read(connection, book, query.limit(most))


def _cards(row: Any) -> Game | None:
    """The game in an exported row, or None if it has none that can be read.

    A stored game names its players by id, and `seating` has the id in each seat. A file has no such
    ids, so the exported game names them by their seats.
    """
    if not row.cards:
        return None
    try:
        game = game_store.parse(row.cards)
    except Refusal:  # Its sheet is exported all the same.
        return None
    seating = from_row(row, may_edit=False).seating
    return replace(game, players=tuple(map(seating.index, game.players)))


@dataclass(frozen=True)
class Export:
    """All of a scorebook's matches but the deleted ones, in the order in which they count."""

    rows: Sequence[Any]
    details: BookDetails
    damaged: list[str]  # A description of each match that is left out as unreadable.

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[MatchRecord]:
        for row in self.rows:
            match = parse(row.content)
            # A match with no date is exported with the day under which it is listed.
            day = None if match.played_on else row.played_on
            # `file_id` names the match in every copy. The events' tables refer to it by `row.id`.
            yield MatchRecord(match, row.is_example, day, row.file_id, _cards(row), row.id)


def to_export(database: Database, book: Scorebook) -> Export:
    """All that a scorebook's file holds: its matches, name, merged names and events."""
    columns = (matches.c.search_text, games.c.content.label("cards"))
    query = NEWEST.add_columns(*columns).outerjoin(games, games.c.match_id == matches.c.id)
    query = query.order_by(*ORDER)
    with database.reading() as connection:
        rows = connection.execute(
            query.where(matches.c.scorebook_id == book.id, ~matches.c.deleted)
        ).all()
        deleted = select(matches.c.file_id).where(_on_shelf(book, "deleted")).order_by(*ORDER)
        details = BookDetails(
            book.name,
            names.as_written(connection, book),
            events.to_export(connection, book),
            tuple(connection.scalars(deleted)),
            tuple(members.added(connection, book.id)),
        )
    damaged = [in_words(row) for row in rows if not is_sound(row)]
    return Export(list(filter(is_sound, rows)), details, damaged)


def count(database: Database, book: Scorebook, most: int) -> int:
    """The number of matches in a scorebook, deleted ones too. Counting stops at `most`."""
    some = select(matches.c.id).where(matches.c.scorebook_id == book.id).limit(most).subquery()
    with database.reading() as connection:
        return connection.execute(select(func.count()).select_from(some)).scalar_one()


def everything(database: Database) -> Iterator[StoredMatch]:
    """Every sound match of every scorebook, unfinished ones first and deleted ones last.

    They come with their edit keys, so only whoever runs the program may be shown them.
    """
    # A staging scorebook is a hidden one, which holds an unfinished import.
    query = NEWEST.where(~is_staging(matches.c.scorebook_id))
    query = query.order_by(matches.c.deleted, matches.c.finished, matches.c.created_at.desc())
    with database.reading() as connection:
        for row in filter(is_sound, connection.execute(query)):
            yield from_row(row, may_edit=True)
