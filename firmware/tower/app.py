"""The main loop: scan, settle, report."""

import os
from binascii import hexlify
from time import sleep_ms, ticks_diff, ticks_ms

from machine import reset, unique_id
from micropython import const

from tower import VERSION, board, storage
from tower.button import Button
from tower.lights import Lights
from tower.link import Link
from tower.probe import find_probes
from tower.scan import Scanner
from tower.settle import Settler
from tower.upkeep import Upkeep
from tower.watchdog import Watchdog

_PROTOCOL = const(1)
_EXPOSURE_MS = const(60)
_HEARTBEAT_MS = const(200)  # plus the slowest exposure, this keeps within the protocol's 500 ms


class App:
    def __init__(self, lights: Lights, watchdog: Watchdog) -> None:
        self._button = Button(board.BUTTON_PIN)
        self._link = Link()
        self._boot = int.from_bytes(os.urandom(4), "little") >> 2
        stored = storage.load()
        height = max([0] + [len(calibration.empty) for calibration in stored.values()])
        self._scanner = Scanner(find_probes(height), lights)
        self._upkeep = Upkeep(self._scanner, stored)
        self._watchdog = watchdog
        self._settler = Settler()
        self._seq = 0
        self._sent: tuple[str, str, bool, int] | None = None
        self._sent_ms = ticks_ms()

    def step(self) -> None:
        self._scanner.step(self._report)
        for request in self._link.receive():
            self._answer(request)
            self._watchdog.feed()  # an answer that nobody reads blocks for half a second
        self._report()
        # The next exposure would end after the verdict is due.
        if self._scanner.confirmed() and 0 < (wait_ms := self._settler.wait_ms()) < _EXPOSURE_MS:
            sleep_ms(wait_ms)
            self._report()
        self._watchdog.feed()

    def _answer(self, request: dict[str, object]) -> None:
        kind = request["t"]
        # A hello with an id is our own, echoed. Answering it would never end.
        if kind == "hello" and "id" not in request:
            self._send_hello()
        elif kind == "read":
            self._link.send(self._upkeep.readings())
        elif kind == "recall":
            self._link.send(self._upkeep.recall(request))
        elif kind == "store":
            before = self._upkeep.summary()
            answer = self._upkeep.store(request)
            if self._upkeep.summary() != before:
                self._send_hello()
            self._link.send(answer)
        elif kind == "use":
            self._upkeep.use(request.get("discs"))
            self._send_hello()
        elif kind == "guard":
            self._watchdog.arm()
        elif kind == "reboot":
            reset()

    def _send_hello(self) -> None:
        hello: dict[str, object] = {
            "t": "hello",
            "proto": _PROTOCOL,
            "id": hexlify(unique_id()).decode(),
            "boot": self._boot,
            "fw": VERSION,
            "slots": len(self._scanner.slots),
            "sensor": self._scanner.sensor_name(),
        }
        hello.update(self._upkeep.summary())
        self._link.send(hello)
        self._sent = None  # a state follows every hello
        self._report()

    def _report(self) -> None:
        scanner = self._scanner
        why = "".join([slot.why for slot in scanner.slots])
        settled = self._settler.update(scanner.symbols, scanner.confirmed())
        presses = self._button.presses_before(scanner.began_ms)
        snapshot = (scanner.symbols, why, settled, presses)
        if snapshot == self._sent and ticks_diff(ticks_ms(), self._sent_ms) < _HEARTBEAT_MS:
            return
        self._seq += 1
        state: dict[str, object] = {
            "t": "state",
            "boot": self._boot,
            "seq": self._seq,
            "slots": scanner.symbols,
            "settled": settled,
            "presses": presses,
        }
        if why.strip("."):
            state["why"] = why
        self._link.send(state)
        self._sent = snapshot
        self._sent_ms = ticks_ms()


def run(lights: Lights) -> None:
    watchdog = Watchdog()
    app = App(lights, watchdog)
    try:
        while True:
            app.step()
    except KeyboardInterrupt:
        # mpremote or Thonny is taking over, and neither feeds it. After a crash it stays armed.
        watchdog.disarm()
        raise
