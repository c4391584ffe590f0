"""Trace a misspelling to the spelling patterns that it falls in.

A pattern is a grapheme ("igh", "a_e"), an affix ("-tion", "un-") or one of `RULES`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from wordtower.phonics import german
from wordtower.phonics.comparing import Piece, compare, is_doubling, pieces_of, sounds_right
from wordtower.phonics.edits import edits, plain
from wordtower.phonics.graphemes import Split, is_doubled, is_split_digraph, lower
from wordtower.phonics.lexicon import look_up
from wordtower.phonics.sounds import VOWEL_LETTERS, has_vowel, mistaken_for, vowel_spellings
from wordtower.phonics.splitting import split
from wordtower.phonics.sums import affix_spans, steps

RULES = ("doubling", "drop e", "y to i", "silent letter", "homophone", "apostrophe", "capital")
NO_CHANGE = "no change"  # the bin of word sums that need no rule

_LONGEST_WORD = 64
# Graphemes that are taught as having a letter which is not said, and how they are said.
_SILENT = {
    "en": {
        "kn": "n", "wr": "r", "gn": "n", "mb": "m", "mn": "m", "bt": "t", "st": "s", "sc": "s",
        "sw": "s", "ps": "s", "pn": "n", "rh": "r", "gh": "g", "gu": "g", "ft": "f", "gm": "m",
        "pt": "t", "sl": "l", "pb": "b", "is": "i", "wo": "o", "oul": "ou", "ol": "o", "al": "a",
    },
    "de": {grapheme + "h": grapheme for grapheme in ("a", "e", "i", "o", "u", "ä", "ö", "ü", "ie")},
}  # fmt: skip
_LAST_SYLLABLE = re.compile(r"[aeiouy].*[^aeiou](le|el|al|il|er|or|ar)s?$")


def patterns(word: str, attempt: str, language: str = "en", accent: str = "uk") -> list[str]:
    """A plain slip is in no pattern, and nor is an attempt that is nothing like the word.

    >>> [patterns("night", "nigt"), patterns("hoping", "hopeing"), patterns("from", "form")]
    [['igh'], ['drop e'], []]
    """
    word, attempt = plain(word), plain(attempt)
    if not word or not attempt or max(len(word), len(attempt)) > _LONGEST_WORD:
        return []
    found = []
    if _capitals_differ(word, attempt):
        found.append("capital")
    word, attempt = lower(word), lower(attempt)
    if _apostrophes(word) != _apostrophes(attempt) and "'" in word + attempt:
        found.append("apostrophe")
    if attempt in _homophones(word, language, accent):
        return [*found, "homophone"]
    if word.replace("'", "") != attempt.replace("'", ""):
        found += _in_letters(split(word, language, accent), attempt)
    return list(dict.fromkeys(found))


def catalogue_key(pattern: str) -> str:
    """Add ".name" for a teacher, or ".hint" for a child. Their blank {letters} is the pattern."""
    if pattern in (*RULES, NO_CHANGE):
        return f"pattern.{pattern.replace(' ', '_')}"
    if "-" in pattern:
        return "pattern.suffix" if pattern.startswith("-") else "pattern.prefix"
    return "pattern.split_digraph" if is_split_digraph(pattern) else "pattern.grapheme"


def patterns_in(word: str, language: str = "en", accent: str = "uk") -> list[str]:
    """Every pattern that the word gives a chance to get wrong.

    >>> patterns_in("hopping")
    ['h', 'o', 'pp', 'i', 'ng', 'doubling', '-ing']
    """
    return list(_patterns_in(plain(word), language, accent))


@lru_cache(maxsize=4096)
def _patterns_in(word: str, language: str, accent: str) -> tuple[str, ...]:
    found = split(lower(word), language, accent)
    pieces = [piece for piece in pieces_of(found) if piece.letters.isalpha()]
    rules = set(_rules_at(found).values())
    applies = {
        "doubling": "doubling" in rules or any(is_doubled(piece.letters[:2]) for piece in pieces),
        "drop e": "drop e" in rules,
        "y to i": "y to i" in rules,
        "silent letter": any(_said(piece, language) is not None for piece in pieces),
        "homophone": bool(_homophones(found.word, language, accent)),
        "apostrophe": "'" in word,
        "capital": word != word.lower(),
    }
    graphemes = [_name(piece, found) for piece in pieces]
    names = [*graphemes, *(rule for rule in RULES if applies[rule]), *_affixes(found)]
    return tuple(dict.fromkeys(names))


def _in_letters(word: Split, attempt: str) -> list[str]:
    attempt = _without_swaps(word, attempt if "'" in word.word else attempt.replace("'", ""))
    pieces = compare(word, attempt)
    wrong = [index for index, piece in enumerate(pieces) if piece.written != piece.letters]
    unlike = [
        i for i in wrong if not sounds_right(pieces[i].sound, pieces[i].written, word.language)
    ]
    if len(unlike) > max(1, len(pieces) / 2):
        return []
    return [name for index in wrong for name in _explain(word, pieces, index)]


def _explain(word: Split, pieces: list[Piece], index: int) -> Iterator[str]:
    piece = pieces[index]
    letters, written = piece.letters, piece.written
    if not letters.isalpha():
        return
    end = piece.start + len(letters)
    rules = _rules_at(word)
    affixes = _affixes(word)
    affix = next((name for name, span in affixes.items() if end - 1 in span), None)

    kept_e = (rules.get(end), written) == ("drop e", letters + "e") or (
        (rules.get(piece.start), written) == ("drop e", "e" + letters)
    )
    lost_e = piece.is_marker and written == letters[:-1] and rules.get(end) == "drop e"
    at_y = "y to i" in (rules.get(piece.start + 1), rules.get(end))
    marked = _vowel_marked_by_extra_e(pieces, index) if word.language == "en" else None
    if kept_e or lost_e:
        yield "drop e"
    elif at_y and ("y" in written) != ("y" in letters):
        yield "y to i"
    elif is_doubling(letters, written):
        yield affix if affix in ("-ful", "-ly", "-ness", "-less", "dis-", "mis-") else "doubling"
        if is_doubled(letters) and piece is pieces[-1] and not affix:
            yield letters
    elif written == _said(piece, word.language):
        yield "silent letter"
        if written:
            yield piece.grapheme
    elif affix and _is_attempt(word, piece):
        yield affix
    elif marked:
        yield marked.grapheme
    elif _is_attempt(word, piece):
        yield _name(piece, word)


def _is_attempt(word: Split, piece: Piece) -> bool:
    """Whether the letters are a try at this grapheme, and not a slip of the hand."""
    letters, written = piece.letters, piece.written
    if written == letters + "e" and letters[-1] not in "aeiouysvzg":
        return False
    if sounds_right(piece.sound, written, word.language) or written in mistaken_for(letters):
        return True
    is_vowel = letters[0] in VOWEL_LETTERS
    if not written:
        return True  # its sound was not heard
    are_vowels = set(written) <= VOWEL_LETTERS | set(letters)
    if is_vowel and (are_vowels or written in vowel_spellings(word.language)):
        return True
    # A longer grapheme may be cut short or muddled, but a letter that is foreign to it is a slip.
    return len(letters) > 1 and all(
        edit.kind in ("missing", "swapped")
        or (edit.kind == "wrong" and written[edit.place - 1] in mistaken_for(edit.letters))
        for edit in edits(letters, written)
    )


def _vowel_marked_by_extra_e(pieces: list[Piece], index: int) -> Piece | None:
    """A final e is meant for the vowel before it: "nite", "finde", or "hate" for "hat"."""
    piece = pieces[index]
    is_last = [later.letters for later in pieces[index + 1 :]] in ([], ["s"])
    vowels = [earlier for earlier in pieces[:index] if has_vowel(earlier.sound)]
    if not (is_last and vowels and piece.written == piece.letters + "e") or has_vowel(piece.sound):
        return None
    vowel = vowels[-1]
    is_long = vowel.sound in ("ai", "ee", "igh", "oa", "oo", "y oo")
    return vowel if is_long or (vowel is pieces[index - 1] and len(vowel.written) == 1) else None


def _said(piece: Piece, language: str) -> str | None:
    """Its letters without the silent one, if it has one."""
    if piece.sound == "" and not is_split_digraph(piece.grapheme):
        return ""
    if (language, piece.letters) == ("de", "h") and piece.start:
        return ""
    if (piece.letters, piece.sound) in (("gh", "f"), ("gu", "g w")):
        return None
    return _SILENT[language].get(piece.letters)


def _name(piece: Piece, word: Split) -> str:
    """German teaches the s of Stein and Spiel as st and sp."""
    is_st_or_sp = word.language == "de" and (piece.letters, piece.sound) == ("s", "sch")
    return word.word[piece.start : piece.start + 2] if is_st_or_sp else piece.grapheme


def _without_swaps(word: Split, attempt: str) -> str:
    """Put right two graphemes that changed places, unless that is an ending's spelling."""
    if not any(b + a in attempt for a, b in pairwise(word.word) if a != b):
        return attempt
    pieces = pieces_of(word)
    starts = {places[0] for places in word.positions}
    # The order of igh or gu is learnt by heart, so "nigth" and "gaurd" are no mere slips.
    by_heart = [p for p in pieces if len(p.letters) > 2 or _said(p, word.language)]
    starts -= {piece.start + len(piece.letters) for piece in by_heart}
    markers = {piece.start for piece in pieces if piece.is_marker and piece.letters == "e"}
    for edit in edits(word.word, attempt):
        is_between_graphemes = edit.at in starts and edit.at - 1 not in markers
        if (
            edit.kind == "swapped"
            and is_between_graphemes
            and edit.letters not in ("el", "ie", "ei")
        ):
            attempt = attempt[: edit.place - 1] + edit.letters + attempt[edit.place + 1 :]
    return attempt


def _rules_at(word: Split) -> dict[int, str]:
    """Each place where a suffix begins, and the rule that must be applied there or held back."""
    rules: dict[int, str] = {}
    for seam, step in steps(word.word) if word.language == "en" else ():
        stem, suffix = step.parts
        if step.rule:
            rules[seam] = step.rule
        elif step.affix.startswith("-") and stem.endswith("e") and suffix != "s":
            rules[seam] = "drop e"
        elif step.affix.startswith("-") and stem.endswith("y"):
            rules[seam] = "y to i"
    return rules


def _affixes(word: Split) -> dict[str, range]:
    text = word.word
    if word.language == "en":
        spans = affix_spans(text)
        last = _LAST_SYLLABLE.search(text)
        is_weak = last and len(word.syllables) > 1 and {"uh", "er", "uh l"} & set(word.sounds[-3:])
        if last and is_weak and not any(last.start(1) in span for span in spans.values()):
            spans[f"-{last[1]}"] = range(*last.span(1))
        return spans
    spans = {
        f"{each}-": range(text.find(each), text.find(each) + len(each)) for each in word.prefixes
    }
    for each in word.suffixes:
        spans[f"-{each}"] = range(text.rfind(each), text.rfind(each) + len(each))
    return spans


def _homophones(word: str, language: str, accent: str) -> tuple[str, ...]:
    if language == "de":
        return german.homophones(word)
    entry = look_up(word, accent)
    return entry.homophones if entry else ()


def _capitals_differ(word: str, attempt: str) -> bool:
    return [letter.isupper() for letter in (word[0], attempt[0])].count(True) == 1 or (
        sum(map(str.isupper, word)) != sum(map(str.isupper, attempt))
    )


def _apostrophes(text: str) -> list[int]:
    """Counted from the end, so that an earlier mistake does not move them."""
    return [len(text) - place for place, letter in enumerate(text) if letter == "'"]
