"""The guides' sensor test gives what they promise, on an emulated tower that is not calibrated."""

import contextlib

import pytest

from wordtower.emulator.cable import Cable
from wordtower.emulator.launch import make_board
from wordtower.emulator.trouble_console import TroubleConsole
from wordtower.words.card_file import load_card


@pytest.mark.parametrize(("sensor", "slots"), [("apds9999", 12), ("tcs34725", 1)])
@pytest.mark.slow
def test_doctor_tells_empty_white_and_red_apart(cli, cleanup, sensor, slots):
    board = make_board("cpython", sensor, slots, False, None, None)
    board.circuit.multiplexers[1].answers = slots > 1  # the breakout's trial has only one
    cable = cleanup.enter_context(contextlib.closing(Cable(board.pico, tcp=True)))
    console = TroubleConsole(board, load_card("english"), cable)
    cleanup.callback(board.close)
    board.start()
    console.wait_for_boot()

    def counts(disc):
        console.obey(f"set 1 {disc}")
        report = cli("doctor", "--port", cable.port.name).stdout
        (failure,) = (line for line in report.splitlines() if line.startswith("FAIL"))
        assert "It is not calibrated" in failure
        assert ("tower ends at slot 1." in report) == (slots == 1)
        row = report.splitlines()[1].replace(",", "").split()
        assert row[:4] == ["1", "ok", "ok", "unsure"]
        return [int(count) for count in row[-3:]]

    empty, white, red = map(counts, ("empty", "white", "red"))
    assert all(lit >= 5 * unlit for lit, unlit in zip(white, empty, strict=True))
    assert red[0] / sum(red) >= 1.5 * white[0] / sum(white)
