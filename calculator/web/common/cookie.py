"""What a browser's cookie remembers. There are no accounts, so this is all that a browser "has".

A key is the secret in a link. The cookie holds lists of keys, each with the newest first: "books"
for scorebooks, "visits" for matches and "events" for events. A scorebook is a collection of matches
and events, and "current" is the id of the one that new matches go into.

An edit key allows changes, and a watch key only reading. A found item's `key` is the one that it
was found by, and its `edit_key` is None if that is a watch key. Two scorebooks can be joined into
one, which the keys of both then open. Its `has_id` is true of both their ids.

A link can be replaced, which gives it a new key. The new key is the old one's successor, or heir.
"""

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

NEW = "new"  # A form sends this in place of a scorebook's id, to ask for a new scorebook.
T = TypeVar("T", Scorebook, StoredMatch, ListedEvent)

# The lists are limited because a cookie holds only 4 kB.
_MOST_SCOREBOOKS = 50
_MOST_VISITS = 20
_MOST_EVENTS = 10

_MOST_HEIRS = 5  # How many replacements of one link `replace_link` follows.
_KEY_LENGTH = 32


class CookieSessions(SecureCookieSessionInterface):
    """Flask's signed cookie, read only where it is needed, and with no limit on its age."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Read the cookie, unless the request has no use for it.

        Checking its signature would cost as much as the rest of a poll.
        """
        if needs_no_cookie(request):
            return None
        serializer = self.get_signing_serializer(app)
        if not serializer:
            return None
        try:
            # With a `max_age`, a cookie would be refused if the server's clock were ever set back.
            return self.session_class(serializer.loads(request.cookies[self.get_cookie_name(app)]))
        except (KeyError, BadSignature):
            return self.session_class()

    def get_cookie_secure(self, app: Flask) -> bool:
        """Mark the cookie as Secure only over https. On a home network it would be dropped."""
        return is_https()


def _put_first(name: str, key: str, most: int, *, drop: str | None = None) -> None:
    """Put a key at the front of one of the cookie's lists, and take the key `drop` out of it."""
    others = [other for other in session.get(name, []) if other not in {key, drop}]
    keys = [key, *others][:most]
    if keys != session.get(name):
        session[name] = keys
        session.permanent = True


def successor(key: str) -> str:
    """Return the key that this browser gives a link when it replaces it.

    It follows from a secret that is in the cookie beforehand. So the browser finds the new link
    even if the answer is lost, and nobody can who has only the old one.
    """
    secret = session.get("csrf_token") or new_key()
    return digest(f"{secret} {key}")[:_KEY_LENGTH]


def replace_link(
    key: str, replace: Callable[..., str], request_id: str | None, *, tries: int = _MOST_HEIRS
) -> str:
    """Replace a link by calling `replace`, one of `storage.club.links`, and return the new key.

    Another tab may have replaced this link already. Then the link that it gave is replaced in turn,
    so that what this tab asks for is really done.
    """
    try:
        return replace(key, heir=successor, request_id=request_id)
    except Refusal as refusal:
        if refusal.code != "unknown_key" or not tries:
            raise
    return replace_link(successor(key), replace, request_id, tries=tries - 1)


def _held(name: str, find_all: Callable[[Database, list[str]], list[T]]) -> list[T]:
    """Return what the keys in one of the cookie's lists open.

    Where this browser has replaced a link, the new key takes the old one's place in the list.
    """
    keys = session.get(name, [])
    found = {each.key: each for each in find_all(db(), keys)}
    heirs = {key: successor(key) for key in keys if key not in found}
    found |= {each.key: each for each in find_all(db(), list(heirs.values()))}
    updated = [heirs[key] if heirs.get(key) in found else key for key in keys]
    updated = list(dict.fromkeys(updated))  # An heir may have been in the list already.
    if updated != keys:
        session[name] = updated
    return [found[key] for key in updated if key in found]


def _with_most_access(held: list[T]) -> list[T]:
    """List each item once. One that is held by both its keys is listed with its edit key."""
    found: dict[str, T] = {}
    for each in held:
        if each.id not in found or (each.edit_key and not found[each.id].edit_key):
            found[each.id] = each
    return list(found.values())


def known_scorebooks() -> list[Scorebook]:
    """Return this browser's scorebooks. Two that have been joined are listed once."""
    return _with_most_access(_held("books", scorebooks.find_all))


def known_scorebook(id: str) -> Scorebook | None:
    """Return the scorebook with this id, if this browser has a link to it."""
    return next((book for book in known_scorebooks() if book.has_id(id)), None)


def writable_scorebooks() -> list[Scorebook]:
    return [book for book in known_scorebooks() if book.edit_key]


def current_scorebook() -> Scorebook | None:
    """Return the scorebook that new matches go into: the last one opened with its edit key."""
    return next(iter(writable_scorebooks()), None)


def mark_of(book: Scorebook) -> str:
    """Return a code that the phone stores once a scorebook's link is kept somewhere safe.

    The code gives no access.
    """
    return digest(f"kept {book.key}")[:12]


def has_lost_its_scorebook() -> bool:
    """Whether someone else has replaced the link of the scorebook that new matches went into."""
    # Without "current", it is lost if none of the cookie's scorebook keys opens anything.
    if "current" in session:
        return not any(book.has_id(session["current"]) for book in writable_scorebooks())
    return bool(session.get("books")) and not known_scorebooks()


def writable(id: str) -> Scorebook:
    """Return the scorebook with this id, or refuse if this browser lacks its edit key."""
    found = [book for book in writable_scorebooks() if book.has_id(id)]
    if not found:
        problem = N_(
            "Nothing was changed. First open the club’s link to keep score: "
            "this browser lacks it, or it has been replaced."
        )
        raise Refusal("scorebook_not_held", problem)
    return found[0]


def destination() -> Scorebook | None:
    """Return the scorebook that a form's new match or event goes into, or None for a new one.

    The form names the scorebook that its page showed, as another tab may have opened another since.
    """
    return named_or_current(request.form.get("scorebook"))


def named_or_current(id: str | None) -> Scorebook | None:
    """Return the scorebook with this id, or with no id the current one.

    None means that a new scorebook is needed. It is refused if the cookie has no room for one.
    """
    if id != NEW:
        book = writable(id) if id else current_scorebook()
        if book:
            return book
    check_room()
    return None


def is_full() -> bool:
    return len(session.get("books", [])) >= _MOST_SCOREBOOKS


def check_room() -> None:
    """Refuse one more scorebook if the cookie would lose a key, which may be the only way in."""
    if not is_full():
        return
    alive = [book.key for book in known_scorebooks()]
    if len(alive) >= _MOST_SCOREBOOKS:
        problem = N_("This browser holds %(most)s clubs, and has no room for another.")
        raise Refusal("too_many_scorebooks", problem, most=_MOST_SCOREBOOKS)
    session["books"] = alive


def forget_scorebook(book: Scorebook) -> None:
    its_keys = {each.key for each in _held("books", scorebooks.find_all) if each.id == book.id}
    session["books"] = [key for key in session.get("books", []) if key not in its_keys]
    if book.has_id(session.get("current", "")):
        del session["current"]


def remember_scorebook(book: Scorebook) -> None:
    """Keep a scorebook's key in the cookie. An edit key also makes it the current scorebook."""
    has_the_key = book.key in session.get("books", [])
    if not has_the_key and all(held.id != book.id for held in known_scorebooks()):
        check_room()
    elif not book.edit_key:
        return  # It is known already, perhaps by its edit key, and a watch key adds nothing.
    _put_first("books", book.key, _MOST_SCOREBOOKS, drop=book.watch_key)
    # We remember the id as well, so that Home can say what happened if the link is replaced.
    if book.edit_key and session.get("current") != book.id:
        session["current"] = book.id


def remember_scorebook_of(made: Made) -> None:
    """Remember the scorebook that a new match or event went into, if the request got its key."""
    for book in scorebooks.find_all(db(), [made.book_key]):
        remember_scorebook(book)


def note_visit(stored: StoredMatch) -> None:
    if stored.key not in session.get("visits", []):
        _put_first("visits", stored.key, _MOST_VISITS, drop=stored.watch_key)


def visited() -> list[StoredMatch]:
    """Return the matches that this browser has opened, newest first.

    Each comes with the most access that the browser has to it.
    """
    return _with_most_access(_held("visits", matches.find_all))


def visited_and_deleted() -> list[StoredMatch]:
    """Return the deleted matches that this browser has opened, and can bring back."""
    held = matches.find_all(db(), session.get("visits", []), even_deleted=True)
    # A match with a `table_key` is in a tournament or a league, and cannot be brought back here.
    return [
        stored for stored in held if stored.deleted and stored.edit_key and not stored.table_key
    ]


def note_event(key: str) -> None:
    if key not in session.get("events", []):
        _put_first("events", key, _MOST_EVENTS)


def visited_events() -> list[ListedEvent]:
    return _with_most_access(_held("events", events.find_all))


def key_of_event(id: str, dead_key: str = "") -> str | None:
    """Return the edit key of the event with this id, if this browser has a right to it.

    It has if it has opened that key, has itself replaced `dead_key`, or holds the scorebook.
    """
    for event in [*events.find_all(db(), [successor(dead_key)]), *visited_events()]:
        if event.id == id and event.edit_key:
            return event.key
    return events.edit_key_in(db(), id, [book.id for book in writable_scorebooks()])


def event_key_for(stored: StoredMatch) -> str | None:
    """Return a key of the event that a match belongs to.

    It is the key that the match's link leads to, unless this browser has more access by itself.
    """
    # `numbers_only` means that the link is a tournament or league table's, for calls and tricks.
    if stored.edit_key and not stored.numbers_only:
        own_key = key_of_event(stored.event_id or "")
        if own_key:
            return own_key
    return events.key_through(db(), stored)


def match_with_id(id: str, dead_key: str) -> StoredMatch | None:
    """Find a match whose link was replaced, if this browser has a right to its new edit key.

    It has if it has opened that key, has itself replaced `dead_key`, or holds the scorebook.
    """
    for stored in [*matches.find_all(db(), [successor(dead_key)]), *visited()]:
        if stored.id == id and stored.edit_key:
            return stored
    return matches.find_in(db(), id, [book.id for book in writable_scorebooks()])
