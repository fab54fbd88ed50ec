"""What a browser's cookie remembers: its scorebooks, and the matches it reached by a link."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, Request, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature

from calculator.game.errors import N_, Refusal
from calculator.storage import matches, scorebooks
from calculator.storage.database import Database
from calculator.storage.matches import StoredMatch
from calculator.storage.schema import new_key
from calculator.storage.scorebooks import Scorebook
from calculator.storage.summary import digest
from calculator.web.common.responses import needs_no_cookie
from calculator.web.common.services import db

NEW = "new"  # In place of a scorebook's id.
T = TypeVar("T", Scorebook, StoredMatch)

# A cookie holds 4 kB.
_MOST_SCOREBOOKS = 50
_MOST_VISITS = 20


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
        return request.is_secure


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


def known_scorebooks() -> list[Scorebook]:
    return _held("books", scorebooks.find_all)


def writable_scorebooks() -> list[Scorebook]:
    return [book for book in known_scorebooks() if book.edit_key]


def current_scorebook() -> Scorebook | None:
    """The one that new matches go into: the last one opened that this browser may write in."""
    return next(iter(writable_scorebooks()), None)


def has_lost_its_scorebook() -> bool:
    """Whether the link of the one that new matches went into has been replaced by someone else."""
    if "current" in session:
        return all(book.id != session["current"] for book in writable_scorebooks())
    return bool(session.get("books")) and not known_scorebooks()


def writable(id: str) -> Scorebook:
    if not (found := [book for book in writable_scorebooks() if book.id == id]):
        problem = N_(
            "Nothing was changed. First open the scorebook’s link to keep score: "
            "this browser lacks it, or it has been replaced."
        )
        raise Refusal("scorebook_not_held", problem)
    return found[0]


def destination() -> Scorebook | None:
    """A form names the scorebook that its page showed: another tab may have opened another."""
    shown = request.form.get("scorebook")
    if shown == NEW:
        return None
    return writable(shown) if shown else current_scorebook()


def remember_scorebook(book: Scorebook) -> None:
    """Keep a scorebook, as the current one if this is its edit key."""
    if book.edit_key:
        _put_first("books", book.edit_key, _MOST_SCOREBOOKS, drop=book.watch_key)
        if session.get("current") != book.id:  # It outlasts the link, to tell that that has gone.
            session["current"] = book.id
    elif all(held.id != book.id for held in known_scorebooks()):
        _put_first("books", book.watch_key, _MOST_SCOREBOOKS)


def note_visit(stored: StoredMatch) -> None:
    if stored.key not in session.get("visits", []):
        _put_first("visits", stored.key, _MOST_VISITS, drop=stored.watch_key)


def visited() -> list[StoredMatch]:
    """The matches this browser has opened, newest first, each with the most access it has."""
    found: dict[str, StoredMatch] = {}
    for stored in _held("visits", matches.find_all):
        if stored.edit_key or stored.id not in found:
            found[stored.id] = stored
    return list(found.values())
