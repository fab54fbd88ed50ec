"""Settings, from `CALLBREAK_*` environment variables."""

import os
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path

from calculator.game.errors import Refusal, quote


def _bad(name: str, value: str, wanted: str) -> Refusal:
    problem = "%(name)s must be %(wanted)s, not “%(value)s”."
    return Refusal("bad_setting", problem, name=name, wanted=wanted, value=quote(value))


def _public_url(value: str) -> str:
    try:
        parts = urlsplit(value)
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if value and not (usable and parts.path in {"", "/"} and not parts.query):
        raise _bad("CALLBREAK_PUBLIC_URL", value, "an address such as https://example.org")
    return value.rstrip("/")


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str = ""
    secret_key: str = ""
    public_url: str = ""

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        def get(name: str) -> str:
            return environment.get(name, "").strip()

        folder = get("CALLBREAK_DATA_DIR") or user_data_path("callbreak", appauthor=False)
        return cls(
            data_dir=Path(folder).expanduser().absolute(),
            database_url=get("CALLBREAK_DATABASE_URL"),
            secret_key=get("CALLBREAK_SECRET_KEY"),
            public_url=_public_url(get("CALLBREAK_PUBLIC_URL")),
        )

    def in_data_dir(self, name: str) -> Path:
        """A file in the data folder, which is made, for its owner alone, if it is missing."""
        self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.data_dir / name

    def secret(self) -> str:
        """What signs cookies and forms. It is kept, so that open pages outlive a restart."""
        if self.secret_key:
            return self.secret_key
        path = self.in_data_dir("secret")
        if not path.exists() or not path.stat().st_size:
            with NamedTemporaryFile("w", encoding="ascii", dir=self.data_dir, delete=False) as new:
                new.write(secrets.token_hex(32))
            Path(new.name).replace(path)
        return path.read_text(encoding="ascii")
