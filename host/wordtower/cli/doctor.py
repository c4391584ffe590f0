import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from wordtower.cli.options import PortOption, say_if_searching
from wordtower.errors import WordtowerError
from wordtower.locales import sentence

if TYPE_CHECKING:
    from wordtower.device.findings import Report
    from wordtower.ports.upkeep import Upkeep

_MARKS = {"ok": "ok  ", "warning": "note", "failure": "FAIL"}
_PUT_BACK = "The tower had lost its calibration. This computer's copy has been put back."


def doctor(
    port: PortOption = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help='Then record raw readings, for "emulate --play".'),
    ] = None,
    report_file: Annotated[
        Path | None,
        typer.Option(
            "--report", metavar="FILE", help="Save the findings and a recording, for a bug report."
        ),
    ] = None,
    seconds: Annotated[
        int, typer.Option(min=1, max=600, metavar="N", help="How long to record.")
    ] = 30,
) -> None:
    """Check a tower, and name each fault with its cure. Exits 1 if it finds one."""
    from wordtower.device.doctor import report_without_tower
    from wordtower.ports.examination import examine
    from wordtower.ports.hub import TowerNotFound, one_tower
    from wordtower.ports.recording import record_while_it_lasts
    from wordtower.ports.upkeep import Upkeep, UpkeepError, synchronise

    if record and report_file:
        raise WordtowerError("--report saves a recording too. Leave out --record.")
    if (path := record or report_file) and path.exists():
        raise WordtowerError(f"{path} exists already. Choose another name for the file.")
    recording = ""
    say_if_searching(port)
    try:
        with one_tower(port) as (_, reader):
            upkeep = Upkeep(reader)
            with contextlib.suppress(UpkeepError):  # the check meets the same trouble, and names it
                if synchronise(upkeep):
                    print(_PUT_BACK)
            report = examine(upkeep)
            _show(report)
            if record:
                _record(upkeep, record, seconds)
            elif report_file and report.slots:
                _announce_recording(seconds)
                recording = record_while_it_lasts(upkeep, seconds)
    except TowerNotFound as absence:
        report = report_without_tower(absence.noise, str(absence))
        _show(report)
    if report_file:
        _save_report(report_file, report, recording)
    raise typer.Exit(0 if report.is_healthy else 1)


def _show(report: "Report") -> None:
    if report.slots:
        row = "{:>4}  {:<8}{:<12}{:<11}{:>6}  {}"
        print(row.format("Slot", "Sensor", "LED", "Holds", "Margin", "Red, green, blue"))
        for slot in report.slots:
            sensor, led = (sentence(f"doctor.{part}") for part in (slot.sensor, slot.led))
            margin = "-" if slot.margin is None else slot.margin
            counts = "-" if slot.sensor == "faulty" else ", ".join(map(str, slot.counts))
            print(row.format(slot.slot, sensor, led, slot.holds, margin, counts))
        print()
    for finding in report.findings:
        print(f"{_MARKS[finding.level]}  {finding}")
    for line in report.traceback:
        print(f"      {line}")
    if report.is_healthy:
        print(f"\n{sentence('doctor.healthy')}")


def _record(upkeep: "Upkeep", path: Path, seconds: int) -> None:
    from wordtower.ports.recording import record

    upkeep.require_support()
    with _new_file(path) as file, contextlib.suppress(KeyboardInterrupt):
        _announce_recording(seconds)
        file.writelines(record(upkeep, seconds))
    print(f"Saved. Play it back with: wordtower emulate --play {path}")


def _announce_recording(seconds: int) -> None:
    print(f"\nRecording for {seconds} s: build some towers. Ctrl-C stops early.", flush=True)


def _save_report(path: Path, report: "Report", recording: str) -> None:
    from wordtower.device.doctor import bug_report

    with _new_file(path) as file:
        file.write(bug_report(report, recording))
    print(f"Saved. Send {path} with your bug report. It holds nothing about pupils or players.")


@contextlib.contextmanager
def _new_file(path: Path) -> Iterator[TextIO]:
    try:
        with path.open("x", encoding="utf-8") as file:
            yield file
    except OSError as error:
        raise WordtowerError(
            f"Cannot write {path}: {error.strerror}. Choose a folder that you can write to."
        ) from None
