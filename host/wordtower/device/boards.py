"""The boards that can be a tower. docs/builders/flashing.md says which have run, and on what."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Board:
    name: str
    chip: str
    usb: tuple[int, int]  # with its own MicroPython: see ports/rp2/boards in MicroPython's source


_USUAL = (0x2E8A, 0x0005)  # of every build that sets no ids of its own

BOARDS = (
    Board("Raspberry Pi Pico", "RP2040", _USUAL),
    Board("Raspberry Pi Pico W", "RP2040", _USUAL),
    Board("Raspberry Pi Pico 2", "RP2350", _USUAL),
    Board("Raspberry Pi Pico 2 W", "RP2350", _USUAL),
    Board("WeAct Studio RP2040", "RP2040", _USUAL),
    Board("Waveshare RP2040-Zero", "RP2040", (0x2E8A, 0x101F)),
    Board("Waveshare RP2040-Plus", "RP2040", (0x2E8A, 0x1020)),
    Board("Pimoroni Pico LiPo", "RP2040", (0x2E8A, 0x1002)),
    Board("Pimoroni Tiny 2040", "RP2040", (0x16D0, 0x08C7)),
    Board("Adafruit Feather RP2040", "RP2040", (0x239A, 0x80F2)),
    Board("Adafruit ItsyBitsy RP2040", "RP2040", (0x239A, 0x80FE)),
    Board("Adafruit QT Py RP2040", "RP2040", (0x239A, 0x80F8)),
    Board("SparkFun Pro Micro RP2040", "RP2040", (0x1B4F, 0x0026)),
    Board("SparkFun Thing Plus RP2040", "RP2040", (0x1B4F, 0x0025)),
)
USB_IDS = frozenset(board.usb for board in BOARDS)
CHIPS = tuple(sorted({board.chip for board in BOARDS}))
