"""Looking after the data folder: `backup`, `restore` and `pin`."""

import contextlib
import sys
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from wordtower.cli.options import announce_saved
from wordtower.errors import Refusal, WordtowerError


def backup(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="[FILE]",
            readable=False,
            show_default=False,
            help="A file or folder. By default, a file with today's date in this folder.",
        ),
    ] = Path(),
) -> None:
    """Save pupils, lists, results, recordings and games in one file."""
    from wordtower.home import home_folder
    from wordtower.printing.saving import save_new
    from wordtower.store.backups import whole_backup
    from wordtower.store.database import Database, has_database

    if not has_database(home_folder()):
        raise WordtowerError(
            f"There is nothing to back up in {home_folder()}. "
            "If your data is elsewhere, set WORDTOWER_HOME to that folder."
        )
    with contextlib.closing(Database(home_folder())) as database:
        made = database.run_now(whole_backup)
    wanted = file / f"wordtower-backup-{date.today()}.sqlite3" if file.is_dir() else file
    try:
        path = save_new(made, wanted)
    except WordtowerError as error:
        raise WordtowerError(str(error).replace(" with --output", "")) from None
    finally:
        made.unlink()
    announce_saved(path, wanted)


def restore(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE", readable=False, help="A backup, or the name of an automatic one."
        ),
    ] = None,
) -> None:
    """Replace the data with a backup's. The present data is backed up first."""
    from wordtower.home import home_folder
    from wordtower.runtime.restoring import restore_file
    from wordtower.store import backups

    folder = home_folder()
    automatic = [each["name"] for each in backups.backups(folder)]
    if file is None:
        choices = "".join(f"\n  {name}" for name in automatic)
        listed = (
            f"These automatic ones are here, the newest first:{choices}"
            if choices
            else f"There are no automatic ones in {folder}. Look for a copy that you saved."
        )
        raise WordtowerError(f"Name the backup to restore. {listed}")
    if str(file) in automatic and not file.exists():
        file = folder / "backups" / file
    restored = restore_file(folder, file)
    if restored.damaged:
        print(f"The database was damaged. It has been moved to {restored.damaged}", file=sys.stderr)
    if restored.missing_voices:
        print(Refusal("voices_missing", count=restored.missing_voices), file=sys.stderr)
    found = restored.school
    print(f"Restored {file} (pupils: {len(found.pupils)}, lists: {len(found.lists)}).")
    for made in (each["name"] for each in backups.backups(folder)):
        if made not in automatic:
            print(f"To undo this: wordtower restore {made}")


def pin(
    reset: Annotated[
        bool, typer.Option("--reset", help="Remove the PIN. The class and its results stay.")
    ] = False,
) -> None:
    """Say whether the teacher's view has a PIN, or remove a forgotten one."""
    from wordtower.home import home_folder
    from wordtower.store import settings
    from wordtower.store.database import Database, has_database

    folder = home_folder()
    if has_database(folder):
        with contextlib.closing(Database(folder)) as database:
            if database.run_now(settings.read, "pin", None):
                if reset:
                    database.run_now(settings.forget_pin)
                    print("The PIN is removed. Open the teacher's view now and choose a new one.")
                else:
                    print('A PIN is set. If it is forgotten, run "wordtower pin --reset".')
                return
    print(f"No PIN is set in {folder}. The teacher's view asks for one when it is first opened.")
