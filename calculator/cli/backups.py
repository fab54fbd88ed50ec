"""The commands that work on the whole database."""

from contextlib import ExitStack
from pathlib import Path

import click

from calculator.cli.address import link_base
from calculator.cli.common import IN_FILE, database, notice, output_option, progress, shown
from calculator.game.errors import Refusal


@click.command()
@output_option
@click.option("--salvage", is_flag=True, help="Save all that is sound of a damaged database.")
def backup(output: Path, salvage: bool) -> None:
    """Write the whole database, with its links and history, to one file."""
    from calculator.storage.backup import back_up

    with database(only_to_read=True) as opened:
        done = back_up(opened, output, salvage=salvage)
    for loss in done.losses:
        notice(loss)
    if done.kept_aside:
        why = "may have more" if salvage else "was not a backup of this database"
        notice(f"The file that was there {why}. It is kept as {done.kept_aside}.")
    notice(f"Matches backed up: {done.matches}. They are from {opened.place}.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Add what the database lacks from a backup, and mend what is damaged. Nothing is deleted."""
    from calculator.settings import Settings
    from calculator.storage.backup import opened_backup
    from calculator.storage.restore import put_aside_if_broken, restore_from
    from calculator.storage.upgrade import database_url

    with ExitStack() as stack:
        try:
            source = stack.enter_context(opened_backup(file))
        except Refusal as refusal:
            raise refusal.within(IN_FILE, shown(str(file))) from None
        if kept := put_aside_if_broken(database_url(Settings.from_environment())):
            notice(
                f"The database was damaged. It is kept as {kept}. Restart the server, if it runs."
            )
        opened = stack.enter_context(database())
        done = restore_from(source, opened, lambda rows: progress(rows, "Restoring", len(rows)))
    click.echo(
        f"Matches added: {done.added}; continued: {done.continued}; already there: "
        f"{done.unchanged}; kept beside a different version: {done.copied}."
    )
    if done.mended:
        click.echo(f"Damaged matches mended: {done.mended}.")
    if done.other_host:
        click.echo(f"The backup's own scorebook: {link_base()}/b/{done.other_host}")
