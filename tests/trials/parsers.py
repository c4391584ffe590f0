"""Our own parsers, as `fuzz.py` and `test_parsers.py` feed them.

Each one's `feed` returns whether the input was accepted, and then has used it as the product would.
It may raise WordtowerError, and nothing else. Checksums, zips and a link's envelope are put on
here, or no changed input would get past them.
"""

import base64
import io
import json
import shutil
import tomllib
import zipfile
import zlib
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import to_json

from tests.imports import documents, hard_files
from tests.support.classroom import Desk, looking, teach
from tests.support.links import make_link, take
from tests.support.live import DICTIONARY, TODAY, LiveRoom
from wordtower.device.raw_readings import RawReadings, slot_failures
from wordtower.emulator.pico import Reset
from wordtower.emulator.stepped import SteppedBoard
from wordtower.errors import Refusal, WordtowerError
from wordtower.games.catalogue import GAMES
from wordtower.games.puzzle.word_game import WordGame
from wordtower.games.record import record_text
from wordtower.games.record_reader import read_record
from wordtower.games.referee import referee
from wordtower.link import wire
from wordtower.link.conversation import Conversation
from wordtower.link.events import Answered
from wordtower.link.names import Names
from wordtower.live.commands import TRANSFERS, SaveClass
from wordtower.live.links import envelope, formats
from wordtower.live.previews import Previews
from wordtower.spelling.model import ACTIVITIES
from wordtower.text_files import decode_text, the_file
from wordtower.words.card_file import card_fields, card_from_bytes, card_from_fields
from wordtower.words.solver import Solver

FIXTURES = Path(__file__).parents[1] / "fixtures"
_CARDS = Path(wire.__file__).parents[1] / "words" / "cards"
_WORDS = ["beam", "rain", "playing", "Monday", "café", "cat", "day", "wait", "tail"]


def _stored(pattern):
    return [path.read_bytes() for path in sorted(FIXTURES.glob(pattern))]


def _lines(*messages):
    return "\n".join(map(json.dumps, messages)).encode()


def _checksummed(line):
    return b"%s %08x\n" % (line, zlib.crc32(line)) if line.startswith(b"{") else line + b"\n"


def _sealed(kind, line):
    return envelope.seal(kind, 1, line) if line.startswith(b"{") else line.decode(errors="replace")


def _unsealed(kind, text):
    body = envelope.find(kind, text)[0].split("-")[1]
    return zlib.decompress(base64.b32decode(body + "=" * (-len(body) % 8)), -15)


def _now_and_then(data, once_in):
    """For what is too slow to do each time. An input always gets the same answer."""
    return zlib.crc32(data) % once_in == 0


def _show(*pages):
    """A browser must be able to read each view."""
    json.dumps([page.view for page in pages], allow_nan=False)


@contextmanager
def _must_work():
    try:
        yield
    except WordtowerError as error:
        raise AssertionError(f"It was accepted, and then: {error}") from error


class Parser:
    """Call `seeds` first: it also prepares the stores that `feed` needs."""

    watched = ()  # the packages whose coverage guides the fuzzer

    def __init__(self, folder):
        self.folder = folder

    def is_watched(self, file):
        return any(f"/{package}/" in file for package in self.watched)

    @contextmanager
    def _copy_of(self, name, **options):
        """Each input meets the same store."""
        shutil.rmtree(self.folder / "copy", ignore_errors=True)
        shutil.copytree(self.folder / name, self.folder / "copy")
        with closing(LiveRoom(self.folder / "copy", **options)) as room:
            yield room


class WireLines(Parser):
    """A board's lines reach a lobby, a station and a game. An empty line is a silence."""

    watched = ("wordtower/link", "wordtower/device")

    def seeds(self):
        with closing(LiveRoom(self.folder / "class")) as room:
            teach(room, _WORDS, "practise")
        board = SteppedBoard("e661")
        board.board.pico.usb.from_host(wire.encode({"t": "hello"}) + wire.encode({"t": "read"}))
        said = [line[:-9] for _ in range(8) for line in board.step().splitlines()]
        old = {"t": "hello", "proto": 1, "id": "a", "boot": 1, "fw": "0", "slots": 6}
        state = {"t": "state", "boot": 1, "seq": 1, "slots": "......", "settled": True}
        states = [
            state | {"seq": seq, "slots": slots, "presses": seq, "why": "..b"}
            for seq, slots in enumerate(["......", "4345..", "......", "beam..", "4.?!X."])
        ]
        older = _lines(old | {"calibrated": True}, *states)
        return [b"\n".join(said), older, older + b"\n\nTraceback\n" + older]

    def feed(self, data):
        conversation, names, now_s, events = Conversation("port", invited=True), Names(), 0, []
        for line in data.split(b"\n"):
            now_s += 0.01 if line else 2
            for event in conversation.receive(_checksummed(line), now_s):
                if isinstance(event, Answered):
                    _examine(event.message.fields, conversation.hello.slots)
                else:
                    events += names.hear("port", event)
        if events and _now_and_then(data, 8):
            self._use(events, in_a_game=_now_and_then(data, 16))
        return bool(events)

    def _use(self, events, in_a_game):
        with self._copy_of("class") as room:
            table, station = room.page("table"), room.page("stations")
            for event in events:
                room.hear(event)
                room.skip(500)
                if in_a_game and not room.live.play.table:
                    table.refusal("start", game="basic", players=["Ada", "Ben"], numbers={})
                elif not in_a_game and Desk(station)["tower"] == "present":
                    Desk(station).sign_in()
                _show(table, station)


def _examine(fields, slots):
    try:
        readings = RawReadings.from_fields(fields, slots)
    except ValueError:
        return
    list(slot_failures(readings))


class BoardRequests(Parser):
    """The firmware, on CPython. A line that begins with {"format" is stored as a calibration."""

    watched = ("tower",)

    def seeds(self):
        self.board = SteppedBoard("e661")
        asked = [{"t": kind} for kind in ("hello", "read", "guard", "reboot")]
        asked += [{"t": "recall", "at": 256, "discs": "letters"}, {"t": "use", "discs": "letters"}]
        piece = {"t": "store", "at": 0, "size": 4, "text": "{}", "discs": "colours"}
        stored = [json.loads(text) for text in _stored("calibration-*/*.json")]
        return [_lines(*asked), _lines(piece, piece | {"at": 2})] + [
            json.dumps({"format": each["format"]} | each, separators=(",", ":")).encode()
            for each in stored
        ]

    def feed(self, data):
        for line in data.split(b"\n"):
            self._say(_pieces(line) if line.startswith(b'{"format"') else _checksummed(line))
        self._say(wire.encode({"t": "hello"}))
        answers = wire.Decoder().feed(self.board.step())  # it reads with whatever it has stored
        assert any(isinstance(each, wire.Hello) for each in answers)
        return sum(not isinstance(each, wire.State) for each in answers) > 1

    def _say(self, data):
        """Past the emulated cable, which takes an exposure for each 512 bytes."""
        app = self.board._app
        for request in filter(None, map(app._link.decoder.feed, data)):
            with suppress(Reset):
                app._answer(request)


def _pieces(calibration):
    text = calibration.decode("latin-1")
    whole = {"t": "store", "size": len(text), "discs": "letters" if "abc" in text else "colours"}
    pieces = ({"at": at, "text": text[at : at + 800]} for at in range(0, len(text), 800))
    return b"".join(wire.encode(whole | piece) for piece in pieces)


class Records(Parser):
    watched = ("wordtower/games", "wordtower/words")

    def seeds(self):
        return _stored("record-*/*.jsonl")

    def feed(self, data):
        record = read_record(decode_text(data, the_file("game.jsonl")))
        dictionary = DICTIONARY if issubclass(GAMES[record.setup.game], WordGame) else None
        with _must_work():
            result = referee(record, dictionary)
            json.dumps(asdict(result), allow_nan=False)
            taken = [move for line, move in record.moves.items() if line not in result.refused]
            again = referee(read_record(record_text(record.setup, taken)), dictionary)
        assert not again.refused
        return True


class Cards(Parser):
    """JSON is written out as TOML."""

    watched = ("wordtower/words", "tomllib")

    def seeds(self):
        files = _stored("card-*/*.toml") + [path.read_bytes() for path in _CARDS.glob("*.toml")]
        return files + [_lines(tomllib.loads(each.decode())) for each in files]

    def feed(self, data):
        with suppress(ValueError, AttributeError, RecursionError):
            data = "\n".join(_toml_pairs(json.loads(data))).encode()
        card = card_from_bytes(data, "card.toml")
        with _must_work():
            assert card_from_fields(json.loads(json.dumps(card_fields(card)))) == card
            assert all(card.colour_named(card.name_of(each)) == each for each in card.letters)
            for colour, letters in card.letters.items():
                assert all(card.encode(letter) == (colour,) for letter in letters)
        with suppress(Refusal):  # it need not have these letters
            assert "beam" in Solver(card, DICTIONARY).solve(card.encode("beam"))
        if _now_and_then(data, 16):
            self._use(data)
        return True

    def _use(self, data):
        (self.folder / "family").mkdir(exist_ok=True)
        with self._copy_of("family") as room:
            table = room.page("table")
            with _must_work():
                table.transfer("use_card", name="card.toml", data=data)
                room.restart()
            _show(table)
            for sheet in ("cards", "race", "rules"):
                table.refusal("sheet", sheet=sheet, paper="a4")


def _toml_pairs(table):
    for key, value in table.items():
        written = json.dumps(value, ensure_ascii=False)
        if isinstance(value, dict):
            written = "{" + ", ".join(_toml_pairs(value)) + "}"
        yield f"{json.dumps(key, ensure_ascii=False)} = {written}"


class Links(Parser):
    """A pupil opens it, gets each word wrong, and hands that in."""

    watched = ("live/links", "live/lesson", "wordtower/spelling", "wordtower/phonics")

    def seeds(self):
        LiveRoom(self.folder / "device", for_links=True).close()
        addresses = [text.decode() for text in _stored("link-*/*.txt")]
        with closing(LiveRoom(self.folder / "class")) as room:
            teacher = teach(room, _WORDS)
            made = [make_link(teacher, activity) for activity in ACTIVITIES]
            made.append(make_link(teacher, way="tiles"))
        return [addresses[0].encode(), *(_unsealed("LINK", each) for each in addresses + made)]

    def feed(self, data):
        formats.read_link(address := _sealed("LINK", data))
        with self._copy_of("device", for_links=True) as room:
            desk = Desk(room.page("stations"))
            if _now_and_then(data, 2):
                room.tower()
            with _must_work():
                desk.page.send("open_link", text=address, language="en")
            if desk.page.refusal("type_name", station=1, name="Mia") or not desk["turn"]:
                return True  # its list has nothing for this activity
            with _must_work():
                _stumble_through(desk)
                made = desk.page.send("make_hand_in", pupil=desk["pupil"])
                assert formats.read_hand_in(envelope.find("HANDIN", made["text"])[0]).tries
                room.restart()
                desk.page.send("open_link", text=address, language="en")
            _show(desk.page)
        return True


def _stumble_through(desk):
    for _ in range(3):
        _show(desk.page)
        if desk["phase"] == "see":
            desk.send("onward")
        rack = desk["rack"]
        desk.send("check", text="beem", discs=[rack["tiles"][0]["colour"]] if rack else [])
        _show(desk.send("skip").page)
        desk.send("onward")


class HandIns(Parser):
    """They answer links of every activity. The teacher files them, and looks at the results."""

    watched = ("live/links", "wordtower/spelling", "wordtower/phonics")

    def seeds(self):
        with closing(LiveRoom(self.folder / "class")) as room:
            teacher = teach(room, _WORDS, "practise")
            links = [formats.read_link(make_link(teacher, activity)) for activity in ACTIVITIES]
        tried = {"word": "rain", "day": str(TODAY), "attempt": 1, "wrote": "rayn"}
        built = {"discs": ["red", "blue"], "apostrophes": [1], "capital": True, "uncovered": False}
        (found,) = envelope.find("HANDIN", (FIXTURES / "hand_in-1" / "test.txt").read_text("utf-8"))
        stored = formats.read_hand_in(found).model_copy(update={"link": links[0].tag})
        seeds = [stored.text.encode(), stored.as_json()]
        for link, name in zip(links, ["Ben", "Mia"] * len(links), strict=False):
            ways = {"crack": ["picked"], "sort": ["sorted"]}.get(link.activity)
            ways = ways or ["letters", "tiles", "colours", "letter_discs"]
            tries = [tried | built | {"way": way} for way in ways]
            part = {"link": link.tag, "tag": "b" * 12, "name": name, "total": 9, "tries": tries}
            seeds.append(_lines(part, part | {"first": 4}))
        return seeds

    def feed(self, data):
        texts = [_sealed("HANDIN", line) for line in data.split(b"\n")]
        for found in envelope.find("HANDIN", texts[0]):  # most end here, with no store to copy
            formats.read_hand_in(found)
        with self._copy_of("class") as room:
            teacher = room.teacher()
            if all(each["outcome"] == "refused" for each in take(teacher, *texts)):
                return False
            with _must_work():
                self._use(teacher)
                assert {each["outcome"] for each in take(teacher, *texts)} <= {"known", "refused"}
                if _now_and_then(data, 16):
                    for kind in ("csv", "xlsx", "pdf"):
                        teacher.transfer("report", kind=kind)
        return True

    def _use(self, teacher):
        teacher.send("look", links=True)
        for link in teacher.view["links"]["made"]:
            for each in link["hand_ins"]:
                teacher.send("file_hand_in", link_id=link["id"], tag=each["tag"], pupil_id=2)
        looking(teacher, tries_of=[2, "rain"], patterns=True, overview=True, links=True)
        _show(teacher, Desk(teacher.room.page("stations")).sign_in(2).page)


class Imports(Parser):
    """Each is read as lists and as a roster. Its first line is the file's name and chosen roles.

    XML goes into the zip that its kind belongs in.
    """

    watched = ("wordtower/imports",)

    def seeds(self):
        with closing(LiveRoom(self.folder / "class")) as room:
            room.teacher()
        rows = [("Word", "Sentence"), ("sea", "The sea is blue.")]
        files = {name: hard_files.content(file) for name, file in hard_files.CLEAR.items()}
        files |= {name: hard_files.content(file) for name, file in hard_files.DOUBTFUL.items()}
        files |= {
            "a.ods": documents.open_document("spreadsheet", documents.open_table("A", *rows)),
            "a.xlsx": documents.workbook(Week=rows),
            "\t0c1:word,0r1:list,0c0:sentence,": b"Week 1\nsea,see\nbe,bee",
            "\t0c1:first,0r0:group,0c0:last,": b"Red\nPan;Peter\nDarling;Wendy",
        }
        self._workbook = zipfile.ZipFile(io.BytesIO(files["a.xlsx"]))
        return [name.encode() + b"\n" + _main_part(content) for name, content in files.items()]

    def feed(self, data):
        head, _, content = data.partition(b"\n")
        name, _, roles = head.decode(errors="replace").partition("\t")
        given = {"name": name[:255], "roles": roles, "data": self._zipped(content)}
        lists = [
            {"name": each["name"], "words": [_without_lower(word) for word in each["words"]]}
            for each in _preview("read_lists", given).get("lists", ())
        ]
        pupils = _preview("read_pupils", given).get("pupils", [])
        if lists or pupils:
            self._save(lists, pupils, is_stored=_now_and_then(data, 16))
        return bool(lists or pupils)

    def _save(self, lists, pupils, is_stored):
        """A name that is too long is refused here, where the teacher can shorten it."""
        fields = {"id": "1", "step": 0, "lists": lists, "pupils": pupils}
        try:
            SaveClass.model_validate_json(json.dumps(fields))
            if is_stored:
                with self._copy_of("class") as room:
                    (teacher := room.teacher()).send("save_class", lists=lists, pupils=pupils)
                    _show(teacher)
        except Refusal as refusal:
            if refusal.code not in ("teach_too_long", "teach_many_pupils"):
                raise AssertionError(f"It was accepted, and then: {refusal}") from refusal

    def _zipped(self, content):
        if content.startswith(b"<w:"):
            return documents.zipped("word/document.xml", content)
        if content.startswith(b"<office:"):
            return documents.zipped("content.xml", content)
        if content.startswith(b"<worksheet"):
            book = {name: self._workbook.read(name) for name in self._workbook.namelist()}
            return documents.zipped(
                _SHEET, content, **{k: v for k, v in book.items() if k != _SHEET}
            )
        return content


_SHEET = "xl/worksheets/sheet2.xml"


def _main_part(file):
    if not file.startswith(b"PK"):
        return file
    archive = zipfile.ZipFile(io.BytesIO(file))
    parts = {_SHEET, "word/document.xml", "content.xml"} & {*archive.namelist()}
    return archive.read(parts.pop())


def _preview(kind, given):
    try:
        work = Previews().read(TRANSFERS[kind].model_validate(given), "en")
    except ValidationError:
        return {}  # the roles are not as a page writes them
    try:
        computing = next(work)
        while True:
            computing = work.send(computing.function())
    except StopIteration as finished:
        return json.loads(to_json(finished.value))
    except Refusal as refusal:
        to_json([refusal.notice, str(refusal)])
        return {}


def _without_lower(word):
    return {"text": word["text"], "sentence": word["sentence"]}


PARSERS = {
    "wire": WireLines,
    "firmware": BoardRequests,
    "records": Records,
    "cards": Cards,
    "links": Links,
    "hand-ins": HandIns,
    "imports": Imports,
}


def is_accepted(parser, data):
    try:
        return parser.feed(data)
    except WordtowerError as error:
        assert str(error).encode()  # noqa: PT017
        return False
