"""Turns one slot's exposures into its character in the protocol."""

from micropython import const

from tower.calibration import Calibration

_COMBINED = const(4)  # exposures averaged before a still slot's answer is final
# A channel has changed if it moves by more than all of these together.
_NOISE_COUNTS = const(10)
_MOVEMENT_SHARE = const(16)
_FLICKER_SHARE = const(24)  # of the room's light
_TENTHS_PAST_A_DISC = const(4)  # assumed. If it is wrong, a preview may change as it settles
_SATURATED = const(2)  # as `Probe.fullness` gives it
_NO_LIGHT = [0, 0, 0]


class Slot:
    def __init__(self, index: int) -> None:
        self._index = index
        self.symbol = "?"
        self.why = "."  # it is unsure: "b" bright room, "d" dead LED, "g" its LED's glare
        self.moved = False  # in the latest exposure
        self.dark_is_stale = True
        self.lit = [0, 0, 0]
        self.dark = [0, 0, 0]
        self._empty_dark = _NO_LIGHT
        self._dark_fullness = 0
        self._anchor = [0, 0, 0]
        self._exposures = 0

    def see_dark(self, counts: list[int], fullness: int) -> None:
        self.dark = counts[:3]
        if self.symbol == ".":
            self._empty_dark = self.dark
        self._dark_fullness = fullness
        self.dark_is_stale = False
        self.reconsider()

    def see_lit(self, counts: list[int], fullness: int, calibration: Calibration | None) -> None:
        was_moving = self.moved
        self.moved = self._differs_from_anchor(counts)
        if self.moved:
            self._anchor = counts[:3]
            self.dark_is_stale = True
        # The exposure that first shows a change saw both the old disc and the new: never mix it in.
        if self.moved or was_moving:
            self._exposures = 0
        if self._exposures == _COMBINED:
            return
        self._exposures += 1
        for channel in range(3):
            self.lit[channel] += (counts[channel] - self.lit[channel]) // self._exposures
            self._anchor[channel] = self.lit[channel]  # the first exposure may have seen two discs
        symbol = self._classify(fullness, calibration)
        if self.moved and not was_moving:
            symbol = symbol if symbol == self.symbol else "?"
        elif self.dark_is_stale and calibration and fullness < _SATURATED and self.why != "b":
            stands = symbol == "." or symbol == self.symbol != "?"
            symbol = symbol if stands else self._guess(calibration)
        self.symbol = symbol

    def begins_to_move(self, counts: list[int]) -> bool:
        return not self.moved and self._differs_from_anchor(counts)

    def pass_over(self, counts: list[int]) -> None:
        """Note a change, and leave naming it to the glance that follows."""
        self.moved = self.dark_is_stale = True
        self._anchor = counts[:3]
        self._exposures = 0

    def name_if_whole(
        self, counts: list[int], fullness: int, calibration: Calibration | None
    ) -> bool:
        """A disc that was in an empty slot for nearly all this exposure need not wait for that."""
        if not calibration or self.symbol != "." or fullness >= _SATURATED:
            return False
        self.lit = counts[:3]
        dark = self._dark_past_a_disc(calibration)
        self.symbol = calibration.whole_disc(self._index, self._less(dark), dark) or "."
        return self.symbol != "."

    def glance(self, counts: list[int], fullness: int, calibration: Calibration | None) -> None:
        """A short exposure lets some flicker in. It gives the preview, and is never averaged."""
        self.see_lit(counts, fullness, calibration)
        self.moved = True

    def start_afresh(self) -> None:
        """The sensor's gain has changed, so nothing seen so far counts."""
        self.why = "."
        self.dark_is_stale = True
        self._exposures = 0

    def steady(self) -> bool:
        return self._exposures == _COMBINED and not self.dark_is_stale

    def reconsider(self) -> None:
        """Classify again, as the dark exposure or the calibration has changed."""
        self._exposures = min(self._exposures, _COMBINED - 1)

    def _differs_from_anchor(self, counts: list[int]) -> bool:
        for channel in range(3):
            anchor = self._anchor[channel]
            limit = _NOISE_COUNTS + anchor // _MOVEMENT_SHARE + self.dark[channel] // _FLICKER_SHARE
            if not -limit <= counts[channel] - anchor <= limit:
                return True
        return False

    def _classify(self, fullness: int, calibration: Calibration | None) -> str:
        self.why = "."
        if max(fullness, self._dark_fullness) >= _SATURATED:
            if self._dark_fullness:
                self.why = "b"
            elif not self.dark_is_stale:
                self.why = "g"
            return "?"
        if not calibration:
            return "?"
        if calibration.is_swamped(self._index, self.dark):
            self.why = "b"
            return "?"
        return self._name(self.dark, calibration)

    def _guess(self, calibration: Calibration) -> str:
        """A preview cannot wait for the room's light to be measured again."""
        if calibration.is_empty(self._index, self._less(self._empty_dark), self._empty_dark):
            return "."
        return self._name(self._dark_past_a_disc(calibration), calibration)

    def _dark_past_a_disc(self, calibration: Calibration) -> list[int]:
        """A disc keeps most of the room's light out, and reflects the rest as it does the LED's."""
        dark = []
        for lit, room, white in zip(self.lit, self._empty_dark, calibration.white[self._index]):
            room = room * _TENTHS_PAST_A_DISC // 10
            dark.append(lit * (room * 256 // max(1, room + white)) >> 8)
        return dark

    def _less(self, dark: list[int]) -> list[int]:
        lit = self.lit
        return [lit[0] - dark[0], lit[1] - dark[1], lit[2] - dark[2]]

    def _name(self, dark: list[int], calibration: Calibration) -> str:
        reading = self._less(dark)
        # Even an empty slot returns some of its LED's light. Without it, a disc would look empty.
        if calibration.is_unlit(self._index, reading, dark):
            if not self.dark_is_stale:
                self.why = "d"
            return "?"
        return calibration.symbol(self._index, reading, dark)
