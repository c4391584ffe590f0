"""Finds the words that fit a tower."""

import copy
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from wordtower.words.card import Card
from wordtower.words.colours import COLOURS, Discs
from wordtower.words.dictionary import Dictionary

_DIGIT = {colour: str(number) for number, colour in enumerate(COLOURS, start=1)}
_COLOUR = {digit: colour for colour, digit in _DIGIT.items()}
_CODED_AT_ONCE = 2000  # words. One long call would keep every other thread waiting


class Solver:
    def __init__(self, card: Card, dictionary: Dictionary) -> None:
        self.card = card
        self.dictionary = dictionary

    def solve(
        self, tower: Discs, *, prefix: bool = False, familiar: bool = False, any_order: bool = False
    ) -> list[str]:
        """Return the valid words, most familiar first.

        With `prefix`, longer ones count too. With `any_order`, the discs may be rearranged instead.

        >>> from wordtower.words.card_file import load_card
        >>> from wordtower.words.dictionary import load_dictionary
        >>> solver = Solver(load_card("english"), load_dictionary("en"))
        >>> solver.solve(("green", "yellow", "green", "blue"))
        ['team', 'beam', 'beak', 'teak']
        """
        if not (tower or prefix):
            return []
        indexes, wanted = [self._familiar] if familiar else self._valid, _digits(tower)
        look_up = _Index.starting_with if prefix else _Index.mixed if any_order else _Index.exactly
        return [word for index in indexes for word in look_up(index, wanted)]

    def prepare(self) -> None:
        """Build the index now, so that the first tower is not kept waiting."""
        self.solve(COLOURS[:1])

    def spells_blocked(self, tower: Discs) -> bool:
        return bool(self._blocked.exactly(_digits(tower)))

    def familiar_towers(self, length: int, *, everyday: bool = False) -> Sequence[Discs]:
        """Return the towers that have a suitable word and no blocked one, in a fixed order."""
        return self._familiar_towers.get((length, everyday), ())

    def with_words(self, words: Iterable[str], *, familiar: bool = False) -> "Solver":
        """Return a solver on `Dictionary.with_words`."""
        dictionary = self.dictionary.with_words(words, familiar=familiar)
        if dictionary is self.dictionary:
            return self
        if familiar:
            return Solver(self.card, dictionary)
        wider = copy.copy(self)  # it shares the indexes, which can take a second to build
        added = _Index(self.card, dictionary.ranked[len(self.dictionary.ranked) :])
        wider.dictionary, wider._valid = dictionary, [*self._valid, added]
        return wider

    @cached_property
    def _valid(self) -> list["_Index"]:
        return [_Index(self.card, self.dictionary.ranked)]

    @cached_property
    def _familiar(self) -> "_Index":
        familiar = self.dictionary.familiar
        return _Index(self.card, [word for word in self.dictionary.ranked if word in familiar])

    @cached_property
    def _blocked(self) -> "_Index":
        return _Index(self.card, sorted(self.dictionary.blocked))

    @cached_property
    def _familiar_towers(self) -> dict[tuple[int, bool], list[Discs]]:
        by_code, towers = defaultdict(list), defaultdict(list)
        for place, code in self._familiar.codes():
            by_code[code].append(self._familiar.words[place])
        blocked = {code for _, code in self._blocked.codes()}
        for code, words in by_code.items():
            if code not in blocked and self.dictionary.suitable(words):
                tower = tuple(_COLOUR[digit] for digit in code)
                towers[len(tower), False].append(tower)
                if not self.dictionary.everyday.isdisjoint(words):
                    towers[len(tower), True].append(tower)
        return towers


class _Index:
    """Finds words by their code: their tower, as digits. They are found in their given order.

    It holds only the words' places, sorted by code. Keeping every code would take 60 MB for German.
    """

    def __init__(self, card: Card, words: Sequence[str]) -> None:
        self.words = words
        known = ((letter, card.colours_of(letter)) for letter in set("".join(words)))
        self._digits = {ord(letter): _digits(discs) for letter, discs in known if discs}

    def codes(self) -> Iterator[tuple[int, str]]:
        """The place and code of each word that the card can spell."""
        for first in range(0, len(self.words), _CODED_AT_ONCE):
            text = " ".join(self.words[first : first + _CODED_AT_ONCE])
            for place, code in enumerate(text.translate(self._digits).split(), first):
                if code.isdigit():  # a letter that the card lacks is still a letter
                    yield place, code

    @lru_cache(maxsize=2**12)  # noqa: B019 - a page asks about all its towers at each change of one
    def exactly(self, code: str) -> Sequence[str]:
        return self._between(code, f"{code}0", self._by_code, self._code)

    def starting_with(self, code: str) -> list[str]:
        return self._between(code, f"{code}9", self._by_code, self._code)

    def mixed(self, code: str) -> list[str]:
        first = _sorted(code)
        return self._between(first, f"{first}0", self._by_mix, lambda at: _sorted(self._code(at)))

    def _between(
        self, first: str, end: str, places: Sequence[int], key: Callable[[int], str]
    ) -> list[str]:
        """No colour has the digit 0 or 9, so those can end a range."""
        start = bisect_left(places, first, key=key)
        found = places[start : bisect_left(places, end, start, key=key)]
        return [self.words[place] for place in sorted(found)]

    def _code(self, place: int) -> str:
        return self.words[place].translate(self._digits)

    @cached_property
    def _by_code(self) -> Sequence[int]:
        return _places_in_order(self.codes())

    @cached_property
    def _by_mix(self) -> Sequence[int]:
        return _places_in_order((place, _sorted(code)) for place, code in self.codes())


def _places_in_order(coded: Iterable[tuple[int, str]]) -> Sequence[int]:
    """Sorted in batches that start alike, so that no one sort keeps other threads waiting."""
    batches = defaultdict(list)
    for place, code in coded:
        batches[code[:3]].append((code, place))
    return array("I", (place for start in sorted(batches) for _, place in sorted(batches[start])))


def _digits(tower: Discs) -> str:
    return "".join(_DIGIT[colour] for colour in tower)


def _sorted(code: str) -> str:
    return "".join(sorted(code))
