"""Reading a tower from a program."""

import asyncio
import contextlib
import threading
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field, replace
from typing import Self

from wordtower._api.backlog import MOST_UNREAD, Backlog
from wordtower.link.events import Connected, Event, Lost, Seen, Trouble
from wordtower.link.lock_in import LockIn
from wordtower.link.reading import Reading
from wordtower.ports.hub import PATIENCE_S, Hub, find_picos, one_tower
from wordtower.ports.upkeep import Upkeep, restore
from wordtower.words.colours import COLOURS
from wordtower.words.public_card import Card

_WAKE_S = 0.2


@dataclass(frozen=True)
class State:
    """The tower at one moment."""

    slots: tuple[str, ...]
    """From the top: a colour, a letter, "empty", "unsure" or "fault"."""
    colours: tuple[str, ...] | None
    """The discs from the top, or None while the tower cannot be read, or reads letter discs."""
    words: tuple[str, ...]
    """Every valid word, most familiar first."""
    pressed: bool = False
    """The button has just been pressed on this tower, which need not be readable."""
    connected: bool = True
    """False once, when the tower is lost. Its states go on when it returns."""
    letters: str | None = None
    """What letter discs (experimental) spell. None with colours, or while they cannot be read."""
    settled: bool = True
    """False for a preview: the discs have only just moved, and the reading may yet change."""
    time_s: float = field(default_factory=time.monotonic, compare=False)
    """When it reached this computer, by `time.monotonic()`."""


def find_towers() -> list[str]:
    """Return the ports of the towers on USB.

    A board that stays silent for five seconds is no tower. One that cannot be listened to,
    perhaps because a program has it open, is listed: opening it will say what is wrong.
    """
    if not (boards := find_picos()):
        return []
    causes: dict[str, str] = {}
    all_heard = threading.Event()

    def hear(event: Event) -> None:
        if isinstance(event, Connected | Trouble):
            causes.setdefault(event.port, event.cause if isinstance(event, Trouble) else "")
            if causes.keys() >= set(boards):
                all_heard.set()

    with contextlib.closing(Hub(hear)) as hub:
        hub.start([])
        all_heard.wait(PATIENCE_S)
    return [port for port in sorted(boards) if causes.get(port) != "silent"]


class Tower:
    """A connection to the tower on `port`, or else to the first one on USB.

    Raises WordtowerError if none answers within `timeout` seconds.
    """

    def __init__(
        self,
        port: str | None = None,
        *,
        card: str | None = None,
        language: str | None = None,
        timeout: float = PATIENCE_S,
    ) -> None:
        self._card = Card(card, language=language)
        # This builds the index. In the reader, that pause could pass for silence.
        self._card.solve(self._card.colours[:1])
        self._names = dict(zip(COLOURS, self._card.colours, strict=True))
        self._backlog: Backlog[State] = Backlog()
        self._newest = State((), None, (), connected=False)
        self._last_settled: State | None = None
        self._lock_in = LockIn()
        self._presses = 0  # that wait for the discs to settle
        self._id = ""
        self._closed = False
        self._seen = threading.Event()
        with contextlib.ExitStack() as stack:
            _, reader = stack.enter_context(one_tower(port, self._hear, timeout, lossless=True))
            restore(Upkeep(reader))
            self._seen.wait(timeout)  # presses count only from the first state on
            self._connection = stack.pop_all()

    @property
    def id(self) -> str:
        """The board's permanent id."""
        return self._id

    @property
    def card(self) -> Card:
        """The one that gives its states their words."""
        return self._card

    @property
    def state(self) -> State:
        """The newest, which may be a preview. It never waits, and takes nothing from `states`."""
        return self._newest

    def states(self, timeout: float | None = None, *, previews: bool = False) -> Iterator[State]:
        """Yield the tower as it is found, then each change and each press, until `close`.

        With `previews`, also those that have not settled.
        Raises TimeoutError if there is nothing to yield for `timeout` seconds.
        """
        for state in self._states_or_gaps(timeout, previews):
            if state:
                yield state
            else:
                self._backlog.wait(previews, _WAKE_S)

    async def async_states(
        self, timeout: float | None = None, *, previews: bool = False
    ) -> AsyncIterator[State]:
        """The same as `states`, for `async for`."""
        for state in self._states_or_gaps(timeout, previews):
            if state:
                yield state
            else:
                await asyncio.to_thread(self._backlog.wait, previews, _WAKE_S)

    def close(self) -> None:
        self._closed = True
        self._connection.close()

    def __iter__(self) -> Iterator[State]:
        return self.states()

    def __aiter__(self) -> AsyncIterator[State]:
        return self.async_states()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self.close)

    def _states_or_gaps(self, timeout: float | None, previews: bool) -> Iterator[State | None]:
        """After a None, the caller waits in its own way."""
        waiting_since_s = time.monotonic()
        while not self._closed:
            if state := self._backlog.take(previews):
                yield state
                waiting_since_s = time.monotonic()
            elif timeout is not None and time.monotonic() - waiting_since_s >= timeout:
                raise TimeoutError(f"The tower did not change for {timeout} s.")
            else:
                yield None

    def _hear(self, event: Event) -> None:
        if isinstance(event, Connected):
            self._id = self._id or event.id
        elif isinstance(event, Lost) and event.id == self._id:
            self._lock_in, self._presses = LockIn(), 0
            self._report(State((), None, (), connected=False))
        elif isinstance(event, Seen) and event.id == self._id:
            state, now_ms = self._state_of(event.reading), round(time.monotonic() * 1000)
            verdict = self._lock_in.see(event.reading, event.new_presses > 0, now_ms)
            self._presses += event.new_presses
            if verdict == "lock":
                for _ in range(min(self._presses, MOST_UNREAD)):
                    self._report(state, pressed=True)
            else:
                self._report(state)
            if verdict:
                self._presses = 0
            self._seen.set()

    def _state_of(self, reading: Reading) -> State:
        as_if_settled = replace(reading, settled=True)
        discs = as_if_settled.colours
        colours = None if discs is None else tuple(self._names[disc] for disc in discs)
        return State(
            slots=tuple(self._names.get(slot, slot) for slot in reading.slots),
            colours=colours,
            words=self._card.solve(colours) if colours else (),
            letters=as_if_settled.letters,
            settled=reading.settled,
        )

    def _report(self, state: State, pressed: bool = False) -> None:
        if state == self._newest and not pressed:
            return
        # Discs that settle back as they were are news only to those who saw them move.
        is_news = pressed or (state.settled and state != self._last_settled)
        self._newest = state
        if state.settled:
            self._last_settled = state
        self._backlog.put(replace(state, pressed=pressed), is_preview=not is_news)
