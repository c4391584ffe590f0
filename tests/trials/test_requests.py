"""The real server refuses malformed, oversized and unauthorised requests, and stores nothing."""

import contextlib
import http.client
import json
import select
import socket
import sqlite3
import struct
import tracemalloc
from urllib.parse import urlencode, urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.live import PIN, make_quick
from tests.support.programs import PATIENCE_S
from tests.trials import spoiling
from tests.trials.length import IS_LONG, unhurried
from tests.trials.samples import Samples, stock_class
from wordtower.live.commands import TRANSFERS, Role, Upload
from wordtower.runtime import connections, server, transfers
from wordtower.runtime import driver as runtime
from wordtower.runtime.connections import MAX_GUEST_MESSAGE_BYTES, MAX_MESSAGE_BYTES
from wordtower.runtime.network import LOOPBACK, local_name
from wordtower.runtime.workers import Workers
from wordtower.store.database import Database

MOST_BYTES = 48 * 2**20  # that the host may take in, or hold, while it refuses one request
CHUNK = b"10000\r\n" + b" " * 0x10000 + b"\r\n"
UPLOADS = [kind for kind, each in TRANSFERS.items() if issubclass(each, Upload)]
TOO_BIG = 1009


class Caller:
    """It connects to loopback. With the network's name as its Host, it is a device out there."""

    def __init__(self, host, watcher, open_client):
        self.host, self._watcher, self._open_client = host, watcher, open_client
        self.port = urlsplit(host.address).port
        self.elsewhere = {"Host": f"{local_name()}:{self.port}"}
        self.desk = open_client(host.address, "teacher")
        self.desk.ask("choose_pin", pin=PIN)
        self.teacher = {transfers.SESSION_HEADER: self.desk.view["token"]}

    def guest(self, screen, cookie=""):
        wire = socket.create_connection((LOOPBACK, self.port))
        address, headers = f"http://{self.elsewhere['Host']}/", {"Cookie": cookie}
        page = self._open_client(address, screen, sock=wire, additional_headers=headers)
        page.wire = wire
        return page

    def joined(self, path, screen, **name):
        """Return the headers of a device that has been let in."""
        cookie = self.request("GET", path, headers=self.elsewhere).getheader("set-cookie")
        cookie, code = cookie.split(";")[0], self.host.live.doors.phones.code
        assert "refusal" not in self.guest(screen, cookie).ask("join", code=code, **name)
        return self.elsewhere | {"Cookie": cookie}

    def ask(self, kind, fields=None, headers=None, method=None):
        """Whatever is asked, the host does not fail, and stores nothing that it refuses."""
        usual_method, target, data = request_for(kind, fields)
        before = self._commits()
        response = self.request(method or usual_method, target, data, headers)
        about = kind, str(fields)[:200], response.status, response.content[:200]
        assert response.status < 500, about
        assert response.status < 400 or self._commits() == before, about
        return response

    def request(self, method, target, data=None, headers=None):
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE_S)
        with contextlib.closing(connection):
            connection.request(method, target, data, self.teacher if headers is None else headers)
            response = connection.getresponse()
            response.content = response.read()
        return response

    def begin(self, kind, header):
        """Send a request's head, and return the open wire."""
        wire = socket.create_connection((LOOPBACK, self.port), PATIENCE_S)
        method, target, _ = request_for(kind)
        lines = [f"{method} {target} HTTP/1.1", f"Host: {LOOPBACK}:{self.port}"]
        lines += [f"{name}: {value}" for name, value in self.teacher.items()]
        wire.sendall("\r\n".join([*lines, header]).encode())
        return wire

    def _commits(self):
        return self._watcher.execute("PRAGMA data_version").fetchall()


def request_for(kind, fields=None):
    sound = Samples().fields(kind)
    query = {key: str(each) for key, each in (sound if fields is None else fields).items()}
    query.pop("data", None)
    target = f"/files/{kind}?{urlencode(query, errors='surrogatepass')}"
    return "POST" if kind in UPLOADS else "GET", target, sound.get("data")


async def in_this_process(workers, function):
    return function()


@pytest.fixture
def caller(home, start_host, open_client, fake_board, cleanup, mocker, caplog):
    make_quick(mocker)
    mocker.patch.object(runtime, "FIRST_PAGES_LEAD_S", 10**6)  # it would count as a change
    mocker.patch.object(server, "EVERYWHERE", LOOPBACK)  # its doors open, but not to the network
    if not IS_LONG:  # a worker takes a while to start
        mocker.patch.object(Workers, "run", in_this_process)
    home.mkdir()
    with contextlib.closing(Database(home)) as database:
        database.run_now(stock_class)
    fake_board.silent = True
    host = start_host(ports=[fake_board.url], lan=True)
    watcher = cleanup.enter_context(contextlib.closing(sqlite3.connect(host.database.path)))
    yield Caller(host, watcher, open_client)
    assert not [record for record in caplog.get_records("call") if record.exc_info]


def answer_on(wire):
    response = http.client.HTTPResponse(wire)
    response.begin()
    with response:
        return response.status, json.loads(response.read())["code"]


def pour(wire, piece):
    """Send without end until the host answers or hangs up."""
    with contextlib.suppress(ConnectionError):
        for _ in range(MOST_BYTES // len(piece)):
            if select.select([wire], [], [], 0)[0]:
                return
            wire.sendall(piece)
        assert select.select([wire], [], [], PATIENCE_S)[0], "it is still listening"


def test_every_transfer_refuses_whoever_may_not_use_it(caller):
    phone, tablet = (
        caller.joined("/", "table", name="Zoe"),
        caller.joined("/stations.html", "stations"),
    )
    forged = {**caller.elsewhere, "Cookie": "wordtower_station=; wordtower_seat=x"}
    foreign = [{"Origin": "http://other.example"}, {"Host": f"other.example:{caller.port}"}]
    for kind, form in TRANSFERS.items():
        guests = [
            caller.elsewhere,
            forged,
            phone,
            tablet,
        ]  # the station that is named is not its own
        shut_out = [caller.teacher | headers for headers in foreign + guests]
        if form.by == Role.TEACHER:
            shut_out += [{}, *({transfers.SESSION_HEADER: guess} for guess in ("", "guess", "é"))]
        for headers in shut_out:
            assert caller.ask(kind, headers=headers).status in (401, 403), (kind, headers)
    page = caller.guest("stations", tablet["Cookie"])
    page.ask("sign_in", station=5, pupil=1, activity="test")
    assert caller.ask("station_voice", {"station": 5, "of": "word"}, tablet).status == 200
    for path in ("/", "/strings/de.json"):
        assert caller.request("GET", path, headers=caller.elsewhere).status == 200
        assert [caller.request("GET", path, headers=each).status for each in foreign] == [403, 403]


def test_a_socket_is_only_for_the_pages_own_screens(caller, open_client):
    address = caller.host.address
    for where, options in [
        ([address], {"origin": "http://other.example"}),
        ([address, "other"], {}),
        ([f"{address}stations/"], {}),
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            open_client(*where, **options)


@unhurried
def test_every_transfer_refuses_a_malformed_address_and_takes_a_sound_one(caller):
    for kind in TRANSFERS:
        sound = Samples().fields(kind)
        sound.pop("data", None)
        assert caller.ask(kind, sound | {"no such field": 1}).status == 400
        assert caller.ask(kind, method="GET" if kind in UPLOADS else "POST").status == 400
        odd = spoiling.oddly_valued(sound)
        for fields in odd if IS_LONG else odd[::5]:
            caller.ask(kind, fields)
        names_nothing = kind in ("game_record", "restore_file")
        wanted = 403 if kind == "station_voice" else 409 if names_nothing else 200  # no station
        assert caller.ask(kind).status == wanted, kind
    for name in ("quit", "%00", "x" * 5000):
        assert caller.request("GET", f"/files/{name}").status == 400


def test_the_pages_own_files_are_the_only_files(caller):
    paths = ["/../errors.py", "/%2e%2e/errors.py", "/..%5cerrors.py", "/%00", "/js/"]
    for path in (*paths, "/" + "x" * 5000, "/strings/..", "/strings/%00.json", "/strings/xx.json"):
        assert 400 <= caller.request("GET", path).status < 500, path
    for method in ("POST", "PUT", "DELETE", "TRACE"):
        assert caller.request(method, "/index.html").status == 405
    for wanted in ("bytes=9-1", "bytes=" + "0-1," * 3000, "bytes=" + "9" * 5000 + "-", "x"):
        assert caller.request("GET", "/index.html", headers={"Range": wanted}).status < 500


def test_no_upload_takes_in_or_waits_for_an_endless_request(caller, mocker):
    tracemalloc.start()
    try:
        for kind in UPLOADS:
            with caller.begin(kind, f"Content-Length: {2**40}\r\n\r\n") as wire:
                if kind == "restore_file":  # a backup may have any size, so its start decides
                    wire.sendall(bytes(2048))
                wanted = "backup_not_ours" if kind == "restore_file" else "upload_too_large"
                assert answer_on(wire) == (409, wanted), kind
            with caller.begin(kind, "Transfer-Encoding: chunked\r\n\r\n") as wire:
                pour(wire, CHUNK)
                assert answer_on(wire)[0] == 409, kind
        with caller.begin("voice", "Endless: ") as wire:
            pour(wire, b"x" * 0x10000)
        peak_bytes = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak_bytes < MOST_BYTES
    mocker.patch.object(transfers, "STALLED_S", 0.01)
    for kind in UPLOADS:
        with caller.begin(kind, "Content-Length: 20\r\n\r\n{") as wire:
            assert answer_on(wire) == (409, "upload_stalled"), kind
    assert caller.ask("voice").status == 200
    print(f"{len(UPLOADS)} uploads; at most {peak_bytes / 2**20:.1f} MiB held")


def test_a_connection_that_asks_nothing_is_closed_but_a_page_is_not(caller, open_client, mocker):
    mocker.patch.object(connections, "LOOK_EVERY_S", 0.5)
    page = open_client(caller.host.address)
    silent = socket.create_connection((LOOPBACK, caller.port), PATIENCE_S)
    half_a_head = caller.begin("voice", "Accept: ")
    refused = caller.begin("use_card", f"Content-Length: {2**30}\r\n\r\n")
    answer_on(refused)
    refused.sendall(b"but it goes on")
    for wire in (silent, half_a_head, refused):
        with wire, contextlib.suppress(ConnectionResetError):
            assert wire.recv(1) == b""
    page.send_raw(b'{"type": "quit"}')
    assert page.refusal() == "bad_message"


def assert_ends(page, message):
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        page.send_raw(message)
        page.refusal()


def test_an_oversized_message_ends_only_its_own_connection(caller, open_client):
    for open_page, most_bytes in [
        (lambda: open_client(caller.host.address), MAX_MESSAGE_BYTES),
        (lambda: caller.guest("stations"), MAX_GUEST_MESSAGE_BYTES),
    ]:
        assert_ends(page := open_page(), "x" * (most_bytes + 1))
        assert_ends(open_page(), ["x" * (most_bytes // 16)] * 20)
        (page := open_page()).send_raw("[" * most_bytes)
        assert page.refusal() == "bad_message"
    assert "refusal" not in caller.desk.ask("stay_unlocked")


def test_a_guests_oversized_message_is_refused_before_it_is_taken_in(caller):
    guest = caller.guest("table")
    guest.wire.sendall(struct.pack("!BBQI", 0x81, 0xFF, MAX_MESSAGE_BYTES, 0))  # only its head
    with pytest.raises(ConnectionClosed) as closed:
        guest.until(lambda view: False)
    assert closed.value.rcvd.code == TOO_BIG


def test_a_guest_who_floods_the_host_holds_nobody_else_up(caller, mocker):
    """Between any two of its messages, the event loop turns to whatever else is waiting."""
    host, order, count = caller.host.runtime, [], 200
    handle = host.handle

    def noting(command, who):
        order.append("guest")
        host._loop.call_soon(order.append, "others")
        return handle(command, who)

    guest, text = caller.guest("table"), b'{"type": "quit", "id": "1", "step": 0}'
    mocker.patch.object(host, "handle", noting)
    guest.wire.sendall((struct.pack("!BBI", 0x81, 0x80 | len(text), 0) + text) * count)
    assert {guest.refusal() for _ in range(count)} == {"not_your_seat"}
    assert order[: 2 * count - 1] == ["guest", "others"] * (count - 1) + ["guest"]


def test_the_emulators_own_page_is_guarded_too(start, open_client):
    emulator = start("emulate", "--page", "--no-browser")
    emulator.line()
    address = emulator.address()
    with pytest.raises(InvalidStatus, match="403"):
        open_client(address, origin="http://other.example")
    page, envelope = open_client(address), {"id": "1", "step": 0}
    messages = [{**envelope, "type": "quit"}]
    for kind in ("hand", "bench_line"):
        messages += spoiling.wrongly_typed({**envelope, "type": kind, **Samples().fields(kind)})
    for odd in spoiling.ODD_TEXTS:
        messages.append({**envelope, "type": "bench_line", "line": f"set {odd}"})
    spoilt = [*(text.decode("latin-1") for text in spoiling.MALFORMED), *map(json.dumps, messages)]
    page.send("bench_line", line="add red")
    for text in spoilt:
        page.send_raw(text)
    assert {page.refusal() for _ in spoilt} == {"bad_message", "console_usage"}
    assert set(page.until(lambda view: "red" in view["slots"])["slots"]) == {"red", "empty"}
    assert_ends(page, "x" * (MAX_MESSAGE_BYTES + 1))
