"""One board floods valid lines, while a pupil works at another station."""

import multiprocessing
import time
from contextlib import closing
from itertools import count

from tests.benchmarks.figures import Figure, percentile, spread
from tests.benchmarks.served import Served, scratch
from tests.support.fake_board import FakeBoard, state
from tests.support.host import Client
from tests.support.lesson import set_up_class

ROUNDS, SECONDS = 4, 5  # calm and flood take turns, so that both meet the same machine
NOISE_MS = 2  # two calm runs differ by this much


def _flood(pipe, flooding):
    board = FakeBoard()
    pipe.send(board.url)
    towers = ("1...........", "12..........")
    for start in count(10**6, 500):
        flooding.wait()
        board.write(b"".join(state(towers[n % 2], seq=n) for n in range(start, start + 500)))


def _waits_ms(station):
    waits, end_s = [], time.monotonic() + SECONDS
    while (began_s := time.monotonic()) < end_s:
        station.ask("draft_answer", station=1, text=str(len(waits)))
        waits.append((time.monotonic() - began_s) * 1000)
        time.sleep(0.05)
    return waits


def measure():
    spawn = multiprocessing.get_context("spawn")
    (ours, theirs), flooding = spawn.Pipe(), spawn.Event()
    board = spawn.Process(target=_flood, args=(theirs, flooding), daemon=True)
    board.start()
    calm, flooded, weighed = [], [], []
    try:
        with scratch() as home:
            set_up_class(home, ["said"], "test")
            with (
                Served(home, "--port", ours.recv()) as host,
                closing(Client(host.address, "stations")) as station,
                closing(Client(host.address)) as table,
            ):
                table.until(lambda view: view["towers"])
                station.ask("sign_in", station=1, pupil=1)
                time.sleep(3)  # today's backup is made
                for _ in range(ROUNDS):
                    calm += _waits_ms(station)
                    weighed.append(host.megabytes())
                    flooding.set()
                    flooded += _waits_ms(station)
                    table.until(lambda view: view["troubles"])
                    weighed.append(host.megabytes())
                    flooding.clear()
                    table.until(lambda view: not view["troubles"])
    finally:
        board.kill()
    calm_ms = percentile(calm, 95)
    yield Figure("a station's reply without it, p95", calm_ms, "ms", note=spread(calm))
    limit_ms = round(calm_ms + NOISE_MS, 1)
    yield Figure("in the flood, p95", percentile(flooded, 95), "ms", limit_ms, note=spread(flooded))
    yield Figure("memory gained", max(weighed) - weighed[0], "MB", at_most=5)
