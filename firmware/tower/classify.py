"""Names a reading, or admits that it cannot. Small integers only, and no hardware.

A reading is a point: red's, green's and blue's shares of the light in 1024ths, and its brightness
in 64ths of a doubling. It takes the name of the nearest label if it is within reach of that label
and no other comes close. docs/programmers/colours.md has the reasons.
"""

UNSURE = -1

# Chosen by tests/benchmarks/real_readings.py. A step is how far one count moves a label's hue.
_LEAST_REACH_QUARTERS = 5  # of a step
_ROUNDING_TWENTIETHS = 3  # of a step, which the comparison with the runner-up forgives

_FREE_BRIGHTNESS = 32  # a factor of 1.4: distance and LEDs vary more than hue does
_BRIGHTNESS_QUARTERS = 3  # what each unit of brightness counts, once it is no longer free
_CROWDED_FREE_BRIGHTNESS = 12  # some letters differ in little else
_CROWDED_LEAST_REACH = 72
_CROWDED_MOST_BRIGHTER = 34  # beyond this it may be a paler letter that has stopped short
_LONGEST_REACH = 128
_LEAST_PEDESTAL = 4  # added to every count, so that black has a hue and a brightness
_PEDESTAL_SHARE = 3072
_TWIN_GAP = 16
_CROWDED_TWIN_GAP = 40  # a letter is read only once, so two of one ink can seem this far apart
_SAFE_GAP = 48
_SAFE_GAP_IN_SCATTERS = 6
_SAFE_GAP_COUNTS = 4
_FAR = 1 << 26  # beyond any squared distance


class Classifier:
    """`samples[label]` holds that label's calibration readings, each [red, green, blue].

    Every label needs at least one. Counts may reach 2**20; those below 0 are taken as 0.
    A reading may go halfway to a rival or, if the labels are `crowded`, two thirds of the way.
    """

    def __init__(self, samples: list[list[list[int]]], crowded: bool = False) -> None:
        self._way = 16 if crowded else 9  # that share, squared, in 36ths
        self._most_brighter = _CROWDED_MOST_BRIGHTER if crowded else _FAR
        self._free = _CROWDED_FREE_BRIGHTNESS if crowded else _FREE_BRIGHTNESS
        self._counts = [_medians(rows) for rows in samples]
        brightest = max(sum(counts) for counts in self._counts)
        self._pedestal = max(_LEAST_PEDESTAL, brightest // _PEDESTAL_SHARE)
        self._centres: list[list[int]] = []
        scatters = []
        for rows in samples:
            points = [self._point(row[0], row[1], row[2]) for row in rows]
            centre = _medians(points)
            self._centres.append(centre)
            scatters.append([sum(_distance(point, centre) for point in points) // len(points)])
        self._scatter = _medians(scatters)[0]  # a few rows say little about one label alone
        twin_gap = _CROWDED_TWIN_GAP if crowded else _TWIN_GAP
        self._reaches: list[int] = []  # squared
        self._roundings: list[int] = []
        self.twins: list[tuple[int, int]] = []  # (label, rival): the label is never named
        for label, centre in enumerate(self._centres):
            first, _, second, squared_gap = _nearest_two(centre, self._centres, self._free)
            rival = second if first == label else first
            step = 1024 // (max(0, sum(self._counts[label])) + 3 * self._pedestal)
            least = max(step * _LEAST_REACH_QUARTERS // 4, _CROWDED_LEAST_REACH * crowded)
            reach = min(_LONGEST_REACH**2, max(squared_gap // 36 * self._way, least * least))
            too_near = squared_gap < max(twin_gap, 2 * self._scatter) ** 2
            if rival != UNSURE and (too_near or self._counts_apart(label, rival) <= 1):
                self.twins.append((label, rival))
                reach = 0
            self._reaches.append(reach)
            self._roundings.append(step * _ROUNDING_TWENTIETHS // 20)

    def classify(self, red: int, green: int, blue: int) -> int:
        """Return the reading's label, or UNSURE."""
        label, _, squared, limit = self._judge(red, green, blue)
        return label if squared < limit else UNSURE

    def nearest(self, red: int, green: int, blue: int) -> int:
        """Return the likeliest label, however unlikely."""
        return self._judge(red, green, blue)[0]

    def rival(self, red: int, green: int, blue: int) -> int:
        """Return the second likeliest label, or UNSURE if there is only one."""
        return self._judge(red, green, blue)[1]

    def margin(self, red: int, green: int, blue: int) -> int:
        """How far inside its label's region a reading is: 100 at the centre, 0 when unsure."""
        _, _, squared, limit = self._judge(red, green, blue)
        return 100 - _root(10_000 * squared // limit) if squared < limit else 0

    def distance(self, red: int, green: int, blue: int) -> int:
        """From the reading to the nearest label."""
        return _root(self._judge(red, green, blue)[2])

    def gap(self, label: int, other: int) -> int:
        return _distance(self._centres[label], self._centres[other])

    def too_close(self) -> list[tuple[int, int]]:
        """Return the pairs of labels that this calibration cannot reliably tell apart."""
        safe_gap = max(_SAFE_GAP, _SAFE_GAP_IN_SCATTERS * self._scatter)
        return [
            (first, second)
            for first in range(len(self._centres))
            for second in range(first + 1, len(self._centres))
            if self.gap(first, second) < safe_gap
            or self._counts_apart(first, second) <= _SAFE_GAP_COUNTS
        ]

    def _judge(self, red: int, green: int, blue: int) -> tuple[int, int, int, int]:
        """Return the two nearest labels, the first's squared distance, and the limit on that."""
        point = self._point(red, green, blue)
        label, squared, rival, runner_up = _nearest_two(point, self._centres, self._free)
        limit, rounding = runner_up // 36 * self._way, self._roundings[label]
        if point[3] - self._centres[label][3] > self._most_brighter:
            limit = 0
        elif rounding:
            limit = max(limit, (_root(limit) + rounding) ** 2)
        return label, rival, squared, min(limit, self._reaches[label], runner_up)

    def _counts_apart(self, label: int, other: int) -> int:
        return sum([abs(a - b) for a, b in zip(self._counts[label], self._counts[other])])

    def _point(self, red: int, green: int, blue: int) -> list[int]:
        """Return three shares and the brightness."""
        pedestal = self._pedestal
        red = red + pedestal if red > 0 else pedestal
        green = green + pedestal if green > 0 else pedestal
        blue = blue + pedestal if blue > 0 else pedestal
        total = red + green + blue
        brightness = _log2_64(total)
        while total >> 19:  # a larger integer would go on the heap
            red, green, blue, total = red >> 1, green >> 1, blue >> 1, total >> 1
        return [1024 * red // total, 1024 * green // total, 1024 * blue // total, brightness]


def _nearest_two(
    point: list[int], centres: list[list[int]], free: int
) -> tuple[int, int, int, int]:
    """Return the nearest centre's index and squared distance, then the runner-up's."""
    red, green, blue, brightness = point
    first = second = UNSURE
    nearest = runner_up = _FAR
    index = -1
    # With 27 labels in twelve slots, this loop is most of the board's work: it makes no calls.
    for its_red, its_green, its_blue, its_brightness in centres:
        index += 1
        apart = red - its_red
        squared = apart * apart
        if squared >= runner_up:
            continue
        apart = green - its_green
        squared += apart * apart
        apart = blue - its_blue
        squared += apart * apart
        apart = brightness - its_brightness
        apart = (apart if apart > 0 else -apart) - free
        if apart > 0:
            squared += apart * apart * _BRIGHTNESS_QUARTERS * _BRIGHTNESS_QUARTERS >> 4
        if squared < nearest:
            first, nearest, second, runner_up = index, squared, first, nearest
        elif squared < runner_up:
            second, runner_up = index, squared
    return first, nearest, second, runner_up


def _distance(point: list[int], centre: list[int]) -> int:
    return _root(_nearest_two(point, [centre], _FREE_BRIGHTNESS)[1])


def _log2_64(value: int) -> int:
    """64 times the base-2 logarithm, straight between powers of two."""
    whole = 0
    while value >> (whole + 4):
        whole += 4
    while value >> (whole + 1):
        whole += 1
    return 64 * (whole - 1) + (value << 6 >> whole)


def _root(square: int) -> int:
    """The square root, rounded down, by Newton's method."""
    root, better = square, (square + 1) // 2
    while better < root:
        root, better = better, (better + square // better) // 2
    return root


def _medians(rows: list[list[int]]) -> list[int]:
    """Of each column."""
    return [sorted(column)[len(rows) // 2] for column in zip(*rows)]
