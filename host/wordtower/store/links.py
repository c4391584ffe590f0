"""Links and their hand-ins. Each function is one transaction's work."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date, timedelta
from sqlite3 import Connection

from wordtower.live.effects import Filed, KeptHandIn, KeptLink, SetUpLink
from wordtower.spelling.model import Class, Test
from wordtower.store import answers, school

_UNBELIEVED_AGE = timedelta(300)  # a clock with the wrong year is likelier than such a break


def load(db: Connection) -> list[KeptLink]:
    """The newest first."""
    rows = db.execute("SELECT id, tag, list, class, activity, day, text FROM links ORDER BY -id")
    return [
        KeptLink(key, tag, list_id, class_id, activity, date.fromisoformat(day), text)
        for key, tag, list_id, class_id, activity, day, text in rows
    ]


def add(db: Connection, link: KeptLink) -> int:
    (key,) = db.execute(
        "INSERT INTO links (tag, list, class, activity, day, text) VALUES (?, ?, ?, ?, ?, ?) "
        "RETURNING id",
        (link.tag, link.list_id, link.class_id, link.activity, link.day.isoformat(), link.text),
    ).fetchone()
    return int(key)


def delete(db: Connection, link_id: int) -> None:
    """Its hand-ins go with it, but the answers that they gave stay."""
    db.execute("DELETE FROM links WHERE id = ?", (link_id,))


def hand_ins(db: Connection, link_ids: Collection[int]) -> list[KeptHandIn]:
    """The oldest first."""
    rows = db.execute(
        "SELECT tag, link, name, pupil, received, total, tries FROM hand_ins "
        "WHERE link IN (SELECT value FROM json_each(?)) ORDER BY id",
        (json.dumps([*link_ids]),),
    )
    return [KeptHandIn(*row) for row in rows]


def save_hand_ins(db: Connection, changes: Iterable[Filed], discarded: KeptHandIn | None) -> None:
    for hand_in, added, test, is_moved in changes:
        db.execute(
            "INSERT INTO hand_ins (tag, link, name, pupil, received, total, tries) "
            "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET pupil = excluded.pupil, "
            "received = excluded.received, total = excluded.total, tries = excluded.tries",
            hand_in,
        )
        if is_moved:
            its_own = f"{hand_in.link_id}.{hand_in.tag}.*"
            db.execute("DELETE FROM answers WHERE hand_in GLOB ?", (its_own,))
        test_id = _test_of(db, hand_in.link_id, test) if test and added else None
        answers.add(db, [answer._replace(test_id=test_id) for answer in added])
    if discarded:
        which = discarded.link_id, discarded.tag
        db.execute("DELETE FROM hand_ins WHERE link = ? AND tag = ?", which)
    school.drop_unsat_tests(db)


def _test_of(db: Connection, link_id: int, new: Test) -> int:
    """A link's test is on record only while somebody has a mark in it."""
    (test_id,) = db.execute("SELECT test FROM links WHERE id = ?", (link_id,)).fetchone()
    if not test_id:
        test_id = school.save_test(db, new)
        db.execute("UPDATE links SET test = ? WHERE id = ?", (test_id, link_id))
    return int(test_id)


def set_up(db: Connection, order: SetUpLink) -> int:
    """On a pupil's device, where a link's day is the last on which it was opened."""
    link, word_list, test = order.link, order.word_list, order.test
    class_id = next((each.class_id for each in load(db) if each.text == link.text), None)
    if not class_id:
        class_id = school.save_class(db, Class(0, "", order.settings))
        list_id = school.save_list(db, None, "", word_list.words, word_list.source, word_list.rule)
        given = replace(order.assignment, list_id=list_id, class_id=class_id)
        school.assign(db, given, test and replace(test, list_id=list_id, class_id=class_id))
        add(db, link._replace(list_id=list_id, class_id=class_id))
    db.execute(  # nobody here can confirm a date, so after a jump the days are counted afresh
        "UPDATE links SET day = :today WHERE class = :opened OR day NOT BETWEEN :oldest AND :today",
        {"today": str(link.day), "opened": class_id, "oldest": str(link.day - _UNBELIEVED_AGE)},
    )
    for old in (each for each in load(db) if each.day < order.forget_before):
        db.execute("DELETE FROM pupils WHERE class = ?", (old.class_id,))
        school.delete_list(db, old.list_id)
        school.delete_class(db, old.class_id)
    return class_id
