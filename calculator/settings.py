"""Settings, from `CALLBREAK_*` environment variables."""

import ipaddress
import os
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path

from calculator.scoring.errors import Refusal, quote


def _bad(name: str, value: str, wanted: str) -> Refusal:
    """The refusal of a setting, which says what is `wanted` instead."""
    problem = "%(name)s must be %(wanted)s, not “%(value)s”."
    return Refusal("bad_setting", problem, name=name, wanted=wanted, value=quote(value))


def _public_url(value: str) -> str:
    """Check the site's public address, which may have no path, and drop any final slash."""
    try:
        parts = urlsplit(value)
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if value and not (usable and parts.path in {"", "/"} and not parts.query):
        raise _bad("CALLBREAK_PUBLIC_URL", value, "an address such as https://example.org")
    return value.rstrip("/")


def _trusted_proxy(value: str) -> str:
    try:
        return value if value in {"", "*"} else str(ipaddress.ip_address(value))
    except ValueError:
        raise _bad("CALLBREAK_TRUSTED_PROXY", value, "the proxy's IP address, or *") from None


def _rate_limit(value: str) -> bool:
    if value.lower() not in {"", "on", "off"}:
        raise _bad("CALLBREAK_RATE_LIMIT", value, "on or off")
    return value.lower() != "off"


def _secret_in(path: Path) -> str:
    """The secret that a file holds, or "" if the file is missing or blank."""
    text = path.read_bytes() if path.exists() else b""
    if not text.isascii():
        problem = "%(path)s is damaged. Delete it: browsers must then open their links again."
        raise Refusal("bad_secret", problem, path=path)
    return path.read_text(encoding="ascii") if text.strip() else ""


@dataclass(frozen=True)
class Settings:
    """How the program is set up. An empty text means that a setting is not given."""

    data_dir: Path
    database_url: str = ""
    secret_key: str = ""
    public_url: str = ""
    trusted_proxy: str = ""
    rate_limit: bool = True
    backup_dir: Path | None = None

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        def get(name: str) -> str:
            return environment.get(name, "").strip()

        folder = get("CALLBREAK_DATA_DIR") or user_data_path("callbreak", appauthor=False)
        backups = get("CALLBREAK_BACKUP_DIR")
        return cls(
            data_dir=Path(folder).expanduser().absolute(),
            database_url=get("CALLBREAK_DATABASE_URL"),
            secret_key=get("CALLBREAK_SECRET_KEY"),
            public_url=_public_url(get("CALLBREAK_PUBLIC_URL")),
            trusted_proxy=_trusted_proxy(get("CALLBREAK_TRUSTED_PROXY")),
            rate_limit=_rate_limit(get("CALLBREAK_RATE_LIMIT")),
            backup_dir=Path(backups).expanduser().absolute() if backups else None,
        )

    def in_data_dir(self, name: str) -> Path:
        """A file in the data folder, which is made, for its owner alone, if it is missing."""
        self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.data_dir / name

    def secret(self) -> str:
        """The secret that signs cookies and forms.

        Unless one is set, it is made once and kept in the data folder, so that open pages outlive a
        restart.
        """
        if self.secret_key:
            return self.secret_key
        path = self.in_data_dir("secret")
        while not (secret := _secret_in(path)):
            with NamedTemporaryFile("w", encoding="ascii", dir=self.data_dir, delete=False) as new:
                new.write(secrets.token_hex(32))
            try:
                os.link(new.name, path)  # Of processes that start together, only one succeeds.
            except OSError:  # Another was first, or the file is blank, or the disk has no links.
                if not _secret_in(path):
                    Path(new.name).replace(path)
            Path(new.name).unlink(missing_ok=True)
        return secret
