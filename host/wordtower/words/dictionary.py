"""A language's words, in three tiers: familiar, valid and blocked."""

import gzip
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib.resources import files
from itertools import product
from typing import Self, TypeVar

from wordtower.errors import WordtowerError, quoted
from wordtower.words.card import fold, normalise

LANGUAGES = {"en": "english", "de": "german"}  # each dictionary, and its built-in card
SPELLINGS = ("both", "us", "uk")
AGES = (6, 9, 12)  # where each band of familiar words starts

_MOST_DOUBLE_S = 4  # in one word; it bounds the spellings to try
_T = TypeVar("_T")


class SortedWords(Set[str]):
    """A set of different words. As a frozenset, the German ones would take 30 MB more."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(words)

    def __contains__(self, word: object) -> bool:
        at = bisect_left(self._words, str(word))
        return at < len(self._words) and self._words[at] == word

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    @classmethod
    def _from_iterable(cls, words: Iterable[_T]) -> frozenset[_T]:
        """What a union or a difference gives."""
        return frozenset(words)


@dataclass(frozen=True, eq=False, repr=False)
class Dictionary:
    language: str
    ranked: tuple[str, ...]  # every valid word: most familiar first, then alphabetically
    valid: Set[str]
    familiar: frozenset[str]  # the only words that a page may volunteer
    everyday: frozenset[str] = frozenset()  # the familiar words of the youngest band
    blocked: frozenset[str] = frozenset()
    bands: Mapping[int, frozenset[str]] = field(default_factory=dict)  # the familiar words, by age
    too_old: frozenset[str] = frozenset()  # the familiar words above the players' age

    def accepts(self, word: str) -> bool:
        """A blocked word is not valid, so it gets the same answer as a non-word."""
        return self.listed_form(word) in self.valid

    def blocks(self, word: str) -> bool:
        """Dropping a blocked word's accents does not free it, unless that makes a valid word."""
        return not self.accepts(word) and fold(normalise(word)) in self._folded_blocked

    def with_words(self, words: Iterable[str], *, familiar: bool = False) -> Self:
        """Return a dictionary that accepts these too, and with `familiar` volunteers them.

        Blocked words, and entries that are not all letters, are left out.

        >>> load_dictionary("en").with_words(["Gruffalo"]).accepts("GRUFFALO")
        True
        """
        forms = {self.listed_form(word) for word in words}
        allowed = {word for word in forms if word.isalpha() and not self.blocks(word)}
        if allowed <= (self.familiar if familiar else self.valid):
            return self
        added = sorted(allowed - self.valid)
        return replace(
            self,
            ranked=(*self.ranked, *added),
            valid=SortedWords([*self.valid, *added]),
            familiar=self.familiar | allowed if familiar else self.familiar,
        )

    def age_of(self, familiar: str) -> int:
        return next((age for age, words in self.bands.items() if familiar in words), AGES[0])

    def for_age(self, age: int) -> Self:
        older = (words for start, words in self.bands.items() if start > age)
        return replace(self, too_old=frozenset().union(*older))

    def suitable(self, familiar: Iterable[str]) -> list[str]:
        """Return those of these familiar words that the players are old enough for."""
        return [word for word in familiar if word not in self.too_old]

    def listed_form(self, word: str) -> str:
        """Return the word as the list spells it, or would.

        English accents are optional. German capitals have SS for ß, so either may be meant.

        >>> [load_dictionary("de").listed_form(word) for word in ("FUSS", "Masse", "Maße")]
        ['fuß', 'masse', 'maße']
        """
        word = normalise(word)
        if self.language == "en":
            return fold(word)
        if word in self.valid or word in self.blocked:
            return word
        return next((form for form in _with_sharp_s(word) if form in self.valid), word)

    @cached_property
    def _folded_blocked(self) -> frozenset[str]:
        return frozenset(map(fold, self.blocked))


def _with_sharp_s(word: str) -> list[str]:
    """Every way to write some of the word's double s as ß. Of three s, the first two: Maßstab."""
    *parts, rest = word.split("ss", _MOST_DOUBLE_S)
    ways = product(*((f"{part}ß", f"{part}ss") for part in parts))
    return ["".join(way) + rest for way in ways]


def load_dictionary(language: str, spelling: str = "both") -> Dictionary:
    """With `us` or `uk`, words that only the other spelling has are left out.

    >>> [load_dictionary("en", spelling).accepts("colour") for spelling in SPELLINGS]
    [True, False, True]
    """
    if spelling not in SPELLINGS:
        raise WordtowerError(
            f"{quoted(spelling)} is not a spelling. Choose one of: {', '.join(SPELLINGS)}."
        )
    return _load(language, spelling)


@cache
def _load(language: str, spelling: str) -> Dictionary:
    packed = (files("wordtower.words") / "data" / f"{language}.txt.gz").read_bytes()
    by_rank: defaultdict[int, list[str]] = defaultdict(list)
    by_age: defaultdict[int, set[str]] = defaultdict(set)
    blocked: set[str] = set()
    for group in gzip.decompress(packed).decode().splitlines()[1:]:
        tier, rank, spelt_in, age, *words = group.split()
        if tier == "blocked":
            blocked.update(words)
        elif spelling == "both" or spelt_in in ("all", spelling):
            by_rank[int(rank)] += words
            if tier == "familiar":
                by_age[int(age)].update(words)
    ranked = tuple(word for rank in sorted(by_rank) for word in sorted(by_rank[rank]))
    return Dictionary(
        language,
        ranked,
        valid=SortedWords(ranked),
        familiar=frozenset().union(*by_age.values()),
        everyday=frozenset(by_age[AGES[0]]),
        blocked=frozenset(blocked),
        bands={age: frozenset(words) for age, words in by_age.items()},
    )
