"""Checking a tower, updating its firmware, and saving a bug report."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wordtower.device.doctor import UNPLUGGED, bug_report, without_discs
from wordtower.device.findings import Report
from wordtower.device.versions import is_outdated
from wordtower.errors import Notice, Refusal
from wordtower.live import commands, effects, views
from wordtower.live.effects import Begin, File, InLane, Now, Show, Work
from wordtower.live.part import Part, Situations, Who
from wordtower.live.table.play import Play
from wordtower.live.towers import Towers

RECORDING_S = 20


@dataclass
class _Check:
    tower: str  # empty if there was none to check
    report: Report | None = None  # None while the doctor is at work


@dataclass
class _Update:
    tower: str
    is_done: bool = False
    failure: Notice | None = None


class Checkup(Part):
    def __init__(
        self, towers: Towers, play: Play, is_in_lesson: Callable[[str, Now], bool]
    ) -> None:
        self._towers, self._play, self._is_in_lesson = towers, play, is_in_lesson
        self._job: _Check | _Update | None = None
        self._updating: set[str] = set()

    def situations(self) -> Situations:
        return {"checkup": self._job and (type(self._job), self._job.tower)}

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        match command:
            case commands.Examine():
                yield InLane(self._play.lane, self._play.pause)
                yield from self._check(command.tower)
            case commands.UpdateFirmware():
                self._require_updatable(command.tower, now)
                self._job = update = _Update(command.tower)
                self._updating.add(command.tower)
                yield Begin(None, partial(self._update, update))
            case commands.LeaveCheckup():
                self.leave()
            case commands.BugReport():
                return (yield from self._bug_report(command.tower))
        yield Show()
        return None

    def leave(self) -> None:
        self._job = None

    def hear_of_loss(self, tower_id: str) -> None:
        """What was found no longer holds, and what is still being found is dropped."""
        if isinstance(self._job, _Check) and self._job.tower == tower_id:
            self._job = _Check(tower_id, UNPLUGGED)

    def hear_of_arrival(self, tower_id: str) -> Work[None]:
        if isinstance(self._job, _Check) and self._job.tower in ("", tower_id):
            yield from self._check(tower_id)

    def view(self) -> views.Checkup | None:
        if not (job := self._job):
            return None
        view = views.Checkup(tower=job.tower, recording_s=RECORDING_S, report=None, update=None)
        if isinstance(job, _Update):
            view["update"] = {"done": job.is_done, "failure": job.failure}
        elif job.report:
            report = without_discs(job.report) if self._play.is_under_way else job.report
            view["report"] = {
                "findings": report.findings,
                "slots": report.slots,
                "traceback": report.traceback,
                "healthy": report.is_healthy,
            }
        return view

    def _check(self, tower_id: str) -> Work[None]:
        self._job = check = _Check(tower_id)
        yield Begin(None, partial(self._examine, check))

    def _examine(self, check: _Check, now: Now) -> Work[None]:
        tower = self._towers.all.get(check.tower)
        try:
            check.report = yield from effects.Examine(check.tower)
        except Refusal:
            if check is self._job:
                self.leave()  # the alarm says why
            raise
        if tower and not tower.present and not check.report.traceback:
            check.report = UNPLUGGED
        yield Show()

    def _require_updatable(self, tower_id: str, now: Now) -> None:
        """One that is away may be waiting for the rest of an update that was cut short."""
        self._require_no_game()
        tower = self._towers.all.get(tower_id)
        if not tower or not is_outdated(tower.hello) or tower_id in self._updating:
            raise Refusal("not_now")
        if self._is_in_lesson(tower_id, now):
            raise Refusal("update_in_lesson")

    def _update(self, update: _Update, now: Now) -> Work[None]:
        try:
            yield effects.UpdateFirmware(update.tower)
            update.is_done = True
        except Refusal as refusal:
            update.failure = refusal.notice
        finally:
            self._updating.discard(update.tower)
        yield Show()

    def _bug_report(self, tower_id: str) -> Work[File]:
        self._require_no_game()
        report = yield from effects.Examine(tower_id)
        recording = (yield from effects.Record(tower_id, RECORDING_S)) if report.slots else ""
        self._require_no_game()
        return File("wordtower-bug-report.txt", bug_report(report, recording).encode())

    def _require_no_game(self) -> None:
        if self._play.is_under_way:
            raise Refusal("game_in_play")  # raw readings would give secret towers away
