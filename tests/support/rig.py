"""An emulated tower on a virtual clock, with the host's decoder listening to it."""

from tests.support.virtual_clock import VirtualClock
from wordtower.emulator.board import Board
from wordtower.link.reading import Reading
from wordtower.link.wire import Decoder, Hello, Other, State, encode
from wordtower.words.card_file import load_card

STEP_S = 0.01
PIECE = 256


class Rig:
    def __init__(self, prepare=None, *, clock=None, **board_options):
        """`prepare` is given the board before its power comes on."""
        self.clock = clock or VirtualClock()
        self.board = Board(self.clock, **board_options)
        self._runner = board_options.get("runner")
        self.decoder = Decoder()
        self.heard = []  # (seconds, message)
        self.board.pico.usb.to_host = self._hear
        if prepare:
            prepare(self.board)
        self.board.start()

    def close(self):
        self.board.close()

    def _hear(self, data):
        self.heard += [(self.clock.now(), message) for message in self.decoder.feed(data)]

    def send(self, message):
        self.board.pico.usb.from_host(encode(message))

    def build(self, word):
        self.board.stack(load_card("english").encode(word))

    def run(self, seconds):
        """Let time pass, and return the states that were sent meanwhile."""
        start = len(self.heard)
        self.clock.advance(seconds)
        return [message for _, message in self.heard[start:] if isinstance(message, State)]

    def wait_for(self, wanted, within_s=5):
        """Return the next message that `wanted` accepts."""
        seen = len(self.heard)
        for _ in range(round(within_s / STEP_S)):
            self.clock.advance(STEP_S)
            for _, message in self.heard[seen:]:
                if wanted(message):
                    return message
            seen = len(self.heard)
        raise AssertionError(f"not heard: {self.heard[-1:]}, {list(self.decoder.noise)}")

    def settled(self):
        """The first settled reading after the sensors have had time to notice a change."""
        self.run(0.2)
        state = self.wait_for(lambda message: isinstance(message, State) and message.settled)
        return Reading(state.slots, state.settled, state.why)

    def greet(self):
        self.send({"t": "hello"})
        return self.wait_for(lambda message: isinstance(message, Hello))

    def ask(self, request, answer_type):
        self.send(request)
        answer = self.wait_for(lambda other: isinstance(other, Other) and other.type == answer_type)
        return answer.fields

    def store(self, text, **fields):
        """Send a calibration piece by piece. Return the board's first complaint, if any."""
        for piece in store_requests(text):
            if error := self.ask(piece | fields, "stored")["error"]:
                return error
        return ""

    def recall(self):
        text = ""
        while True:
            answer = self.ask({"t": "recall", "at": len(text)}, "recalled")
            text += answer["text"]
            if len(text) >= answer["size"]:
                return text

    def files(self):
        """What the board would find on its flash if the power went now."""
        if hasattr(self._runner, "files"):
            return self._runner.files()
        return dict(self.board.pico.files)

    def cut_power(self, seconds=0.1):
        pico = self.board.pico
        pico.powered = False
        pico.reset_requested.set()
        self.run(seconds)
        self.board.circuit.lose_power()
        pico.powered = True


def store_requests(text):
    return [
        {"t": "store", "at": at, "size": len(text), "text": text[at : at + PIECE]}
        for at in range(0, len(text) or 1, PIECE)
    ]
