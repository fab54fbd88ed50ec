"""The commands that work on the whole database: `backup` and `restore`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from calculator.cli.address import link_base
from calculator.cli.common import IN_FILE, database, notice, output_option, progress, shown
from calculator.scoring.errors import Refusal

if TYPE_CHECKING:
    from calculator.storage.backups.restore import Restored
    from calculator.storage.database.connections import Database


def _save_what_is_sound(opened: "Database", output: Path) -> None:
    """Save what can be read of a damaged database, and say where it is and what was lost."""
    from calculator.storage.backups.backup import save_what_is_sound

    file, done = save_what_is_sound(opened, output)
    notice(f"All that is sound is saved as {file}. Matches in it: {done.matches}.")
    # Each loss is a sentence about one thing that could not be saved.
    for loss in done.losses:
        notice(loss)


@click.command()
@output_option
@click.option("--salvage", is_flag=True, help="Save all that is sound of a damaged database.")
def backup(output: Path, salvage: bool) -> None:
    """Write the whole database, with its links and history, to one file."""
    from calculator.storage.backups.backup import back_up

    with database(only_to_read=True) as opened:
        try:
            done = back_up(opened, output, salvage=salvage)
        except Refusal as refusal:
            if refusal.code == "damaged_database" and not salvage:
                _save_what_is_sound(opened, output)
            raise
    for loss in done.losses:
        notice(loss)
    # `kept_aside` is the new path of a file that was already at `output`.
    if done.kept_aside:
        why = "may have more" if salvage else "was not a backup of this database"
        notice(f"The file that was there {why}. It is kept as {done.kept_aside}.")
    notice(f"Matches backed up: {done.matches}. They are from {opened.place}.")


def _report(done: "Restored") -> None:
    """Print what a restore has done."""
    from calculator.wording.events import left_out_of

    # `done.matches` counts the matches by outcome. A match whose history differs in the backup is
    # "copied" as a second match, or is "diverged" if an earlier restore has made that copy.
    count = done.matches
    click.echo(
        f"Matches added: {count['added']}; continued: {count['continued']}; already there: "
        f"{count['unchanged'] + count['diverged']}; kept beside a different version: "
        f"{count['copied']}."
    )
    counts = {
        "Damaged matches mended": count["mended"],
        "Matches left out, as they were erased after the backup": count["left_out"],
        "Matches erased, as they were before the backup": count["erased"],
        "Events added or brought up to date": sum(each.is_changed for each in done.events),
        "Events left out, as they were removed": done.events_removed,
    }
    for what, number in counts.items():
        if number:
            click.echo(f"{what}: {number}.")
    for match in done.copies:
        click.echo(
            f"The match {match} was played on in two places. "
            "The backup's version is now a match of its own, in no event."
        )
    for each in done.events:
        # `left_out` counts the matches that could not join the event.
        if each.left_out:
            click.echo(left_out_of(each.event, each.left_out))
    # The host's scorebook is the list of matches of whoever runs the program. `other_host` is the
    # key in the link of the backup's one, if this database keeps its own as the host's.
    if done.other_host:
        click.echo(f"The backup's own scorebook: {link_base()}/b/{done.other_host}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Add what the database lacks from a backup, and mend what is damaged. Nothing is undone."""
    from calculator.settings import Settings
    from calculator.storage.backups.backup import opened_backup
    from calculator.storage.backups.restore import put_aside_if_broken, restore_from
    from calculator.storage.database.upgrade import database_url

    with ExitStack() as stack:
        try:
            source = stack.enter_context(opened_backup(file))
        except Refusal as refusal:
            # `within` puts the file's name before the message.
            raise refusal.within(IN_FILE, shown(str(file))) from None
        if kept := put_aside_if_broken(database_url(Settings.from_environment())):
            notice(
                f"The database was damaged. It is kept as {kept}. Restart the server, if it runs."
            )
        opened = stack.enter_context(database())
        done = restore_from(source, opened, lambda rows: progress(rows, "Restoring", len(rows)))
    _report(done)
