"""Tells pages that there is something new, and works each view out once for all that share it."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pydantic_core import to_json

from wordtower.live import screens
from wordtower.live.core import Live
from wordtower.live.effects import Now, Subject
from wordtower.live.part import Who

View = Mapping[str, Any]

# A pulse lets a page notice a half-open connection, and corrects its timers.
_PULSE_S = 2.0
_STATIONS_PULSE_S = 1.0  # their timer counts in seconds


class Channel:
    """One audience's view. Nothing queues up in it: a page that falls behind skips ahead."""

    def __init__(self, make_view: Callable[[], View], pulse_s: float) -> None:
        self.pages: set[asyncio.Event] = set()
        self._make_view = make_view
        self._pulse_s = pulse_s
        self._pulse: asyncio.TimerHandle | None = None
        self._view: View | None = None
        self._update: tuple[View, str] | None = None  # from which view, and its text

    def wake(self) -> None:
        self.go_stale()
        self.call_pages()

    def go_stale(self) -> None:
        self._view = None

    def call_pages(self) -> None:
        for news in self.pages:
            news.set()

    def is_newest(self, sent: View) -> bool:
        return sent is self._view

    def since(self, sent: View) -> tuple[View, str]:
        """Return the newest view, and the message that turns `sent` into it."""
        if self._view is None:
            self._view, self._update = self._make_view(), None
            self.stop_pulse()
            self._pulse = asyncio.get_running_loop().call_later(self._pulse_s, self.wake)
        if not self._update or self._update[0] is not sent:
            self._update = sent, to_json(update(sent, self._view)).decode()
        return self._view, self._update[1]

    def stop_pulse(self) -> None:
        if self._pulse:
            self._pulse.cancel()


class News:
    def __init__(self, live: Live, clock: Callable[[], Now]) -> None:
        self._live, self._clock = live, clock
        self._channels: dict[Who, Channel] = {}
        self._uncalled: dict[Channel, None] = {}  # a queue that holds each only once

    @contextlib.contextmanager
    def watching(self, who: Who) -> Iterator[tuple[Channel, asyncio.Event]]:
        """Join the channel of this page's audience. News sets the event."""
        audience, news = screens.audience(who), asyncio.Event()
        pulse_s = _STATIONS_PULSE_S if who.screen == "stations" else _PULSE_S
        own = Channel(lambda: screens.view(self._live, audience, self._clock()), pulse_s)
        channel = self._channels.setdefault(audience, own)
        channel.pages.add(news)
        channel.wake()
        try:
            yield channel, news
        finally:
            channel.pages.remove(news)
            if not channel.pages:
                self._channels.pop(audience).stop_pulse()

    def announce(self, about: Subject | None = None) -> None:
        """With a subject, only the pages that show it are told."""
        if about is not None:
            for audience in screens.showing(self._live, about, self._channels):
                self._channels[audience].wake()
            return
        is_calling = bool(self._uncalled)
        for channel in self._channels.values():
            channel.go_stale()
            self._uncalled[channel] = None
        if not is_calling:
            self._call_the_next()

    def _call_the_next(self) -> None:
        """One in each turn of the loop, so that no preview waits for a whole class's views."""
        if channel := next(iter(self._uncalled), None):
            del self._uncalled[channel]
            channel.call_pages()
        if self._uncalled:
            asyncio.get_running_loop().call_soon(self._call_the_next)


def update(sent: View, view: View) -> dict[str, Any]:
    """Another screen is sent whole. Otherwise only the parts, or a list's items, that differ.

    >>> update({"screen": "a", "b": 1, "c": [1, 2, 3]}, {"screen": "a", "b": 2, "c": [1, 5, 3]})
    {'type': 'changes', 'parts': {'b': 2}, 'items': {'c': {1: 5}}}
    """
    if sent.get("screen") != view["screen"]:
        return {"type": "view", "view": view}
    parts, items = {}, {}
    for key, part in view.items():
        if (before := sent[key]) == part:
            continue
        if isinstance(part, list) and isinstance(before, list) and len(part) == len(before):
            changed = {at: item for at, item in enumerate(part) if item != before[at]}
            if 2 * len(changed) < len(part):
                items[key] = changed
                continue
        parts[key] = part
    return {"type": "changes", "parts": parts, "items": items}
