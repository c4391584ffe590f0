"""The teacher changes everything that can be changed, at every stage of a pupil's turn.

The long form tries every pair of a change and a stage, and the short one a sample.
"""

from collections.abc import Callable
from contextlib import closing, suppress
from itertools import cycle, product
from random import Random
from typing import NamedTuple, get_args

import pytest

from tests.support.classroom import BEN, MIA, OWN_CARD, wav
from tests.support.live import PIN, TODAY, LiveRoom
from tests.trials.length import IS_LONG, how_many
from tests.trials.samples import KINDS
from tests.trials.stages import (
    LAST_WEEK,
    OTHER_CLASS,
    STAGES,
    THIS_WEEK,
    WORDS,
    Lesson,
    with_tiles_in_the_tower,
)
from wordtower.errors import Refusal
from wordtower.live import effects
from wordtower.live.commands import COMMANDS, Role
from wordtower.spelling.model import ACTIVITIES
from wordtower.spelling.turn import Phase
from wordtower.words.colours import COLOURS


class Change(NamedTuple):
    kind: str
    fields: dict | Callable = {}  # noqa: RUF012
    may_end_the_turn: bool = False
    may_touch: Callable = lambda answer: False  # the marks that the teacher means to change


def edited(words, key=THIS_WEEK, **more):
    entries = [word if isinstance(word, dict) else {"text": word} for word in words]
    return {"lists": [{"id": key, "name": "Edited", "words": entries, **more}]}


def latest_mark(lesson):
    latest = lesson.marks()[max(lesson.marks())]
    return {"answer_id": latest.id, "right": not latest.right}


def another_way(lesson):
    way = "" if lesson.way == "tiles" else "tiles"
    return {"list_id": THIS_WEEK, "activity": lesson.activity, "group": "Extra", "way": way}


def is_mias(answer):
    return answer.pupil_id == MIA


def is_any(answer):
    return True


def is_of(list_id):
    return lambda answer: answer.list_id == list_id


_RESPLIT = [{"text": "rain", "sentence": "New.", "split": "r a i n"}, *WORDS[1:]]
_SUPPORT = {"speech_percent": 40, "text_size": "huge", "plain_background": True, "turn_words": 1}
_WAITING = {"link_id": 1, "tag": b"Mya".hex() * 2}
CHANGES = {
    "rename the pupil": Change("change_pupil", {"pupil_id": MIA, "name": "Ben", "group": "Blue"}),
    "move the pupil": Change(
        "change_pupil", {"pupil_id": MIA, "name": "Mia", "class_id": OTHER_CLASS}, True
    ),
    "delete the pupil": Change("delete_pupil", {"pupil_id": MIA}, True, is_mias),
    "delete another": Change("delete_pupil", {"pupil_id": 3}),
    "add pupils": Change("save_class", {"pupils": [{"name": "Mia", "group": "Red"}]}),
    "give no help": Change("set_support", {"pupil_id": MIA, "help": "none", **_SUPPORT}),
    "give all help": Change("set_support", {"pupil_id": MIA, "help": "letters", **_SUPPORT}),
    "rename the class": Change("name_class", {"class_id": 1, "name": "Owls"}),
    "add a class": Change("name_class", {"name": "Wrens"}),
    "delete a class": Change("delete_class", {"class_id": OTHER_CLASS}),
    "show another class": Change("show_class", {"class_id": OTHER_CLASS}),
    "teach another class": Change(
        "teach_class", lambda it: it.teacher.send("show_class", class_id=OTHER_CLASS) or {}, True
    ),
    "move everybody up": Change("new_year", {"moves": [[1, OTHER_CLASS], [OTHER_CLASS, 1]]}, True),
    "keep everybody": Change("new_year", {"moves": [[1, 1], [OTHER_CLASS, OTHER_CLASS]]}, True),
    "let everybody leave": Change("new_year", {}, True, is_any),
    "add words": Change("save_class", edited(["Zoo's", *reversed(WORDS)], rule="Ai or ay?")),
    "correct a split": Change("save_class", edited(_RESPLIT)),
    "take the capital away": Change(
        "save_class", edited([word for word in WORDS if word.islower()], old_marks="keep"), True
    ),
    "take the first word away": Change("save_class", edited(WORDS[1:], old_marks="keep"), True),
    "replace all words": Change("save_class", edited(["dog"], old_marks="keep"), True),
    "replace them and their marks": Change(
        "save_class", edited(["dog"], old_marks="delete"), True, is_of(THIS_WEEK)
    ),
    "edit the old list": Change("save_class", edited(["dog"], LAST_WEEK, old_marks="keep"), True),
    "delete the list": Change("delete_list", {"list_id": THIS_WEEK}, True, is_of(THIS_WEEK)),
    "delete the old list": Change("delete_list", {"list_id": LAST_WEEK}, True, is_of(LAST_WEEK)),
    "choose another way": Change("assign", another_way),
    "set a test": Change("assign", {"list_id": THIS_WEEK, "activity": "test"}),
    "set a placement test": Change("place", {"scheme": "england", "year": 2, "name": "Placing"}),
    "withdraw the work": Change("withdraw", {"assignment_id": 2}, True),
    "regroup": Change("teach_group", {"name": "Extra", "pupil_ids": [BEN], "key": "england/satp"}),
    "disband the group": Change("disband", {"name": "Extra"}, True),
    "correct a mark": Change("correct_mark", latest_mark, may_touch=lambda each: each.corrected),
    "enter a paper": Change("paper_test", {"list_id": 1, "pupil_id": MIA, "missed": ["rain"]}),
    "remove a paper": Change("remove_paper", {"test_id": 1}, may_touch=is_of(LAST_WEEK)),
    "record the word": Change("save_voice", {"text": "rain", "data": wav()}),
    "remove a recording": Change("remove_voice", {"text": "wait"}),
    "pause": Change("pause_lesson", {"on": True}),
    "shorten turns": Change("set_lesson", {"turn_words": 1, "show_timer": True}),
    "speak German": Change("choose_for_lesson", {"interface": "de"}),
    "spell German": Change("choose_for_lesson", {"language": "de"}, True),
    "spell American": Change("choose_for_lesson", {"spelling": "us"}),
    "use another card": Change("use_card_for_lesson", OWN_CARD, True),
    "change the family's language": Change("choose", {"language": "de", "interface": "de"}),
    "change the family's card": Change("use_card", OWN_CARD),
    "forget a family's word": Change("forget", {"word": "rain"}),
    "restore a backup": Change("restore", {"name": f"daily-{TODAY}.sqlite3"}, True, is_any),
    "restore a file": Change(
        "restore_file", lambda it: {"data": it.teacher.transfer("backup").content}, True
    ),
    "put the data back": Change("put_data_back"),
    "change the PIN": Change("replace_pin", {"pin": PIN, "proof": PIN, "by_recovery_code": False}),
    "lock up": Change("lock_up"),
    "shut the tablets out": Change("tablets", {"on": False}),
    "remove a tablet": Change("remove_station", {"station": 5}),
    "reset the station": Change("remove_station", {"station": 1}, True),
    "open the team game": Change("open_team_game", {"list_id": THIS_WEEK}),
    "move the site": Change("set_site", {"address": "other.test"}),
    "make a link": Change("make_link", {"list_id": THIS_WEEK, "activity": "test"}),
    "close the link": Change("close_link", {"link_id": 1}),
    "take a hand-in": Change("take_hand_ins", lambda it: {"data": it.hand_in("Ben")}),
    "file a hand-in": Change("file_hand_in", _WAITING | {"pupil_id": MIA}),
    "discard a hand-in": Change("discard_hand_in", _WAITING, may_touch=lambda each: each.hand_in),
}
CHANGE_NOTHING = {"look", "keep_draft", "show_link", "backup", "stay_unlocked", "unlock"}
TRIED_ELSEWHERE = {
    "choose_pin",  # it comes before any lesson
    "confirm_date",  # test_clocks.py
    "calibrate",  # below
    "update_firmware",  # tests/live/test_checkup.py
}


def make(change, lesson):
    fields = change.fields(lesson) if callable(change.fields) else change.fields
    (lesson.teacher.send if change.kind in COMMANDS else lesson.teacher.transfer)(
        change.kind, **fields
    )
    lesson.room.skip(50)


def test_no_command_of_the_teachers_is_left_out():
    theirs = {
        kind
        for kind, each in KINDS.items()
        if each.by in (Role.TEACHER, Role.OWNER) or each.part in ("pin", "care", "family")
        if each.part != "paperwork"
    }
    assert theirs == {each.kind for each in CHANGES.values()} | CHANGE_NOTHING | TRIED_ELSEWHERE


PAIRS = product(CHANGES, STAGES) if IS_LONG else zip([*CHANGES][::3], cycle(STAGES))


@pytest.mark.parametrize(("name", "stage"), list(PAIRS))
def test_a_change_loses_no_answer_and_leaves_no_station_stuck(room, name, stage):
    lesson, change = Lesson(room, stage), CHANGES[name]
    next(steps := stage(lesson))
    station, before = lesson.station, lesson.marks()
    make(change, lesson)
    lesson.show_every_screen()
    assert_kept(before, lesson, change)
    assert change.may_end_the_turn or lesson.station == station
    lesson.teacher.send("pause_lesson", on=False)
    if station.is_spelling and lesson.station == station:
        before = lesson.marks()
        next(steps, None)
        assert [each.right for key, each in lesson.marks().items() if key not in before] == [True]
    assert_a_restart_changes_nothing(lesson)
    lesson.work_to_the_end()


@pytest.mark.parametrize("seed", range(how_many(quick=1, long=300)))
def test_nor_does_a_run_of_changes(room, seed):
    random = Random(seed)
    lesson = Lesson(room, stage := random.choice(STAGES))
    next(stage(lesson))
    for change in random.sample([*CHANGES.values()], 8):
        before = lesson.marks()
        if change.kind == "correct_mark" and not before:
            continue
        with suppress(Refusal):  # an earlier change may have removed what it is about
            make(change, lesson)
        lesson.show_every_screen()
        assert_kept(before, lesson, change)
        lesson.teacher.send("pause_lesson", on=False)
        if random.random() < 0.3:
            assert_a_restart_changes_nothing(lesson)
        if random.random() < 0.2:
            lesson.work_to_the_end()
    lesson.work_to_the_end()


def assert_kept(before, lesson, change):
    """Withdrawn work loses its number, and a test that has closed stays."""
    after = lesson.marks()
    for key, answer in before.items():
        now = after.get(key)
        is_same = now and now._replace(assignment_id=None) == answer._replace(assignment_id=None)
        assert is_same or change.may_touch(now or answer), (answer, now)


def assert_a_restart_changes_nothing(lesson):
    room = lesson.room
    stations, marks = room.live.lesson.all, lesson.marks()
    room.restart()
    for tower in room.boards.values():
        tower.plug_in()
    assert (room.live.lesson.all, lesson.marks()) == (stations, marks)
    lesson.teacher.send("unlock", pin=PIN)


@pytest.mark.long
def test_the_stages_have_every_phase_and_activity(cleanup, room, tmp_path):
    turns = []
    for stage in STAGES:
        lesson = Lesson(cleanup.enter_context(closing(LiveRoom(tmp_path / stage.__name__))), stage)
        next(stage(lesson))
        turns += filter(None, [lesson.station.turn])
    assert {turn.phase for turn in turns} == {*get_args(Phase)}
    assert {turn.activity for turn in turns} == {*ACTIVITIES}


def test_a_press_for_a_calibration_is_not_a_pupils_answer(room, mocker):
    lesson = Lesson(room, with_tiles_in_the_tower)
    next(steps := with_tiles_in_the_tower(lesson))
    before, tower = lesson.marks(), lesson.desk.tower
    lesson.teacher.send("calibrate", tower=tower.id)
    room.answers[effects.ReadSteadily] = read = mocker.Mock(side_effect=Refusal("upkeep_garbled"))
    room.skip(1000)
    tower.hold(*COLOURS)
    with pytest.raises(Refusal):
        tower.press()
    assert (read.call_count, lesson.marks(), lesson.desk["tower"]) == (1, before, "in_game")
    lesson.teacher.send("leave_workshop")
    next(steps, None)
    assert lesson.desk["phase"] == "right"
