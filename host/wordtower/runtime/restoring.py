"""Restores a backup while the host is not running, even over a damaged database."""

import contextlib
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from wordtower.errors import WordtowerError, quoted
from wordtower.runtime.only_copy import AlreadyRunning, only_copy
from wordtower.spelling.model import School
from wordtower.store import backups, school
from wordtower.store.database import FILE_NAME, Database
from wordtower.store.failures import FAILURES, explain


@dataclass(frozen=True)
class Restored:
    school: School
    damaged: Path | None  # where a damaged database was moved to
    missing_voices: int


def restore_file(folder: Path, file: Path) -> Restored:
    try:
        with (
            backups.checked(file, folder) as (backup, missing),  # nothing is touched for a bad one
            only_copy(folder, "a restore in another window"),
        ):
            damaged = backups.set_aside_if_damaged(folder)
            with contextlib.closing(Database(folder)) as database:
                database.run_now(backups.replace_data, folder, backup, date.today())
                return Restored(database.run_now(school.load), damaged, missing)
    except AlreadyRunning as running:
        raise WordtowerError(
            f"Wordtower is running at {running.address} and using this data folder. "
            "Stop it and try again, or restore from the teacher's view. Nothing was changed."
        ) from None
    except FAILURES as error:
        raise explain(folder / FILE_NAME, error) from None
    except OSError as error:
        raise WordtowerError(
            f"Cannot read the backup {quoted(str(file), 200)}: {error.strerror}. "
            'Check its name and folder. "wordtower restore" lists the automatic backups.'
        ) from None
