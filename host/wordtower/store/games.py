"""Games and their moves. Each function is one transaction's work for `Database.run`."""

import json
from datetime import UTC, datetime
from sqlite3 import Connection

from wordtower.games import record
from wordtower.games.catalogue import GAMES
from wordtower.games.interface import without_nobody
from wordtower.games.puzzle.solo import Solo
from wordtower.games.setup import Setup
from wordtower.live.effects import Progress, SavedGame
from wordtower.live.views import BestTime, PastGame


def begin(db: Connection, setup: Setup, progress: Progress) -> int:
    """Store a new game in place of the one on the table, and return its id."""
    put_away(db)
    started = datetime.now(UTC).isoformat(timespec="seconds")
    (game_id,) = db.execute(
        "INSERT INTO games (started, setup, summary) VALUES (?, ?, '{}') RETURNING id",
        (started, json.dumps(record.setup_fields(setup))),
    ).fetchone()
    save(db, game_id, progress)
    return int(game_id)


def save(db: Connection, game_id: int, progress: Progress) -> None:
    db.execute(
        "UPDATE moves SET undone = 1 WHERE id IN "
        "(SELECT id FROM moves WHERE game = ? AND undone = 0 ORDER BY id LIMIT -1 OFFSET ?)",
        (game_id, progress.kept),
    )
    db.executemany(
        "INSERT INTO moves (game, move) VALUES (?, ?)",
        [(game_id, json.dumps(record.move_fields(move))) for move in progress.added],
    )
    db.execute(
        "UPDATE games SET summary = ?, standing = ? WHERE id = ?",
        (json.dumps(progress.summary), json.dumps(progress.standing), game_id),
    )


def put_away(db: Connection) -> None:
    db.execute("UPDATE games SET standing = NULL WHERE standing IS NOT NULL")


def load(db: Connection, game_id: int) -> SavedGame | None:
    row = db.execute("SELECT setup, standing FROM games WHERE id = ?", (game_id,)).fetchone()
    if not row:
        return None
    lines = db.execute(
        "SELECT move FROM moves WHERE game = ? AND undone = 0 ORDER BY id", (game_id,)
    )
    moves = tuple(record.move_from_fields(json.loads(line)) for (line,) in lines)
    setup = record.setup_from_fields(json.loads(row[0]))
    return SavedGame(game_id, setup, moves, json.loads(row[1]) if row[1] else None)


def load_unfinished(db: Connection) -> SavedGame | None:
    """The game that was on the table when the host last stopped."""
    row = db.execute("SELECT id FROM games WHERE standing IS NOT NULL").fetchone()
    return load(db, row[0]) if row else None


def past(db: Connection, before: int, limit: int) -> list[PastGame]:
    """Games with an id below `before`, the newest first. A negative limit means all."""
    rows = db.execute(
        "SELECT id, started, json_extract(setup, '$.game'), json_extract(setup, '$.turns'), "
        "summary FROM games WHERE id < ? ORDER BY id DESC LIMIT ?",
        (before, limit),
    )
    return [_past_game(*row) for row in rows]


def _past_game(game_id: int, started: str, game: str, turns: int | None, summary: str) -> PastGame:
    result = json.loads(summary)
    listed: PastGame = {
        "id": game_id,
        "started": started,
        "game": game,
        "scores": list(result["scores"].items()),
        "outcome": "unfinished",
        "winners": without_nobody(result["winners"]),
        "turns": turns or 0,
    }
    if result["winners"]:
        listed["outcome"] = "solved" if GAMES.get(game) is Solo else "won"
    return listed


def best_times(db: Connection) -> list[BestTime]:
    """Solo's quickest solution for each way and number of discs."""
    rows = db.execute(
        "SELECT time.value, min(json_extract(time.value, '$.ms')) "
        "FROM games, json_each(games.summary, '$.times') AS time "
        "GROUP BY json_extract(time.value, '$.way'), json_extract(time.value, '$.discs')"
    )
    return [json.loads(time) for time, _ in rows]
