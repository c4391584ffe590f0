"""The computer's date jumps a year, either way, and comes back.

Timers go by `Now.ms`, which no change of date moves. tests/store/test_care.py has the backups'
pruning, and what becomes of answers with a wrong date.
"""

from contextlib import closing
from datetime import date, timedelta

import pytest

from tests.support.classroom import BEN, MIA, Desk, looking, teach
from tests.support.links import Device, make_link, take
from tests.support.live import PIN, TODAY
from tests.support.table import Family
from wordtower.live.pin import IDLE_MS
from wordtower.runtime import driver
from wordtower.store import answers, backups, links

YEAR = 365

pytestmark = pytest.mark.parametrize("jump", [YEAR, -YEAR])
with_and_without_a_restart = pytest.mark.parametrize("restarts", [False, True])


def set_date(room, days, restarts=False):
    room.now = room.now._replace(today=TODAY + timedelta(days))
    if restarts:
        room.now = room.now._replace(ms=0)  # as after a reboot
        room.restart()
    room.skip(0)


def stored(room):
    return room.database.run_now(answers.load)


def test_the_hosts_timers_do_not_go_by_the_wall_clock(jump, mocker):
    later = date.today() + timedelta(jump)
    mocker.patch.object(driver, "date").today.return_value = later
    mocker.patch.object(driver, "time", spec=["monotonic_ns"]).monotonic_ns.return_value = 10**9
    assert driver.real_time() == (1000, later)


@with_and_without_a_restart
def test_a_games_clock_goes_on_as_it_was(room, jump, restarts):
    family = Family(room).start("basic", seconds=60).reveal().wait(10)
    for days, left_ms in ((jump, 50_000), (0, 40_000)):
        family.pause()
        set_date(room, days, restarts)
        assert (family.pause(False).stage, family.left_ms) == ("guess", left_ms)
        family.wait(10)
    set_date(room, jump)
    assert family.wait(29.9).stage == "guess"
    assert family.wait(0.1).stage != "guess"


@with_and_without_a_restart
def test_the_team_games_clock_goes_on_as_it_was(room, jump, restarts):
    teach(room, ["beam", "fish", "lamp", "frog"]).send("open_team_game", list_id=1)
    page = room.page("team")
    page.send("team_start", teams=2, rounds=page.view["choices"]["rounds"][0], seconds=60)
    before = page.view["game"]
    for days in (jump, 0, jump):
        set_date(room, days, restarts)
        assert page.view["game"] == before
    room.skip(59_900)
    assert page.view["game"]["stage"] == "crack"
    room.skip(100)
    assert page.view["game"]["stage"] == "answer"


@with_and_without_a_restart
@pytest.mark.parametrize("activity", ["practise", "test"])
def test_a_turn_goes_on_and_every_answer_counts_once(room, jump, restarts, activity):
    teach(room, words := ["beam", "fish", "lamp"], activity)
    desk = Desk(room.page("stations")).sign_in()
    for word, days in zip(words, (0, jump, 0), strict=True):
        desk.send("draft_answer", text=word[0])
        set_date(room, days, restarts)
        assert (desk["heard"], desk["draft"]["text"]) == (word, word[0])
        desk.write(word).send("onward")
    assert [(each.word, each.day) for each in stored(room)] == [(word, TODAY) for word in words]
    assert desk.sign_in()["menu"] == []
    teacher = room.teacher()
    assert (looking(teacher)["states"][MIA], teacher.view["date_doubt"]) == (["known"] * 3, None)


def test_the_pins_wait_and_the_unlocked_page_last_their_time(room, jump):
    teacher, guesser = room.teacher(), room.page("teacher")
    for _ in range(5):
        guesser.refusal("unlock", pin="0000")
    set_date(room, jump)
    room.skip(29_000)
    assert guesser.refusal("unlock", pin=PIN) == "pin_wait"
    room.skip(IDLE_MS - 29_000)
    assert teacher.view["screen"] == "teacher"
    room.skip(1)
    assert teacher.view["screen"] == "door"
    assert guesser.refusal("unlock", pin=PIN) is None


@with_and_without_a_restart
def test_a_missed_word_comes_back_when_it_is_due(room, jump, restarts):
    teacher = teach(room, ["beam"], "practise")
    desk = Desk(room.page("stations")).sign_in().send("skip").send("onward")
    teacher.send("withdraw", assignment_id=1)
    set_date(room, jump, restarts)
    menus = []
    for days in (0, 1):
        set_date(room, days, restarts)
        menus.append(desk.sign_in()["menu"])
    assert menus == [[], ["practise"]]


def test_what_is_done_under_the_wrong_date_is_backed_up_too(room, jump):
    teacher = teach(room, ["beam"], "test")
    room.run(room.live.care.back_up)
    set_date(room, jump)
    Desk(room.page("stations")).sign_in().write("beam")
    room.run(room.live.care.back_up)
    wrongly_dated = f"unconfirmed-{room.now.today}.sqlite3"
    assert {each["name"] for each in backups.backups(room.folder)} > {wrongly_dated}
    teacher.send("restore", name=wrongly_dated)
    set_date(room, 1)
    room.run(room.live.care.back_up)
    teacher.send("restore", name=f"daily-{TODAY + timedelta(1)}.sqlite3")
    assert [(each.word, each.day) for each in stored(room)] == [("beam", TODAY)]


@pytest.fixture
def device(room, cleanup, tmp_path):
    return cleanup.enter_context(closing(Device(tmp_path / "device")))


def test_a_link_that_was_made_under_the_wrong_date_dates_its_test_rightly(room, jump, device):
    teacher = teach(room, ["beam"])
    set_date(room, jump)
    address = make_link(teacher, "test")
    set_date(room, 5)
    set_date(device.room, 4)
    take(teacher, device.open(address).start("Ben").write("beam").hand_in())
    (test,) = room.live.lesson.school.tests.values()
    assert TODAY <= test.day <= stored(room)[0].day == TODAY + timedelta(4)


def test_a_pupils_wrong_date_does_not_reach_the_mark_book(room, jump, device):
    teacher = teach(room, ["beam"])
    set_date(device.room, jump)
    take(teacher, device.open(make_link(teacher)).start("Ben").write("beam").hand_in())
    assert [(each.pupil_id, each.day) for each in stored(room)] == [(BEN, TODAY)]


@with_and_without_a_restart
def test_a_pupils_device_forgets_work_for_its_age_and_not_for_a_jump(room, jump, device, restarts):
    teacher = teach(room, ["beam"])
    first, second, third = (make_link(teacher, each) for each in ("practise", "test", "learn"))
    device.open(first).start("Ben").write("beam")
    set_date(device.room, jump, restarts)
    device.open(second).start("Ben").write("beam")
    for days, answers_left in ((1, 2), (80, 2), (92, 0)):
        set_date(device.room, days, restarts)
        device.open(third)
        assert len(stored(device.room)) == answers_left, days
    assert len(device.room.database.run_now(links.load)) == 1
