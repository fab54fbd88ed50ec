"""The command that runs the server: `callbreak serve`."""

import io
import os
import sys
import threading
from dataclasses import replace

import click

from calculator.cli.common import database, notice
from calculator.scoring.errors import Refusal


def _on_a_desktop() -> bool:
    """Whether there is a screen. Without one, `webbrowser` would start a text browser here."""
    has_screen = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    return has_screen or sys.platform in {"win32", "darwin"}


def _invite_phones(address: str) -> None:
    """Print the address for the phones on this network, and its QR code."""
    import segno

    if not address:
        notice("No local network was found. Join the Wi-Fi, or set CALLBREAK_PUBLIC_URL.")
        return
    click.echo(f"Phones on this network: {address}/")
    drawn = io.StringIO()
    segno.make(f"{address}/", micro=False).terminal(drawn, border=2, compact=True)
    # segno draws the code's light squares as blocks, so they must be white on black.
    for line in drawn.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")


@click.command()
@click.option("--host", metavar="H", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", metavar="P", type=click.IntRange(0, 65535), help="[default: 8000]")
@click.option("--lan", is_flag=True, help="Also serve the phones on the local network.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option(
    "--workers",
    metavar="N",
    type=click.IntRange(1, 64),
    default=1,
    help="How many processes serve.  [default: 1]",
)
def serve(host: str | None, port: int | None, lan: bool, no_browser: bool, workers: int) -> None:
    """Serve the score keeper."""
    import webbrowser

    from calculator.cli import address
    from calculator.server import network, serving
    from calculator.settings import Settings
    from calculator.storage import scorebooks

    if workers > 1 and sys.platform == "win32":
        problem = "On Windows, each of several processes would hold only 500 phones. Use one."
        raise Refusal("bad_setting", problem)
    settings = Settings.from_environment()
    host = host or (network.EVERYWHERE if lan else address.DEFAULT_HOST)
    with network.listen(host, address.DEFAULT_PORT if port is None else port) as listener:
        bound, port = listener.getsockname()[:2]
        here = address.origin(network.own_address(bound), port)
        # Cookies belong to one address, so the host should use the same one as everyone else.
        front_door = settings.public_url or here
        if lan and not settings.public_url:
            outward = network.network_address(bound)
            if outward:
                settings = replace(settings, public_url=address.origin(outward, port))
        with database() as opened:
            # The host's scorebook is the list of matches of whoever runs the program. Its link
            # holds a secret key, which allows changes.
            link = f"{front_door}/b/{scorebooks.host(opened).edit_key}"
        # The secret signs cookies. It is settled here, so that every process gets the same one.
        settings = replace(settings, secret_key=settings.secret())
        address.remember(settings, settings.public_url or here)
        click.echo(f"Serving on {here}/ (Ctrl-C stops it)")
        # The link is a secret, so it is printed only to a terminal. Other output may be a log.
        shown = link if sys.stdout.isatty() else "run `callbreak list` for its link"
        click.echo(f"Your club: {shown}")
        if lan:
            _invite_phones(settings.public_url)
        sys.stdout.flush()
        if not no_browser and _on_a_desktop():
            threading.Thread(target=webbrowser.open, args=[f"{link}/new"], daemon=True).start()
        serving.run(settings, listener, workers)
