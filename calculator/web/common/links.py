"""Making links and QR codes that other phones can open."""

import ipaddress
import re
from urllib.parse import urlsplit

import segno
from flask import request
from markupsafe import Markup

from calculator.web.common.services import services

_HOST = re.compile(r"[\w.-]+(:\d+)?", re.ASCII)


def public_base() -> str:
    """Return the start of a whole link to this server, such as "https://scores.example.org"."""
    host = request.host
    if not host:  # Werkzeug gives none if the host's name has an underscore.
        named = request.headers.get("Host", "")
        host = named if _HOST.fullmatch(named) else "localhost"
    return services().settings.public_url or f"{request.scheme}://{host}"


def is_https() -> bool:
    """Whether the browser uses https. Behind an untrusted proxy, only the public address tells."""
    return request.is_secure or services().settings.public_url.lower().startswith("https:")


def shareable_base() -> str | None:
    """Return `public_base()`, or None if a link with it would work only on this computer."""
    base = public_base()
    host = urlsplit(base).hostname or "localhost"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        last_label = host.rstrip(".").rpartition(".")[2]
        return None if last_label == "localhost" else base
    return None if address.is_loopback or address.is_unspecified else base


def qr_code(link: str, title: str) -> Markup:
    """Draw a link's QR code as SVG.

    It is dark on white in either colour scheme, as not every camera reads the reverse.
    """
    code = segno.make(link, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))
