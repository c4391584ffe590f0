"""Runs the firmware's own files under CPython, with as much of MicroPython as they use."""

import io
import os
import traceback
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import NoReturn

from wordtower.emulator.flash_files import FlashFiles
from wordtower.emulator.pico import TICKS_PERIOD, I2cController, Pico, Reset
from wordtower.firmware_files import FirmwareImporter


def run_on_cpython(pico: Pico) -> None:
    """Run `main.py` from one reset to the next, which raises Reset."""
    modules = {"machine": machine_module(pico), **system_modules(pico)}
    FirmwareImporter(modules, open=partial(open_on_flash, pico)).load("main")


def machine_module(pico: Pico) -> SimpleNamespace:
    circuit = pico.circuit

    class Pin:
        IN, OUT, OPEN_DRAIN = 0, 1, 2
        PULL_UP = 1
        IRQ_FALLING, IRQ_RISING = 4, 8

        def __init__(
            self, number: int, mode: int = -1, pull: int = -1, *, value: int | None = None
        ) -> None:
            if not 0 <= number < 30:
                raise ValueError("invalid pin")
            self.number = number
            self._is_output = mode in (Pin.OUT, Pin.OPEN_DRAIN)
            # Without its own pull-up, the button's pin or an unwired bus floats, and may read low.
            pins = [circuit.wiring.BUTTON_PIN, *circuit.unwired_pins()]
            self._floats = number in pins and pull != Pin.PULL_UP
            if mode != -1:
                circuit.drive(number, (value or 0) if self._is_output else None)

        def value(self, level: int | None = None) -> int | None:
            if level is None:
                return 0 if self._floats else circuit.level(self.number)
            if self._is_output:
                circuit.drive(self.number, 1 if level else 0)
            return None

        def irq(self, handler: Callable[["Pin"], None], trigger: int) -> None:
            def on_edge(level: int) -> None:
                if trigger & (Pin.IRQ_RISING if level else Pin.IRQ_FALLING):
                    handler(self)

            if self.number == circuit.wiring.BUTTON_PIN:
                pico.on_button_edge = on_edge

    class I2C:
        def __init__(
            self, bus: int, *, sda: Pin, scl: Pin, freq: int = 400_000, timeout: int = 50_000
        ) -> None:
            self._controller = I2cController(pico, bus, sda.number, scl.number, freq, timeout)

        def writeto(self, address: int, data: bytes, stop: bool = True) -> int:
            return self._controller.write(address, bytes(data), stop)

        def readfrom_into(self, address: int, buffer: bytearray) -> None:
            buffer[:] = self._controller.read(address, len(buffer))

    class WDT:
        def __init__(self, timeout: int) -> None:
            pico.arm_watchdog(timeout)

        def feed(self) -> None:
            pico.feed_watchdog()

    class Memory:
        def __setitem__(self, address: int, value: int) -> None:
            pico.write_register(address, value)

    def reset() -> NoReturn:
        raise Reset

    return SimpleNamespace(
        Pin=Pin, I2C=I2C, WDT=WDT, mem32=Memory(), reset=reset, unique_id=lambda: pico.unique_id
    )


def system_modules(pico: Pico) -> dict[str, object]:
    usb = pico.usb

    def read(count: int) -> bytes:
        while usb.waiting() < count:
            pico.sleep(0.001)
        return usb.read(count)

    def print_exception(error: BaseException) -> None:
        usb.write("".join(traceback.format_exception(error)).replace("\n", "\r\n").encode())

    stdin = SimpleNamespace(buffer=SimpleNamespace(read=read))
    poller = SimpleNamespace(
        register=lambda stream, events: None,
        poll=lambda timeout_ms: [(stdin, 1)] if usb.waiting() else [],
    )
    half = TICKS_PERIOD // 2
    return {
        "gc": SimpleNamespace(threshold=lambda allocated_bytes: None),
        "micropython": SimpleNamespace(const=lambda value: value),
        "os": SimpleNamespace(urandom=os.urandom, rename=FlashFiles(pico).rename),
        "select": SimpleNamespace(POLLIN=1, poll=lambda: poller),
        "sys": SimpleNamespace(
            implementation=SimpleNamespace(_machine="Raspberry Pi Pico with RP2040"),
            print_exception=print_exception,
            stdin=stdin,
            stdout=SimpleNamespace(buffer=SimpleNamespace(write=usb.write)),
        ),
        "time": SimpleNamespace(
            ticks_ms=pico.ticks_ms,
            ticks_add=lambda ticks, delta: (ticks + delta) % TICKS_PERIOD,
            ticks_diff=lambda end, start: (end - start + half) % TICKS_PERIOD - half,
            sleep_ms=lambda ms: pico.sleep(max(0, ms) / 1e3),
            sleep_us=lambda us: pico.sleep(max(0, us) / 1e6),
        ),
    }


def open_on_flash(pico: Pico, name: str, mode: str = "r") -> io.StringIO:
    flash = FlashFiles(pico)
    return _FlashWriter(flash, name) if mode == "w" else io.StringIO(flash.read(name).decode())


class _FlashWriter(io.StringIO):
    def __init__(self, flash: FlashFiles, name: str) -> None:
        super().__init__()
        self._flash = flash
        self._name = name
        flash.create(name)

    def write(self, text: str) -> int:
        self._flash.append(self._name, text.encode())
        return len(text)
