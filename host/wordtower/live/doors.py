"""Who on the network is let in. Phones and tablets have a door each, with a code of its own."""

import hmac
from collections import Counter, deque
from dataclasses import dataclass, replace
from random import Random

from wordtower.errors import Refusal
from wordtower.games.setup import MAX_NAME_CHARACTERS, is_among, is_same_name
from wordtower.live import commands, views
from wordtower.live.effects import Listen, Load, Now, Save, Show, Work
from wordtower.live.lesson.stations import Lesson
from wordtower.live.part import Part, Who
from wordtower.live.qr import qr_code
from wordtower.live.table.play import Play

MAX_SEATS = 8
MOST_PAGES_A_DEVICE = 4
_MOST_STRANGERS_AN_ADDRESS = 8
_WINDOW_MS = 60_000
_WRONG_CODES_EACH = 5
_WRONG_CODES_IN_ALL = 40  # at this rate, guessing six digits takes over a week on average


@dataclass(frozen=True)
class Door:
    code: str
    is_open: bool = False
    opened_on: str = ""  # a restart on that day finds it open; a later one only if it is in use


class Doors(Part):
    lane = Lesson.lane

    def __init__(self, play: Play, lesson: Lesson, random: Random) -> None:
        self._play, self._lesson, self._random = play, lesson, random
        self._wrong: deque[tuple[int, str]] = deque()
        self._pages: set[Who] = set()
        self.urls: list[str] = []

    def open(self, now: Now, *, lan: bool) -> Work[None]:
        self._seats: dict[str, str] = yield from Load("seats", {})  # names, by device
        stored = yield from Load("doors", {})
        players = self._play.players

        def door(name: str, in_use: bool) -> Door:
            # Database 2 stored no doors, so there it is enough that one is in use.
            door = Door(**stored[name]) if name in stored else Door(self._new_code(), is_open=True)
            stays = in_use or door.opened_on == str(now.today)
            return door if stays else Door(self._new_code())

        self.phones = door("phones", any(name in players for name in self.seats))
        self.tablets = door("tablets", self._lesson.has_a_tablet_in_a_turn())
        if self._seats and not self.phones.is_open:
            yield from self._change(seats={})
        if lan:  # the terminal shows one code
            code = (self.tablets if self.tablets.is_open else self.phones).code
            self.phones = replace(self.phones, code=code, is_open=True)
            yield from self._change(tablets=replace(self.tablets, code=code, is_open=True))
        elif self.is_open:
            self.urls = yield from Listen(True)

    @property
    def is_open(self) -> bool:
        return self.phones.is_open or self.tablets.is_open

    @property
    def seats(self) -> list[str]:
        return [self._as_listed(name) for name in self._seats.values()]

    @property
    def awake_seats(self) -> list[str]:
        devices = {who.device for who in self._pages if self.seat_of(who)}
        return [self._as_listed(name) for device, name in self._seats.items() if device in devices]

    def seat_of(self, who: Who) -> str | None:
        is_phone = who.screen == "table" and not who.is_host and self.phones.is_open
        name = self._seats.get(who.device) if is_phone else None
        return name and self._as_listed(name)

    def stations_of(self, who: Who) -> list[int]:
        is_let_in = who.screen == "stations" and (who.is_host or self.tablets.is_open)
        return self._lesson.stations_of(who) if is_let_in else []

    def has_room_for(self, who: Who) -> bool:
        """Nobody on the network may hold pages without end."""
        guests = [page for page in self._pages if not page.is_host]
        strangers = [page for page in guests if not (self.seat_of(page) or self.stations_of(page))]
        if who.is_host or self.seat_of(who) or self.stations_of(who):
            strangers = []
        return (
            sum(page.device == who.device for page in guests) < MOST_PAGES_A_DEVICE
            and sum(page.address == who.address for page in strangers) < _MOST_STRANGERS_AN_ADDRESS
        )

    def arrive(self, who: Who) -> None:
        self._pages.add(who)
        self._count_stations()

    def depart(self, who: Who) -> None:
        self._pages.discard(who)
        self._count_stations()

    def invitation(self, door: Door, page: str = "") -> views.Invitation | None:
        if not door.is_open:
            return None
        urls = [f"{url}{page}" for url in self.urls]
        return {"urls": urls, "code": door.code, **qr_code(f"{urls[0]}#{door.code}")}

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        match command:
            case commands.Join() if who.screen == "stations" and not who.is_host:
                self._check_code(self.tablets, command.code, who, now)
                yield from self._lesson.add_tablet(who.device)
            case commands.Join() if who.screen == "table" and not who.is_host:
                self._check_code(self.phones, command.code, who, now)
                if command.name is None:
                    return views.FreeSeats(free=self._free_seats())
                yield from self._change(seats=self._seated(who, command.name))
            case commands.Leave():
                yield from self._change(seats=self._without(command.player))
            case commands.Revoke():  # with the old code, it could simply join again
                phones = replace(self.phones, code=self._new_code())
                yield from self._change(phones=phones, seats=self._without(command.player))
            case commands.Phones():
                phones = self._switched(self.phones, command.on, now)
                yield from self._change(phones=phones, seats=self._seats if command.on else {})
            case commands.Tablets():
                yield from self._change(tablets=self._switched(self.tablets, command.on, now))
            case commands.RemoveStation():
                yield from self._lesson.remove(command.station)
                yield from self._change(tablets=replace(self.tablets, code=self._new_code()))
            case _:
                raise Refusal("bad_message")
        self._count_stations()
        yield Show()
        return None

    def _count_stations(self) -> None:
        self._lesson.set_online({key for who in self._pages for key in self.stations_of(who)})

    def _new_code(self) -> str:
        return f"{self._random.randrange(10**6):06}"

    def _switched(self, door: Door, on: bool, now: Now) -> Door:
        return Door(door.code, True, str(now.today)) if on else Door(self._new_code())

    def _check_code(self, door: Door, code: str, who: Who, now: Now) -> None:
        """Too many wrong codes hold up new joins for a minute. Nobody who has joined notices."""
        while self._wrong and now.ms - self._wrong[0][0] > _WINDOW_MS:
            self._wrong.popleft()
        own = Counter(address for _, address in self._wrong)[who.address]
        if own >= _WRONG_CODES_EACH or len(self._wrong) >= _WRONG_CODES_IN_ALL:
            raise Refusal("too_many_tries")
        typed = "".join(code.split()).encode(errors="replace")
        if not (door.is_open and hmac.compare_digest(typed, door.code.encode())):
            self._wrong.append((now.ms, who.address))
            raise Refusal("wrong_code")

    def _as_listed(self, name: str) -> str:
        """The name as the game on the table spells it."""
        players = self._play.table.game.setup.players if self._play.table else ()
        alike = [player for player in players if is_same_name(player, name)]
        return alike[0] if len(alike) == 1 else name

    def _free_seats(self) -> list[str] | None:
        if not self._play.is_under_way:
            return None
        return [name for name in self._play.people if name not in self.seats]

    def _seated(self, who: Who, name: str) -> dict[str, str]:
        """A device has one seat. When all are taken, one whose phone has gone is given up."""
        if not 0 < len(name) <= MAX_NAME_CHARACTERS:
            raise Refusal("name_length", most=MAX_NAME_CHARACTERS)
        if is_same_name(self._seats.get(who.device, ""), name):
            return self._seats
        free, name = self._free_seats(), self._as_listed(name)
        if is_among(name, self.seats) or (free is not None and name not in free):
            raise Refusal("seat_taken", player=name)
        seats = {device: seat for device, seat in self._seats.items() if device != who.device}
        if len(seats) >= MAX_SEATS:
            in_use = {*self.awake_seats, *self._play.players}
            unused = (key for key, seat in seats.items() if self._as_listed(seat) not in in_use)
            gone = next(unused, None)
            if not gone:
                raise Refusal("no_seat_left", most=MAX_SEATS)
            del seats[gone]
        return {**seats, who.device: name}

    def _without(self, name: str) -> dict[str, str]:
        seats = self._seats.items()
        return {device: seat for device, seat in seats if not is_same_name(seat, name)}

    def _change(
        self,
        phones: Door | None = None,
        tablets: Door | None = None,
        seats: dict[str, str] | None = None,
    ) -> Work[None]:
        """The network is opened before a door is, and closed after the last."""
        phones, tablets = phones or self.phones, tablets or self.tablets
        seats = self._seats if seats is None else seats
        if phones.is_open or tablets.is_open:
            self.urls = yield from Listen(True)
        yield Save({"seats": seats, "doors": {"phones": vars(phones), "tablets": vars(tablets)}})
        self.phones, self.tablets, self._seats = phones, tablets, seats
        if not self.is_open:
            yield Listen(False)
