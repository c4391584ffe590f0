"""Reads every slot at once under steady light, and decides when to take a dark exposure."""

from time import sleep_ms, ticks_diff, ticks_ms

from micropython import const

from tower.calibration import Calibration
from tower.lights import Lights
from tower.probe import Probe
from tower.slot import Slot

TYPE_CHECKING = False  # MicroPython has no `typing`
if TYPE_CHECKING:
    from collections.abc import Callable

_PATIENCE_MS = const(600)  # how long a dark exposure waits for a hand to stop moving
_STALE_DARK_MS = const(5_000)  # the light changed, but no slot's answer did
_OLDEST_DARK_MS = const(60_000)
_IDLE_MS = const(20)


class Scanner:
    def __init__(self, probes: list[Probe], lights: Lights) -> None:
        self.probes = probes
        self.slots = [Slot(index) for index in range(len(probes))]
        self.symbols = "?" * len(probes)
        self.began_ms = ticks_ms()  # `symbols` owes nothing to light from before this tick
        self.calibration: Calibration | None = None
        self._lights = lights
        self._in_doubt = False
        self._doubt_since_ms = ticks_ms()
        self._just_dark = False
        self._hurried: list[Slot] = []
        self._expose_dark()

    def calibrate(self, calibration: Calibration | None) -> None:
        if calibration is self.calibration:
            return
        self.calibration = calibration
        for index, slot in enumerate(self.slots):
            if calibration and index in calibration.low_gain:
                self._lower_gain(self.probes[index], slot)
            slot.symbol = "?"  # no name outlives the calibration that gave it
            slot.reconsider()
        self.symbols = "".join(["!" if probe.fault else "?" for probe in self.probes])

    def suits(self, calibration: Calibration) -> bool:
        same_sensor = self.sensor_name() in ("", calibration.sensor)
        return same_sensor and len(calibration.empty) == len(self.slots)

    def sensor_name(self) -> str:
        for probe in self.probes:
            if probe.sensor:
                return probe.sensor.NAME
        return ""

    def steady(self) -> bool:
        """Whether every sound slot has a full average and a dark exposure that belongs to it."""
        return all(probe.fault or slot.steady() for probe, slot in zip(self.probes, self.slots))

    def confirmed(self) -> bool:
        """Whether every change in `symbols` has been checked against a new dark exposure."""
        return not (self._in_doubt or self._just_dark or self._hurried)

    def step(self, preview: "Callable[[], None]") -> None:
        """Take one exposure: lit, a glance at the slots that have begun to change, or dark.

        `preview` is called if a disc is named while the slots below it have still to be read.
        """
        if self._hurried:
            self._glance()
        elif self._wants_dark() and self._lights.try_off():
            self._expose_dark()
        else:
            self._expose_lit(preview)

    def _wants_dark(self) -> bool:
        if self._just_dark:
            return False
        if self._in_doubt:
            if ticks_diff(ticks_ms(), self._doubt_since_ms) > _PATIENCE_MS:
                return True
            return not any(slot.moved for slot in self.slots)
        age_ms = self._lights.since_blink_ms()
        if age_ms < _STALE_DARK_MS:
            return False
        if self.calibration and "?" in self.symbols:
            return True  # the last dark exposure may have been a bad one
        return age_ms > _OLDEST_DARK_MS or any(
            slot.dark_is_stale and probe.sensor for probe, slot in zip(self.probes, self.slots)
        )

    def _expose_dark(self) -> None:
        self._restart_conversions()
        fresh = [probe.read() for probe in self.probes]
        self._lights.on()
        self._restart_conversions()
        for probe, slot, read in zip(self.probes, self.slots, fresh):
            if read:
                slot.see_dark(probe.counts, probe.fullness())
        self._in_doubt = False
        self._just_dark = True

    def _expose_lit(self, preview: "Callable[[], None]") -> None:
        began_ms = ticks_ms()
        pairs = zip(self.probes, self.slots)
        fresh = [self._read_lit(probe, slot, preview) for probe, slot in pairs]
        if not any(fresh):
            sleep_ms(_IDLE_MS)
        for probe, slot, read in zip(self.probes, self.slots, fresh):
            if slot in self._hurried:
                continue
            if read:
                slot.see_lit(probe.counts, probe.fullness(), self.calibration)
                if slot.why == "g":
                    self._lower_gain(probe, slot)
                if ticks_diff(probe.began_ms, began_ms) < 0:
                    began_ms = probe.began_ms
            else:
                slot.moved = False
                slot.dark_is_stale = True
        self._take_symbols()
        if not self._hurried:
            self.began_ms = began_ms
        self._just_dark = False

    def _read_lit(self, probe: Probe, slot: Slot, preview: "Callable[[], None]") -> bool:
        if not probe.read():
            return False
        # This exposure may have seen both the old disc and the new, so a quick one follows.
        if slot.begins_to_move(probe.counts) and probe.hurry():
            self._hurried.append(slot)
            # Naming many discs here would hold up the reading of the rest.
            is_first = len(self._hurried) == 1
            slot.pass_over(probe.counts)
            if is_first and slot.name_if_whole(probe.counts, probe.fullness(), self.calibration):
                self._take_symbols()
                preview()
        return True

    def _glance(self) -> None:
        for probe, slot in zip(self.probes, self.slots):
            if slot in self._hurried and probe.read():
                slot.glance(probe.counts, probe.fullness(), self.calibration)
        self._hurried.clear()
        self._take_symbols()

    def _take_symbols(self) -> None:
        symbols = ""
        for probe, slot, shown in zip(self.probes, self.slots, self.symbols):
            symbol = "!" if probe.fault else slot.symbol
            symbols += symbol
            unproven = symbol != "!" and (symbol != shown or symbol == "?")
            if unproven and slot.dark_is_stale and not self._in_doubt:
                self._in_doubt = True
                self._doubt_since_ms = ticks_ms()
        self.symbols = symbols

    def _restart_conversions(self) -> None:
        for probe in self.probes:
            probe.restart()

    def _lower_gain(self, probe: Probe, slot: Slot) -> None:
        if probe.lower_gain():
            slot.start_afresh()
