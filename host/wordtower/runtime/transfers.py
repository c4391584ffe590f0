"""Uploads, downloads and sound, at /files/NAME. They are commands that are too big for a socket."""

import asyncio
import tempfile
from collections.abc import AsyncGenerator
from contextlib import ExitStack, aclosing
from pathlib import Path

from pydantic_core import to_json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from wordtower.errors import Refusal, WordtowerError, refusal_of
from wordtower.home import unwritable
from wordtower.live.commands import RestoreFile, Upload
from wordtower.live.effects import File, LargeFile
from wordtower.runtime.guard import who_is
from wordtower.runtime.host import Host
from wordtower.runtime.pages import check_size, reply_to_transfer
from wordtower.store import snapshots

# A header, since a cookie would also reach a pupil's tab in the same browser.
SESSION_HEADER = "x-teacher-session"
STALLED_S = 20.0
_START_BYTES = 1024
_PIECE_BYTES = 64 * 1024
_STATUS = {"bad_message": 400, "teach_locked": 401, "teach_elsewhere": 403, "not_your_seat": 403}


class _SentOnce(FileResponse):
    """The file is deleted, even if the browser goes away half way."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            Path(self.path).unlink()


async def transfer(host: Host, request: Request) -> Response:
    try:
        reply = await _reply(host, request)
    except WordtowerError as error:
        refusal = refusal_of(error)
        return _json(refusal.notice, _STATUS.get(refusal.code, 409))
    if isinstance(reply, LargeFile):
        return _SentOnce(reply.path, filename=reply.name, media_type="application/octet-stream")
    if not isinstance(reply, File):
        return _json(reply, 200)
    headers = {"content-disposition": f'attachment; filename="{reply.name}"'}
    headers["content-length"] = str(len(reply.content))
    return StreamingResponse(_in_pieces(reply.content), 200, headers, "application/octet-stream")


async def _in_pieces(content: bytes) -> AsyncGenerator[bytes, None]:
    """In one piece, a year's report would be copied several times while every station waited."""
    for start in range(0, len(content), _PIECE_BYTES):
        yield content[start : start + _PIECE_BYTES]
        await asyncio.sleep(0)


async def _reply(host: Host, request: Request) -> object:
    async def receive(kind: type[Upload]) -> object:
        try:
            if issubclass(kind, RestoreFile):
                return await _backup_file(request, cleanup)
            return await _body(request, kind.most_bytes)
        except ClientDisconnect:
            raise Refusal("bad_message") from None

    with ExitStack() as cleanup:
        return await reply_to_transfer(
            host,
            who_is(request, "stations"),
            request.headers.get(SESSION_HEADER, ""),
            request.path_params["name"],
            request.query_params,
            receive if request.method == "POST" else None,
        )


async def _body(request: Request, most_bytes: int) -> bytes:
    declared = request.headers.get("content-length", "")
    check_size(int(declared) if declared.isdecimal() else 0, most_bytes)
    body = bytearray()
    async with aclosing(_pieces(request)) as pieces:
        async for piece in pieces:
            check_size(len(body) + len(piece), most_bytes)
            body += piece
    return bytes(body)


async def _backup_file(request: Request, cleanup: ExitStack) -> Path:
    try:
        path = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="wordtower-")), "sent")
        start = b""
        with path.open("wb") as file:
            async with aclosing(_pieces(request)) as pieces:
                async for piece in pieces:
                    start += piece[: _START_BYTES - len(start)]
                    if len(start) == _START_BYTES:
                        snapshots.check_start(start)  # before a long wait
                    await asyncio.to_thread(file.write, piece)
    except OSError as error:
        raise unwritable(Path(tempfile.tempdir or "."), error) from None
    return path


async def _pieces(request: Request) -> AsyncGenerator[bytes, None]:
    """Only real progress buys more time, so a trickle cannot hold on for ever."""
    stream, clock = request.stream(), asyncio.get_running_loop().time
    deadline_s, received = clock() + STALLED_S, 0
    while True:
        try:
            async with asyncio.timeout_at(deadline_s):
                piece = await anext(stream, None)
        except TimeoutError:
            raise Refusal("upload_stalled") from None
        if piece is None:
            return
        yield piece
        if received // _START_BYTES < (received + len(piece)) // _START_BYTES:
            deadline_s = clock() + STALLED_S
        received += len(piece)


def _json(content: object, status: int) -> Response:
    return Response(to_json(content), status, media_type="application/json")
