"""Twelve slots on the emulated RP2040, in emulated time."""

import random
from itertools import pairwise
from statistics import mean

from tests.benchmarks.chip import gaps_ms, rp2040_tower
from tests.benchmarks.figures import Figure
from wordtower.words.colours import COLOURS

SLOTS = 12
BIT_MS = 1000 / 400_000
# From the data sheets: one conversion, the bytes of its result, and how many conversions pass
# after the light has changed. A TCS34725 cannot abort the one in flight.
CHIPS = {"apds9999": (50.0, 12, 1), "tcs34725": (22 * 2.4, 8, 2)}

# The usual way, with the firmware's exposures and its bus. It is not even asked to classify.
ONE_AFTER_ANOTHER = b"""
from time import sleep_ms
from tower import board
from tower.bus import Bus

def apds9999(bus):
    bus.write(0x52, 0x00, 0x06)
    bus.write(0x52, 0x04, 0x31)
    sleep_ms(48)
    while not bus.read(0x52, 0x07) & 0x08:
        pass
    bus.read_into(0x52, 0x0A, bytearray(12))
    bus.write(0x52, 0x00, 0x00)

def tcs34725(bus):
    bus.write(0x29, 0x81, 256 - 21)
    bus.write(0x29, 0x80, 0x13)
    sleep_ms(48)
    while not bus.read(0x29, 0x93) & 0x10:
        pass
    bus.read_into(0x29, 0xB4, bytearray(8))
    bus.write(0x29, 0x80, 0x01)
    bus.send(0x29, 0xE6)

buses = [Bus(*wiring) for wiring in board.BUSES]
slots = [(bus, channel) for bus in buses for channel in range(board.SLOTS_PER_BUS)]
if SENSOR == "tcs34725":
    for bus, channel in slots:
        bus.select(channel)
        bus.write(0x29, 0x80, 0x01)
    sleep_ms(3)
while True:
    for bus, channel in slots:
        bus.select(channel)
        globals()[SENSOR](bus)
"""


def wire_ms(data_bytes):
    """For each slot: select it, read its status, and read its result."""
    transfers = (1, 1, 1, 1, data_bytes)
    return SLOTS * BIT_MS * sum(9 * (1 + size) + 2 for size in transfers)


def watch_scans(tower):
    """Return lists that get the time of each read of the top slot's data, and of each glance."""
    chip, times_s, glances_s = tower.board.circuit.chips[0], [], []
    write = chip.write

    def watched(data):
        if data in (b"\x0a", b"\xb4"):  # each chip's data register
            times_s.append(tower.clock.now())
        elif data == b"\x04\x40":  # the APDS-9999's short conversion
            glances_s.append(tower.clock.now())
        return write(data)

    chip.write = watched
    return times_s, glances_s


def firmware_ms(sensor):
    """The mean scan at rest, while all twelve discs keep changing, dark, and as a glance."""
    with rp2040_tower(sensor) as tower:
        tower.settled()
        tower.send({"t": "guard"})
        tower.run(0.5)
        (scans_s, glances_s), switched = watch_scans(tower), tower.board.circuit.led_changes
        tower.run(1.5)
        resting = gaps_ms(scans_s)
        scans_s.clear()
        switched.clear()
        chance = random.Random(0)
        for _ in range(100):
            tower.board.stack(chance.choices(COLOURS, k=SLOTS))
            tower.run(0.15)
        switched_s = [at_s for at_s, _ in switched]
        lit, glances = [], []
        for scan in pairwise(scans_s):
            if not any(scan[0] <= at_s <= scan[1] for at_s in switched_s):
                is_glance = any(scan[0] <= at_s <= scan[1] for at_s in glances_s)
                (glances if is_glance else lit).extend(gaps_ms(scan))
        return mean(resting), mean(lit), mean(gaps_ms(switched_s)[::2]), glances and mean(glances)


def usual_way_ms(sensor):
    def prepare(board):
        board.pico.files["main.py"] = b"SENSOR = %r" % sensor + ONE_AFTER_ANOTHER

    with rp2040_tower(sensor, prepare) as tower:
        scans_s, _ = watch_scans(tower)
        tower.run(2.5)
        return mean(gaps_ms(scans_s))


def measure():
    for sensor, (conversion_ms, data_bytes, after_a_change) in CHIPS.items():
        resting_ms, busy_ms, dark_ms, glance_ms = firmware_ms(sensor)
        for what, took_ms, conversions in [
            ("at rest", resting_ms, 1),
            ("with every disc changing", busy_ms, 1),
            ("in the dark", dark_ms, after_a_change),
            *([("as a glance", glance_ms, 0.5)] if glance_ms else []),
        ]:
            floor_ms = conversions * conversion_ms
            limit_ms = round(1.25 * (floor_ms + wire_ms(data_bytes)), 1)
            note = f"its conversions alone take {floor_ms:.1f}"
            yield Figure(f"{sensor}: a scan {what}", took_ms, "ms", limit_ms, note=note)
        usual_ms, ours_ms = usual_way_ms(sensor), max(resting_ms, busy_ms)
        note = f"{ours_ms:.1f} ms against {usual_ms:.0f}"
        what = f"{sensor}: faster than one sensor after another"
        yield Figure(what, usual_ms / ours_ms, "x", at_least=6, note=note)
