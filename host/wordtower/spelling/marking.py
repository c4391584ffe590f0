"""How a teacher's word is built from discs with the code card."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from wordtower.building.dimensions import DISCS_PER_COLOUR
from wordtower.words.card import Card, fold, normalise
from wordtower.words.colours import Discs

_APOSTROPHES = "'’"
_LEFT_OUT = " -.‐‑–"  # noqa: RUF001


@dataclass(frozen=True)
class Spelling:
    discs: Discs
    apostrophes: tuple[int, ...] = ()  # how many discs come before each
    capital: bool = False  # at the start


def spelling_of(word: str, card: Card) -> Spelling | None:
    """Return None if discs cannot spell it.

    >>> from wordtower.words.card_file import load_card
    >>> spelling_of("I'm", load_card("english"))
    Spelling(discs=('blue', 'blue'), apostrophes=(1,), capital=True)
    """
    discs: list[str] = []
    apostrophes = []
    for char in normalise(word):
        if char in _APOSTROPHES:
            apostrophes.append(len(discs))
        elif colours := card.colours_of(char):
            discs += colours
        elif char not in _LEFT_OUT:
            return None
    capital = next((char.isupper() for char in word if char.isalpha()), False)
    return Spelling(tuple(discs), tuple(apostrophes), capital) if discs else None


def disc_letters(word: str, card: Card) -> list[str]:
    """The word's letter for each of its discs. ß takes two."""
    letters: list[str] = []
    for char in normalise(word):
        count = len(card.colours_of(char) or ())
        letters += [char] if count == 1 else fold(char)[:count]
    return letters


def remarks(word: str, card: Card, slots: int) -> list[str]:
    """What a teacher should know about a word, as keys under "remark" in the catalogue."""
    spelling = spelling_of(word, card)
    if not spelling:
        return ["unspellable"]
    discs, letters = spelling.discs, disc_letters(word, card)
    neighbours = zip(pairwise(discs), pairwise(letters), strict=True)
    found = {
        "too_long": len(discs) > slots,
        "apostrophe": spelling.apostrophes,
        "capital": spelling.capital,
        "left_out": any(char in _LEFT_OUT for char in word.strip()),
        "accent": any(char.isalpha() and fold(char) != char for char in normalise(word)),
        "many_of_a_colour": max(Counter(discs[:slots]).values()) > DISCS_PER_COLOUR,
        "hidden_swap": any(a == b and first != second for (a, b), (first, second) in neighbours),
    }
    return [remark for remark, applies in found.items() if applies]
