"""Links for other phones."""

import ipaddress
import re
from urllib.parse import urlsplit

import segno
from flask import request
from markupsafe import Markup

from calculator.web.common.services import services

_HOST = re.compile(r"[\w.-]+(:\d+)?", re.ASCII)


def public_base() -> str:
    """Werkzeug takes a host name with an underscore for none."""
    named = request.headers.get("Host", "")
    host = request.host or (named if _HOST.fullmatch(named) else "localhost")
    return services().settings.public_url or f"{request.scheme}://{host}"


def is_https() -> bool:
    """Behind a proxy that is not trusted, only the public address tells."""
    return request.is_secure or services().settings.public_url.lower().startswith("https:")


def shareable_base() -> str | None:
    """The start of a link that works on another phone, if this server has one."""
    host = urlsplit(base := public_base()).hostname or "localhost"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None if host.rstrip(".").rpartition(".")[2] == "localhost" else base
    return None if address.is_loopback or address.is_unspecified else base


def qr_code(link: str, title: str) -> Markup:
    """Dark on white in either colour scheme: not every camera reads the reverse."""
    code = segno.make(link, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))
