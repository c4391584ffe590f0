"""Calibration, and a live view of what the tower makes of any object, for the page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wordtower.device.calibration import LETTERS, reference_of
from wordtower.device.calibration_guide import CalibrationGuide, guide_for
from wordtower.device.rivals import Look, looks
from wordtower.errors import Refusal
from wordtower.live import commands, effects, views
from wordtower.live.effects import Begin, Now, Show, Work
from wordtower.live.part import Part, Situations, Who
from wordtower.live.towers import Towers
from wordtower.words.colours import COLOURS


@dataclass
class _Job:
    tower: str
    guide: CalibrationGuide
    colours: Sequence[str] = COLOURS  # remembered while letters are chosen
    busy: bool = False
    stored: bool = False
    looks: list[Look] | None = None  # None while there are fills to read
    calibration: str = ""  # what the looks go by
    must_look: bool = False


class Workshop(Part):
    def __init__(self, towers: Towers, has_game: Callable[[], bool]) -> None:
        self._towers = towers
        self._has_game = has_game
        self._job: _Job | None = None

    def situations(self) -> Situations:
        job = self._job
        return {"workshop": job and (job.tower, job.looks is None, job.guide.step)}

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        self._require_no_game()
        job = self._job
        match command:
            case commands.Calibrate():
                yield effects.CheckUpkeep(command.tower)
                self._job = _Job(command.tower, guide_for(self._towers.all[command.tower].hello))
            case commands.ChooseDiscs() if job and job.looks is None:
                discs = LETTERS if command.discs == "letters" else command.colours
                guide = guide_for(self._towers.all[job.tower].hello, discs)
                self._job = _Job(job.tower, guide, command.colours)
            case commands.ReadFill() if job:
                yield from self.hear_press(job.tower)
            case commands.ReadAgain() if job and job.stored:
                if all(command.letter != pair.letter for pair in job.guide.alike):
                    raise Refusal("not_now")
                job.guide.read_again(command.letter)
                self._job = _Job(job.tower, job.guide, job.colours)
            case commands.TryObjects() if job:
                self._job = job = _Job(job.tower, job.guide, job.colours, looks=[])
                yield from self.hear_change(job.tower)
            case commands.LeaveWorkshop():
                self.leave()
        yield Show()
        return None

    def is_at(self, tower_id: str) -> bool:
        return self._job is not None and self._job.tower == tower_id and not self._job.stored

    def is_calibrating(self, tower_id: str) -> bool:
        return self._job is not None and self._job.tower == tower_id and self._job.looks is None

    def leave(self) -> None:
        self._job = None

    def hear_press(self, tower_id: str) -> Work[None]:
        job = self._job
        if job and job.tower == tower_id and job.looks is None and not job.busy:
            job.busy = True
            yield Begin(None, partial(self._read_fill, job, job.guide))
            yield Show()
        else:
            yield from self.hear_change(tower_id)

    def hear_change(self, tower_id: str) -> Work[None]:
        job = self._job
        if job and job.tower == tower_id and job.looks is not None:
            job.must_look = True
            if not job.busy:
                job.busy = True
                yield Begin(None, partial(self._look, job))

    def view(self) -> views.Workshop | None:
        if not (job := self._job):
            return None
        guide = job.guide
        calibration = views.Calibration(
            fills=guide.fills,
            step=guide.step,
            findings=guide.findings,
            stored=job.stored,
            discs=guide.set,
            all_colours=COLOURS,
            colours=job.colours,
            reference=reference_of(guide.fills),
            can_choose=not guide.first_format,
            alike=guide.alike,
        )
        return views.Workshop(
            tower=job.tower, busy=job.busy, calibration=calibration, looks=job.looks
        )

    def _require_no_game(self) -> None:
        if self._has_game():
            raise Refusal("game_in_play")  # raw readings would give secret towers away

    def _read_fill(self, job: _Job, guide: CalibrationGuide, now: Now) -> Work[None]:
        try:
            guide.take((yield from effects.ReadSteadily(job.tower)))
            if not guide.fill and job is self._job:
                text = guide.calibration(self._towers.all[job.tower].hello.sensor or "")
                yield effects.Install(job.tower, text, guide.set)
                job.stored, job.calibration, job.looks = True, text, []
        finally:
            job.busy = False
        yield from self.hear_change(job.tower)
        yield Show()

    def _look(self, job: _Job, now: Now) -> Work[None]:
        try:
            job.calibration = job.calibration or (yield from effects.Recall(job.tower))
            while job.must_look and job is self._job:
                job.must_look = False
                job.looks = looks(job.calibration, (yield from effects.ReadSteadily(job.tower)))
                yield Show()
        finally:
            job.busy = False
        yield Show()
