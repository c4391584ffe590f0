"""The line format: bytes in, messages out. No I/O."""

import json
import re
import zlib
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

MAX_LINE_BYTES = 1024
DISC_SETS = ("colours", "letters")

_LINE = re.compile(rb"([\x00-\x7f]*) ([0-9a-f]{8})")
_SLOTS = re.compile(r"[1-8.?!A-Za-z]+")
_FUTURE_COLOUR = re.compile(r"[A-Z]")
_ALL_COLOURS = "12345678"
_NOISE_LINES_KEPT = 20

_T = TypeVar("_T")


@dataclass(frozen=True)
class Hello:
    """A board's greeting. Since protocol 1."""

    proto: int
    id: str
    boot: int
    fw: str
    slots: int
    calibrated: bool
    sensor: str | None = None  # optional: a board that sends it knows the upkeep messages
    calibration: str | None = None  # optional: the CRC-32 of its calibration for colours
    # Optional, since firmware 0.2. Where a board leaves them out, they mean all eight colours.
    discs: str = "colours"  # the set in use
    sets: tuple[str, ...] = ("colours",)  # those that are calibrated
    colours: str = _ALL_COLOURS  # the calibrated ones, as in a state's slots
    letter_calibration: str | None = None  # a CRC-32; empty if it has none

    @property
    def takes_letters(self) -> bool:
        """Whether its firmware knows letter discs, `use` and calibration format 2."""
        return self.letter_calibration is not None


@dataclass(frozen=True)
class State:
    """A full snapshot of the tower. Since protocol 1."""

    boot: int
    seq: int
    slots: str
    settled: bool
    presses: int
    why: str = ""  # optional: for each slot, the cause of its "?"


@dataclass(frozen=True)
class Other:
    """A sound line of any other type."""

    type: str
    fields: Mapping[str, Any]


Message: TypeAlias = Hello | State | Other


class _IllFormed(ValueError):
    pass


def encode(message: Mapping[str, object]) -> bytes:
    r"""Return the line for a message.

    >>> encode({"t": "hello"})
    b'{"t":"hello"} a4839419\n'
    """
    text = json.dumps(message, separators=(",", ":")).encode()
    return b"%s %08x\n" % (text, zlib.crc32(text))


class Decoder:
    """Reassembles lines however they are split, and holds no more than one."""

    def __init__(self) -> None:
        self.dropped = 0
        self.noise: deque[str] = deque(maxlen=_NOISE_LINES_KEPT)  # a traceback ends up here
        self._partial = b""
        self._overlong = False

    def feed(self, data: bytes) -> list[Message]:
        *lines, self._partial = (self._partial + data).split(b"\n")
        if lines and self._overlong:
            del lines[0]  # the tail of a line that has been counted already
            self._overlong = False
        messages = [self._decode(line.removesuffix(b"\r")) for line in lines]
        if len(self._partial) > MAX_LINE_BYTES + len(b"\r"):
            if not self._overlong:
                self._drop(self._partial)
            self._partial, self._overlong = b"", True
        return [message for message in messages if message]

    def _decode(self, line: bytes) -> Message | None:
        if not line:
            return None
        try:
            return _parse(line)
        except (ValueError, RecursionError):
            self._drop(line)
            return None

    def _drop(self, line: bytes) -> None:
        self.dropped += 1
        text = line[:200].decode("ascii", errors="replace")
        self.noise.append("".join(char if char.isprintable() else "?" for char in text))


def _parse(line: bytes) -> Message:
    match = _LINE.fullmatch(line) if len(line) <= MAX_LINE_BYTES else None
    if not match or zlib.crc32(match[1]) != int(match[2], 16):
        raise _IllFormed
    fields = json.loads(match[1].decode("ascii"))
    if not isinstance(fields, dict):
        raise _IllFormed
    kind = _field(fields, "t", str)
    if kind == "hello":
        return _hello(fields)
    return _state(fields) if kind == "state" else Other(kind, fields)


def _hello(fields: Mapping[str, object]) -> Hello:
    calibrated = _field(fields, "calibrated", bool)
    sets, colours = fields.get("sets"), _optional_text(fields, "colours")
    if not isinstance(sets, list):
        sets = ["colours"] if calibrated else []
    hello = Hello(
        proto=_count(fields, "proto"),
        id=_field(fields, "id", str),  # our own request, echoed, has none
        boot=_count(fields, "boot"),
        fw=_field(fields, "fw", str),
        slots=_count(fields, "slots"),
        calibrated=calibrated,
        sensor=_optional_text(fields, "sensor"),
        calibration=_optional_text(fields, "calibration"),
        discs="letters" if fields.get("discs") == "letters" else "colours",
        sets=tuple(discs for discs in DISC_SETS if discs in sets),
        colours="".join(each for each in _ALL_COLOURS if colours is None or each in colours),
        letter_calibration=_optional_text(fields, "letter_calibration"),
    )
    has_a_height = 0 < hello.slots < MAX_LINE_BYTES  # a state has a character for each slot
    if not (hello.id and has_a_height and (hello.id + hello.fw).isprintable()):
        raise _IllFormed
    return hello


def _state(fields: Mapping[str, object]) -> State:
    slots = _field(fields, "slots", str)
    if not _SLOTS.fullmatch(slots):
        raise _IllFormed
    return State(
        boot=_count(fields, "boot"),
        seq=_count(fields, "seq"),
        slots=_FUTURE_COLOUR.sub("?", slots),
        settled=_field(fields, "settled", bool),
        presses=_count(fields, "presses"),
        why=_optional_text(fields, "why") or "",
    )


def _field(fields: Mapping[str, object], name: str, kind: type[_T]) -> _T:
    value = fields.get(name)
    if type(value) is not kind:  # not isinstance: true is no number
        raise _IllFormed
    return value


def _optional_text(fields: Mapping[str, object], name: str) -> str | None:
    value = fields.get(name)
    return value if isinstance(value, str) and value.isprintable() else None


def _count(fields: Mapping[str, object], name: str) -> int:
    value = _field(fields, name, int)
    if value < 0:
        raise _IllFormed
    return value
