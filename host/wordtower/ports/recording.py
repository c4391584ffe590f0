"""Raw readings as a file, so that a real tower's light can be played back on the emulator."""

import contextlib
import json
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from wordtower.device.raw_readings import RECORDING_FORMAT, RawReadings
from wordtower.errors import WordtowerError
from wordtower.firmware_files import firmware_module
from wordtower.ports.upkeep import Upkeep, UpkeepError
from wordtower.text_files import read_text

FORMAT = RECORDING_FORMAT
LONGEST_S = 600
_MAX_FILE_BYTES = 8 * 2**20
_EVERY_S = 0.1


@dataclass(frozen=True)
class Recording:
    sensor: str
    slots: int
    calibration: str  # empty if the tower had none
    rows: list[tuple[float, RawReadings]]  # each with its seconds from the start


def record(upkeep: Upkeep, seconds: float) -> Iterator[str]:
    """Yield the file's lines as they are read, so that stopping early loses nothing."""
    calibration, hello = upkeep.recall(), upkeep.hello
    header = {"format": FORMAT, "sensor": hello.sensor, "slots": hello.slots, "fw": hello.fw}
    yield _line({**header, "calibration": calibration})
    started_s, last = time.monotonic(), None
    while (at_s := time.monotonic() - started_s) < seconds:
        readings = upkeep.readings()
        if readings != last:
            yield _line({"at": round(at_s, 2), **asdict(readings)})
        last = readings
        time.sleep(_EVERY_S)


def record_while_it_lasts(upkeep: Upkeep, seconds: float) -> str:
    """For a bug report, where a tower that fails half way is the very thing to show."""
    lines = []
    with contextlib.suppress(UpkeepError, KeyboardInterrupt):
        for line in record(upkeep, seconds):
            lines.append(line)
    return "".join(lines)


def _line(fields: dict[str, object]) -> str:
    return json.dumps(fields, separators=(",", ":")) + "\n"


def load_recording(path: Path) -> Recording:
    recording = None
    for number, line in enumerate(read_text(path, _MAX_FILE_BYTES, "recording").split("\n"), 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
            if not isinstance(fields, dict):
                raise ValueError("it is not a JSON object")
            if recording:
                recording.rows.append(_row(fields, recording))
            else:
                recording = _header(fields)
        except (ValueError, RecursionError) as error:
            cause = "it is not JSON" if isinstance(error, json.JSONDecodeError) else error
            raise _unusable(path, f"Line {number}: {cause}") from None
    if not recording or not recording.rows:
        raise _unusable(path, "It holds no readings")
    return recording


def _unusable(path: Path, cause: str) -> WordtowerError:
    return WordtowerError(
        f"Cannot play {path}. {cause}. Make a recording with: wordtower doctor --record FILE"
    )


def _header(fields: dict[str, Any]) -> Recording:
    sensor, slots, calibration = (fields.get(key) for key in ("sensor", "slots", "calibration"))
    if fields.get("format") != FORMAT:
        raise ValueError(f"its format is not {FORMAT}; a higher one needs a newer Wordtower")
    most = firmware_module("tower.board").MAX_SLOTS
    if not (isinstance(sensor, str) and isinstance(calibration, str) and type(slots) is int):
        raise ValueError("it lacks sensor, slots or calibration")
    if not 1 <= slots <= most:
        raise ValueError(f"slots is not from 1 to {most}")
    return Recording(sensor, slots, calibration, [])


def _row(fields: dict[str, Any], recording: Recording) -> tuple[float, RawReadings]:
    at_s, earliest_s = fields.get("at"), recording.rows[-1][0] if recording.rows else 0
    if not isinstance(at_s, int | float) or not earliest_s <= at_s <= LONGEST_S:
        raise ValueError(f'"at" is not from {earliest_s} to {LONGEST_S} seconds')
    return at_s, RawReadings.from_fields(fields, recording.slots)
