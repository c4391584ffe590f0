"""The installed edition: carries out effects with threads, processes and serial ports."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from wordtower.errors import Refusal
from wordtower.link.events import Event
from wordtower.live import effects
from wordtower.live.effects import Effect, Now
from wordtower.ports.hub import Hub
from wordtower.ports.port import Port
from wordtower.runtime import boards, pictures, reporting
from wordtower.runtime.driver import Driver, real_time
from wordtower.runtime.emulators import Emulators
from wordtower.runtime.workers import Workers
from wordtower.store.adapter import carry_out
from wordtower.store.database import Database
from wordtower.store.long_reads import read_separately
from wordtower.words.card import Card

__all__ = ["Host", "real_time"]

_R = TypeVar("_R")


async def _finishing(function: Callable[..., _R], *arguments: object) -> _R:
    """In a thread. That cannot be cancelled, so its lane is not given up before it has ended."""
    working = asyncio.ensure_future(asyncio.to_thread(function, *arguments))
    try:
        return await asyncio.shield(working)
    except asyncio.CancelledError:
        await asyncio.gather(working, return_exceptions=True)
        raise


class Host(Driver):
    """`listen` opens the host to the network or closes it, and returns its addresses there."""

    emulators: Emulators

    def __init__(
        self,
        database: Database,
        listen: Callable[[bool], Awaitable[list[str]]],
        clock: Callable[[], Now] = real_time,
    ) -> None:
        super().__init__(database, clock)
        self._listen = listen
        self.hub = Hub(self._hear_from_thread)
        self.emulators = Emulators(self.hub)
        self._thinker = Workers(1, rest_after_s=600)
        self._printers = Workers(2, rest_after_s=120, niceness=10)

    async def open(self, card: Card | None, language: str | None, *, lan: bool) -> None:
        await self.run(None, partial(self.live.open, card=card, language=language, lan=lan))

    @contextlib.asynccontextmanager
    async def running(self, ports: Sequence[Port], emulated: int) -> AsyncIterator[None]:
        self._loop = asyncio.get_running_loop()
        self.hub.start(ports)
        try:
            await self.begin_chores(emulated)
            yield
        finally:
            for chore in self._chores:
                chore.cancel()
            self.hub.close()
            self.emulators.close()
            self._thinker.rest()
            self._printers.rest()
            # A lesson may be shorter than an hour. If this fails, the next start tries, and tells.
            with self._telling_of_failure():
                await self._put_data_back(self.clock().today)  # or its last copy would go now
                await self._back_up()

    async def _carry_out(self, effect: Effect[Any]) -> object:
        path = self.database.path
        match effect:
            case effects.LongRead() if self.database.is_in_place():
                # With results on show, a report may follow.
                if isinstance(effect, effects.LoadTallies) and not self._printers.are_started:
                    self._spawn(self._printers.run(reporting.load_writers))
                return await _finishing(read_separately, path, carry_out, path.parent, effect)
            case effects.Compute(where="thread"):
                return await asyncio.to_thread(effect.function)
            case effects.Compute():
                return await self._printers.run(effect.function)
            case effects.Think():
                try:
                    return await self._thinker.run(effect.function)
                except Refusal:  # a game with a stutter is better than one that waits for ever
                    return await asyncio.to_thread(effect.function)
            case effects.MakeReport():
                printing = partial(reporting.printed, effect, path)
                try:
                    return await self._printers.run_with_progress(printing, self._hear_of_report)
                finally:
                    self._hear_of_report(None)
            case effects.MakeSheet() | effects.MakeWorksheet():
                return await self._printers.run(partial(reporting.printed, effect, path))
            case effects.OfBoard():
                return await asyncio.to_thread(boards.carry_out, self.hub, effect)
            case effects.FindCodes():
                return await asyncio.to_thread(pictures.find_codes, effect)
            case effects.Listen():
                return await self._listen(effect.on)
            case effects.StartEmulator():
                if tower_id := self.emulators.launch(effect.tower):
                    self._spawn(asyncio.to_thread(self.emulators.connect, tower_id))
                return tower_id
        return await super()._carry_out(effect)

    def _hear_of_report(self, percent: int | None) -> None:
        self.run_at_once(self.live.desk.hear_of_report(percent))

    def _hear_from_thread(self, event: Event) -> None:
        self._loop.call_soon_threadsafe(self._hear, event)
