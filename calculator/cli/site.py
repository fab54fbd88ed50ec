"""The command that writes the phone's app as static files, which keep score with no server."""

from pathlib import Path

import click

from calculator.cli.common import notice
from calculator.scoring.errors import Refusal

_MARK = "worker-en.js"  # A folder that has this file holds our own site, which may be replaced.


@click.command()
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write.",
)
@click.option(
    "--url", default="", help="The address that it will have, for the picture in a link’s preview."
)
def site(output: Path, url: str) -> None:
    """Write the scorer as static files, for any host and any path. It then needs no server."""
    from calculator.web.phone.shell import Shell

    if (output / "index.html").exists() and not (output / _MARK).exists():
        problem = "%(path)s holds another site’s index.html. Choose an empty folder."
        raise Refusal("other_site", problem, path=output)
    files = Shell(has_server=False, url=url).site()
    for name, content in files.items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(content)
    notice(f"Wrote {len(files)} files to {output}. Put them on a host that serves https.")
