"""The parts, put together. Commands, towers' events and the time go in, and effects come out."""

from collections.abc import Hashable
from functools import partial
from random import Random
from typing import TypeVar

from wordtower.link.events import Connected, Event, Greeted, Lost, Seen, Trouble
from wordtower.live.access import Sender, require_permission
from wordtower.live.alarm import Alarm
from wordtower.live.care import Care
from wordtower.live.checkup import Checkup
from wordtower.live.commands import Command, Message, Role
from wordtower.live.doors import Doors
from wordtower.live.effects import Begin, LoadBestTimes, Now, Show, Work
from wordtower.live.family import Family
from wordtower.live.lesson.classroom import Classroom
from wordtower.live.lesson.desk import Desk
from wordtower.live.lesson.stations import Lesson
from wordtower.live.links.pupil import Linked
from wordtower.live.links.teacher import Links
from wordtower.live.paperwork import Paperwork
from wordtower.live.part import Part, Who
from wordtower.live.pin import Pin
from wordtower.live.steps import Steps
from wordtower.live.table.play import Play
from wordtower.live.team import Team
from wordtower.live.towers import LiveTower, Towers
from wordtower.live.workshop import Workshop
from wordtower.words.card import Card

_R = TypeVar("_R")


class Live:
    """An adapter runs `open` first, and each later piece of work through `watched`."""

    def __init__(self, random: Random) -> None:
        self.steps, self.alarm = Steps(random), Alarm()
        self.towers, self.family, self.pin = Towers(), Family(), Pin(random)
        self.lesson = Lesson(self.towers, self.family, self._is_taken, random)
        self.play = Play(self.towers, self.family, self.lesson, random)
        self.doors = Doors(self.play, self.lesson, random)
        self.play.phones = lambda: self.doors.awake_seats
        self.workshop = Workshop(self.towers, self._has_game)
        self.checkup = Checkup(self.towers, self.play, self.lesson.is_answered_at)
        self.team, self.desk = Team(self.lesson, random), Desk(self.lesson)
        classroom = Classroom(self.lesson, self.desk, self._has_game, self._after_restore)
        self.care = Care(self.lesson, classroom)
        self.linked = Linked(self.lesson, random)
        self._parts: dict[str, Part] = {
            "towers": self.towers,
            "family": self.family,
            "pin": self.pin,
            "lesson": self.lesson,
            "table": self.play,
            "doors": self.doors,
            "workshop": self.workshop,
            "checkup": self.checkup,
            "team": self.team,
            "desk": self.desk,
            "classroom": classroom,
            "care": self.care,
            "links": Links(self.lesson, self.desk, random),
            "linked": self.linked,
            "paperwork": Paperwork(self.family, self.lesson, self.desk, self.towers),
        }

    def open(
        self, now: Now, card: Card | None = None, language: str | None = None, *, lan: bool = False
    ) -> Work[None]:
        """Carry on from what is stored. The arguments are the command line's, and outrank that."""
        yield from self.pin.refresh(now)
        yield from self.family.open(card, language)
        yield from self.lesson.open(card, language)
        yield from self.play.open()
        yield from self.team.open(now)
        yield from self.desk.open()
        yield from self.care.open(now)
        yield from self.doors.open(now, lan=lan)
        self._follow_steps()

    def open_for_links(self, now: Now) -> Work[None]:
        """In place of `open`, on a pupil's device."""
        yield from self.pin.refresh(now)
        if self.pin.is_chosen:
            raise ValueError("This store is a teacher's.")
        self.linked.switch_on()
        yield from self.open(now)

    def start_emulators(self, count: int, now: Now) -> Work[None]:
        """That many, and then any others that the resumed game was played on."""
        stands = self.play.table.stands if self.play.table else ()
        yield from self.towers.emulate([*[""] * count, *(stand.id for stand in stands)])

    def lane_of(self, command: Message) -> str | None:
        return self._parts[command.part].lane

    def get_ready_for(self, command: Message, now: Now) -> Work[None]:
        """Run this before taking the command's lane, so that nobody waits for its long reads."""
        yield from self.lesson.get_ready_for(command)

    def watched(self, work: Work[_R]) -> Work[_R]:
        """The same work, with the steps brought up to date before anything is shown."""
        try:
            effect = next(work)
            while True:
                if isinstance(effect, Show) and not isinstance(effect.about, str):
                    self._follow_steps()  # a tower's preview changes no question
                try:
                    result = yield effect
                except Exception as error:
                    effect = work.throw(error)
                else:
                    effect = work.send(result)
        except StopIteration as stop:
            finished: _R = stop.value
            return finished

    def handle(self, command: Message, who: Who, now: Now) -> Work[object]:
        """Return the command's reply, or raise Refusal."""
        yield from self.admit(command, who, now)
        part = self._parts[command.part]
        if not isinstance(command, Command):
            return (yield from part.handle(command, who, now))
        if not self.steps.take(command):
            return None
        try:
            reply = yield from part.handle(command, who, now)
        except Exception:
            self.steps.give_back(command)
            raise
        self._leave_other_screens(part)
        if command.question and command.ends_step:
            self.steps.end(command.question)
            yield Show(getattr(command, "station", None))
        return reply

    def admit(self, command: Message | type[Message], who: Who, now: Now) -> Work[None]:
        if who.is_host and (command.by in (Role.OWNER, Role.TEACHER) or command.part == "pin"):
            yield from self.pin.refresh(now)
        sender = self.sender(who)
        require_permission(command, sender)
        self.linked.require_offered(command)
        if sender.is_teacher:
            self.pin.note_activity(now)
        if who.is_host and (sender.has_pin or command.part == "pin"):
            yield from self.lesson.make_choices_its_own()

    def sender(self, who: Who) -> Sender:
        seat, stations = self.doors.seat_of(who), self.doors.stations_of(who)
        towers = [*self.play.towers_of(seat), *self.lesson.towers_of(stations)]
        is_teacher = who == self.pin.teacher
        return Sender(who.is_host, is_teacher, self.pin.is_chosen, seat, stations, towers)

    def arrive(self, who: Who) -> Work[None]:
        self.doors.arrive(who)
        if who.is_host and who.screen == "teacher":
            yield Begin(self.pin.lane, self.pin.refresh)
        yield Show()

    def depart(self, who: Who) -> Work[None]:
        self.doors.depart(who)
        if who == self.pin.teacher:
            self.pin.teacher = None
        yield Show()

    def hear(self, event: Event, now: Now) -> Work[None]:
        """Like `arrive`, `depart` and `tick`, it asks for nothing that must be waited for."""
        match event:
            case Seen():
                yield from self._see(event, now)
                return
            case Connected():
                self.towers.all[event.id] = LiveTower(event.hello)
                yield from self.towers.welcome(event.id)
                yield from self.checkup.hear_of_arrival(event.id)
                yield Begin(self.family.lane, self.family.prepare)
                if self.linked.is_on:
                    yield Begin(self.linked.lane, self.linked.take_a_tower)
            case Greeted():
                self.towers.all[event.id].hello = event.hello
                yield from self.towers.welcome(event.id)
            case Lost():
                self.towers.all[event.id].present = False
                self.checkup.hear_of_loss(event.id)
                yield Begin(self.play.lane, partial(self.play.lose, event.id))
            case Trouble() if event.cause:
                self.towers.troubles[event.port] = event.cause
            case Trouble():
                self.towers.troubles.pop(event.port, None)
        yield Show()

    def tick(self, now: Now) -> Work[None]:
        """Call this many times a second."""
        yield from self.pin.lock_if_idle(now)
        yield from self.care.tick(now)
        yield from self.play.tick()
        yield from self._use_the_right_discs(now)
        yield from self.team.tick(now)
        yield from self.desk.tick(now, is_open=self.pin.teacher is not None)

    def _see(self, seen: Seen, now: Now) -> Work[None]:
        """The preview never waits for the table or the disk."""
        tower = self.towers.all[seen.id]
        is_news = tower.reading != seen.reading
        verdict = tower.see(seen, now.ms)
        if is_news:
            self.lesson.note_activity(seen.id, now)
            yield Show(seen.id)
        if self._is_in_game(seen.id):
            yield Begin(self.play.lane, partial(self.play.see, seen.id, seen.reading, verdict))
        elif self.lesson.is_concerned_by(seen.id, seen.reading, verdict):
            work = partial(self.lesson.hear_tower, seen.id, seen.reading, verdict)
            yield Begin(self.lesson.lane, work)
        if seen.new_presses:
            yield from self.workshop.hear_press(seen.id)
        elif is_news and seen.reading.settled:
            yield from self.workshop.hear_change(seen.id)

    def _use_the_right_discs(self, now: Now) -> Work[None]:
        for key, tower in self.towers.all.items():
            if len(tower.hello.sets) > 1 and not self.workshop.is_at(key):
                wanted = "colours" if self._is_in_game(key) else self.lesson.discs_for(key, now)
                yield from self.towers.use_discs(key, wanted, now)

    def _leave_other_screens(self, used: Part) -> None:
        """The host shows a game, a calibration or a check. Only a check can interrupt a game."""
        if self.play.is_under_way or used is self.checkup:
            self.workshop.leave()
        if self.play.is_running or used is self.workshop:
            self.checkup.leave()

    def _follow_steps(self) -> None:
        situations: dict[Hashable, object] = {}
        for part in self._parts.values():
            situations |= part.situations()
        self.steps.follow(situations)

    def _has_game(self) -> bool:
        return self.play.table is not None

    def _is_in_game(self, tower_id: str) -> bool:
        return self.play.uses(tower_id)

    def _is_taken(self, tower_id: str) -> bool:
        """Its discs and its button are then no pupil's answer."""
        return self._is_in_game(tower_id) or self.workshop.is_calibrating(tower_id)

    def _after_restore(self, now: Now) -> Work[None]:
        self.play.best_times = yield from LoadBestTimes()
        yield from self.family.open()
        yield from self.lesson.open()
        yield from self.lesson.make_choices_its_own()
        yield from self.team.open(now)
        yield from self.desk.open()
        yield from self.care.open(now)
