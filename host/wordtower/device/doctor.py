"""What a tower's answers say about its health. No I/O."""

import json
import platform
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version

from wordtower.building import breadboard
from wordtower.building.body import SLOTS as WEEKEND_SLOTS
from wordtower.device.findings import Finding, Report, SlotReport
from wordtower.device.raw_readings import RECORDING_FORMAT, RawReadings, slot_failures, slot_states
from wordtower.device.versions import is_newer, is_outdated, our_firmware
from wordtower.firmware_files import firmware_module
from wordtower.link.conversation import Conversation
from wordtower.link.reading import Reading
from wordtower.link.wire import Hello

_PARTS = {
    "ok": ("working", "working"),
    "fault": ("faulty", "unknown"),
    "blind": ("blind", "unknown"),
    "no_light": ("working", "dead"),
    "too_bright": ("working", "outshone"),
    "glare": ("working", "glaring"),
    "faint": ("working", "unknown"),
}
_NO_SECRET = ("empty", "unsure", "fault")
_WIRING_FAULTS = ("sensor_silent", "holds_bus", "lost_power", "no_light")
_THIN_MARGIN = 15
_USUAL_DROPPED_LINES = 2  # a port often opens in the middle of a line

UNPLUGGED = Report([Finding("unplugged")], [], [])


@dataclass(frozen=True)
class Visit:
    """All that the doctor goes by."""

    conversation: Conversation
    hello: Hello
    raw: RawReadings | None  # None if the board could not be asked
    calibration: str
    shares_its_id: bool = False


def diagnose(visit: Visit) -> Report:
    hello, conversation = visit.hello, visit.conversation
    findings = list(_link_findings(visit))
    slots: list[SlotReport] = []
    if hello.sensor is None:
        findings.append(Finding("plain_board", level="warning"))
    elif visit.raw:
        slots = _slot_reports(visit.raw, visit.calibration)
        findings += _slot_findings(visit.raw, slots, hello.sensor)
    findings.append(
        Finding("calibrated", level="ok") if hello.calibrated else Finding("uncalibrated")
    )
    dropped = conversation.dropped_lines
    if dropped > _USUAL_DROPPED_LINES:
        findings.append(Finding("many_dropped", {"count": dropped}, "warning"))
    else:
        findings.append(Finding("few_dropped", {"count": dropped}, "ok"))
    if traceback := _traceback_in(list(conversation.decoder.noise)):
        findings.append(Finding("crashed_earlier", level="warning"))
    return Report(findings, slots, traceback)


def report_without_tower(noise: Sequence[str], cause: str = "") -> Report:
    if traceback := _traceback_in(noise):
        return Report([Finding("crashed")], [], traceback)
    finding = Finding("unreachable", {"cause": cause}) if cause else Finding("no_tower")
    return Report([finding], [], [])


def report_of_interruption(conversation: Conversation) -> Report:
    """The tower stopped answering in the middle of a check."""
    if conversation.hello:
        return Report([Finding("flooding" if conversation.is_flooded else "no_answer")], [], [])
    noise = list(conversation.decoder.noise)
    return report_without_tower(noise) if _traceback_in(noise) else UNPLUGGED


def without_discs(report: Report) -> Report:
    """For the middle of a game, where a disc's colour, counts or margin would give it away."""
    slots = [
        replace(
            slot, holds=slot.holds if slot.holds in _NO_SECRET else "secret", margin=None, counts=[]
        )
        for slot in report.slots
    ]
    return replace(report, slots=slots)


def bug_report(report: Report, recording: str) -> str:
    """The one file to send: a recording whose first line also has the findings.

    `recording` is empty if the tower gave none.
    """
    header, _, readings = recording.partition("\n")
    doctor = {
        "wordtower": version("wordtower"),
        "computer": f"{platform.system()} {platform.release()}, Python {platform.python_version()}",
        "findings": [f"{finding.level}: {finding}" for finding in report.findings],
        "traceback": report.traceback,
        "slots": [asdict(slot) for slot in report.slots],
    }
    fields = {"format": RECORDING_FORMAT, "doctor": doctor, **json.loads(header or "{}")}
    return f"{json.dumps(fields)}\n{readings}"


def _traceback_in(noise: Sequence[str]) -> list[str]:
    """The last whole traceback among the lines that a board sent."""
    found: list[str] = []
    current: list[str] = []
    for line in noise:
        if "Traceback (most recent call last)" in line:
            current = [line]
        elif current:
            current.append(line)
            if not line.startswith(" "):
                found, current = current, []
    return found


def _link_findings(visit: Visit) -> Iterator[Finding]:
    hello = visit.hello
    yield Finding("port", {"port": visit.conversation.port, "id": hello.id}, "ok")
    versions = {"host": version("wordtower"), "firmware": hello.fw, "protocol": hello.proto}
    yield Finding("versions", versions, "ok")
    both = {"firmware": hello.fw, "ours": our_firmware()}
    if is_outdated(hello):
        yield Finding("older_firmware", both, "warning")
    elif is_newer(hello):
        yield Finding("newer_firmware", both, "warning")
    if visit.shares_its_id:
        yield Finding("same_id", level="warning")
    if visit.conversation.is_flooded:
        yield Finding("flooding")


def _slot_reports(raw: RawReadings, calibration_text: str) -> list[SlotReport]:
    firmware = firmware_module("tower.calibration")
    try:
        calibration = firmware.Calibration(calibration_text)
    except ValueError:
        calibration = None
    reports = []
    for index, (state, counts) in enumerate(zip(slot_states(raw), raw.net, strict=True)):
        symbol, margin = "!" if state == "fault" else "?", None
        if calibration and state in ("ok", "faint"):
            symbol = calibration.symbol(index, counts, raw.dark[index])
            margin = calibration.margin(index, counts, raw.dark[index])
        holds = Reading(symbol, settled=True).slots[0]
        reports.append(SlotReport(index + 1, *_PARTS[state], holds, margin, counts))
    return reports


def _slot_findings(raw: RawReadings, slots: Sequence[SlotReport], sensor: str) -> Iterator[Finding]:
    failures = list(slot_failures(raw))
    yield from failures
    may_be_of_card = sensor.lower() == "tcs34725" and len(slots) <= WEEKEND_SLOTS
    if may_be_of_card:
        yield from _weekend_wires(failures)
    elif not sensor:  # none answers, as in a first trial of one slot, so it may be any build
        yield from _weekend_wires(failures[:1])
    faint = [slot for slot, state in enumerate(slot_states(raw), start=1) if state == "faint"]
    if not raw.steady:
        yield Finding("not_steady", level="warning")
    elif faint:
        pin = firmware_module("tower.board").LIGHT_PIN
        details = {
            "slot": faint[0],
            "slots": ", ".join(map(str, faint)),
            "count": len(faint),
            "pin": pin,
        }
        yield Finding("faint", details, "warning")
    elif not failures:
        yield Finding("sensors", {"count": len(slots), "sensor": sensor.upper()}, "ok")
    if len(slots) < firmware_module("tower.board").MAX_SLOTS:
        is_whole = may_be_of_card and len(slots) == WEEKEND_SLOTS
        height = {"count": len(slots), "slot": len(slots) + 1}
        yield Finding("short_tower", height, "ok" if is_whole else "warning")
        if may_be_of_card and 1 < len(slots) < WEEKEND_SLOTS:
            yield _wires_of_slot(len(slots) + 1)
    for report in slots:
        if report.margin is not None and report.margin < _THIN_MARGIN:
            code = "unsure" if report.holds == "unsure" else "thin_margin"
            yield Finding(code, {"slot": report.slot}, "warning")


def _weekend_wires(failures: Sequence[Finding]) -> Iterator[Finding]:
    """The numbers that the weekend tower's drawing gives the wires of what has failed."""
    for failure in failures:
        if failure.code == "no_multiplexer":
            first, *_, last = breadboard.multiplexer_wires()
            yield Finding("weekend_multiplexer", {"first": first, "last": last}, "warning")
        elif failure.code in _WIRING_FAULTS:
            yield _wires_of_slot(failure.details["slot"])


def _wires_of_slot(slot: object) -> Finding:
    numbers = {
        wire.end.name: wire.number
        for wire in breadboard.wires()
        if isinstance(wire.end, breadboard.ModulePin) and wire.end.slot == slot
    }
    return Finding("weekend_wires", {"slot": slot, **numbers}, "warning")
