"""Builds a board's calibration from a few fills of the tower.

A disc is named by its colour or, if it is a letter disc, by its letter.
"""

import json
import math
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean, median
from typing import NamedTuple, TypeAlias

from wordtower.building.dimensions import DISCS_PER_COLOUR
from wordtower.device.raw_readings import RawReadings
from wordtower.device.slot_fit import Sight, Vector, apart, fit_slots, times
from wordtower.firmware_files import firmware_module
from wordtower.words.colours import COLOURS, LOOKS
from wordtower.words.letter_discs import LETTER_INKS

LETTERS = tuple(LETTER_INKS)
SYMBOLS = {colour: str(number) for number, colour in enumerate(COLOURS, start=1)} | {
    letter: letter for letter in LETTERS
}

# These letters visit several slots, and so show how the sensors differ. The first is nearly white.
TRAVELLERS = "sut"
_MOST_USED_SLOTS = 6
# Roughly what a sensor's channels make of a screen's red, green and blue, and of any surface.
_OVERLAP = ((0.59, 0.365, 0.0), (0.145, 0.745, 0.065), (0.0, 0.23, 0.725))
_GLOSS = 0.045
_WALL_SPREAD = 0.01  # of white: how much empty slots differ, at a guess
_ROOM_NOISE = 0.012  # of the room's light: what subtracting it usually leaves behind

Fill: TypeAlias = tuple[str | None, ...]
"""What each slot holds, from the top."""


def expected_light(disc: str) -> list[float]:
    """A rough guess from a disc's look, or from a value such as #FF9016. White is 1."""
    display = LOOKS[disc].display if disc in LOOKS else LETTER_INKS.get(disc, disc)
    linear = [(byte / 255) ** 2.2 for byte in bytes.fromhex(display[1:])]
    return [_GLOSS + channel for channel in times(_OVERLAP, linear)]


def reference_of(fills: Sequence[Fill]) -> str:
    """The disc that every slot is scaled by: white, or the nearest thing to it."""
    return _palest([disc for fill in fills for disc in fill if disc])


def _palest(discs: Sequence[str]) -> str:
    return max(dict.fromkeys(discs), key=lambda disc: min(expected_light(disc)))


def plan_fills(
    slots: int, discs: Sequence[str] = COLOURS, *, first_format: bool = False
) -> list[Fill]:
    """Return the fills to read, for two colours or more, or for LETTERS. The first is empty.

    >>> [sum(disc is not None for disc in fill) for fill in plan_fills(12)]
    [0, 6, 6, 12, 12, 12, 12]
    >>> [sum(disc is not None for disc in fill) for fill in plan_fills(6, LETTERS)]
    [0, 6, 6, 6, 6, 6, 6, 5]
    """
    rest = (
        _letter_fills(slots)
        if tuple(discs) == LETTERS
        else _colour_fills(slots, discs, first_format)
    )
    return [(None,) * slots, *rest]


def _colour_fills(slots: int, colours: Sequence[str], first_format: bool) -> list[Fill]:
    """The palest colour in every slot, then the two that are most alike, then the rest mixed."""
    reference = _palest(colours)
    others = [colour for colour in colours if colour != reference]
    fills = _in_every_slot(reference, slots)
    if len(others) == 1:
        return fills + _in_every_slot(others[0], slots)
    if not first_format and slots > 1:
        pair = min(combinations(others, 2), key=lambda two: apart(*map(expected_light, two)))
        fills += _mixed(pair, slots)
        others = [colour for colour in others if colour not in pair]
    if len(others) == 1:
        return fills + _in_every_slot(others[0], slots)[:1]
    return fills + _mixed(others, slots)


def _mixed(colours: Sequence[str], slots: int) -> list[Fill]:
    """Each colour is read three times or more, so that one misplaced disc is outvoted."""
    if not colours:
        return []
    shift = slots if slots % len(colours) else slots + 1  # no slot sees one colour twice running
    return [
        tuple(colours[(number * shift + slot) % len(colours)] for slot in range(slots))
        for number in range(max(2, math.ceil(3 * len(colours) / slots)))
    ]


def _in_every_slot(colour: str, slots: int) -> list[Fill]:
    return [
        tuple(colour if first <= slot < first + DISCS_PER_COLOUR else None for slot in range(slots))
        for first in range(0, slots, DISCS_PER_COLOUR)
    ]


def _letter_fills(slots: int) -> list[Fill]:
    """One disc of each letter is enough. The travellers go down the tower, a slot at a time."""
    top = min(slots, _MOST_USED_SLOTS)
    lap = max(top, len(TRAVELLERS))
    waiting = [letter for letter in LETTERS if letter not in TRAVELLERS]
    fills: list[Fill] = []
    while waiting or len(fills) < max(lap, slots):
        step, fill = len(fills), dict[int, str]()
        if step < lap:
            fill = {(step + ahead) % lap: letter for ahead, letter in enumerate(TRAVELLERS)}
        elif step < slots:
            fill = {step: TRAVELLERS[0]}
        for slot in range(top):
            if waiting and slot not in fill:
                fill[slot] = waiting.pop(0)
        fills.append(tuple(map(fill.get, range(slots))))
    return fills


class Scales(NamedTuple):
    """The counts between which each slot is scaled, for the slots that have had their reference."""

    empty: dict[int, list[int]]
    white: dict[int, list[int]]
    doubt: float  # how far `empty` may be out, as a share of white

    def span(self, slot: int) -> list[int]:
        return [high - low for low, high in zip(self.empty[slot], self.white[slot], strict=True)]

    def light(self, slot: int, reading: Sequence[int]) -> Vector:
        """How far each channel has gone from empty, which is 0, to white, which is 1."""
        channels = zip(reading, self.empty[slot], self.white[slot], strict=True)
        return [(count - low) / (high - low) for count, low, high in channels]

    def sights(self, fills: Sequence[Fill], readings: Sequence[RawReadings]) -> list[Sight]:
        return [
            Sight(step, slot, disc, self.light(slot, raw.net[slot]))
            for step, (fill, raw) in enumerate(zip(fills, readings, strict=False))
            for slot, disc in enumerate(fill)
            if disc and slot in self.white
        ]


def scales_of(fills: Sequence[Fill], readings: Sequence[RawReadings]) -> Scales:
    """In daylight an empty slot's own reading is mostly noise, so it leans on the other slots'."""
    bare, room = readings[0].net, readings[0].dark
    reference = reference_of(fills)
    shares = expected_light(reference)
    seen = {
        slot: raw.net[slot]
        for fill, raw in zip(fills, readings, strict=False)
        for slot, disc in enumerate(fill)
        if disc == reference
    }
    sizes = {
        slot: [max(1, count / share) for count, share in zip(reading, shares, strict=True)]
        for slot, reading in sorted(seen.items())
    }
    walls = [sum(bare[slot]) / sum(size) for slot, size in sizes.items()]
    usual_wall = max(0, median(walls or [0]))
    empty, white, noises = {}, {}, []
    for slot, size in sizes.items():
        noise = _ROOM_NOISE * sum(room[slot]) / sum(size)
        trust = _WALL_SPREAD**2 / (_WALL_SPREAD**2 + noise**2)
        empty[slot] = [
            round(trust * count + (1 - trust) * usual_wall * full)
            for count, full in zip(bare[slot], size, strict=True)
        ]
        white[slot] = [
            low + max(1, round((count - low) / share))
            for count, low, share in zip(seen[slot], empty[slot], shares, strict=True)
        ]
        noises.append(noise)
    return Scales(empty, white, 2 * fmean(noises or [0]) / math.sqrt(len(noises) or 1))


def build_calibration(
    sensor: str,
    fills: Sequence[Fill],
    readings: Sequence[RawReadings],
    *,
    first_format: bool = False,
) -> str:
    """Return the text of the board's calibration file. Firmware 0.1 needs `first_format`."""
    firmware = firmware_module("tower.calibration")
    scales = scales_of(fills, readings)
    empty, white = list(scales.empty.values()), list(scales.white.values())
    stored: dict[str, object] = {"format": 1, "sensor": sensor, "empty": empty, "white": white}
    if first_format:
        samples = [
            [
                firmware.scale(raw.net[slot], empty[slot], white[slot])
                for fill, raw in zip(fills, readings, strict=True)
                for slot, disc in enumerate(fill)
                if disc == label
            ]
            for label in (None, *COLOURS)
        ]
        samples[0] = samples[0][-len(empty) :]  # the first fill is the scale's own zero
        return json.dumps(stored | {"samples": samples}, separators=(",", ":"))
    mixes, centres = fit_slots(scales.sights(fills, readings), len(empty))
    discs = [disc for disc in SYMBOLS if disc in centres]
    stored |= {
        "format": firmware.FORMAT,
        "symbols": "." + "".join(SYMBOLS[disc] for disc in discs),
        "samples": [
            [[firmware.EMPTY_LEVEL + round(firmware.WHITE_SPAN * channel) for channel in light]]
            for light in [(0, 0, 0), *(centres[disc] for disc in discs)]
        ],
        "mix": [
            [[round(firmware.MIX_UNIT * each) for each in row] for row in mix] for mix in mixes
        ],
        "doubt": round(firmware.WHITE_SPAN * scales.doubt),
        "low_gain": sorted({slot for raw in readings for slot in raw.low_gain}),
    }
    return json.dumps(stored, separators=(",", ":"))
