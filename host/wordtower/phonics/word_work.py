"""Word chains, word sorts and word sums."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import islice
from random import Random
from typing import Literal, TypeAlias

from wordtower.phonics.german import german_sum
from wordtower.phonics.graphemes import is_split_digraph, lower
from wordtower.phonics.patterns import NO_CHANGE, patterns_in
from wordtower.phonics.sounds import has_vowel
from wordtower.phonics.splitting import split
from wordtower.phonics.sums import WordSum, english_sum
from wordtower.words.dictionary import load_dictionary

Contrast: TypeAlias = Literal["rule", "affix", "grapheme"]

_MOST_BINS = 4
_LEAST_SORTED = 0.75  # of the words: a list may hold a few exception words
_MOST_CHAINS_TRIED = 2000


@dataclass(frozen=True)
class Sort:
    by: Contrast
    bins: dict[str, tuple[str, ...]]  # each pattern's words
    left_out: tuple[str, ...]


def chain(
    words: str | Sequence[str],
    taught_graphemes: Iterable[str],
    length: int,
    random: Random,
    language: str = "en",
    accent: str = "uk",
) -> tuple[str, ...]:
    """Words that differ by one grapheme from each to the next, and use only taught graphemes.

    It starts from the word, or from one of the words, or from any word if none is given. It is
    shorter than `length` if no such chain is found, and empty if no step can be made.
    """
    taught = {lower(grapheme) for grapheme in taught_graphemes}
    given = [words] if isinstance(words, str) else list(words)
    dictionary = load_dictionary(language)
    pool = {lower(word): word for word in (*_chain_words(language), *given)}
    graphemes = {
        word: found
        for plain, word in pool.items()
        if taught.issuperset(found := split(plain, language, accent).graphemes)
        and not dictionary.blocks(word)
    }
    alike = defaultdict(list)
    for word, found in graphemes.items():
        for place in range(len(found)):
            alike[found[:place], found[place + 1 :]].append(word)

    def is_one_change(word: str, other: str) -> bool:
        """It must be heard, and the graphemes that stay must keep their sounds."""
        sounds = (split(lower(each), language, accent).sounds for each in (word, other))
        changed = [(old, new) for old, new in zip(*sounds, strict=True) if old != new]
        changes_capital_too = word[0] != other[0] and graphemes[word][0] == graphemes[other][0]
        if len(changed) != 1 or changes_capital_too:
            return False
        return has_vowel(changed[0][0]) == has_vowel(changed[0][1])

    def grow(path: tuple[str, ...], last_place: int) -> Iterator[tuple[str, ...]]:
        yield path
        found = graphemes[path[-1]]
        options = [
            (place, word)
            for place in range(len(found))
            for word in alike[found[:place], found[place + 1 :]]
            if word not in path and is_one_change(path[-1], word)
        ]
        random.shuffle(options)
        # Best a change in a new place, so that the child must listen to the whole word.
        for place, word in sorted(options, key=lambda o: (o[0] == last_place, o[1] not in given)):
            yield from grow((*path, word), place)

    starts = [word for word in given or graphemes if word in graphemes]
    best: tuple[str, ...] = ()
    for start in random.sample(starts, len(starts)):
        for path in islice(grow((start,), -1), _MOST_CHAINS_TRIED):
            if len(path) == length:
                return path
            best = max(best, path, key=len)
    return best[:length] if len(best) > 1 else ()


def sort_of(words: Iterable[str], language: str = "en", accent: str = "uk") -> Sort | None:
    """Two to four bins, by the pattern that contrasts in these words.

    >>> sort_of(["rain", "day", "tail", "play"]).bins
    {'ai': ('rain', 'tail'), 'ay': ('day', 'play')}
    """
    words = list(dict.fromkeys(words))
    families: defaultdict[tuple[Contrast, str], dict[str, set[str]]] = defaultdict(dict)
    for word in words:
        for by, family, label in _labels(lower(word), language, accent):
            families[by, family].setdefault(word, set()).add(label)
    ranked = []
    for (by, family), labels in families.items():
        bins = defaultdict(list)
        for word, (label, *others) in labels.items():
            if not others:
                bins[label].append(word)
        sizes = sorted(map(len, bins.values()), reverse=True)
        is_contrast = 2 <= len(bins) <= _MOST_BINS and sizes[1] >= min(2, len(words) // 3)
        is_enough = sum(sizes) >= _LEAST_SORTED * len(words)
        is_about_one_sound = by != "grapheme" or not family.startswith("any")
        if is_contrast and is_enough and (family != "uh" or max(map(len, bins)) > 1):
            placed = {word for group in bins.values() for word in group}
            left_out = tuple(word for word in words if word not in placed)
            found = Sort(by, {label: tuple(bins[label]) for label in sorted(bins)}, left_out)
            rank = (is_about_one_sound, len(placed), by == "rule", by == "affix", -len(bins))
            ranked.append((rank, found))
    return max(ranked, key=lambda entry: entry[0])[1] if ranked else None


def word_sum(word: str, language: str = "en") -> WordSum | None:
    """The last step that builds the word, with its capital, or None if it is not plainly a sum.

    >>> word_sum("hoping")
    WordSum(parts=('hope', 'ing'), rule='drop e', affix='-ing')
    """
    found = german_sum(lower(word)) if language == "de" else english_sum(lower(word))
    if found is None or any(map(load_dictionary(language).blocks, found.parts)):
        return None
    first, second = found.parts
    return WordSum((word[0] + first[1:], second), found.rule, found.affix)


def _labels(word: str, language: str, accent: str) -> Iterator[tuple[Contrast, str, str]]:
    """Each family of bins that the word could be sorted into, and its bin there."""
    if (step := word_sum(word, language)) and step.affix.startswith("-"):
        yield "rule", "", step.rule or NO_CHANGE
    for pattern in patterns_in(word, language, accent):
        if "-" in pattern:
            yield "affix", "suffix" if pattern.startswith("-") else "prefix", pattern
    found = split(word, language, accent)
    for grapheme, sound in zip(found.graphemes, found.sounds, strict=True):
        if sound:
            yield "grapheme", sound.removeprefix("y "), grapheme
        if has_vowel(sound) and (len(found.syllables) == 1 or len(grapheme) > 1):
            yield "grapheme", "any vowel", grapheme
        if len(grapheme) > 1 and not has_vowel(sound) and not is_split_digraph(grapheme):
            yield "grapheme", "any consonant digraph", grapheme


@cache
def _chain_words(language: str) -> list[str]:
    text = (files("wordtower.phonics") / "data" / f"chain_{language}.txt").read_text("utf-8")
    return text.partition("\n")[2].split()
