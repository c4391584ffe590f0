"""Whether the computer's date can be believed, and putting right what a wrong one has dated.

The setting holds the last day that was believed. While the date is in doubt, it also holds the
last ids from before that.
"""

from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from wordtower.live.effects import DateCheck
from wordtower.store import backup_folder, settings

_SETTING = "clock"
_LONGEST_BREAK_DAYS = 21  # of the holidays, only the summer's is longer
_TIME_ZONE_DAYS = 1
_DATED = ("answers", "tests", "links")  # the tables


def is_believed(db: Connection, folder: Path, today: date) -> bool:
    return _follows(_state(db, folder, today), today)


def check(db: Connection, folder: Path, today: date, *, is_confirmed: bool = False) -> DateCheck:
    state = _state(db, folder, today)
    last_day, has_redated = date.fromisoformat(state["day"]), False
    is_in_doubt = not is_confirmed and not _follows(state, today)
    if is_in_doubt:
        state = _last_ids(db) | state
    else:
        believed = today if is_confirmed else max(today, last_day)
        if "answers" in state:
            has_redated = _redate(db, state, min(last_day, believed), believed)
        state = {"day": believed.isoformat()}
    if state != settings.read(db, _SETTING, None):
        settings.write(db, _SETTING, state)
    return DateCheck(last_day if is_in_doubt else None, has_redated)


def _follows(state: dict[str, Any], today: date) -> bool:
    days = (today - date.fromisoformat(state["day"])).days
    return -_TIME_ZONE_DAYS <= days <= _LONGEST_BREAK_DAYS


def _state(db: Connection, folder: Path, today: date) -> dict[str, Any]:
    if state := settings.read(db, _SETTING, None):
        return dict(state)
    (answered,) = db.execute("SELECT max(day) FROM answers").fetchone()
    days = [answered, *(copy.day for copy in backup_folder.backups_in(folder))]
    return {"day": max(filter(None, days), default=today.isoformat())}


def _last_ids(db: Connection) -> dict[str, Any]:
    return {
        table: db.execute(f"SELECT coalesce(max(id), 0) FROM {table}").fetchone()[0]
        for table in _DATED
    }


def _redate(db: Connection, last_ids: dict[str, Any], earliest: date, today: date) -> bool:
    """The true days are lost, so each gets the nearest that is possible."""
    latest = max(earliest, today - timedelta(1))  # a word that was tried today is not asked again
    changes = db.total_changes
    for table in _DATED:
        db.execute(f"UPDATE {table} SET day = ? WHERE day > ?", (str(latest), str(today)))
        db.execute(
            f"UPDATE {table} SET day = :earliest WHERE id > :last AND day < :earliest",
            {"earliest": str(earliest), "last": last_ids.get(table)},
        )
    db.execute(  # a paper's marks have its day, whenever they were entered
        "UPDATE answers SET day = tests.day FROM tests "
        "WHERE tests.id = test AND is_paper AND answers.day != tests.day"
    )
    return db.total_changes != changes
