"""A data folder that holds a year of one class or more: a list of 20 words for each of 40 weeks."""

import contextlib
import random
from datetime import date, timedelta
from functools import cache
from itertools import product, starmap

from tests.support.school import MONDAY, answer, written
from wordtower.spelling.model import Assignment, Class, Test, Word
from wordtower.store import school
from wordtower.store.answers import add as add_answers
from wordtower.store.database import Database
from wordtower.words.dictionary import load_dictionary

WEEKS, WORDS = 40, 20


def store_year(home, *, pupils=30, answers=50_000, lists=WEEKS, classes=1):
    """The numbers are for each class. Each list is assigned as a test that nobody has taken yet."""
    chance = random.Random(1)
    everyday = sorted(word for word in load_dictionary("en").everyday if 4 <= len(word) <= 9)
    words = [chance.sample(everyday, lists * WORDS) for _ in range(classes)]
    first_day = date.today() - timedelta(weeks=WEEKS)

    def one_answer(number, room):
        week = number * lists // answers
        word = words[room][week * WORDS + chance.randrange(WORDS)]
        built, at = word, chance.randrange(len(word))
        if chance.random() < 0.3:
            built = word[:at] + chance.choice(["", *"aeioust"]) + word[at + 1 :]
        return _marked(word, built, in_letters=number % 2)._replace(
            pupil_id=room * pupils + chance.randint(1, pupils),
            list_id=room * lists + week + 1,
            activity=chance.choice(["learn", "practise", "practise", "test"]),
            day=first_day + timedelta(number * 7 * WEEKS // answers),
            attempt=chance.choice([1, 1, 1, 2]),
        )

    def add_class(db, room):
        class_id = school.save_class(db, Class(0, f"Class {room + 1}")) if room else 1
        names = (f"Pupil {room * pupils + number + 1}" for number in range(pupils))
        school.add_pupils(db, [(name, "Red") for name in names], class_id)
        for week in range(lists):
            listed = [Word(word, f"Say {word}.") for word in words[room][week * WORDS :][:WORDS]]
            key = school.save_list(db, None, f"Week {room * lists + week + 1}", listed)
            test = Test(0, key, MONDAY, tuple(listed), class_id=class_id)
            school.assign(db, Assignment(0, key, "test", class_id=class_id), test)

    def fill(db):
        for room in range(classes):
            add_class(db, room)
        add_answers(db, starmap(one_answer, product(range(answers), range(classes))))

    home.mkdir()
    with contextlib.closing(Database(home)) as database:
        database.run_now(fill)
    return home


@cache
def _marked(word, built, *, in_letters):
    return (written if in_letters else answer)(0, word, built)
