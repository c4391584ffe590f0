"""Listens for pages, and runs the host for as long as the server does."""

import asyncio
import contextlib
import errno
import gc
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import uvicorn
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp

from wordtower.errors import Refusal, WordtowerError
from wordtower.home import home_folder
from wordtower.live.effects import Now
from wordtower.ports.port import Port
from wordtower.runtime.app import create_app
from wordtower.runtime.connections import ImpatientProtocol
from wordtower.runtime.host import Host, real_time
from wordtower.runtime.network import EVERYWHERE, LOOPBACK, local_name, own_addresses
from wordtower.runtime.only_copy import only_copy
from wordtower.runtime.page_socket import converse
from wordtower.runtime.transfers import transfer
from wordtower.store.database import Database
from wordtower.words.card import Card

_USUAL_PORTS = range(8421, 8431)
_SHUTDOWN_S = 2
_UNREAD_BYTES = 64 * 1024  # systems would keep megabytes of old views for a page that has stalled
_THREADS_TURN_S = 0.0002


def _listener_on(address: str, http_port: int) -> socket.socket:
    listener = socket.create_server((address, http_port))
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _UNREAD_BYTES)
    return listener


def _favour_previews() -> None:
    """Tune the whole interpreter, once the live state has been loaded."""
    # A preview waits for its turn a dozen times, each 5 ms by default if a thread is computing.
    sys.setswitchinterval(_THREADS_TURN_S)
    gc.set_threshold(2000)  # reading answers makes many objects, and no cycles
    gc.freeze()  # searching the dictionary and the libraries for cycles would stall everything


def listen(http_port: int | None) -> socket.socket:
    """Take the port that was asked for or, if none was, the first that is free."""
    if http_port is None:
        for usual in _USUAL_PORTS:
            try:
                return _listener_on(LOOPBACK, usual)
            except OSError:
                continue
    try:
        return _listener_on(LOOPBACK, http_port or 0)
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "is not open to you"
        raise WordtowerError(
            f"HTTP port {http_port} {cause}. Choose another with --http-port, "
            "or leave that out and Wordtower will find a free one."
        ) from None


def address_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


def http_server(app: ASGIApp) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            http=ImpatientProtocol,
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=_SHUTDOWN_S,
        )
    )


class Server:
    """While no door is open, nothing listens beyond loopback."""

    def __init__(
        self, database: Database, listener: socket.socket, clock: Callable[[], Now] = real_time
    ) -> None:
        self._listener = listener
        self._http_port: int = listener.getsockname()[1]
        self.host = host = Host(database, self._listen, clock)
        app = create_app(
            WebSocketRoute("/ws", partial(converse, host)),
            Route("/files/{name}", partial(transfer, host), methods=["GET", "POST"]),
            is_open_to_network=lambda: host.live.doors.is_open,
        )
        self._uvicorn = http_server(app)

    def open(
        self, card: Card | None = None, language: str | None = None, *, lan: bool = False
    ) -> None:
        """Load what is stored. The arguments are the command line's."""
        asyncio.run(self.host.open(card, language, lan=lan))

    async def serve(self, ports: Sequence[Port], emulated: int) -> None:
        async with self.host.running(ports, emulated):
            await self._uvicorn.serve([self._listener])

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    async def _listen(self, on: bool) -> list[str]:
        address = EVERYWHERE if on else LOOPBACK
        if address != self._listener.getsockname()[0]:
            await self._move_to(address)
        names = [*own_addresses(), local_name()] if on else []
        return [f"http://{name}:{self._http_port}/" for name in names]

    async def _move_to(self, address: str) -> None:
        """On the same port. Pages that are connected stay so."""
        web, config = self._uvicorn, self._uvicorn.config
        for accepting in web.servers if web.started else ():
            accepting.close()
        self._listener.close()
        try:
            self._listener = _listener_on(address, self._http_port)
        except OSError as error:
            self._listener = _listener_on(LOOPBACK, self._http_port)
            raise Refusal("network_closed", port=self._http_port, reason=error.strerror) from None
        finally:
            if web.started:
                protocol: Any = config.http_protocol_class
                accepting = await asyncio.get_running_loop().create_server(
                    lambda: protocol(config=config, server_state=web.server_state, app_state={}),
                    sock=self._listener,
                )
                web.servers = [accepting]


@contextlib.contextmanager
def hosting(
    listener: socket.socket,
    card: Card | None = None,
    language: str | None = None,
    *,
    lan: bool = False,
) -> Iterator[Server]:
    """Raise AlreadyRunning if another copy has the data folder."""
    folder = home_folder()
    with (
        only_copy(folder, address_of(listener)) as lock_again,
        contextlib.closing(Database(folder)) as database,
    ):
        server = Server(database, listener)
        server.host.lock_folder_again = lock_again
        server.open(card, language, lan=lan)
        _favour_previews()
        yield server
