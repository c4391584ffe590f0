"""English words whose sounds are known. host/tools/graphemes builds the file.

Its first line is the version, and its second lists every `grapheme=sound`. Each other line is a
word, its British and (where it differs) American pairs, its word sum and its homophones.
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

Pair: TypeAlias = tuple[str, str]
"""A grapheme and its sound."""

ACCENTS = ("uk", "us")
FIRST_CODE = 0x30  # a pair is stored as one character: this, plus its place in the second line


class Entry(NamedTuple):
    pairs: tuple[Pair, ...]
    sum: str  # "hope+-ing" or "un-+kind"; empty if it is not plainly one
    homophones: tuple[str, ...]


@lru_cache(maxsize=4096)
def look_up(word: str, accent: str = "uk") -> Entry | None:
    pairs, lines = _load()
    index = bisect_left(lines, f"{word}\t")
    if index == len(lines) or not lines[index].startswith(f"{word}\t"):
        return None
    _, british, american, word_sum, british_alike, american_alike = lines[index].split("\t")
    codes, alike = (british, british_alike) if accent == "uk" else (american, american_alike)
    found = tuple(pairs[ord(code) - FIRST_CODE] for code in codes or british)
    return Entry(found, word_sum, tuple(alike.split()))


@cache
def _load() -> tuple[list[Pair], list[str]]:
    packed = (files("wordtower.phonics") / "data" / "en.txt.gz").read_bytes()
    _version, pairs, *lines = gzip.decompress(packed).decode().rstrip("\n").split("\n")
    return [pair.partition("=")[::2] for pair in pairs.split(",")], lines
