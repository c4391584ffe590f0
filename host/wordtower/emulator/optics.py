"""The light that reaches each sensor. docs/programmers/emulator.md says what is only assumed."""

import math
import random
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from wordtower.emulator.clock import Clock
from wordtower.emulator.spectra import Filters, Rgb

# The unit of light is the green channel's view of a white disc, as traced through the printed
# tower's models with an LED of 350 mcd.
UNIT_LUX = 740  # 2,060 counts of an APDS-9999, at 0.36 lux each
STRAY_LIGHT = (0.0165, 0.048)  # what an empty slot returns, with walls that reflect 3 to 8 %
PART_SPREAD = 0.20  # each channel of each sensor, and each LED's brightness
LED_TINT_SPREAD = 0.05
LED_DRIFT = 0.10  # brightness, since calibration
LED_TINT_DRIFT = 0.02
SHADE_SPREAD = 0.03  # each channel, between discs of one colour
GAP_MM = 6.0
SEATING_MM = 0.3
# So 2 % of discs are dimmer by over 1.3 times and 0.2 % by over twice, as real readings are.
OUTLIER_SHARE = 0.07
OUTLIER_MEAN_MM = 0.7
ROOM_LIGHT = 0.20
ROOM_LIGHT_PAST_A_DISC = 0.4
MAINS_RIPPLE = 0.3
RIPPLE_HZ = 100
NEIGHBOUR_LEAK = 0.005
RELATIVE_NOISE = 0.005
FLOOR_NOISE = 0.0005

_REMEMBERED_S = 5.0  # longer than any conversion of any chip
_DARK: Rgb = (0.0, 0.0, 0.0)


class Conditions(NamedTuple):
    """How hard a tower is to read. With the defaults, every seated disc is read."""

    brightness: float = 1.0  # of the LEDs, against the traced level
    spread: float = 0.0  # between the sensors' filters, as `Filters` defines it
    outliers: bool = False  # now and then a disc stops short


EASY = Conditions()


def _scaled(light: Rgb, factor: float) -> Rgb:
    return light[0] * factor, light[1] * factor, light[2] * factor


def _filtered(light: Rgb, by: Rgb) -> Rgb:
    return light[0] * by[0], light[1] * by[1], light[2] * by[2]


def _added(light: Rgb, more: Rgb, times: float) -> Rgb:
    return light[0] + more[0] * times, light[1] + more[1] * times, light[2] + more[2] * times


@dataclass
class _Shelf:
    filters: Filters
    sensitivity: Rgb
    led: Rgb
    drift: Rgb = (1.0, 1.0, 1.0)
    led_works: bool = True
    thing: str | None = None
    reflected: Rgb = _DARK


class _Spell(NamedTuple):
    """Unchanging light, from `since_s` until the next spell."""

    since_s: float
    lit: bool
    led: list[Rgb]  # what each sensor gets from the LEDs, while they are lit
    room: list[Rgb]


class Optics:
    """One tower's shelves. Slots count from 0 here. The caller serialises access."""

    def __init__(self, clock: Clock, slots: int, seed: int, conditions: Conditions = EASY) -> None:
        self._clock = clock
        self._random = random.Random(seed)
        self._outlier_share = OUTLIER_SHARE if conditions.outliers else 0
        self._stray = self._random.uniform(*STRAY_LIGHT)
        self._shelves = [
            _Shelf(
                Filters(conditions.spread, self._random),
                self._tint(PART_SPREAD),
                _scaled(self._lamp(PART_SPREAD, LED_TINT_SPREAD), conditions.brightness),
            )
            for _ in range(slots)
        ]
        self._lit = False
        self._room_light = ROOM_LIGHT
        self._ripple = MAINS_RIPPLE
        self._spells: deque[_Spell] = deque()
        self._trace()

    @property
    def contents(self) -> list[str | None]:
        return [shelf.thing for shelf in self._shelves]

    def put(self, things: dict[int, str | None], out_mm: float = 0.0) -> None:
        """Change several slots at one instant. `out_mm` leaves the discs sticking out."""
        for slot, thing in things.items():
            shelf = self._shelves[slot]
            shelf.thing, shelf.reflected = thing, _DARK
            if thing:
                gap_mm = GAP_MM + out_mm + self._random.uniform(-SEATING_MM, SEATING_MM)
                if self._random.random() < self._outlier_share:
                    gap_mm += self._random.expovariate(1 / OUTLIER_MEAN_MM)
                shade = _filtered(shelf.filters.see(thing)[0], self._tint(SHADE_SPREAD))
                shelf.reflected = _scaled(shade, (GAP_MM / gap_mm) ** 2)
        self._trace()

    def switch_leds(self, lit: bool) -> None:
        self._lit = lit
        self._remember(self._spells[-1].led, self._spells[-1].room)

    def led_works(self, slot: int) -> bool:
        return self._shelves[slot].led_works

    def set_led_works(self, slot: int, works: bool) -> None:
        self._shelves[slot].led_works = works
        self._trace()

    def set_room_light(self, level: float, ripple: float = MAINS_RIPPLE) -> None:
        """`level` is what reaches the sensor of an empty slot, in units of UNIT_LUX."""
        self._room_light, self._ripple = level, ripple
        self._trace()

    def drift_leds(self) -> None:
        """Let the LEDs warm up and age, as they will have since calibration."""
        for shelf in self._shelves:
            shelf.drift = self._lamp(LED_DRIFT, LED_TINT_DRIFT)
        self._trace()

    def exposure(self, slot: int, start_s: float, end_s: float, parts: int = 1) -> Rgb:
        """Return the mean light on a sensor's channels between two times, with noise.

        With `parts`, it is the mean of that many exposures, one straight after another.
        """
        total, until_s = _DARK, end_s
        turn = 2 * math.pi * RIPPLE_HZ
        for spell in reversed(self._spells):
            since_s = start_s if spell is self._spells[0] else max(spell.since_s, start_s)
            if since_s < until_s:
                span_s = until_s - since_s
                swing_s = (math.sin(turn * until_s) - math.sin(turn * since_s)) / turn
                if spell.lit:
                    total = _added(total, spell.led[slot], span_s)
                total = _added(total, spell.room[slot], span_s + self._ripple * swing_s)
                until_s = since_s
            if until_s <= start_s:
                break
        gauss, quieter = self._random.gauss, parts**-0.5
        red, green, blue = [
            max(0.0, gauss(mean, quieter * math.hypot(RELATIVE_NOISE * mean, FLOOR_NOISE)))
            for mean in _scaled(total, 1 / (end_s - start_s))
        ]
        return red, green, blue

    def _trace(self) -> None:
        shelves = self._shelves
        lamps = [_filtered(each.led, each.drift) if each.led_works else _DARK for each in shelves]
        glow = [_filtered(lamp, each.reflected) for lamp, each in zip(lamps, shelves, strict=True)]
        above, below = [_DARK, *glow], [*glow[1:], _DARK]
        led, room = [], []
        for slot, shelf in enumerate(shelves):
            on_the_walls = _filtered(lamps[slot], shelf.filters.see("white")[0])
            light = _added(glow[slot], on_the_walls, self._stray)
            light = _added(_added(light, above[slot], NEIGHBOUR_LEAK), below[slot], NEIGHBOUR_LEAK)
            level = self._room_light * (ROOM_LIGHT_PAST_A_DISC if shelf.thing else 1)
            ambient = _scaled(shelf.filters.see(shelf.thing or "white")[1], level)
            led.append(_filtered(light, shelf.sensitivity))
            room.append(_filtered(ambient, shelf.sensitivity))
        self._remember(led, room)

    def _remember(self, led: list[Rgb], room: list[Rgb]) -> None:
        now_s = self._clock.now()
        self._spells.append(_Spell(now_s, self._lit, led, room))
        while len(self._spells) > 1 and self._spells[1].since_s < now_s - _REMEMBERED_S:
            self._spells.popleft()

    def _tint(self, spread: float) -> Rgb:
        uniform, low, high = self._random.uniform, 1 - spread, 1 + spread
        return uniform(low, high), uniform(low, high), uniform(low, high)

    def _lamp(self, brightness_spread: float, tint_spread: float) -> Rgb:
        brightness = self._random.uniform(1 - brightness_spread, 1 + brightness_spread)
        return _scaled(self._tint(tint_spread), brightness)
