"""Commands that work on the stored matches."""

import click

from calculator.cli.common import database
from calculator.wording import results


@click.command("list")
def list_matches() -> None:
    """Show the link of the host's scorebook, and every stored match with its links."""
    from calculator.cli.address import link_base
    from calculator.storage import matches, scorebooks

    with database() as opened:
        base = link_base()
        click.echo(f"Scorebook: {base}/b/{scorebooks.host(opened).edit_key}")
        for stored in matches.everything(opened):
            stage = "Deleted" if stored.deleted else results.stage(stored.result)
            click.echo(
                f"\n{stored.played_on}  {results.title(stored.match)}\n"
                f"  {stage}. {results.headline(stored.result)}\n"
                f"  keep score: {base}/m/{stored.edit_key}\n"
                f"  watch:      {base}/m/{stored.watch_key}"
            )
