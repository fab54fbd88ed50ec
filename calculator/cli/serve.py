"""`callbreak serve`."""

import io
import os
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from calculator.cli.common import database, notice
from calculator.files.samples import worked_example
from calculator.game.result import score

if TYPE_CHECKING:
    from calculator.storage.database import Database

_TIDY_EVERY = 60  # Seconds.
_WARM_UP_AFTER = 5  # Seconds: after the first page is served, before the first sheet is wanted.


def _on_a_desktop() -> bool:
    """Elsewhere `webbrowser` would start a text browser in this very terminal."""
    has_screen = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    return has_screen or sys.platform in {"win32", "darwin"}


def _invite_phones(address: str) -> None:
    import segno

    if not address:
        notice("No local network was found. Join the Wi-Fi, or set CALLBREAK_PUBLIC_URL.")
        return
    click.echo(f"Phones on this network: {address}/")
    segno.make(f"{address}/", micro=False).terminal(drawn := io.StringIO(), 2, compact=True)
    for line in drawn.getvalue().splitlines():  # Its blocks are the light squares.
        click.secho(line, fg="bright_white", bg="black")


def _keep_tidy(opened: "Database") -> None:
    """After whatever was killed: an earlier server, a worker, or a command beside this one."""
    from calculator.storage.staging import clear_abandoned

    opened.truncate_log()
    while True:
        time.sleep(_TIDY_EVERY)
        clear_abandoned(opened)


@click.command()
@click.option("--host", metavar="H", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", metavar="P", type=click.IntRange(0, 65535), help="[default: 8000]")
@click.option("--lan", is_flag=True, help="Also serve the phones on the local network.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve(host: str | None, port: int | None, lan: bool, no_browser: bool) -> None:
    """Serve the score keeper."""
    import webbrowser

    from calculator.cli import address
    from calculator.printing.sheet import Scored, for_renderer
    from calculator.server import network, serving
    from calculator.server.gate import Gate
    from calculator.settings import Settings
    from calculator.storage import scorebooks
    from calculator.web.app import create_app
    from calculator.work.queue import Queue

    settings, gate = Settings.from_environment(), Gate()
    host = host or (network.EVERYWHERE if lan else address.DEFAULT_HOST)
    with (
        network.listen(host, address.DEFAULT_PORT if port is None else port) as listener,
        database() as opened,
        closing(Queue(opened, gate.step_aside)) as queue,
    ):
        bound, port = listener.getsockname()[:2]
        here = address.origin(network.own_address(bound), port)
        if lan and not settings.public_url and (outward := network.network_address(bound)):
            settings = replace(settings, public_url=address.origin(outward, port))
        opened.before_waiting = gate.step_aside
        app = create_app(settings, opened, runner=queue)
        link = f"{here}/b/{scorebooks.host(opened).edit_key}"
        address.remember(settings, settings.public_url or here)

        def print_the_example() -> None:
            sheet = for_renderer(Scored(score(worked_example())))
            app.extensions["callbreak"].sheets.print_ahead("example", lambda: sheet)

        def announce() -> None:
            click.echo(f"Serving on {here}/ (Ctrl-C stops it)")
            # The link is a secret, and what is not a terminal may be a log.
            shown = link if sys.stdout.isatty() else "run `callbreak list` for its link"
            click.echo(f"Your scorebook: {shown}")
            if lan:
                _invite_phones(settings.public_url)
            sys.stdout.flush()
            warm_up = threading.Timer(_WARM_UP_AFTER, print_the_example)
            warm_up.daemon = True
            warm_up.start()
            threading.Thread(target=_keep_tidy, args=[opened], daemon=True).start()
            if not no_browser and _on_a_desktop():
                threading.Thread(target=webbrowser.open, args=[f"{link}/new"], daemon=True).start()

        proxy = settings.trusted_proxy
        serving.run(gate.before(app), listener, announce, queue.close, trusted_proxy=proxy)
