"""From writing a tower's line to a page's receiving its message, with a school year stored."""

import asyncio
import gc
import math
from collections import deque

from tests.benchmarks.classroom import CHANGE_EVERY_S, classroom, keep_up
from tests.benchmarks.figures import Figure, percentile, spread
from tests.benchmarks.school_year import store_year
from tests.benchmarks.served import scratch

RUN_S = 15
CLASS = 32


def delays_ms(page, changes, shown):
    """For each change, how long until the page had it or a later one.

    `changes` holds each tower's, and `shown` gives their states in a view.
    """
    waiting, delays = [deque(each) for each in changes], []
    before = shown(page.view)
    for at_s in page.read():
        now = shown(page.view)
        for queue, old, new in zip(waiting, before, now, strict=True):
            while new != old and queue and queue[0][0] < at_s:
                sent_s, *state = queue.popleft()
                delays.append(1000 * (at_s - sent_s))
                if tuple(state) == new:
                    break
        before = now
    return delays + [math.inf] * sum(map(len, waiting))


def on_a_screen(page, towers):
    def shown(view):
        by_id = {tower["id"]: (tower["count"], tower["settled"]) for tower in view["towers"]}
        return [by_id[tower.id] for tower in towers]

    return delays_ms(page, [tower.changes for tower in towers], shown)


def on_a_tablet(page, tower):
    def shown(view):
        return [(sum(slot != "empty" for slot in view["stations"][0]["slots"]),)]

    previews = [(at_s, count) for at_s, count, settled in tower.changes if not settled]
    return delays_ms(page, [previews], shown)


async def run(year, towers, *, tablets=False, burdened=False, stalled=False):
    async with classroom(year, towers, slow_disk=burdened) as room:
        if tablets:
            pages = await room.open_tablets()
        else:
            pages = [await room.open_screen() for _ in range(towers)]
        if stalled:
            (await room.open_screen(receive_bytes=4096)).transport.pause_reading()
        # One tower alone changes faster, to give enough samples.
        hands = room.hands(CHANGE_EVERY_S if towers > 1 else 0.1)
        desk = await room.open_teachers_page() if burdened else None
        teacher = [room.ask_for_reports(desk), room.correct_marks(desk)] if desk else []
        gc.disable()  # a pause in this process is not the host's
        try:
            await keep_up(RUN_S, *hands, *teacher)
            await asyncio.sleep(1)
        finally:
            gc.enable()
        notes = [f"{room.reports} reports", f"{room.corrections} corrections"] if burdened else []
        if tablets:
            assert room.answers_given() > towers, "the lesson did not go ahead"
            notes.append(f"{room.answers_given()} answers")
    if tablets:
        delays = [on_a_tablet(*pair) for pair in zip(pages, room.towers, strict=True)]
    else:
        delays = [on_a_screen(page, room.towers) for page in pages]
    return [delay for each in delays for delay in each], notes


def measure():
    burden = "  with commits 30 ms slower, and reports being made"
    with scratch() as folder:
        year = store_year(folder / "year", pupils=CLASS + 8)
        for what, towers, options in [
            ("one tower", 1, {}),
            (burden, 1, {"burdened": True}),
            (f"{CLASS} towers, each on a pupil's tablet", CLASS, {"tablets": True}),
            (burden, CLASS, {"tablets": True, "burdened": True}),
            (f"{CLASS} towers, all on each of {CLASS} pages", CLASS, {}),
            (burden, CLASS, {"burdened": True}),
            ("  with one more page, which has stopped reading", CLASS, {"stalled": True}),
        ]:
            delays, notes = asyncio.run(run(year, towers, **options))
            limit_ms, note = 10 if towers == 1 else 15, "; ".join([spread(delays), *notes])
            yield Figure(f"{what}, p99", percentile(delays, 99), "ms", limit_ms, note=note)
