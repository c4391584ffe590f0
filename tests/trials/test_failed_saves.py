"""The disk fills during play: every page and the terminal say so, and nothing false is shown."""

import contextlib

import pytest

from tests.support.live import make_quick
from tests.trials import family
from tests.trials.samples import stock_class
from tests.trials.troubles import full_disk
from wordtower.errors import Refusal
from wordtower.live.alarm import SHOWN_MS
from wordtower.runtime import driver as runtime
from wordtower.store import answers
from wordtower.store.database import Database

BEAM = family.CARD.encode("beam")


@pytest.fixture
def host(home, start_host, fake_board, mocker):
    make_quick(mocker)
    mocker.patch.object(runtime, "FIRST_PAGES_LEAD_S", 10**6)  # it would fail too
    home.mkdir()
    with contextlib.closing(Database(home)) as database:
        database.run_now(stock_class, ["practise"])
    return start_host(ports=[fake_board.url])


@pytest.fixture
def disk_fills(capsys):
    """`capsys` keeps this test's own output off the disk."""
    return full_disk


def in_words(notice):
    details = notice["details"].items()
    inner = {name: in_words(each) for name, each in details if isinstance(each, dict)}
    return Refusal(notice["code"], **notice["details"] | inner)


def assert_told(page, caplog):
    alarm = str(in_words(page.until(lambda view: view["alarm"])["alarm"]))
    assert "did not count" in alarm
    assert "the disk is full" in alarm
    assert "Free some space" in alarm
    assert caplog.messages.count(alarm) == 1


def test_a_lost_lock_in_is_reported_until_a_save_has_worked(
    host, fake_board, open_client, disk_fills, caplog
):
    page = open_client(host.address)
    page.until(lambda view: view["towers"] and view["towers"][0]["settled"])
    page.send("start", game="basic", players=["Ada", "Ben"], numbers={})
    page.table(stage="build")
    with disk_fills():
        fake_board.show("4345........")
        fake_board.press()
        assert_told(page, caplog)
    host.wind(SHOWN_MS / 1000 + 1)
    page.ask("pause", on=True)  # which saves nothing while a tower is being built
    assert page.table(paused=True)["stage"] == "build"
    assert page.view["alarm"]
    page.ask("pause", on=False)
    page.table(held=False)
    fake_board.press()
    page.until(lambda view: not view["alarm"] and view["table"]["stage"] != "build")
    assert host.query(family.stored_deeds)[1:] == [family.Deed("build", "Ada", BEAM)]


def test_an_answer_that_cannot_be_saved_is_not_marked(host, open_client, disk_fills, caplog):
    page = open_client(host.address, "stations")
    page.ask("sign_in", station=1, pupil=1)
    asked = page.view["stations"][0]["turn"]
    with disk_fills():
        assert page.ask("check", station=1, text="beam")["refusal"]["code"].startswith("store_")
        assert_told(page, caplog)
    assert page.view["stations"][0]["turn"] == asked
    page.ask("check", station=1, text="beam")
    assert page.view["stations"][0]["turn"] != asked
    assert page.view["alarm"], "it must stay long enough to be read"
    assert len(host.query(answers.load)) == 1
    host.wind(SHOWN_MS / 1000 + 1)
    page.send("help", station=1, on=True)
    page.until(lambda view: not view["alarm"])


def test_sqlites_own_word_for_a_full_disk_reaches_the_page(host, open_client, caplog):
    """This one runs on Windows too."""
    page = open_client(host.address)
    host.query(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    while not page.refusals:
        page.ask("start", game="bluff", players=["Ada", "Ben"], numbers={}, use_towers=False)
        page.ask("quit")
    assert_told(page, caplog)
    assert host.query(lambda db: db.execute("PRAGMA integrity_check").fetchall()) == [("ok",)]
