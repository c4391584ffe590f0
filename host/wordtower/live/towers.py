"""What is known about each tower right now."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from wordtower.device.versions import is_outdated
from wordtower.errors import Refusal
from wordtower.link.events import Seen
from wordtower.link.lock_in import LockIn
from wordtower.link.reading import Reading
from wordtower.link.wire import Hello
from wordtower.live import commands, views
from wordtower.live.effects import Begin, Now, StartEmulator, TellEmulator, UseDiscs, Welcome, Work
from wordtower.live.part import Part, Who
from wordtower.spelling.ways import Kit
from wordtower.words.colours import COLOURS

DOUBLE_PRESS_MS = 400
_ASK_AGAIN_MS = 500


@dataclass
class LiveTower:
    hello: Hello
    present: bool = True
    reading: Reading | None = None
    lock_in: LockIn = field(default_factory=LockIn)
    _locked_ms: int | None = None  # while its discs are as they were then
    asked_ms: int | None = None  # to change its set of discs

    @property
    def kit(self) -> Kit:
        """A tower that has lost its calibration is about to get it back."""
        hello = self.hello
        if not hello.calibrated:
            return Kit(hello.slots)
        if self.reading and self.reading.discs == "letters" and not hello.takes_letters:
            return Kit(hello.slots, (), has_letters=True)  # a board that does not say
        symbols = hello.colours if "colours" in hello.sets else ""
        colours = tuple(COLOURS[int(symbol) - 1] for symbol in symbols)
        return Kit(hello.slots, colours, has_letters="letters" in hello.sets)

    def see(self, seen: Seen, now_ms: int) -> str:
        """Return what `LockIn` makes of the button. A double press is one press."""
        if seen.reading != self.reading:
            self.reading, self._locked_ms = seen.reading, None
        verdict = self.lock_in.see(seen.reading, seen.new_presses > 0, now_ms)
        if verdict == "lock":
            if self._locked_ms is not None and now_ms - self._locked_ms < DOUBLE_PRESS_MS:
                return ""
            self._locked_ms = now_ms
        return verdict


class Towers(Part):
    lane = "towers"

    def __init__(self) -> None:
        self.all: dict[str, LiveTower] = {}
        self.emulated: set[str] = set()
        self.troubles: dict[str, str] = {}  # port -> cause
        self._to_welcome: dict[str, bool] = {}  # while one is under way: whether another is due

    def usable(self) -> dict[str, LiveTower]:
        return {
            key: each for key, each in self.all.items() if each.present and each.hello.calibrated
        }

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        match command:
            case commands.Hand():
                yield TellEmulator(command.tower, command.line)
            case commands.UseDiscs():
                yield UseDiscs(command.tower, command.discs)
            case commands.Emulate():
                yield from self.emulate([""])
            case _:
                raise Refusal("bad_message")
        return None

    def emulate(self, towers: Iterable[str]) -> Work[None]:
        """An empty id asks for a new one."""
        for tower in towers:
            if tower not in self.emulated and (started := (yield from StartEmulator(tower))):
                self.emulated.add(started)

    def use_discs(self, tower_id: str, discs: str, now: Now) -> Work[None]:
        """Call this for as long as they are needed: a request can be lost, or the board restart."""
        tower = self.all.get(tower_id)
        if not (tower and tower.present and discs in tower.hello.sets):
            return
        if tower.hello.discs == discs:
            tower.asked_ms = None
        elif tower.asked_ms is None or now.ms - tower.asked_ms >= _ASK_AGAIN_MS:
            tower.asked_ms = now.ms
            yield Begin(None, partial(_use_discs, tower_id, discs))

    def welcome(self, tower_id: str) -> Work[None]:
        """One at a time, so that a board that keeps greeting cannot take up every thread."""
        if tower_id not in self._to_welcome:
            yield Begin(None, partial(self._welcome, tower_id))
        self._to_welcome[tower_id] = True

    def _welcome(self, tower_id: str, now: Now) -> Work[None]:
        try:
            while self._to_welcome[tower_id]:
                self._to_welcome[tower_id] = False
                yield Welcome(tower_id)
        finally:
            del self._to_welcome[tower_id]

    def troubles_view(self) -> list[views.Trouble]:
        return [{"port": port, "cause": cause} for port, cause in self.troubles.items()]

    def count_outdated(self) -> int:
        return sum(each.present and is_outdated(each.hello) for each in self.all.values())

    def press_twin(self, tower_id: str, now_ms: int) -> None:
        if tower := self.all.get(tower_id):
            tower.lock_in.press_twin(now_ms)

    def reading_of(self, tower_id: str) -> Reading:
        tower = self.all[tower_id]
        return tower.reading or Reading(
            "." * tower.hello.slots, settled=False, discs=tower.hello.discs
        )

    def suits_phones(self, tower_id: str) -> bool:
        """A pretend tower would only make them queue for what each has on their own screen."""
        return tower_id not in self.emulated

    def view(self, tower_id: str, *, at_station: bool) -> views.Tower:
        tower, reading = self.all[tower_id], self.reading_of(tower_id)
        return {
            "id": tower_id,
            "present": tower.present,
            "emulated": tower_id in self.emulated,
            "calibrated": tower.hello.calibrated,
            "outdated": is_outdated(tower.hello),
            "discs": reading.discs,
            "sets": tower.hello.sets,
            "colours": tower.kit.colours,
            "at_station": at_station,
            "suits_phones": self.suits_phones(tower_id),
            "settled": reading.settled,
            "count": sum(map(str.isalnum, reading.symbols)),
            "problem": reading.problem if reading.settled else None,
            "faulty_slots": reading.faulty_slots,
            "slots": reading.slots,
        }


def _use_discs(tower_id: str, discs: str, now: Now) -> Work[None]:
    yield UseDiscs(tower_id, discs)
