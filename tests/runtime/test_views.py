"""How views reach the pages."""

import asyncio
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from wordtower.live import screens
from wordtower.live.part import Who
from wordtower.runtime.driver import real_time
from wordtower.runtime.news import News
from wordtower.words.colours import COLOURS

CHANGES = 1500


def slots_of(view):
    return [list(tower["slots"]) for tower in view["towers"]]


@pytest.mark.slow
def test_a_page_that_stops_reading_holds_nobody_up_and_then_skips_ahead(
    start_host, fake_board, open_client
):
    host = start_host(ports=[fake_board.url])
    wire = socket.socket()
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    wire.connect(("127.0.0.1", urlsplit(host.address).port))
    stalled, page = open_client(host.address, sock=wire, max_queue=1), open_client(host.address)
    page.until(slots_of)
    for number in range(CHANGES):
        digits = [int(digit) for digit in f"{number:012o}"]
        fake_board.show("".join(str(digit + 1) for digit in digits))
        wanted = [[COLOURS[digit] for digit in digits]]
        page.until(lambda view, wanted=wanted: slots_of(view) == wanted)
    stalled.until(lambda view: slots_of(view) == wanted)
    assert len(stalled.texts) < CHANGES * 2 / 3  # what the buffers hold, and no queue behind them


def test_of_many_towers_only_the_one_that_changed_is_sent(start_host, make_board, open_client):
    boards = [make_board(tower_id=f"tower-{number}") for number in range(3)]
    host = start_host(ports=[board.url for board in boards])
    page = open_client(host.address)
    page.until(lambda view: [tower["settled"] for tower in view["towers"]] == [True] * 3)
    boards[1].show("4345........")
    page.until(lambda view: any(tower["words"] for tower in view["towers"]))
    assert [board.id in page.texts[-1] for board in boards] == [False, True, False]
    latecomer = open_client(host.address)
    assert latecomer.until(bool)["towers"] == page.view["towers"]


def test_news_of_one_tower_does_not_wait_for_news_for_the_whole_class(mocker):
    pages = [Who("stations", False, number, device=f"tablet {number}") for number in range(8)]

    async def called_in_each_turn():
        news = News(None, real_time)
        with ExitStack() as cleanup:
            calls = [cleanup.enter_context(news.watching(who))[1] for who in pages]
            for call in calls:
                call.clear()
            news.announce()
            mocker.patch.object(screens, "showing", return_value=[screens.audience(pages[-1])])
            news.announce("its tower")
            yield [call.is_set() for call in calls]
            for _ in pages:
                await asyncio.sleep(0)
            yield [call.is_set() for call in calls]

    async def turns():
        return [each async for each in called_in_each_turn()]

    assert asyncio.run(turns()) == [[True, *[False] * 6, True], [True] * 8]
