"""The address at which the server was last started, for the links that commands print."""

from contextlib import suppress

from calculator.settings import Settings

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000
_FILE = "address"


def origin(host: str, port: int) -> str:
    """The start of a URL, such as http://127.0.0.1:8000. An IPv6 address gets its brackets."""
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def remember(settings: Settings, address: str) -> None:
    """Note the server's address in the data folder, if that can be done."""
    with suppress(OSError):  # Only a convenience, and a host on PostgreSQL may have no folder.
        settings.in_data_dir(_FILE).write_text(address, encoding="utf-8")


def link_base() -> str:
    """What a printed link starts with: the public URL, or else the last address, or the default."""
    settings = Settings.from_environment()
    try:
        last = (settings.data_dir / _FILE).read_text(encoding="utf-8")
    except OSError:
        last = ""
    return settings.public_url or last or origin(DEFAULT_HOST, DEFAULT_PORT)
