"""Say what was written for each grapheme of a word."""

import re
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from wordtower.phonics.edits import edits
from wordtower.phonics.graphemes import Split, is_split_digraph, lower
from wordtower.phonics.sounds import VOWEL_LETTERS, every_spelling

_DOUBLED = re.compile(r"([^aeiouäöü])\1")
_MOST_EXTRA_LETTERS = 3  # for one grapheme, as in "eigh" for "a"
_LEAST_COST = 0.85  # of a piece that is written wrongly


class Piece(NamedTuple):
    """A grapheme's letters. The e of a split digraph is a piece of its own."""

    grapheme: str
    sound: str | None
    start: int
    letters: str
    written: str = ""

    @property
    def is_marker(self) -> bool:
        """An e at its end that is not said: cak-e, ha-ve."""
        if is_split_digraph(self.grapheme):
            return self.letters == "e" and self.sound == ""
        return bool(re.search("[^aeiouy]e$", self.letters))


def pieces_of(split: Split) -> list[Piece]:
    word, found = lower(split.word), []
    graphemes = map(lower, split.graphemes)
    for grapheme, sound, places in zip(graphemes, split.sounds, split.positions, strict=True):
        if is_split_digraph(grapheme):
            found.append(Piece(grapheme, sound, places[0], word[places[0]]))
            found.append(Piece(grapheme, "", places[1], "e"))
        else:
            found.append(Piece(grapheme, sound, places[0], grapheme))
    return sorted(found, key=lambda piece: piece.start)


def compare(split: Split, written: str) -> list[Piece]:
    """Share out what was written, keeping each sound's other spellings together."""
    pieces = pieces_of(split)
    shares = _with_one_wrong(pieces, written, split.language) or _best_shares(
        pieces, written, split.language
    )
    return [piece._replace(written=share) for piece, share in zip(pieces, shares, strict=True)]


def _with_one_wrong(pieces: list[Piece], written: str, language: str) -> tuple[str, ...]:
    """A quick way to `_best_shares`, if one wrong piece costs less than any two could."""
    letters, ways = [piece.letters for piece in pieces], []
    for index, piece in enumerate(pieces):
        before, after = "".join(letters[:index]), "".join(letters[index + 1 :])
        if written.startswith(before) and written[len(before) :].endswith(after):
            share = written[len(before) : len(written) - len(after)]
            cost = round(_cost(piece.letters, piece.sound, share, language), 2)
            shares = (*letters[:index], share, *letters[index + 1 :])
            ways.append((cost, [-len(each) for each in shares], shares))
    if not ways:
        return ()
    cost, _, shares = min(ways)
    return shares if cost < 2 * _LEAST_COST else ()


def _best_shares(pieces: list[Piece], written: str, language: str) -> tuple[str, ...]:
    """The cheapest and, of equals, the one whose earlier pieces get more letters."""

    @cache
    def best(index: int, at: int) -> tuple[float, tuple[str, ...]]:
        piece, left = pieces[index], written[at:]
        if index == len(pieces) - 1:
            return _cost(piece.letters, piece.sound, left, language), (left,)
        ways = []
        for length in range(min(len(left), len(piece.letters) + _MOST_EXTRA_LETTERS), -1, -1):
            cost, rest = best(index + 1, at + length)
            cost += _cost(piece.letters, piece.sound, left[:length], language)
            ways.append((round(cost, 2), (left[:length], *rest)))
        return min(ways, key=itemgetter(0))

    return best(0, 0)[1]


def sounds_right(sound: str | None, written: str, language: str) -> bool:
    """Whether these letters spell that sound in some word."""
    sounds = ("uh", "er") if sound in ("uh", "er") else (sound or "",)
    return any(written in every_spelling(each, language) for each in sounds)


def is_doubling(letters: str, written: str) -> bool:
    """Whether they differ only in a consonant's being doubled."""
    return _undoubled(letters) == _undoubled(written)


@lru_cache(maxsize=4096)
def _undoubled(letters: str) -> str:
    return _DOUBLED.sub(r"\1", letters)


@lru_cache(maxsize=65536)
def _cost(letters: str, sound: str | None, written: str, language: str) -> float:
    if written == letters:
        return 0
    if len(written) > len(letters) + _MOST_EXTRA_LETTERS:
        return len(written)
    # Small discounts settle ties: a doubled letter stays with its twin, and a vowel with a vowel.
    if is_doubling(letters, written):
        return _LEAST_COST
    if written == letters + "e" and letters[-1] not in VOWEL_LETTERS:
        return 0.99
    if sounds_right(sound, written, language):
        return 0.9 if abs(len(written) - len(letters)) < 2 else 1.2
    are_vowels = bool(written) and set(letters + written) <= VOWEL_LETTERS
    if set(letters).isdisjoint(written):
        return max(len(letters), len(written)) - 0.05 * are_vowels
    if letters in written or written in letters:  # the commonest case, and far quicker so
        return abs(len(letters) - len(written)) - 0.05 * are_vowels
    return len(edits(letters, written)) - 0.05 * are_vowels
