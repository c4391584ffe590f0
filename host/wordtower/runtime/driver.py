"""Runs the live state on one event loop. Each edition adds the effects that it does its own way."""

import asyncio
import contextlib
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine, Iterator
from datetime import date
from functools import partial
from random import SystemRandom
from typing import Any, Protocol, TypeVar

from wordtower.errors import Refusal, WordtowerError, refusal_of
from wordtower.link.events import Event
from wordtower.live import effects
from wordtower.live.commands import Message
from wordtower.live.core import Live
from wordtower.live.effects import Effect, Now, Work
from wordtower.live.part import Who
from wordtower.runtime.news import News
from wordtower.store.adapter import carry_out
from wordtower.store.database import Database, StoreError

FIRST_PAGES_LEAD_S = 2.0  # over the work that it does not need, such as the backup
BACKUP_EVERY_S = 3600.0
WATCH_FOLDER_EVERY_S = 1.0
_TICK_S = 0.1
_GAMES_TICK_S = 0.05

_R = TypeVar("_R")
_log = logging.getLogger(__name__)


def real_time() -> Now:
    return Now(time.monotonic_ns() // 1_000_000, date.today())


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, WordtowerError):
        return refusal_of(error)
    if isinstance(error, MemoryError):
        return Refusal("out_of_memory")
    unexpected = Refusal("unexpected", error=f"{type(error).__name__}: {error}"[:200])
    unexpected.__cause__ = error
    return unexpected


class PretendTowers(Protocol):
    def tell(self, tower_id: str, line: str) -> None: ...


class Driver:
    emulators: PretendTowers

    def __init__(self, database: Database, clock: Callable[[], Now] = real_time) -> None:
        self.database, self.clock = database, clock
        self.live = Live(SystemRandom())
        self.news = News(self.live, clock)
        self._lanes: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._chores: set[asyncio.Task[None]] = set()
        self._logged = ""
        self.lock_folder_again: Callable[[], None] = lambda: None
        database.on_outcome = self._hear_of_save

    async def begin_chores(self, emulated: int) -> None:
        await self.run(None, partial(self.live.start_emulators, emulated))
        self._spawn(self._keep_time())
        self._spawn(self._catch_up())
        self._spawn(self._keep_watching_the_folder())

    async def handle(self, command: Message, who: Who) -> object:
        await self.run(None, partial(self.live.get_ready_for, command))
        return await self.run(self.live.lane_of(command), partial(self.live.handle, command, who))

    async def run(self, lane: str | None, begin: Callable[[Now], Work[_R]]) -> _R:
        async with self._lanes[lane] if lane else contextlib.nullcontext():
            work = self.live.watched(begin(self.clock()))
            try:
                effect = next(work)
                while True:
                    try:
                        result = await self._carry_out(effect)
                    except Exception as error:
                        if not isinstance(error, WordtowerError):
                            _log.exception("%s failed", type(effect).__name__)
                        effect = work.throw(_as_refusal(error))
                    else:
                        effect = work.send(result)
            except StopIteration as stop:
                finished: _R = stop.value
                return finished

    def run_at_once(self, work: Work[None]) -> None:
        """For work that waits for nothing."""
        for effect in self.live.watched(work):
            self._carry_out_at_once(effect)

    def _carry_out_at_once(self, effect: Effect[Any]) -> None:
        match effect:
            case effects.Show():
                self.news.announce(effect.about)
            case effects.Begin():
                self._spawn(self.run(effect.lane, effect.work))
            case effects.TellEmulator():
                self.emulators.tell(effect.tower, effect.line)
            case _:
                raise TypeError(f"{effect} must be waited for")

    async def _carry_out(self, effect: Effect[Any]) -> object:
        match effect:
            case effects.Stored():
                return await self.database.run(carry_out, self.database.path.parent, effect)
            case effects.PutDataBack():
                await self._put_data_back(effect.today)
                self._spawn(self._back_up())  # the backups may have gone too
                return None
            case effects.InLane():
                return await self.run(effect.lane, effect.work)
        self._carry_out_at_once(effect)
        return None

    def _hear(self, event: Event) -> None:
        with self._telling_of_failure():
            self.run_at_once(self.live.hear(event, self.clock()))

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_GAMES_TICK_S if self.live.play.is_under_way else _TICK_S)
            with self._telling_of_failure():
                self.run_at_once(self.live.tick(self.clock()))

    async def _catch_up(self) -> None:
        await asyncio.sleep(FIRST_PAGES_LEAD_S)
        self._spawn(self.run(self.live.family.lane, self.live.family.prepare))
        self._spawn(self.run(None, self.live.care.compress_old_voices))
        self._spawn(self._keep_backing_up())

    async def _keep_backing_up(self) -> None:
        while True:
            await self._back_up()
            await asyncio.sleep(BACKUP_EVERY_S)

    async def _back_up(self) -> None:
        failure = None
        try:
            if self.database.is_in_place():
                await self.run(self.live.care.lane, self.live.care.back_up)
        except Exception as error:
            failure = _as_refusal(error)
        self.live.alarm.hear_of_backup(failure)
        self._tell_of_alarm()

    async def _keep_watching_the_folder(self) -> None:
        while True:
            await asyncio.sleep(WATCH_FOLDER_EVERY_S)
            with self._telling_of_failure():
                self._look_at_the_folder()

    def _look_at_the_folder(self) -> None:
        gone = StoreError("store_moved", path=str(self.database.path))
        self.live.alarm.data_gone = None if self.database.is_in_place() else gone
        self._tell_of_alarm()

    async def _put_data_back(self, today: date) -> None:
        if not self.database.is_in_place():
            await asyncio.to_thread(self.lock_folder_again)
            await self.database.put_back(today)
        self._look_at_the_folder()

    def _hear_of_save(self, failure: StoreError | None) -> None:
        self.live.alarm.hear_of_save(failure, self.clock().ms)
        self._tell_of_alarm()

    def _tell_of_alarm(self) -> None:
        cause = self.live.alarm.cause(self.clock().ms)
        if (text := str(cause or "")) != self._logged:
            self._logged = text
            if cause:
                _log.error(text, exc_info=cause.__cause__ if cause.code == "unexpected" else None)
            self.news.announce()

    @contextlib.contextmanager
    def _telling_of_failure(self) -> Iterator[None]:
        """For work that nobody is waiting for."""
        try:
            yield
        except Exception as error:
            if not (isinstance(error, StoreError) and self._logged):  # or it has heard already
                self.live.alarm.sound(_as_refusal(error), self.clock().ms)
                self._tell_of_alarm()

    def _spawn(self, work: Coroutine[object, object, None]) -> None:
        async def guarded() -> None:
            with self._telling_of_failure():
                await work

        chore = asyncio.create_task(guarded())
        self._chores.add(chore)
        chore.add_done_callback(self._chores.discard)
        chore.add_done_callback(lambda _: work.close())  # in case it was cancelled before it began
