"""From the teacher's request to its last byte, for 30 pupils with 50,000 answers to 40 lists."""

import asyncio
import contextlib
import time
from dataclasses import asdict
from functools import partial
from statistics import median

from tests.benchmarks.figures import Figure
from tests.benchmarks.school_year import WEEKS, store_year
from tests.benchmarks.served import Served, scratch
from tests.support.host import Client
from tests.support.school import answer
from wordtower.live.effects import Save
from wordtower.live.lesson.station import Station
from wordtower.store.adapter import carry_out
from wordtower.store.database import Database

YEAR = 50_000
RUNS = 3
SAVES = 300
AS_FAST = 1.1  # two equal databases differ by up to this much
KINDS = ("pdf", "xlsx", "csv")
READING_S = 3  # the results are on show for this long before a report is asked for
REPORTS = {
    **{f"a list's {kind.upper()}": {"kind": kind, "list_id": WEEKS} for kind in KINDS},
    **{f"the whole year's {kind.upper()}": {"kind": kind} for kind in KINDS},
}
VIEW_LIMIT_S, LIMIT_S, YEARS_LIMIT_S = 0.3, 0.5, 10


class Teacher:
    def __init__(self, host, page):
        self._host, self._page = host, page

    def results_s(self):
        """Until the reply to `look`, which follows the view that holds them."""
        self._page.ask("look")  # so that they are sent again
        began_s = time.perf_counter()
        self._page.ask("look", results_of=1)
        took_s = time.perf_counter() - began_s
        assert self._page.view["results"] and self._page.view["progress"]  # noqa: PT018
        return took_s

    def report_s(self, fields):
        began_s = time.perf_counter()
        assert self._host.download(self._page.view["token"], "report", **fields)
        return time.perf_counter() - began_s


@contextlib.contextmanager
def unlocked(home):
    with Served(home) as host, contextlib.closing(Client(host.address, "teacher")) as page:
        page.ask("unlock" if page.until(bool)["pin_chosen"] else "choose_pin", pin="2580")
        time.sleep(4)  # today's backup is made
        yield Teacher(host, page)


async def saving_ms(*homes):
    """The transaction that a station makes for an answer, on each database by turns."""
    with contextlib.ExitStack() as cleanup:
        taken = {cleanup.enter_context(contextlib.closing(Database(home))): [] for home in homes}
        for number in range(SAVES):
            given = answer(number % 30 + 1, "said", list_id=WEEKS)
            rows = [asdict(Station(1, pupil_id=given.pupil_id))]
            save = Save({"stations": rows, "turns": rows}, [given])
            for database in list(taken)[:: 1 if number % 2 else -1]:
                began_s = time.perf_counter()
                await database.run(carry_out, database.path.parent, save)
                taken[database].append(1000 * (time.perf_counter() - began_s))
        return map(median, taken.values())


def compared(what, limit_s, timed, teachers):
    runs = [[timed(teacher) for teacher in teachers] for _ in range(RUNS)]
    usual_s, longer_s = map(median, zip(*runs, strict=True))
    yield Figure(what, usual_s, "s", limit_s, note=f"median of {RUNS}; the first {runs[0][0]:.2f}")
    yield Figure(
        "  with ten times the answers", longer_s / usual_s, "x", 12, note=f"{longer_s:.2f} s"
    )


def measure():
    with scratch() as folder:
        year = store_year(folder / "year", answers=YEAR)
        tenfold = store_year(folder / "tenfold", answers=10 * YEAR)
        with unlocked(year) as usual, unlocked(tenfold) as bigger:
            teachers, what = (usual, bigger), "the results page, with the year's progress"
            yield from compared(what, VIEW_LIMIT_S, Teacher.results_s, teachers)
            for what, fields in REPORTS.items():
                for teacher in teachers:  # its worker rests after two minutes
                    teacher.results_s()
                time.sleep(READING_S)
                limit_s = LIMIT_S if "list_id" in fields else YEARS_LIMIT_S
                yield from compared(
                    what, limit_s, partial(Teacher.report_s, fields=fields), teachers
                )
        for kind in KINDS:
            with unlocked(year) as teacher:
                cold_s = teacher.report_s({"kind": kind, "list_id": WEEKS})
            yield Figure(f"a list's {kind.upper()}, if its worker has to start first", cold_s, "s")
        with unlocked(store_year(folder / "one list", answers=YEAR, lists=1)) as teacher:
            runs = [teacher.results_s() for _ in range(RUNS)]
            what = "the results page, with every answer in one list"
            yield Figure(what, median(runs), "s", VIEW_LIMIT_S)
        usual_ms, later_ms = asyncio.run(saving_ms(year, tenfold))
        note = f"{later_ms:.2f} ms against {usual_ms:.2f}, medians of {SAVES}"
        what = "saving an answer with ten times as many stored"
        yield Figure(what, later_ms / usual_ms, "x", AS_FAST, note=note)
