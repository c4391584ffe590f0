"""Pupils' answers. Each function is one transaction's work."""

import json
from collections.abc import Collection, Iterable
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from sqlite3 import Connection
from sys import intern

from wordtower.spelling.model import FROM_MEMORY, UNAIDED, Answer, DayTally, School, oldest_first
from wordtower.words.card import Card
from wordtower.words.card_file import card_fields, card_from_fields, load_card

_RIGHT = "coalesce(teacher_right, marked_right)"
_IS_EVIDENCE = f"attempt = 1 AND activity IN {FROM_MEMORY} AND way IN {UNAIDED} AND NOT uncovered"


def add(db: Connection, answers: Iterable[Answer]) -> None:
    """One that has an id takes that answer's place."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    db.executemany(
        "INSERT OR REPLACE INTO answers (id, at, pupil, list, word, activity, day, marked_right, "
        "attempt, discs, mistake, position, assignment, card, way, wrote, uncovered, test, "
        f"apostrophes, capital, hand_in) VALUES ({', '.join('?' * 21)})",
        [
            (
                *(each.id or None, now, each.pupil_id, each.list_id, each.word, each.activity),
                *(each.day.isoformat(), each.right, each.attempt, " ".join(each.discs)),
                *(each.mistake, each.position, each.assignment_id),
                *(each.card and _id_of(db, each.card), each.way, each.wrote, each.uncovered),
                *(each.test_id, json.dumps(each.apostrophes), each.capital, each.hand_in),
            )
            for each in answers
        ],
    )


def correct(db: Connection, answer_id: int, right: bool) -> int:
    """The station's own mark is kept beside the teacher's. Return the pupil's id, or else 0."""
    sql = "UPDATE answers SET teacher_right = nullif(?, marked_right) WHERE id = ? RETURNING pupil"
    return next((pupil for (pupil,) in db.execute(sql, (right, answer_id)).fetchall()), 0)


def delete_of_words(db: Connection, list_id: int, words: Iterable[str]) -> None:
    sql = "DELETE FROM answers WHERE list = ? AND word = ?"
    db.executemany(sql, [(list_id, word) for word in words])


def delete_of_test(db: Connection, test_id: int, pupil_ids: Iterable[int]) -> None:
    sql = "DELETE FROM answers WHERE test = ? AND pupil = ?"
    db.executemany(sql, [(test_id, key) for key in pupil_ids])


def load(
    db: Connection,
    pupil_ids: Collection[int] | None = None,
    *,
    list_id: int | None = None,
    words: Collection[str] = (),
    test_id: int | None = None,
    since: date = date.min,
) -> list[Answer]:
    """The oldest first. With a list and words, also those words' answers in other lists."""
    theirs = "1" if pupil_ids is None else f"pupil {_among('pupils')}"
    # A + keeps SQLite from going by the pupils and days where a list or a test is far narrower.
    conditions = [] if list_id is None and test_id is None else ["+day >= :since"]
    if list_id is not None:
        conditions.append(
            f"id IN (SELECT id FROM answers WHERE list = :list AND +{theirs} UNION ALL "
            f"SELECT id FROM answers INDEXED BY answers_to_a_word "
            f"WHERE word {_among('words')} AND {theirs})"
        )
    if test_id is not None:
        conditions.append(f"test = :test AND +{theirs}")
    conditions = conditions or ["day >= :since", theirs]
    given = {"pupils": json.dumps([*(pupil_ids or ())]), "words": json.dumps([*words])}
    rows = db.execute(
        f"SELECT pupil, list, word, activity, day, {_RIGHT}, attempt, discs, mistake, position, "
        "teacher_right IS NOT NULL, assignment, id, card, way, wrote, uncovered, test, "
        f"apostrophes, capital, hand_in FROM answers WHERE {' AND '.join(conditions)} ORDER BY id",
        {**given, "list": list_id, "test": test_id, "since": since.isoformat()},
    )
    cards = {key: _card(text) for key, text in db.execute("SELECT id, card FROM cards")}
    day_of, discs_of = cache(date.fromisoformat), cache(lambda text: tuple(text.split()))
    places_of = cache(lambda text: tuple(json.loads(text)))
    return oldest_first(
        Answer._make((
            pupil, its_list, intern(word), intern(activity), day_of(day), right == 1, attempt,
            discs_of(discs), intern(mistake), position, corrected == 1, assignment, answer_id,
            cards.get(card), intern(way), wrote, uncovered == 1, test, places_of(apostrophes),
            capital == 1, hand_in,
        ))
        for (
            pupil, its_list, word, activity, day, right, attempt, discs, mistake, position,
            corrected, assignment, answer_id, card, way, wrote, uncovered, test,
            apostrophes, capital, hand_in,
        ) in rows
    )  # fmt: skip


def for_report(db: Connection, school: School, list_id: int | None) -> list[Answer]:
    """The school's answers to one list, with those to its words on other lists; or else all."""
    words = [word.text for word in school.words_of(list_id or 0, None)]
    return load(db, school.pupils, list_id=list_id, words=words)


def marked_words(db: Connection, list_id: int) -> set[tuple[int | None, str]]:
    """The words of this list that have answers, each with the tests that those belong to."""
    return set(db.execute("SELECT DISTINCT test, word FROM answers WHERE list = ?", (list_id,)))


def day_tallies(db: Connection, pupil_ids: Collection[int], since: date) -> list[DayTally]:
    rows = db.execute(
        f"SELECT pupil, day, count(*), sum({_RIGHT}) FROM answers "
        f"WHERE pupil {_among('pupils')} AND day >= :since AND {_IS_EVIDENCE} "
        "GROUP BY pupil, day",
        {"pupils": json.dumps([*pupil_ids]), "since": since.isoformat()},
    )
    return [DayTally(pupil, date.fromisoformat(day), *counts) for pupil, day, *counts in rows]


def _among(name: str) -> str:
    return f"IN (SELECT value FROM json_each(:{name}))"


def _id_of(db: Connection, card: Card) -> int:
    text = json.dumps(card_fields(card))
    db.execute("INSERT OR IGNORE INTO cards (card) VALUES (?)", (text,))
    return int(db.execute("SELECT id FROM cards WHERE card = ?", (text,)).fetchone()[0])


@lru_cache(maxsize=16)
def _card(text: str) -> Card:
    fields = json.loads(text)
    return load_card(fields) if isinstance(fields, str) else card_from_fields(fields)
