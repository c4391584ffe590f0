"""What calibrating taught the board. Imports no hardware, so the host uses it too."""

import json

from tower.classify import UNSURE, Classifier
from tower.wire import checksum

FILE = "calibration.json"
FILES = {"colours": FILE, "letters": "letters.json"}
FORMAT = 2  # format 1 has all eight colours, and no `symbols`, `mix`, `doubt` or `low_gain`
SYMBOLS = ".12345678"  # empty, then the eight colours
LETTER_SYMBOLS = ".abcdefghijklmnopqrstuvwxyz"

# Each channel of each slot is scaled to these, so that one table of discs serves every slot.
EMPTY_LEVEL = 125
FLOOR_LEVEL = 40  # what the classifier takes as empty: lower, so that a dim disc keeps its hue
WHITE_SPAN = 2000
MIX_UNIT = 1024

_MAX_COUNT = 1 << 17
_MAX_LEVEL = 1 << 15
_MAX_MIX = 8 * MIX_UNIT
_NO_MIX = [[MIX_UNIT, 0, 0], [0, MIX_UNIT, 0], [0, 0, MIX_UNIT]]
_FIRST_FORMAT = {"symbols": SYMBOLS, "doubt": 0, "low_gain": []}
_EMPTY_SLACK = 30  # levels: a neighbour's glow. A dark disc that is half in adds twice as much
_ROOM_ERROR_SHARE = 28  # of the room's light: flicker and noise that subtracting it leaves behind
_MOST_ROOM_LIGHT = 6  # times a white disc's
_LEAST_EIGHTHS = 3  # of a disc's usual light. With less, it is not right in
_WHOLE_EIGHTHS = 6
_FAINT_ROOM_SHARE = 4  # of a disc's light
_NO_LIGHT = [0, 0, 0]


def scale(reading: list[int], empty: list[int], white: list[int]) -> list[int]:
    return [
        max(-_MAX_LEVEL, min(_MAX_LEVEL, EMPTY_LEVEL + (value - low) * WHITE_SPAN // (high - low)))
        for value, low, high in zip(reading, empty, white)
    ]


def room_error(dark_count: int) -> int:
    """How far a count may be out, once this much of the room's light has been subtracted."""
    return 2 + dark_count // _ROOM_ERROR_SHARE


def is_swamped(dark: list[int], white: list[int]) -> bool:
    """Whether the room's light is too strong, beside a white disc's, to subtract it well."""
    return sum(dark) > _MOST_ROOM_LIGHT * sum(white)


class Calibration:
    """Raises ValueError unless `text` is a whole calibration of a known format."""

    def __init__(self, text: str) -> None:
        try:
            stored = json.loads(text)
            self.format: int = stored["format"]
            if self.format not in (1, FORMAT):
                raise ValueError("unknown format")
            self.sensor: str = stored["sensor"]
            self.empty: list[list[int]] = stored["empty"]
            self.white: list[list[int]] = stored["white"]
            samples: list[list[list[int]]] = stored["samples"]
            slots = len(self.empty)
            if self.format == 1:
                stored.update(_FIRST_FORMAT)
                stored["mix"] = [_NO_MIX] * slots
            self._slack = _EMPTY_SLACK + int(stored["doubt"])
            self.symbols: str = stored["symbols"]
            self.low_gain: list[int] = list(stored["low_gain"])  # slots, from 0
            self._mix: list[list[list[int]]] = stored["mix"]
            self.discs = _set_of(self.symbols)
            if not slots == len(self.white) == len(self._mix) or len(samples) != len(self.symbols):
                raise ValueError("incomplete")
            for rows in [self.empty, self.white] + samples:
                _check_rows(rows, _MAX_COUNT)
            for rows in self._mix:
                _check_rows(rows, _MAX_MIX)
                if len(rows) != 3:
                    raise ValueError("incomplete")
        except (KeyError, TypeError, RuntimeError, OverflowError):
            raise ValueError("incomplete")
        for empty, white in zip(self.empty, self.white):
            if any(high <= low for low, high in zip(empty, white)):
                raise ValueError("white is no brighter than empty")
        self.text = text
        self.checksum = checksum(text.encode())
        self._usual_light = [min([sum(row) for row in rows]) - 3 * EMPTY_LEVEL for rows in samples]
        lower = EMPTY_LEVEL - FLOOR_LEVEL
        self.classifier = Classifier(
            [[[level - lower for level in row] for row in rows] for rows in samples],
            self.discs == "letters",
        )

    def levels(self, slot: int, reading: list[int]) -> list[int]:
        """What an average sensor would have made of a dark-subtracted reading in this slot."""
        red, green, blue = scale(reading, self.empty[slot], self.white[slot])
        red, green, blue = red - EMPTY_LEVEL, green - EMPTY_LEVEL, blue - EMPTY_LEVEL
        return [
            FLOOR_LEVEL + (row[0] * red + row[1] * green + row[2] * blue) // MIX_UNIT
            for row in self._mix[slot]
        ]

    def symbol(self, slot: int, reading: list[int], dark: list[int] = _NO_LIGHT) -> str:
        """The protocol's character for a reading, less its `dark`. Slot 0 is the top one."""
        if self.is_empty(slot, reading, dark):
            return "."
        return self._disc(slot, reading, _LEAST_EIGHTHS) or "?"

    def whole_disc(self, slot: int, reading: list[int], dark: list[int]) -> str:
        """The character of a disc that came into an empty slot early in this exposure, or "".

        Part of an exposure gives a disc's hue, with less light. That would make a pale letter into
        a dark one, and so would much of the room's light from before the disc came.
        """
        if self.discs == "letters" or sum(dark) > sum(reading) // _FAINT_ROOM_SHARE:
            return ""
        return self._disc(slot, reading, _WHOLE_EIGHTHS)

    def margin(self, slot: int, reading: list[int], dark: list[int]) -> int:
        """How safe `symbol`'s answer is: from 100, down to 0 when it is unsure."""
        symbol = self.symbol(slot, reading, dark)
        if symbol in ".?":
            return 100 if symbol == "." else 0
        return max(1, self.classifier.margin(*self.levels(slot, reading)))

    def is_swamped(self, slot: int, dark: list[int]) -> bool:
        return is_swamped(dark, self.white[slot])

    def is_unlit(self, slot: int, reading: list[int], dark: list[int]) -> bool:
        """Whether so much of an empty slot's light is missing that the room cannot explain it."""
        light, usual = sum(reading), sum(self.empty[slot])
        return 3 * light < usual and usual - light > 4 + room_error(sum(dark))

    def is_empty(self, slot: int, reading: list[int], dark: list[int]) -> bool:
        """So little light has no hue to speak of, so this goes by the counts."""
        for count, low, high, room in zip(reading, self.empty[slot], self.white[slot], dark):
            drift = abs(low) // 8
            if abs(count - low) > (high - low) * self._slack // WHITE_SPAN + drift + room_error(
                room
            ):
                return False
        return True

    def _disc(self, slot: int, reading: list[int], least_eighths: int) -> str:
        levels = self.levels(slot, reading)
        label = self.classifier.classify(*levels)
        # Nearly empty is not empty: that is how a dark disc looks when it is half in.
        if label in (UNSURE, 0):
            return ""
        least_light = self._usual_light[label] * least_eighths // 8
        return self.symbols[label] if sum(levels) - 3 * FLOOR_LEVEL >= least_light else ""


def _set_of(symbols: str) -> str:
    if isinstance(symbols, str) and len(set(symbols)) == len(symbols) > 2 and symbols[0] == ".":
        for discs, known in (("colours", SYMBOLS), ("letters", LETTER_SYMBOLS)):
            if all(symbol in known for symbol in symbols):
                return discs
    raise ValueError("not a set of discs")


def _check_rows(rows: list[list[int]], most: int) -> None:
    if not isinstance(rows, list) or not rows:
        raise ValueError("incomplete")
    for row in rows:
        if not isinstance(row, list) or len(row) != 3:
            raise ValueError("not a reading")
        for number in row:
            if type(number) is not int or not -most <= number <= most:
                raise ValueError("not a reading")
