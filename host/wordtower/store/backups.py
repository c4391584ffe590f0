"""Backing up and restoring. Functions that take `db` are for `Database.run`."""

import os
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from wordtower.errors import quoted
from wordtower.home import unwritable
from wordtower.live.views import Backup
from wordtower.store import backup_folder, dates, erasing, school, snapshots, soundness, voices
from wordtower.store.database import FILE_NAME, inspect
from wordtower.store.failures import DamagedDatabase
from wordtower.store.snapshots import BadBackup

# Which phones and tablets are let in belongs to the room as it is now, not to a backup.
_OF_THE_ROOM = "name IN ('seats', 'doors') OR name LIKE 'station%'"
# Work in progress belongs to neither: its ids may mean other children and lists now.
_IN_PROGRESS = "name IN ('turns', 'drafts', 'team')"
_FILE_TIME_STEP_S = 2  # FAT's, which is the coarsest


def whole_backup(db: Connection) -> Path:
    """One temporary file with everything in it, which the caller deletes."""
    with snapshots.taken(db) as copy, _temporary_file() as path:
        snapshots.save(copy, path)
        return path


def back_up_daily(db: Connection, folder: Path, today: date) -> None:
    """Make today's backup, or refresh it if the data has changed since. It only reads `db`."""
    if _is_unused(db):  # a fresh start must not replace the copies that can save a lost database
        return
    is_believed = dates.is_believed(db, folder, today)
    path = backup_folder.path_for(folder, "daily" if is_believed else "unconfirmed", today)
    with backup_folder.explaining_failures(folder):
        if not path.exists() or _changed_since(path, folder):
            _save(db, path)
        backup_folder.prune(folder, path, today if is_believed else None)
        voices.delete_unused(path.parent)


def back_up_before(db: Connection, folder: Path, occasion: str, today: date) -> None:
    if not _is_unused(db):
        with backup_folder.explaining_failures(folder):
            _save(db, path := backup_folder.next_path(folder, f"before-{occasion}", today))
            if dates.is_believed(db, folder, today):
                backup_folder.prune(folder, path, None)


def backups(folder: Path) -> list[Backup]:
    """The automatic backups, the newest first. `made` is the local time, in ISO 8601."""
    found = []
    for copy in backup_folder.backups_in(folder):
        try:
            found.append((backup_folder.made(copy.path), copy.path.name, copy.path.stat().st_size))
        except FileNotFoundError:  # tidied away just now
            continue
    return [
        {"name": name, "made": made.isoformat(timespec="seconds"), "bytes": size}
        for made, name, size in sorted(found, reverse=True)
    ]


def restore(db: Connection, folder: Path, backup: str | Path, today: date) -> int:
    """Give it an automatic backup's name, or any file. Return how many recordings are missing."""
    if isinstance(backup, str):
        if backup not in (each["name"] for each in backups(folder)):
            raise BadBackup("backup_unknown", name=quoted(backup, 80))
        backup = folder / "backups" / backup
    with backup_folder.explaining_failures(folder), checked(backup, folder) as (copy, missing):
        replace_data(db, folder, copy, today)
        return missing


@contextmanager
def checked(file: Path, folder: Path) -> Iterator[tuple[Connection, int]]:
    """A backup that is ready to be restored, and how many of its recordings are missing."""
    with snapshots.opened(file) as copy:
        snapshots.check_readable(copy)
        yield copy, voices.move_in(copy, [file.parent, folder / "backups"])


def set_aside_if_damaged(folder: Path) -> Path | None:
    """Clear the way for a restore. A locked, forbidden or newer file raises its own error."""
    try:
        inspect(folder, quickly=False)
    except DamagedDatabase:
        return backup_folder.set_aside(folder / FILE_NAME, "damaged", date.today())
    return None


def replace_data(db: Connection, folder: Path, backup: Connection, today: date) -> None:
    """In one transaction. The backup's PIN is used only if none is set."""
    back_up_before(db, folder, "restore", today)
    backup.execute(f"DELETE FROM settings WHERE {_IN_PROGRESS} OR {_OF_THE_ROOM}")
    kept = db.execute(f"SELECT * FROM settings WHERE name = 'pin' OR {_OF_THE_ROOM}")
    backup.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", kept)
    tables = soundness.tables(db)
    for table in reversed(tables):
        db.execute(f"DELETE FROM {table}")
    for table in tables:
        rows = backup.execute(f"SELECT * FROM {table}")
        blanks = ", ".join("?" * len(rows.description))
        db.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)
    erasing.rebuild(db)


def start_new_year(db: Connection, folder: Path, moves: Mapping[int, int], today: date) -> None:
    """Backups hold the pupils who leave for `KEPT_DAYS` more."""
    back_up_before(db, folder, "new-year", today)
    school.move_up(db, moves)
    erasing.rebuild(db)


def _save(db: Connection, path: Path) -> None:
    began = time.time() - _FILE_TIME_STEP_S  # what is written meanwhile must count as newer
    with snapshots.taken(db) as copy:
        path.parent.mkdir(exist_ok=True)
        voices.move_out(copy, path.parent)
        snapshots.save(copy, path)
    os.utime(path, (began, began))


@contextmanager
def _temporary_file() -> Iterator[Path]:
    """It is deleted only after a failure."""
    try:
        handle, name = tempfile.mkstemp(backup_folder.SUFFIX, "wordtower-")
        os.close(handle)
        try:
            yield Path(name)
        except BaseException:
            os.unlink(name)
            raise
    except OSError as error:
        raise unwritable(Path(tempfile.tempdir or "."), error) from None


def _changed_since(backup: Path, folder: Path) -> bool:
    made = backup.stat().st_mtime
    files = [path.stat() for path in folder.glob(f"{FILE_NAME}*") if "-shm" not in path.name]
    clock_went_back = made > time.time()
    return clock_went_back or any(file.st_size and file.st_mtime >= made for file in files)


def _is_unused(db: Connection) -> bool:
    """One whose pupils have all left is not: its old backups must still expire."""
    tables = set(soundness.tables(db)) - {"settings", "cards", "classes"}
    queries = [*tables, "sqlite_sequence WHERE name = 'pupils' AND seq > 0"]
    return not any(db.execute(f"SELECT 1 FROM {each} LIMIT 1").fetchone() for each in queries)
