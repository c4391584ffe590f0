"""Why the database cannot be used, and what to do about it."""

import sqlite3
from pathlib import Path

from wordtower.errors import Refusal

# What SQLite raises, and what garbled rows raise on their way out of it.
FAILURES = (sqlite3.Error, UnicodeDecodeError)


class StoreError(Refusal):
    pass


class DamagedDatabase(StoreError):
    pass


class NewerDatabase(StoreError):
    pass


def is_about_the_disk(error: Exception) -> bool:
    """And so says nothing of what the file holds."""
    codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    return _primary_code(error) in codes


def _primary_code(error: Exception) -> int:
    code = getattr(error, "sqlite_errorcode", 0)
    is_cut_short = code == sqlite3.SQLITE_IOERR_SHORT_READ  # no fault of the disk's
    return sqlite3.SQLITE_CORRUPT if is_cut_short else code & 0xFF


def explain(file: Path, error: Exception) -> StoreError:
    path = str(file)
    match _primary_code(error):
        case sqlite3.SQLITE_FULL:
            return StoreError("store_full", path=path)
        # A quota, a full disk under SQLite's side files and a pulled USB stick all come as this.
        case sqlite3.SQLITE_IOERR:
            return StoreError("store_full_or_unplugged", path=path)
        case sqlite3.SQLITE_CANTOPEN:
            return StoreError("store_folder_closed", path=path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return StoreError("store_forbidden", path=path)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return StoreError("store_in_use", path=path)
        case sqlite3.SQLITE_CONSTRAINT:
            return StoreError("store_misfit", path=path)
    named = (damage for damage in error.args if isinstance(damage, Refusal))  # by `check_sound`
    damage = next(named, Refusal("damage_unreadable"))
    return DamagedDatabase("store_damaged", path=path, damage=damage)
