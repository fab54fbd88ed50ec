"""What a browser's cookie remembers: its scorebooks, and what it reached by a link."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, Request, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature

from calculator.scoring.errors import N_, Refusal
from calculator.storage import scorebooks
from calculator.storage.database.connections import Database
from calculator.storage.database.digests import digest
from calculator.storage.database.once import Made
from calculator.storage.database.schema import new_key
from calculator.storage.events import events
from calculator.storage.events.events import ListedEvent
from calculator.storage.matches import matches
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common.links import is_https
from calculator.web.common.responses import needs_no_cookie
from calculator.web.common.services import db

NEW = "new"  # In place of a scorebook's id.
T = TypeVar("T", Scorebook, StoredMatch, ListedEvent)

# A cookie holds 4 kB.
_MOST_SCOREBOOKS = 50
_MOST_VISITS = 20
_MOST_EVENTS = 10
_MOST_HEIRS = 5


class CookieSessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Checking the cookie's signature would cost as much as the rest of a poll."""
        if needs_no_cookie(request) or not (serializer := self.get_signing_serializer(app)):
            return None
        try:
            # With a `max_age`, a cookie would be void if the server's clock were ever set back.
            return self.session_class(serializer.loads(request.cookies[self.get_cookie_name(app)]))
        except (KeyError, BadSignature):
            return self.session_class()

    def get_cookie_secure(self, app: Flask) -> bool:
        """Only over https: on a home network, a Secure cookie would be dropped."""
        return is_https()


def _put_first(name: str, key: str, most: int, *, drop: str | None = None) -> None:
    keys = [key, *(other for other in session.get(name, []) if other not in {key, drop})][:most]
    if keys != session.get(name):
        session[name] = keys
        session.permanent = True


def successor(key: str) -> str:
    """The key that this browser gives a link when it replaces it.

    It follows from a secret that is in the cookie beforehand. So the browser finds the new link
    even if the answer is lost, and nobody can who has only the old one.
    """
    return digest(f"{session.get('csrf_token') or new_key()} {key}")[:32]


def replace_link(
    key: str, replace: Callable[..., str], request_id: str | None, *, tries: int = _MOST_HEIRS
) -> str:
    """Call one of `storage.club.links`. Another tab may have replaced this link: then the one
    that it gave is replaced in turn, so that what this tab asks for is really done."""
    try:
        return replace(key, heir=successor, request_id=request_id)
    except Refusal as refusal:
        if refusal.code != "unknown_key" or not tries:
            raise
    return replace_link(successor(key), replace, request_id, tries=tries - 1)


def _held(name: str, find_all: Callable[[Database, list[str]], list[T]]) -> list[T]:
    """What the keys open, and in place of a dead one what its successor does."""
    keys = session.get(name, [])
    found = {each.key: each for each in find_all(db(), keys)}
    heirs = {key: successor(key) for key in keys if key not in found}
    found |= {each.key: each for each in find_all(db(), list(heirs.values()))}
    alive = list(dict.fromkeys(heirs[key] if heirs.get(key) in found else key for key in keys))
    if alive != keys:
        session[name] = alive
    return [found[key] for key in alive if key in found]


def _with_most_access(held: list[T]) -> list[T]:
    found: dict[str, T] = {}
    for each in held:
        if each.id not in found or (each.edit_key and not found[each.id].edit_key):
            found[each.id] = each
    return list(found.values())


def known_scorebooks() -> list[Scorebook]:
    """Two that have been joined are listed once."""
    return _with_most_access(_held("books", scorebooks.find_all))


def writable_scorebooks() -> list[Scorebook]:
    return [book for book in known_scorebooks() if book.edit_key]


def current_scorebook() -> Scorebook | None:
    """The one that new matches go into: the last one opened that this browser may write in."""
    return next(iter(writable_scorebooks()), None)


def mark_of(book: Scorebook) -> str:
    """What the phone notes when the link has been put somewhere safe. It gives no access."""
    return digest(f"kept {book.key}")[:12]


def has_lost_its_scorebook() -> bool:
    """Whether the link of the one that new matches went into has been replaced by someone else."""
    if "current" in session:
        return not any(book.has_id(session["current"]) for book in writable_scorebooks())
    return bool(session.get("books")) and not known_scorebooks()


def writable(id: str) -> Scorebook:
    if not (found := [book for book in writable_scorebooks() if book.has_id(id)]):
        problem = N_(
            "Nothing was changed. First open the scorebook’s link to keep score: "
            "this browser lacks it, or it has been replaced."
        )
        raise Refusal("scorebook_not_held", problem)
    return found[0]


def destination() -> Scorebook | None:
    """A form names the scorebook that its page showed: another tab may have opened another."""
    return named_or_current(request.form.get("scorebook"))


def named_or_current(id: str | None) -> Scorebook | None:
    """None stands for a new one, for which there is room."""
    if book := None if id == NEW else writable(id) if id else current_scorebook():
        return book
    check_room()
    return None


def is_full() -> bool:
    return len(session.get("books", [])) >= _MOST_SCOREBOOKS


def check_room() -> None:
    """Refuse one more scorebook if a key would have to go, as it may be the only way in."""
    if not is_full():
        return
    if len(alive := [book.key for book in known_scorebooks()]) >= _MOST_SCOREBOOKS:
        problem = N_("This browser holds %(most)s scorebooks, and has no room for another.")
        raise Refusal("too_many_scorebooks", problem, most=_MOST_SCOREBOOKS)
    session["books"] = alive


def forget_scorebook(book: Scorebook) -> None:
    its_keys = {each.key for each in _held("books", scorebooks.find_all) if each.id == book.id}
    session["books"] = [key for key in session.get("books", []) if key not in its_keys]
    if book.has_id(session.get("current", "")):
        del session["current"]


def remember_scorebook(book: Scorebook) -> None:
    """Keep a scorebook, as the current one if this is its edit key."""
    has_the_key = book.key in session.get("books", [])
    if not has_the_key and all(held.id != book.id for held in known_scorebooks()):
        check_room()
    elif not book.edit_key:
        return
    _put_first("books", book.key, _MOST_SCOREBOOKS, drop=book.watch_key)
    # It outlasts the link, to tell that that has gone.
    if book.edit_key and session.get("current") != book.id:
        session["current"] = book.id


def remember_scorebook_of(made: Made) -> None:
    for book in scorebooks.find_all(db(), [made.book_key]):
        remember_scorebook(book)


def note_visit(stored: StoredMatch) -> None:
    if stored.key not in session.get("visits", []):
        _put_first("visits", stored.key, _MOST_VISITS, drop=stored.watch_key)


def visited() -> list[StoredMatch]:
    """The matches this browser has opened, newest first, each with the most access it has."""
    return _with_most_access(_held("visits", matches.find_all))


def visited_and_deleted() -> list[StoredMatch]:
    """The deleted matches that this browser has opened, and can bring back."""
    held = matches.find_all(db(), session.get("visits", []), even_deleted=True)
    return [
        stored for stored in held if stored.deleted and stored.edit_key and not stored.table_key
    ]


def note_event(key: str) -> None:
    if key not in session.get("events", []):
        _put_first("events", key, _MOST_EVENTS)


def visited_events() -> list[ListedEvent]:
    return _with_most_access(_held("events", events.find_all))


def key_of_event(id: str, dead_key: str = "") -> str | None:
    """The event's edit key, if this browser has opened or replaced it, or holds its scorebook."""
    own = [*events.find_all(db(), [successor(dead_key)]), *visited_events()]
    if found := next((each for each in own if each.id == id and each.edit_key), None):
        return found.key
    return events.edit_key_in(db(), id, [book.id for book in writable_scorebooks()])


def event_key_for(stored: StoredMatch) -> str | None:
    """What a match's link leads to, unless this browser has more access to its event."""
    may_edit = stored.edit_key and not stored.numbers_only
    own = may_edit and key_of_event(stored.event_id or "")
    return own or events.key_through(db(), stored)


def match_with_id(id: str, dead_key: str) -> StoredMatch | None:
    """A match whose link was replaced, if this browser did that or holds its scorebook."""
    own = [*matches.find_all(db(), [successor(dead_key)]), *visited()]
    found = next((stored for stored in own if stored.id == id and stored.edit_key), None)
    return found or matches.find_in(db(), id, [book.id for book in writable_scorebooks()])
