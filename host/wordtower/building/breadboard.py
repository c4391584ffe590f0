"""Every wire of the weekend tower, on one breadboard of 830 holes. Pins are the firmware's.

Row 1 is at the back, where the USB cable leaves. Only the left rails are used, and only their back
half, since some breadboards break them in the middle.
"""

from collections.abc import Iterator
from typing import NamedTuple

from wordtower.building import pins
from wordtower.building.body import SLOTS
from wordtower.firmware_files import firmware_module

SIZE_MM = (55.0, 165.0)
ROWS, STEP_MM = 63, 2.54
PLUS, MINUS = "+", "\u2212"
# In steps from the gutter
COLUMNS = {PLUS: -9.5, MINUS: -8.5} | {
    column: number - 5.5 + 2 * (column > "e") for number, column in enumerate("abcdefghij")
}
RAIL_ROWS = tuple(row for row in range(3, ROWS - 1) if row % 6 != 2)
LONG_WIRE_MM, SHORT_WIRE_MM = 300, 200
BUTTON_ROWS = (58, 60)
WIRES_LEAVE_AT_ROW = 24  # where the tower's notch is

_MULTIPLEXER_ROW = 26
_LIGHT_ROWS = (22, 23)  # a row has five holes, too few for six modules


class Hole(NamedTuple):
    column: str
    row: int
    reaches: str = ""  # such as "Pico GP4"

    def __str__(self) -> str:
        return f"{self.column}{self.row}"

    @property
    def at_mm(self) -> complex:
        """From the middle of the breadboard, with y towards the player."""
        return complex(COLUMNS[self.column], self.row - (ROWS + 1) / 2) * STEP_MM


class ModulePin(NamedTuple):
    slot: int
    name: str


class Wire(NamedTuple):
    number: int
    start: Hole
    end: Hole | ModulePin
    signal: str


def pico_pins() -> dict[int, Hole]:
    """Its pins are numbered anticlockwise from the USB socket."""
    return {pin: Hole("c", pin) if pin <= 20 else Hole("h", 41 - pin) for pin in range(1, 41)}


def multiplexer_pins() -> dict[str, Hole]:
    half = len(pins.MULTIPLEXER_PADS) // 2
    left, right = pins.MULTIPLEXER_PADS[:half], pins.MULTIPLEXER_PADS[half:][::-1]
    return {
        name: Hole(column, row)
        for column, names in (("d", left), ("h", right))
        for row, name in enumerate(names, _MULTIPLEXER_ROW)
    }


def button_legs() -> list[Hole]:
    return [Hole(column, row) for row in BUTTON_ROWS for column in "dg"]


def small_parts() -> dict[str, tuple[Hole, Hole]]:
    button = _gpio(firmware_module("tower.board").BUTTON_PIN)
    first, second = BUTTON_ROWS
    return {
        pins.BUTTON_PULL_UP: (Hole(PLUS, button.row), button),
        pins.BUTTON_FILTER: (Hole("b", first), Hole("b", second)),
    }


def wires() -> list[Wire]:
    """In the order to plug them in: the breadboard's own, then each slot's."""
    found: list[tuple[Hole, Hole | ModulePin, str]] = list(_on_the_breadboard())
    for slot in range(1, SLOTS + 1):
        found += _to_module(slot)
    return [Wire(number, *wire) for number, wire in enumerate(found, 1)]


def multiplexer_wires() -> list[int]:
    """The numbers of those that bring it power and join it to the Pico."""
    ends = ((wire.number, wire.end) for wire in wires())
    return [number for number, end in ends if isinstance(end, Hole) and "TCA9548A" in end.reaches]


def _on_the_breadboard() -> Iterator[tuple[Hole, Hole, str]]:
    board = firmware_module("tower.board")
    _, sda, scl, reset = board.BUSES[0]
    yield _beside(pico_pins()[pins.PICO_3V3_PIN], "Pico 3V3"), Hole(PLUS, 5), "3.3 V"
    yield _beside(pico_pins()[pins.PICO_GROUND_PINS[0]], "Pico GND"), Hole(MINUS, 3), "ground"
    yield Hole(PLUS, 25), _multiplexer("VIN"), "3.3 V"
    yield Hole(MINUS, 27), _multiplexer("GND"), "ground"
    yield _gpio(sda), _multiplexer("SDA"), "data"
    yield _gpio(scl), _multiplexer("SCL"), "clock"
    yield _gpio(reset), _multiplexer("RST"), "reset"
    for column, row in zip("ba", _LIGHT_ROWS, strict=True):
        yield _gpio(board.LIGHT_PIN)._replace(column=column), Hole(column, row), "light"
    yield _gpio(board.BUTTON_PIN)._replace(column="b"), Hole("a", BUTTON_ROWS[0]), "button"
    yield Hole(MINUS, 30), Hole("a", BUTTON_ROWS[1]), "ground"


def _to_module(slot: int) -> Iterator[tuple[Hole, ModulePin, str]]:
    """In the order of the module's pins. Slot 1 is the multiplexer's channel 0."""
    channel = slot - 1
    rail_row = [row for row in RAIL_ROWS if row > 9][channel]
    yield Hole(PLUS, rail_row), ModulePin(slot, "VIN"), "3.3 V"
    yield Hole(MINUS, rail_row), ModulePin(slot, "GND"), "ground"
    yield _multiplexer(f"SC{channel}"), ModulePin(slot, "SCL"), "clock"
    yield _multiplexer(f"SD{channel}"), ModulePin(slot, "SDA"), "data"
    yield Hole("cde"[channel % 3], _LIGHT_ROWS[channel // 3]), ModulePin(slot, "LED"), "light"


def _gpio(number: int) -> Hole:
    return _beside(pico_pins()[pins.PICO_PIN_OF_GPIO[number]], f"Pico GP{number}")


def _multiplexer(name: str) -> Hole:
    return _beside(multiplexer_pins()[name], f"TCA9548A {name}")


def _beside(pin: Hole, name: str) -> Hole:
    """The outermost hole of the pin's row, which even a wide copy of the board leaves free."""
    return Hole("a" if COLUMNS[pin.column] < 0 else "j", pin.row, name)
