"""What each sensor counts, and which slot or wire is behind a sensor or LED that does not work."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wordtower.device.findings import Finding
from wordtower.firmware_files import firmware_module

RECORDING_FORMAT = 1  # of a file of them

_FAULT_CODES = {
    "no answer": "sensor_silent",
    "wrong chip": "wrong_chip",
    "holds the bus": "holds_bus",
    "lost power": "lost_power",
    "no readings": "lost_power",  # that is how a TCS34725 shows it
}
_WHY = {"b": "too_bright", "g": "glare", "d": "no_light"}
_NOISE_COUNTS = 4
_FLICKER_SHARE = 0.02


@dataclass(frozen=True)
class RawReadings:
    """Each list runs from the top slot."""

    steady: bool  # averaged, and with a dark exposure that belongs to these discs
    lit: list[list[int]]
    dark: list[list[int]]
    faults: list[str]  # empty for a sound sensor
    why: str  # as in a state
    low_gain: tuple[int, ...] = ()  # the slots, from 0, whose LEDs needed it. Since firmware 0.2

    @cached_property
    def net(self) -> list[list[int]]:
        """What the LEDs alone make each sensor read."""
        return [
            [bright - room for bright, room in zip(lit, dark, strict=True)]
            for lit, dark in zip(self.lit, self.dark, strict=True)
        ]

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], slots: int) -> "RawReadings":
        """Raise ValueError unless the fields are whole."""
        lit, dark, faults = (fields.get(name) for name in ("lit", "dark", "faults"))
        if not (isinstance(lit, list) and isinstance(dark, list) and isinstance(faults, list)):
            raise ValueError("lit, dark or faults is missing")
        if not len(lit) == len(dark) == len(faults) == slots:
            raise ValueError(f"it does not have {slots} slots")
        if not all(map(_is_counts, lit + dark)) or not all(isinstance(f, str) for f in faults):
            raise ValueError("a reading is not three counts")
        listed = fields.get("low_gain")
        low_gain = tuple(at for at in range(slots) if isinstance(listed, list) and at in listed)
        why = str(fields.get("why", ""))
        return cls(fields.get("steady") is True, lit, dark, faults, why, low_gain)


def _is_counts(row: object) -> bool:
    if not isinstance(row, list) or len(row) != 3:
        return False
    return all(type(count) is int and 0 <= count < 2**20 for count in row)


def noise_in(dark: Sequence[int]) -> float:
    """What subtracting this much of the room's light can leave in the sum of the channels."""
    return _NOISE_COUNTS + _FLICKER_SHARE * sum(dark)


def slot_states(raw: RawReadings) -> list[str]:
    """Each is "ok", "fault", "too_bright", "glare", "blind" (all zero), "no_light" or "faint".

    An empty slot returns so little light that a sound LED can be lost in the room's. That is
    "faint". Only a calibrated board knows how much there should be.
    """
    states = []
    for index, (lit, dark, fault) in enumerate(zip(raw.lit, raw.dark, raw.faults, strict=True)):
        cause = _WHY.get(raw.why[index : index + 1])
        if fault:
            states.append("fault")
        elif cause in ("too_bright", "glare"):
            states.append(cause)
        elif not raw.steady:
            states.append("ok")  # its light cannot be judged yet
        elif not any(lit):
            states.append("blind")
        else:
            states.append(cause or ("faint" if sum(lit) - sum(dark) < noise_in(dark) else "ok"))
    return states


def unlit_findings(unlit: Sequence[int], judged: int) -> list[Finding]:
    """`unlit` counts slots from 0."""
    if len(unlit) == judged > 1:
        return [Finding("all_dark", {"pin": firmware_module("tower.board").LIGHT_PIN})]
    return [Finding("no_light", {"slot": index + 1}) for index in unlit]


def slot_failures(raw: RawReadings) -> Iterator[Finding]:
    wiring = firmware_module("tower.board")
    states = slot_states(raw)
    all_dark = states.count("no_light") > 1 and "ok" not in states
    if all_dark:
        yield Finding("all_dark", {"pin": wiring.LIGHT_PIN})
    for index, (state, fault) in enumerate(zip(states, raw.faults, strict=True)):
        bus, channel = divmod(index, wiring.SLOTS_PER_BUS)
        # As the wiring table and the silkscreen number them.
        details = {"slot": index + 1, "multiplexer": bus, "chip": 20 + 10 * bus, "channel": channel}
        if fault == "no multiplexer":
            if not channel or raw.faults[index - 1] != fault:
                _, sda, scl, reset = wiring.BUSES[bus % len(wiring.BUSES)]
                last = min(len(states), (bus + 1) * wiring.SLOTS_PER_BUS)
                pins = {"sda": sda, "scl": scl, "reset": reset, "last": last}
                yield Finding("no_multiplexer", details | pins)
        elif fault:
            yield Finding(_FAULT_CODES.get(fault, "sensor_silent"), details)
        elif state not in ("ok", "faint") and not (all_dark and state == "no_light"):
            yield Finding(state, details)
