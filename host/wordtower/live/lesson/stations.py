"""All the stations: their towers, their pupils, and keeping them in step with the store."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, replace
from functools import lru_cache, partial
from random import Random
from typing import Any

from pydantic import TypeAdapter

from wordtower.errors import Refusal
from wordtower.link.names import board_id
from wordtower.link.reading import Reading
from wordtower.live import commands, views
from wordtower.live.effects import Begin, Compute, Load, LoadSchool, Now, Save, Show, Work
from wordtower.live.family import Family
from wordtower.live.lesson.histories import Histories
from wordtower.live.lesson.station import SIDE_BY_SIDE, Rules, Station
from wordtower.live.part import Part, Situations, Who
from wordtower.live.towers import Towers
from wordtower.phonics.patterns import patterns
from wordtower.spelling.model import Answer, Pupil, School
from wordtower.spelling.tasks import History, Plan, Task
from wordtower.spelling.turn import Turn
from wordtower.spelling.ways import Kit
from wordtower.words.card import Card
from wordtower.words.choices import Choices

MAX_TABLETS = 40
_TOWER_KEPT_MS = 10 * 60_000  # for a pupil whose screen has gone in the middle of a turn
_AT_THE_HOST = {key: Station(key) for key in range(1, SIDE_BY_SIDE + 1)}


class Lesson(Part):
    lane = "lesson"

    whole_school: School
    school: School  # with only the class that has the stations

    def __init__(
        self, towers: Towers, family: Family, is_taken: Callable[[str], bool], random: Random
    ) -> None:
        self._random = random
        self.towers, self._family, self._is_taken = towers, family, is_taken
        self.all = dict(_AT_THE_HOST)
        self.online: set[int] = set()
        self.paused = False
        self.calls_pupils = True  # whether a station that is free says who is next
        self.wants_a_tower: int | None = None
        self.press_refused: dict[str, bool] = {}  # by tower
        self.began_ms: dict[int, int] = {}
        self.changes = 0  # how often the class or its answers have changed
        self.mute: set[int] = set()  # stations whose device has no voice
        self.histories = Histories()
        self._class_id = 0
        self._choices: Choices | None = None
        self._active_ms: dict[int, int] = {}
        self._last_called_ms: dict[int, int] = {}

    def open(self, card: Card | None = None, language: str | None = None) -> Work[None]:
        """Devices and turns are stored apart: a restore keeps the first, but ends the second."""
        school, stored = (yield from LoadSchool()), (yield from Load("lesson_words"))
        rows = [*(yield from Load("stations", [])), *(yield from Load("turns", []))]
        state = yield from Load("stations_state", {})
        own = None if stored is None else Choices.from_store(stored)
        self._choices = own and own.outranked_by(card, language)
        stations = TypeAdapter(list[Station]).validate_python(rows) if rows else []
        self.all = _AT_THE_HOST | {station.id: station for station in _without_twins(stations)}
        self.paused, self._class_id = (
            state.get("paused", False),
            (yield from Load("class_taught", 0)),
        )
        self.histories.forget()
        if state.get("letters", self.choices.card.letters) != self.choices.card.letters:
            self.all = _signed_out(self.all)
        self._use(school)

    @property
    def choices(self) -> Choices:
        """Until somebody has a class to look after, they are the family's."""
        return self._choices or self._family.choices

    def make_choices_its_own(self) -> Work[None]:
        if not self._choices:
            choices = self.choices
            yield Save({"lesson_words": choices.stored})
            self._choices = self._choices or choices

    def choose(self, choices: Choices) -> Work[None]:
        """A word that was begun with one card is never marked with another."""
        stations = self.all if choices.card == self.choices.card else _signed_out(self.all)
        yield Save({"lesson_words": choices.stored, **self._rows(stations, choices, self.paused)})
        self.all, self._choices = stations, choices
        yield Show()

    def reload(self) -> Work[None]:
        """Call this after any change to the school."""
        self._use((yield from LoadSchool()))
        yield from self.prepare()
        yield Show()

    def teach(self, class_id: int) -> Work[None]:
        """The other class's turns end."""
        if class_id != self.school.only_class.id:
            stations = _signed_out(self.all)
            yield Save(
                {"class_taught": class_id, **self._rows(stations, self.choices, self.paused)}
            )
            self.all, self._class_id = stations, class_id
            yield from self.reload()

    def prepare(self) -> Work[None]:
        """Read the pupils' histories now, so that no answer waits for that."""
        if self.online:
            yield Begin("histories", self._prepare)

    def _prepare(self, now: Now) -> Work[None]:
        yield Compute(partial(patterns, "night", "nite", self.choices.language))  # loads its data
        yield from self.histories.load_all(self.school.pupils)

    def get_ready_for(self, command: commands.Message) -> Work[None]:
        if isinstance(command, commands.SignIn) and command.pupil in self.school.pupils:
            yield from self.histories.of(command.pupil)

    def set_paused(self, paused: bool) -> Work[None]:
        yield Save(self._rows(self.all, self.choices, paused))
        self.paused = paused
        self._active_ms.clear()
        yield Show()

    def set_online(self, stations: set[int]) -> None:
        self.online = stations
        if self.wants_a_tower not in stations:
            self.wants_a_tower = None

    def rules(self, now: Now) -> Rules:
        return Rules(self.school, self.choices, now.today, self._kit_at)

    def situations(self) -> Situations:
        return {("station", key): station.situation for key, station in self.all.items()}

    def has_a_tablet_in_a_turn(self) -> bool:
        return any(each.is_tablet and each.is_spelling for each in self.all.values())

    def stations_on(self, device: str) -> list[int]:
        return [key for key, each in self.all.items() if device and each.token_digest == device]

    def stations_of(self, who: Who) -> list[int]:
        return list(range(1, who.side_by_side + 1)) if who.is_host else self.stations_on(who.device)

    def busy_pupils(self, but_at: int) -> set[int | None]:
        stations = (self.all[key] for key in self.online - {but_at} if key in self.all)
        return {station.pupil_id for station in stations if station.is_spelling}

    def idle_ms(self, station: Station, now: Now) -> int:
        return now.ms - self._active_ms.setdefault(station.id, now.ms)

    def add_tablet(self, device: str) -> Work[None]:
        """A device has one station. When all are taken, one whose tablet has gone is given up."""
        if self.stations_on(device):
            return
        numbers = range(SIDE_BY_SIDE + 1, SIDE_BY_SIDE + 1 + MAX_TABLETS)
        free = [key for key in numbers if key not in self.all or key not in self.online]
        if not free:
            raise Refusal("no_station_left", most=MAX_TABLETS)
        known = {key: self.all[key] for key in free if key in self.all}
        key = min(free, key=lambda key: (key in known, key in known and known[key].is_spelling))
        yield from self._save({**self.all, key: Station(key, device)})

    def remove(self, station_id: int) -> Work[None]:
        rest = {key: each for key, each in self.all.items() if key != station_id}
        yield from self._save(_AT_THE_HOST | rest)

    def sign_out(self, pupil_id: int) -> Work[None]:
        theirs = {key: each for key, each in self.all.items() if each.pupil_id == pupil_id}
        yield from self._save(self.all | _signed_out(theirs))

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        if isinstance(command, commands.CanSpeak):
            own = self.stations_of(who)
            self.mute = self.mute - {*own} if command.has_voice else self.mute | {*own}
            yield from self.prepare()
            yield Show()
            return None
        assert isinstance(command, commands.StationCommand)
        station, answer = self.all[command.station], None
        if self.paused and not isinstance(command, commands.DraftAnswer):
            raise Refusal("lesson_paused")
        match command:
            case commands.SignIn():
                station = yield from self._sign_in(station, command.pupil, command.activity, now)
            case commands.CallNext():
                station = replace(station.signed_out(), called=self._next_pupil(station, now))
            case commands.Pair():
                if command.on or self.wants_a_tower == station.id:
                    self.wants_a_tower = station.id if command.on else None
                yield Show()
            case commands.Check() if self.rules(now).uses_tower(station):
                if not self._is_taken(station.tower):
                    self.towers.press_twin(station.tower, now.ms)
            case _:
                station, answer = self.rules(now).obey(station, command)
        yield from self._change(station, answer, now)
        return None

    # Its towers

    def station_at(self, tower_id: str) -> Station | None:
        return next((each for each in self.all.values() if each.tower == tower_id), None)

    def holds(self, tower_id: str, now: Now) -> bool:
        """Whether a station is using this tower."""
        if not (station := self.station_at(tower_id)):
            return False
        is_away_briefly = station.is_spelling and self.idle_ms(station, now) < _TOWER_KEPT_MS
        return station.id in self.online or is_away_briefly

    def is_answered_at(self, tower_id: str, now: Now) -> bool:
        """Whether a pupil is in the middle of a turn at this tower."""
        station = self.station_at(tower_id)
        return station is not None and station.is_spelling and self.holds(tower_id, now)

    def discs_for(self, tower_id: str, now: Now) -> str:
        """The set that a pupil needs this tower to read, if any."""
        station, rules = self.station_at(tower_id), self.rules(now)
        if station and station.turn and self.is_answered_at(tower_id, now):
            return rules.way(station, station.turn).discs if rules.uses_tower(station) else ""
        return ""

    def _kit_at(self, station: Station) -> Kit | None:
        """After a restart, a tower that is not back yet is trusted to have what its turn needs."""
        if tower := self.towers.all.get(station.tower):
            return tower.kit
        return Kit(has_letters=True) if station.tower else None

    def tower_state(self, station: Station) -> views.TowerState:
        if not station.tower:
            return "none"
        if self._is_taken(station.tower):
            return "in_game"
        tower = self.towers.all.get(station.tower)
        return "present" if tower and tower.present else "away"

    def pretend_tower(self, station: Station) -> str | None:
        """The emulated tower that this station may work: its own or, to pair with, a free one."""
        if self.wants_a_tower != station.id:
            is_usable = self.tower_state(station) == "present"
            return station.tower if is_usable and station.tower in self.towers.emulated else None
        taken = {each.tower for each in self.all.values() if each.id in self.online}
        usable = (key for key in self.towers.usable() if key in self.towers.emulated - taken)
        return next((key for key in usable if not self._is_taken(key)), None)

    def towers_of(self, station_ids: Iterable[int]) -> list[str]:
        stations = [self.all[key] for key in station_ids]
        towers = (self.pretend_tower(station) or station.tower for station in stations)
        return [tower for tower in towers if tower]

    def note_activity(self, tower_id: str, now: Now) -> None:
        if station := self.station_at(tower_id):
            self._active_ms[station.id] = now.ms

    def is_concerned_by(self, tower_id: str, reading: Reading, verdict: str) -> bool:
        """Most lines are previews, which need no turn in the lane."""
        station = self.station_at(tower_id)
        is_emptied = station is not None and station.must_empty and reading.stack == ()
        return bool(self.online and (verdict or is_emptied)) and not self._is_taken(tower_id)

    def hear_tower(self, tower_id: str, reading: Reading, verdict: str, now: Now) -> Work[None]:
        """`verdict` is what `LockIn` made of the button."""
        pressed, station = verdict == "lock", self.station_at(tower_id)
        if verdict:
            self.press_refused[tower_id] = not pressed
            yield Show(tower_id)
        if pressed and (taker := self._taker_from(station)):
            yield from self.give_tower(tower_id, taker)
        elif not station or station.id not in self.online or self.paused:
            return
        elif not pressed:
            yield from self._change(self.rules(now).seeing(station, reading), None, now)
        elif station.turn and station.is_spelling:
            yield from self._change(*self.rules(now).press(station, station.turn, reading), now)
        elif station.called:
            signed_in = yield from self._sign_in(station, station.called, None, now)
            yield from self._change(signed_in, None, now)

    def give_tower(self, tower_id: str, taker: int) -> Work[None]:
        holder = self.station_at(tower_id)
        freed = {holder.id: replace(holder, tower="")} if holder else {}
        paired = replace(self.all[taker], tower=tower_id, must_empty=True)
        yield from self._save({**self.all, **freed, taker: paired})
        self.wants_a_tower = None
        yield Show()

    def _taker_from(self, holder: Station | None) -> int | None:
        """The station that a pressed tower goes to. A pupil's answer never gives it away."""
        is_online = holder is not None and holder.id in self.online
        is_answering = holder is not None and holder.is_spelling
        if self.wants_a_tower:
            return None if is_online and is_answering else self.wants_a_tower
        if is_online or is_answering:
            return None
        return next((key for key in sorted(self.online) if not self.all[key].tower), None)

    # Its pupils

    def _sign_in(
        self, station: Station, pupil_id: int, activity: str | None, now: Now
    ) -> Work[Station]:
        pupil = self.school.pupils.get(pupil_id)
        if not pupil or station.is_spelling:
            return station
        if pupil_id in self.busy_pupils(but_at=station.id):
            raise Refusal("at_another_station", pupil=pupil.name)
        plan = self._plan_of(pupil, (yield from self.histories.of(pupil_id)), now)
        yield from self.prepare()
        menu = tuple(plan.activities())
        chosen = menu[0] if len(menu) == 1 else activity
        station = replace(station.signed_out(), pupil_id=pupil_id, menu=menu)
        if chosen and chosen in menu:
            kit = self._kit_at(station)
            random = Random(self._random.getrandbits(64))
            if not (tasks := (yield from Compute(partial(plan.tasks, chosen, kit, random)))):
                raise Refusal("teach_no_chain")
            station = replace(station, turn=Turn.begin(pupil_id, chosen, tuple(tasks)))
        self._last_called_ms[pupil_id] = self.began_ms[station.id] = now.ms
        return station

    def _plan_of(self, pupil: Pupil, history: History, now: Now) -> Plan:
        return Plan(pupil, self.school, history, self.choices, now.today)

    def _next_pupil(self, station: Station, now: Now) -> int | None:
        """Whoever has work left and has waited longest."""
        if not self.calls_pupils:
            return None
        taken = self.busy_pupils(but_at=station.id) | {station.pupil_id}
        taken |= {each.called for each in self.all.values() if each.id in self.online}
        waiting = [pupil for pupil in self.school.pupils.values() if pupil.id not in taken]
        for pupil in sorted(waiting, key=lambda each: self._last_called_ms.get(each.id, -1)):
            if self._plan_of(pupil, self.histories.as_far_as_read(pupil.id), now).activities():
                self._last_called_ms[pupil.id] = now.ms
                return pupil.id
        return None

    # Keeping them

    def _change(self, station: Station, answer: Answer | None, now: Now) -> Work[None]:
        before, tower = self.all[station.id], self.towers.all.get(station.tower)
        if tower and tower.present and tower.reading and not self.paused:
            station = self.rules(now).seeing(station, tower.reading)  # it may be empty already
        if answer and answer.test_id and before.turn and station.turn:
            history = yield from self.histories.of(answer.pupil_id)
            plan = self._plan_of(self.school.pupils[answer.pupil_id], history, now)
            if plan.is_placed_by(answer, before.turn.task):
                station = replace(station, turn=station.turn.cut_short())
        if station.word_in_hand != before.word_in_hand:
            station = station.afresh()
        if before.is_spelling and station.turn and station.turn.phase == "done":
            station = replace(station, called=self._next_pupil(station, now))
        if station == before:
            return
        # A pupil who has walked away from a closed station now spells here, and only here.
        left = {
            key: each.signed_out()
            for key, each in self.all.items()
            if station.pupil_id and each.pupil_id == station.pupil_id
        }
        self._active_ms[station.id] = now.ms
        yield from self._save({**self.all, **left, station.id: station}, answer)

    def _save(self, stations: dict[int, Station], answer: Answer | None = None) -> Work[None]:
        """An answer and the step past it are one transaction, so a crash cannot count it twice."""
        yield Save(self._rows(stations, self.choices, self.paused), [answer] if answer else [])
        before, self.all = self.all, stations
        if answer:
            self.histories.add(answer)
            self.changes += 1
        self.online &= stations.keys()
        if _seating(stations) != _seating(before):
            yield Show()  # every station shows who is busy
        for key, station in stations.items():
            if station is not before.get(key):
                yield Show(key)

    def _rows(
        self, stations: Mapping[int, Station], choices: Choices, paused: bool
    ) -> dict[str, object]:
        return {
            "stations": [_fields(station) for station in _signed_out(stations).values()],
            "turns": [_fields(station) for station in stations.values()],
            "stations_state": {"paused": paused, "letters": choices.card.letters},
        }

    def _use(self, whole_school: School) -> None:
        """End the turns whose pupil, words or assignment the teacher has taken away."""
        school = whole_school.of(self._class_id)
        chains = {each.id for each in school.assignments if each.activity == "chain"}
        assigned = {None, *(each.id for each in school.assignments)}

        def is_asked(task: Task) -> bool:
            words = school.words_of(task.list_id, task.assignment_id)
            is_listed = task.assignment_id in chains or any(
                each.text == task.word for each in words
            )
            return task.assignment_id in assigned and is_listed

        def stands(station: Station) -> bool:
            pupils = {station.pupil_id, station.called} - {None}
            tasks = station.turn.tasks if station.turn else ()
            return pupils <= school.pupils.keys() and all(map(is_asked, tasks))

        self.all = {
            key: each if stands(each) else each.signed_out() for key, each in self.all.items()
        }
        self.whole_school, self.school = whole_school, school
        self.changes += 1


@lru_cache(maxsize=256)  # of a whole class's stations, one has changed
def _fields(station: Station) -> dict[str, Any]:
    return asdict(station)


def _without_twins(stations: list[Station]) -> list[Station]:
    """Boards with one id are named in the order in which they answer, so they are paired anew."""
    repeated = {board_id(each.tower) for each in stations if each.tower != board_id(each.tower)}
    return [each.unpaired() if board_id(each.tower) in repeated else each for each in stations]


def _signed_out(stations: Mapping[int, Station]) -> dict[int, Station]:
    return {key: station.signed_out() for key, station in stations.items()}


def _seating(stations: Mapping[int, Station]) -> dict[int, int | None]:
    return {key: each.pupil_id if each.is_spelling else None for key, each in stations.items()}
