"""Work that nobody is waiting for: it tells of its failures, and holds up no station."""

import shutil
import threading

import pytest

from tests.support.lesson import set_up_class
from tests.support.live import PIN
from tests.support.programs import PATIENCE_S
from wordtower.runtime import driver as runtime
from wordtower.runtime.only_copy import AlreadyRunning, only_copy
from wordtower.store import answers, backups, erasing, school
from wordtower.store.database import Database


@pytest.fixture(autouse=True)
def a_class(home):
    set_up_class(home, ["said"], "practise")


def alarm(page):
    return page.until(lambda view: view["alarm"])["alarm"]


@pytest.mark.parametrize(
    ("error", "code"), [(MemoryError, "out_of_memory"), (KeyError, "unexpected")]
)
def test_a_backup_that_dies_says_so_and_is_tried_again(
    start_host, open_client, mocker, home, error, code
):
    mocker.patch.multiple(runtime, FIRST_PAGES_LEAD_S=0, BACKUP_EVERY_S=0.05)
    dying = mocker.patch.object(backups, "back_up_daily", side_effect=error)
    page = open_client(start_host().address)
    assert alarm(page)["details"]["cause"]["code"] == code
    mocker.stop(dying)
    page.until(lambda view: not view["alarm"])
    assert backups.backups(home)


def test_a_tick_that_dies_says_so_and_time_goes_on(start_host, open_client, mocker):
    host, ticked_again = start_host(), threading.Event()
    page = open_client(host.address)
    failing = mocker.patch.object(host.live.team, "tick", side_effect=ZeroDivisionError)
    assert "ZeroDivisionError" in alarm(page)["details"]["error"]
    failing.side_effect = lambda now: ticked_again.set() or ()
    assert ticked_again.wait(PATIENCE_S)


def test_stations_go_on_while_a_pupil_is_erased_from_the_backups(start_host, open_client, mocker):
    has_begun, may_end = threading.Event(), threading.Event()
    slow = mocker.patch.object(erasing, "erase_from_backups")
    slow.side_effect = lambda *_: has_begun.set() or may_end.wait(2 * PATIENCE_S)
    address = start_host().address
    teacher, station = open_client(address, "teacher"), open_client(address, "stations")
    teacher.ask("choose_pin", pin=PIN)
    teacher.send("delete_pupil", pupil_id=2)
    assert has_begun.wait(PATIENCE_S)
    station.ask("sign_in", station=1, pupil=1)
    station.ask("check", station=1, text="said")
    assert station.view["stations"][0]["turn"]["phase"] == "right"
    may_end.set()
    teacher.until(lambda view: len(view["pupils"]) == 2)


def test_a_last_word_is_marked_while_another_pupils_answers_are_being_read(
    start_host, open_client, mocker
):
    def slow_for_ben(db, pupil_ids, **narrowed):
        if 2 in pupil_ids:
            readings.release()
            may_end.wait(2 * PATIENCE_S)
        return []

    readings, may_end = threading.Semaphore(0), threading.Event()
    mocker.patch.object(answers, "load", slow_for_ben)
    address = start_host().address
    mias, bens = (open_client(address, "stations", 2) for _ in range(2))
    mias.ask("sign_in", station=1, pupil=1)
    bens.send("sign_in", station=2, pupil=2)
    try:
        for _ in ("with the class's", "for his signing in"):
            assert readings.acquire(timeout=PATIENCE_S)
        mias.ask("check", station=1, text="said")
        mias.ask("onward", station=1)
        assert mias.view["stations"][0]["called"] == 2
    finally:
        may_end.set()
    bens.until(lambda view: view["stations"][1]["turn"])


def test_a_vanished_folder_raises_the_alarm_until_it_is_saved(
    start_host, open_client, mocker, home
):
    mocker.patch.multiple(runtime, WATCH_FOLDER_EVERY_S=0.02, FIRST_PAGES_LEAD_S=10**6)
    page = open_client(start_host().address)
    page.until(bool)
    shutil.rmtree(home)
    assert alarm(page)["code"] == "store_moved"
    assert "refusal" not in page.ask("put_data_back")
    assert page.view["alarm"] is None


def test_quitting_does_not_discard_the_last_copy(start_host, open_client, home, cleanup):
    host = start_host()
    open_client(host.address).until(bool)
    shutil.rmtree(home)
    host.close()
    cleanup.callback((database := Database(home)).close)
    assert len(database.run_now(school.load).pupils) == 3


def test_a_folder_that_is_made_again_is_locked_again(home):
    with only_copy(home, "here") as lock_again:
        lock_again()
        shutil.rmtree(home)
        lock_again()
        with pytest.raises(AlreadyRunning, match="here"), only_copy(home, "there"):
            pass
