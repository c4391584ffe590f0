import tracemalloc
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.fake_board import BEAM, hello, line, state
from wordtower.firmware_files import firmware_module
from wordtower.link.wire import Decoder, Hello, Other, State, encode

LINE = (
    b'{"t":"state","boot":41873,"seq":17,"slots":"4345........","settled":true,"presses":0}'
    b" 532d96c1\n"
)
STATE = State(boot=41873, seq=17, slots=BEAM, settled=True, presses=0)
REQUEST = b'{"t":"hello"} a4839419\n'


def signed(text):
    return text + b" %08x\n" % zlib.crc32(text)


def padded_to(size):
    return signed(b'{"t":"x","pad":"%s"}' % (b"a" * (size - 27)))


class BoardDecoder:
    """The firmware's parser, behind the host's interface."""

    def __init__(self):
        self._decoder = firmware_module("tower.wire").Decoder()

    def feed(self, data):
        return [message for byte in data if (message := self._decoder.feed(byte))]


both_parsers = pytest.mark.parametrize("parser", [Decoder, BoardDecoder])


@pytest.mark.parametrize("cut", range(len(LINE)))
def test_a_split_line_gives_one_message(cut):
    decoder = Decoder()
    assert decoder.feed(LINE[:cut]) + decoder.feed(LINE[cut:]) == [STATE]


def test_key_order_spacing_line_ends_and_unknown_fields_mean_nothing():
    other = line(presses=0, settled=True, slots=BEAM, seq=17, boot=41873, t="state", why=3, x=[])
    assert Decoder().feed(other + LINE) == [STATE, STATE]


def test_a_hello_is_read():
    assert Decoder().feed(hello()) == [Hello(1, "e6614103e7452d2f", 7, "9.9", 12, True)]


def test_small_letters_are_discs_and_capitals_read_as_unsure():
    assert Decoder().feed(state("4aZ5"))[0].slots == "4a?5"


def test_an_unknown_type_is_no_error():
    decoder = Decoder()
    assert decoder.feed(line(t="weather")) == [Other("weather", {"t": "weather"})]
    assert decoder.dropped == 0


@pytest.mark.parametrize(
    "dirt",
    [
        LINE[30:],
        LINE.replace(b"4345", b"4346"),
        LINE.replace(b"532d96c1", b"532D96C1"),
        LINE[:40] + LINE,
        REQUEST,
        b"MicroPython v1.29.0 on 2026-08-24; Raspberry Pi Pico with RP2040\r\n",
        b"\x00\xff\xfe\x1b[2J\n",
        b"x" * 5000 + b"\n",
        signed(b"[1]"),
        signed(b"{}"),
        signed(b"[" * 1000),
        signed('{"t":"é"}'.encode()),
        line(t="state", boot=1, seq=1, slots=BEAM, settled=True),
        state("4395"),
        state(""),
        state(4345),
        state(settled=1),
        state(presses=True),
        state(presses=-1),
        state(seq=1.5),
        hello(id=""),
        hello(id="\x1b[2J"),
        hello(slots="12"),
        hello(slots=2**31),  # an empty tower of that height would fill the memory
    ],
    ids=lambda dirt: repr(dirt[:60]),
)
def test_a_bad_line_is_dropped_and_counted_and_the_next_is_read(dirt):
    decoder = Decoder()
    assert decoder.feed(dirt + LINE) == [STATE]
    assert decoder.dropped == 1


@both_parsers
def test_a_line_may_be_1024_bytes_and_no_more(parser):
    assert len(padded_to(1024)) == 1024 + len(b"\n")
    assert len(parser().feed(padded_to(1024).replace(b"\n", b"\r\n"))) == 1
    assert parser().feed(padded_to(1025)) == []


@both_parsers
def test_a_line_that_never_ends_takes_no_more_memory(parser):
    decoder = parser()
    tracemalloc.start()
    for _ in range(100):
        decoder.feed(b"x" * 1000)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 50_000
    assert decoder.feed(LINE) == []  # the tail of that line
    assert len(decoder.feed(LINE)) == 1


pieces = st.one_of(
    st.binary(max_size=200),
    st.sampled_from([b"\n", b"\r", b" ", b"x" * 1020]),
    st.builds(lambda start, end: LINE[start:end], st.integers(1, 90), st.integers(0, 200)),
)


@both_parsers
@given(st.lists(pieces, max_size=12))
def test_arbitrary_bytes_give_no_false_message_and_hide_no_later_one(parser, noise):
    decoder = parser()
    (true_message,) = parser().feed(LINE)
    heard = [message for piece in [*noise, b"\n"] for message in decoder.feed(piece)]
    assert heard == [true_message] * len(heard)
    assert len(heard) <= b"".join(noise).count(LINE.strip())
    assert decoder.feed(LINE) == [true_message]


@both_parsers
@given(st.integers(0, len(LINE) - 1), st.integers(1, 255))
def test_one_corrupted_byte_is_always_noticed(parser, at, flip):
    damaged = bytearray(LINE)
    damaged[at] ^= flip
    assert parser().feed(bytes(damaged)) == []


@both_parsers
@given(st.binary(max_size=60) | st.text('{}[]":,t1 ', max_size=30).map(str.encode))
def test_rubbish_with_a_good_checksum_does_not_crash(parser, text):
    decoder = parser()
    assert len(decoder.feed(signed(text))) <= 1
    assert len(decoder.feed(LINE)) == 1


def test_host_and_board_write_the_same_lines():
    assert encode({"t": "hello"}) == firmware_module("tower.wire").encode({"t": "hello"}) == REQUEST
