"""What passes between a page and the host, whatever carries it: views, commands and files."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import cast, get_args

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from wordtower.errors import Refusal, WordtowerError, refusal_of
from wordtower.live.commands import COMMANDS, TRANSFERS, Message, Upload
from wordtower.live.lesson.station import SIDE_BY_SIDE
from wordtower.live.part import Screen, Who
from wordtower.runtime.driver import Driver
from wordtower.runtime.news import View

_pages = itertools.count(1)


class _Envelope(BaseModel, defer_build=True):
    type: str
    id: str = Field(max_length=64)


def new_page(query: Mapping[str, str], *, is_host: bool) -> Who | None:
    """The page that an address names. None if there is no such screen."""
    screen, count = query.get("screen", ""), query.get("count", "")
    if screen not in get_args(Screen):
        return None
    side_by_side = int(count) if count in map(str, range(1, SIDE_BY_SIDE + 1)) else 1
    return Who(cast("Screen", screen), is_host, next(_pages), side_by_side=side_by_side)


async def reply_to(text: str, handle: Callable[[Message], Awaitable[object]]) -> str:
    reply: dict[str, object] = {"type": "reply", "id": None}
    try:
        envelope = _Envelope.model_validate_json(text)
        reply["id"] = envelope.id
        if envelope.type not in COMMANDS:
            raise Refusal("bad_message")
        reply["value"] = await handle(COMMANDS[envelope.type].model_validate_json(text))
    except ValidationError:
        reply["refusal"] = Refusal("bad_message").notice
    except WordtowerError as error:
        reply["refusal"] = refusal_of(error).notice
    return to_json(reply).decode()


@contextlib.contextmanager
def present(host: Driver, who: Who) -> Iterator[None]:
    host.run_at_once(host.live.arrive(who))
    try:
        yield
    finally:
        host.run_at_once(host.live.depart(who))


async def converse(
    host: Driver, who: Who, commands: AsyncIterator[str], send: Callable[[str], Awaitable[None]]
) -> None:
    """With a page that is `present`, until its commands end."""
    sent: View = {}
    sending = asyncio.Lock()

    async def show_news() -> None:
        """Only the newest view is sent, so that a slow page delays nobody and queues nothing."""
        nonlocal sent
        async with sending:
            news.clear()
            if not channel.is_newest(sent):
                sent, text = channel.since(sent)
                await send(text)

    async def keep_showing() -> None:
        while await news.wait():
            await show_news()

    with host.news.watching(who) as (channel, news), contextlib.ExitStack() as cleanup:
        cleanup.callback(asyncio.create_task(keep_showing()).cancel)
        async for text in commands:
            reply = await reply_to(text, lambda command: host.handle(command, who))
            await show_news()  # first, so that a page which has its reply also has the next step
            await send(reply)
            await asyncio.sleep(0)  # or a flood that has already arrived would hold everyone up


async def reply_to_transfer(
    host: Driver,
    who: Who | None,
    token: str,
    name: str,
    query: Mapping[str, str],
    receive: Callable[[type[Upload]], Awaitable[object]] | None,
) -> object:
    """`token` proves that it is the teacher's. `receive` takes an upload in, once it is allowed."""
    kind = TRANSFERS.get(name)
    if not kind or not who or issubclass(kind, Upload) != bool(receive):
        raise Refusal("bad_message")
    if who.is_host:
        who = host.live.pin.holder_of(token) or replace(who, side_by_side=SIDE_BY_SIDE)
    await host.run(None, partial(host.live.admit, kind, who))
    fields: dict[str, object] = dict(query)
    if receive and issubclass(kind, Upload):
        fields["data"] = await receive(kind)
    try:
        command = kind.model_validate(fields)
    except ValidationError:
        raise Refusal("bad_message") from None
    return await host.handle(command, who)


def check_size(size_bytes: int, limit_bytes: int) -> None:
    if size_bytes > limit_bytes:
        kib = limit_bytes // 1024
        raise Refusal(
            "upload_too_large", most=f"{kib // 1024} MiB" if kib >= 1024 else f"{kib} KiB"
        )
