"""Believing what a trusted proxy says of a request, and noticing when the settings do not fit.

A proxy is a program in front of ours, such as Caddy, nginx or a tunnel. It passes on the visitor's
address, and the scheme and host that they asked for, in the `X-Forwarded` headers.
"""

import logging
import re
from ipaddress import ip_address
from typing import Any

from calculator.scoring.errors import quote
from calculator.settings import Settings

Scope = dict[str, Any]  # ASGI's description of a request.

_log = logging.getLogger(__name__)

_FORWARDED = (b"x-forwarded-for", b"x-forwarded-proto", b"x-forwarded-host")
_THIS_MACHINE = re.compile(r"https?://(localhost|127\.[\d.]+|\[::1\])(:\d+)?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}

_NOT_TRUSTED = (
    "A request came through a proxy at %(proxy)s, which is not trusted. So all its visitors share "
    "one rate limit, and links may be wrong. If that proxy is yours, set "
    "CALLBREAK_TRUSTED_PROXY=%(proxy)s."
)
_FROM_AFAR = " If it is not, ignore this."
_OTHER_ADDRESS = (
    "A request was for %(asked)s, but shared links begin with %(public)s. If the first is your "
    "site's address, set CALLBREAK_PUBLIC_URL to it. If it is a proxy's, have that proxy send "
    "X-Forwarded-For, -Proto and -Host, and set CALLBREAK_TRUSTED_PROXY to its address."
)
_SCHEME_NOT_PASSED_ON = (
    "A request was for %(asked)s, but CALLBREAK_PUBLIC_URL is %(public)s, and over http browsers "
    "will forget their clubs. If visitors do use https, have the proxy send X-Forwarded-Proto, and "
    "set CALLBREAK_TRUSTED_PROXY to its address. If they do not, change CALLBREAK_PUBLIC_URL."
)


def client_address(scope: Scope) -> str:
    return scope["client"][0] if scope["client"] else ""


def _as_forwarded(scope: Scope) -> None:
    """Give a request the client, the scheme and the host that the trusted proxy has forwarded.

    A proxy adds its own word to each header last. Whatever is before that came from the client.
    """
    headers = dict(scope["headers"])
    client, scheme, host = (headers.get(name, b"").split(b",")[-1].strip() for name in _FORWARDED)
    if client:
        # The client's port is not forwarded, so it is given as 0.
        scope["client"] = client.decode("latin-1"), 0
    if scheme in {b"http", b"https"}:
        scope["scheme"] = scheme.decode()
    if host:
        others = [(name, value) for name, value in scope["headers"] if name != b"host"]
        scope["headers"] = [*others, (b"host", host)]


def _comparable(origin: str) -> str:
    """Spell an origin in one way: https://Example.org:443 becomes https://example.org."""
    origin = origin.lower()
    scheme = origin.partition(":")[0]
    return origin.removesuffix(_USUAL_PORTS.get(scheme, ""))


class Arrivals:
    """Looks at each request as it arrives. Each kind of mistake is logged only once."""

    def __init__(self, settings: Settings) -> None:
        self._trusted = settings.trusted_proxy  # An IP address, "*" for any, or "" for none.
        self._public = _comparable(settings.public_url)
        self._logged: set[str] = set()

    def take_in(self, scope: Scope) -> None:
        """Apply a trusted proxy's headers to a request, and log any sign of a wrong setting."""
        sender = client_address(scope)
        if self._trusted in {"*", sender}:
            _as_forwarded(scope)
        elif any(name in _FORWARDED for name, _value in scope["headers"]):
            # The request's real address is not known, so it cannot be compared.
            # Any stranger can send such a header, and must not use up a nearby proxy's warning.
            is_near = bool(sender) and ip_address(sender).is_private
            self._log_once(_NOT_TRUSTED if is_near else _NOT_TRUSTED + _FROM_AFAR, proxy=sender)
            return
        # A health check comes straight to our own port.
        if self._public and scope["path"] != "/healthz":
            self._compare_with_the_public_address(scope)

    def _compare_with_the_public_address(self, scope: Scope) -> None:
        host = dict(scope["headers"]).get(b"host", b"").decode("latin-1")
        asked = _comparable(f"{scope['scheme']}://{host}")
        # Under --lan, the host opens the site on the machine itself. Over https nobody does.
        is_the_hosts_own = self._public.startswith("http:") and _THIS_MACHINE.fullmatch(asked)
        if asked == self._public or is_the_hosts_own:
            return
        lacks_only_https = asked.replace("http:", "https:", 1) == self._public
        message = _SCHEME_NOT_PASSED_ON if lacks_only_https else _OTHER_ADDRESS
        self._log_once(message, asked=quote(asked, 100), public=self._public)

    def _log_once(self, message: str, **values: str) -> None:
        if message not in self._logged:
            self._logged.add(message)
            _log.warning(message, values)
