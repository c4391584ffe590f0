"""The host's memory in a lesson with 32 towers, and its processor time when idle."""

import asyncio
import contextlib
import time
from collections import deque
from statistics import median

import wordtower
from tests.benchmarks.classroom import classroom, keep_up
from tests.benchmarks.figures import Figure
from tests.benchmarks.school_year import store_year
from tests.benchmarks.served import Served, scratch
from tests.support.host import Client

CLASS = 32
LEVEL_MB = 5
IDLE_S = 15


async def lesson(year, seconds):
    """Tablets answer, the teacher asks for reports, and pages come, go and stop reading."""
    async with classroom(year, CLASS) as room:
        pages, weighed = [*await room.open_tablets(), await room.open_screen()], []
        teacher = await room.open_teachers_page()

        async def weigh():
            while True:
                weighed.append(room.host.megabytes())
                deque(teacher.read(), maxlen=0)
                for notes in (*(p.messages for p in pages), *(t.changes for t in room.towers)):
                    notes.clear()
                await asyncio.sleep(1)

        async def come_and_go():
            while True:
                page = await room.open_screen(receive_bytes=4096)
                page.transport.pause_reading()
                await asyncio.sleep(20)
                page.transport.abort()

        reports = room.ask_for_reports(teacher, rest_s=seconds / 60)
        await keep_up(seconds, *room.hands(), weigh(), come_and_go(), reports)
        assert room.answers_given() > CLASS, "the lesson did not go ahead"
        return weighed, f"{room.answers_given()} answers, {room.reports} reports"


def idle_percent(home, *arguments, towers):
    with Served(home, *arguments) as host, contextlib.closing(Client(host.address)) as page:
        page.until(lambda view: sum(tower["settled"] for tower in view["towers"]) >= towers)
        time.sleep(3)  # today's backup is made
        used_s = host.processor_s()
        time.sleep(IDLE_S)
        return 100 * (host.processor_s() - used_s) / IDLE_S


def measure(minutes):
    with scratch() as folder:
        year = store_year(folder / "year", pupils=CLASS + 8)
        weighed, note = asyncio.run(lesson(year, 60 * minutes))
        yield Figure(f"most resident in {minutes:g} min", max(weighed), "MB", 200, note=note)
        quarter = len(weighed) // 4
        early, late = median(weighed[quarter : 2 * quarter]), median(weighed[-quarter:])
        what, note = "growth from the second quarter to the last", f"{early:.1f} to {late:.1f}"
        yield Figure(what, late - early, "MB", LEVEL_MB, note=note)
        with wordtower.Emulator() as tower:
            tower.build("BEAM")
            reading = idle_percent(folder / "idle", "--port", tower.port, towers=1)
        yield Figure("idle with one tower and its page, of a core", reading, "%", 2)
        searching = idle_percent(folder / "idle", towers=0)
        yield Figure("idle while searching USB, of a core", searching, "%", 2)
