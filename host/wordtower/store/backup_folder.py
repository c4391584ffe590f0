"""The data folder's `backups` folder: what its files are called, and how long they stay."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from wordtower.home import unwritable
from wordtower.spelling.model import KEPT_DAYS

SUFFIX = ".sqlite3"
KEPT = {
    "daily": 14,
    "unconfirmed": 14,  # the daily ones while the date is in doubt, which push out no other
    "before-restore": 5,
    "before-new-year": 5,
    "before-new-date": 5,
}
SET_ASIDE = ("damaged", "displaced")  # databases that were in the way, which are no backups
PARTS = ("-wal", "-shm", "")  # of a database, as endings of its name

_UNFINISHED = ".unfinished"
_NAME = re.compile(
    rf"({'|'.join([*KEPT, *SET_ASIDE])})-(\d{{4}}-\d\d-\d\d)(?:-(\d+))?\{SUFFIX}(?:-wal|-shm)?"
)


class Copy(NamedTuple):
    day: str
    number: int  # within its day and kind
    kind: str
    path: Path


def copies(folder: Path) -> list[Copy]:
    """The newest of a kind comes first. Files that people put there themselves are left out."""
    named = []
    # Not `glob`: newer Pythons would take a folder that is closed to us for an empty one.
    with explaining_failures(folder), suppress(FileNotFoundError, NotADirectoryError):
        named = [(_NAME.fullmatch(path.name), path) for path in (folder / "backups").iterdir()]
    found = [Copy(name[2], int(name[3] or 1), name[1], path) for name, path in named if name]
    return sorted(found, reverse=True)


def backups_in(folder: Path) -> list[Copy]:
    return [copy for copy in copies(folder) if copy.kind in KEPT and copy.path.suffix == SUFFIX]


def path_for(folder: Path, kind: str, day: date, number: int = 1) -> Path:
    return folder / "backups" / f"{kind}-{day}{f'-{number}' if number > 1 else ''}{SUFFIX}"


def next_path(folder: Path, kind: str, day: date) -> Path:
    taken = [copy.number for copy in copies(folder) if (copy.kind, copy.day) == (kind, str(day))]
    return path_for(folder, kind, day, max(taken, default=0) + 1)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give an empty file to fill. A crash leaves the old or the new. Only its owner may read it."""
    path.parent.mkdir(exist_ok=True)
    handle, name = tempfile.mkstemp(_UNFINISHED, dir=path.parent)
    os.close(handle)
    unfinished = Path(name)
    try:
        yield unfinished
        with unfinished.open("r+b") as file:
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def set_aside(database: Path, kind: str, today: date) -> Path:
    """Move what there is of it. A log left behind would be read into the next database."""
    aside = next_path(database.parent, kind, today)
    with explaining_failures(database.parent):
        for ending in PARTS:
            if (part := Path(f"{database}{ending}")).exists():
                aside.parent.mkdir(exist_ok=True)
                part.rename(f"{aside}{ending}")
    return aside


def prune(folder: Path, newest: Path, today: date | None) -> None:
    """Call this once `newest` is safe. Age counts only if the date is believed, and so given."""
    if today:
        _bring_back_from_the_future(folder, today)
    found = copies(folder)
    kind = next(copy.kind for copy in found if copy.path == newest)
    others = [copy for copy in found if copy.path != newest]
    surplus = [copy for copy in others if copy.kind == kind][KEPT[kind] - 1 :]
    expired = [copy for copy in others if today and copy.day < str(today - timedelta(KEPT_DAYS))]
    for copy in {*surplus, *expired}:
        copy.path.unlink()
    clear_unfinished(folder)


def _bring_back_from_the_future(folder: Path, today: date) -> None:
    """What a wrong clock has dated would otherwise outstay its time, and outrank the real ones."""
    tomorrow = str(today + timedelta(1))  # which it may be already, in another time zone
    for copy in reversed(copies(folder)):
        if copy.day > tomorrow and copy.path.suffix == SUFFIX:
            renamed = next_path(folder, copy.kind, today)
            os.utime(copy.path)
            for ending in PARTS:
                if (part := Path(f"{copy.path}{ending}")).exists():
                    part.rename(f"{renamed}{ending}")


def clear_unfinished(folder: Path) -> None:
    for path in (folder / "backups").glob(f"*{_UNFINISHED}"):
        path.unlink()


def made(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


@contextmanager
def explaining_failures(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(folder / "backups", error) from None
