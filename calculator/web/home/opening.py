"""The page that opens a pasted link.

An app that is installed on an iPhone has no address bar, and no other way to a link.

A key is the secret in the link of a scorebook (/b/), an event (/e/), a match (/m/), a match's game
against the bots (/play/), or a room in which friends play online (/join/ and /seat/).
"""

import re
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from calculator.scoring.errors import N_, Refusal
from calculator.storage import scorebooks
from calculator.storage.events import events
from calculator.storage.matches import matches
from calculator.storage.rooms import rooms
from calculator.web.common.forms import Form
from calculator.web.common.links import public_base
from calculator.web.common.services import db, limit_rate

pages = Blueprint("opening", __name__)

_LONGEST_TEXT = 20_000
_MOST_LINKS = 5
_LONGEST_QUOTED_HOST = 80
# A key. The groups are "/play/" if that comes before it, the key, and the path after it.
_KEY = re.compile(r"(/play/)?(?<![0-9a-f])([0-9a-f]{32})(?![0-9a-f])((?:/[\w.-]*\w)*)", re.ASCII)
# A whole link. The groups are its host, and its path with any query.
_LINK = re.compile(r"https?://([\w.:-]+)((?:/[\w./?=&%+-]*[\w/])?)", re.ASCII)


class LinkForm(Form):
    link = StringField()


def _is_a_page(address: str) -> bool:
    """Whether this server has a page at the address."""
    routes = current_app.url_map.bind("")
    return not address.startswith("//") and routes.test(urlsplit(address).path, "GET")


def _by_key(key: str, is_a_game: bool) -> str | None:
    """Return the address of whatever a key opens, if it opens anything."""
    if scorebooks.find_all(db(), [key]):
        return url_for("club.show", key=key)
    if events.find_all(db(), [key]):
        return url_for("events.show", key=key)
    if matches.has_key(db(), key):
        return url_for("play.show" if is_a_game else "match.show", key=key)
    if kind := rooms.kind_of_key(db(), key):
        return url_for("rooms.seat" if kind == "seat" else "rooms.join", key=key)
    # A key that opens nothing counts towards the limit that stops anyone from guessing keys.
    limit_rate("unknown keys", key)
    return None


def _own_hosts() -> set[str]:
    return {request.host, urlsplit(public_base()).netloc}


def _addresses(text: str) -> Iterator[str]:
    """Yield the addresses on this server that a text links to, those with a key first.

    With a key the host is ignored, as this server may have been reached under another name before.
    """
    for game, key, rest in _KEY.findall(unquote(text).lower())[:_MOST_LINKS]:
        address = _by_key(key, bool(game))
        if address:
            yield address + rest if _is_a_page(address + rest) else address
    for host, path in _LINK.findall(text)[:_MOST_LINKS]:
        is_keyed = path.startswith(("/m/", "/b/", "/e/", "/play/", "/join/", "/seat/"))
        if host.lower() in _own_hosts() and not is_keyed and _is_a_page(path or "/"):
            yield path or "/"


def _refusal(text: str) -> Refusal:
    """Say why a text leads nowhere."""
    hosts = [host.lower() for host, _path in _LINK.findall(text)]
    if hosts and _own_hosts().isdisjoint(hosts):
        problem = N_("That link is for another site, %(site)s. Open it in a browser.")
        return Refusal("other_site", problem, field="link", site=hosts[0][:_LONGEST_QUOTED_HOST])
    if hosts or _KEY.search(text):
        problem = N_("Nothing here has that link. It may be cut short, or have been replaced.")
        return Refusal("dead_link", problem, field="link")
    return Refusal("no_link", N_("There is no link in that text."), field="link")


@pages.route("/open", methods=["GET", "POST"])
def open_a_link() -> ResponseReturnValue:
    form = LinkForm()
    if form.is_to_be_acted_on():
        # A link that was saved in a password manager comes in the field "password".
        text = (form.link.data or request.form.get("password", ""))[:_LONGEST_TEXT]
        address = next(_addresses(text), None)
        if address:
            return redirect(address, 303)
        form.refuse(_refusal(text))
    return render_template("home/open.html", form=form), form.status
