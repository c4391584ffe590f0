"""Processes that work for the host, so that nothing heavy holds up a buzzer or a preview."""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import partial
from multiprocessing.shared_memory import ShareableList
from typing import TypeVar

from wordtower.errors import Refusal

_T = TypeVar("_T")
_PROGRESS_EVERY_S = 0.25


class Workers:
    """They start when first needed, and give their memory back after a while without work."""

    def __init__(self, most: int, rest_after_s: float, niceness: int = 0) -> None:
        self._most, self._rest_after_s, self._niceness = most, rest_after_s, niceness
        self._pool: ProcessPoolExecutor | None = None
        self._resting: asyncio.TimerHandle | None = None

    async def run(self, function: Callable[[], _T]) -> _T:
        """The function and its result must be picklable."""
        if self._resting:
            self._resting.cancel()
        self._resting = asyncio.get_running_loop().call_later(self._rest_after_s, self.rest)
        try:
            try:
                working = await self._hand_over(function)
            except BrokenProcessPool:  # a worker has died since the last work
                self.rest()
                working = await self._hand_over(function)
            return await asyncio.wrap_future(working)
        except (BrokenProcessPool, OSError):
            self.rest()
            raise Refusal("out_of_memory") from None

    async def run_with_progress(
        self, function: Callable[[Callable[[int], None]], _T], hear: Callable[[int], None]
    ) -> _T:
        """The function is given another, to tell its progress with. `hear` gets the latest."""
        progress = ShareableList([0])
        working = asyncio.ensure_future(self.run(partial(_telling, function, progress)))
        try:
            while not (await asyncio.wait([working], timeout=_PROGRESS_EVERY_S))[0]:
                hear(progress[0])
            return working.result()
        finally:
            working.cancel()
            progress.shm.close()
            progress.shm.unlink()

    @property
    def are_started(self) -> bool:
        return self._pool is not None

    def rest(self) -> None:
        """Work that has been handed over is still finished."""
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None

    async def _hand_over(self, function: Callable[[], _T]) -> Future[_T]:
        spawn = multiprocessing.get_context("spawn")
        self._pool = self._pool or ProcessPoolExecutor(
            self._most, spawn, begin_worker, (self._niceness,)
        )
        return await asyncio.to_thread(self._pool.submit, function)


def _telling(function: Callable[[Callable[[int], None]], _T], progress: ShareableList[int]) -> _T:
    with closing(progress.shm):
        return function(partial(progress.__setitem__, 0))


def begin_worker(niceness: int) -> None:
    """Ctrl-C is the host's to handle, and a killed host must leave no process behind."""

    def end_with_the_host() -> None:
        if host := multiprocessing.parent_process():
            host.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_host, daemon=True).start()
    gc.set_threshold(100_000)  # the work makes many objects and few cycles
    if sys.platform != "win32":
        os.nice(niceness)
