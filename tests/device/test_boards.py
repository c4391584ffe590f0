"""The table of boards, and all that follows it."""

import re
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from serial.tools import list_ports

from wordtower.device.boards import BOARDS, CHIPS
from wordtower.errors import WordtowerError
from wordtower.firmware_files import FirmwareImporter, firmware_module
from wordtower.ports.hub import find_picos
from wordtower.ports.remote import Remote

# MicroPython's name for each, and the pico-sdk's address for clearing bits of WATCHDOG_CTRL.
MACHINES = [
    ("Raspberry Pi Pico W with RP2040", 0x4005B000),
    ("Raspberry Pi Pico2 with RP2350", 0x400DB000),
    ("Raspberry Pi Pico2 with RP2350-RISCV", 0x400DB000),
]


def test_every_board_is_found_and_nothing_else_is(mocker):
    others = [(0x2E8A, 0x000C), (0x239A, 0x80F4), (None, None)]
    ports = [SimpleNamespace(device=b.name, vid=b.usb[0], pid=b.usb[1]) for b in BOARDS]
    ports += [SimpleNamespace(device="other", vid=vid, pid=pid) for vid, pid in others]
    mocker.patch.object(list_ports, "comports", return_value=ports)
    assert find_picos() == [board.name for board in BOARDS]


def test_the_manual_and_the_firmware_follow_the_table():
    manual = (Path(__file__).parents[2] / "docs" / "builders" / "flashing.md").read_text("utf-8")
    rows = re.findall(r"^\| (.+?) \| (RP\d+) \| (\w{4}):(\w{4}) \|", manual, re.M)
    listed = [(name, chip, (int(vid, 16), int(pid, 16))) for name, chip, vid, pid in rows]
    assert listed == [(board.name, board.chip, board.usb) for board in BOARDS]
    assert set(CHIPS) == firmware_module("tower.chips").WATCHDOG_BASES.keys()


@pytest.mark.parametrize(("machine", "address"), MACHINES)
def test_the_firmware_stops_its_own_chips_watchdog(machine, address):
    memory = {}
    modules = {
        "machine": SimpleNamespace(WDT=lambda timeout: object(), mem32=memory),
        "micropython": SimpleNamespace(const=int),
        "sys": SimpleNamespace(implementation=SimpleNamespace(_machine=machine)),
    }
    watchdog = FirmwareImporter(modules).load("tower.watchdog").Watchdog()
    watchdog.arm()
    watchdog.disarm()
    assert memory == {address: 1 << 30}


def prompt_of(platform, machine):
    return MagicMock(**{"eval.side_effect": [(platform, machine), b"\xe6"]})


@pytest.mark.parametrize(("machine", "address"), MACHINES)
def test_flashing_takes_either_chip_over(machine, address):
    prompt = prompt_of("rp2", machine)
    assert Remote(prompt).id == "e6"
    prompt.exec.assert_called_with(f"machine.mem32[{address}] = {1 << 30}")


def test_flashing_names_a_board_with_another_chip():
    with pytest.raises(WordtowerError, match=r"ESP32.*RP2040 or RP2350"):
        Remote(prompt_of("esp32", "Generic ESP32 module with ESP32"))
