"""How a spelling differs from its word: the fewest letters missing, extra, wrong or swapped."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["missing", "extra", "wrong", "swapped"]

# Keyboards differ in which apostrophe and hyphen they give, and pasted words bring invisible ones.
_ALIKE = str.maketrans(
    {**dict.fromkeys("\u2018\u2019\u02bc`\u00b4", "'"), **dict.fromkeys("\u2010\u2011\u2013", "-")}
    | dict.fromkeys("\u00ad\u200b\ufeff")
)

# The extra point only breaks ties.
_COSTS = {None: 0, "missing": 10**6, "extra": 10**6, "swapped": 10**6, "wrong": 10**6 + 1}

_Way: TypeAlias = tuple[Kind | None, int, int]  # and how many letters of each side it uses up
_SAME: _Way = None, 1, 1
_SWAPPED: _Way = "swapped", 2, 2
_WRONG: _Way = "wrong", 1, 1
_MISSING: _Way = "missing", 1, 0
_EXTRA: _Way = "extra", 0, 1


@dataclass(frozen=True)
class Edit:
    kind: Kind
    at: int  # in the word, from 1; an extra letter stands before this place
    letters: str  # the word's own, unless it is an extra one
    place: int  # the same in what was written; a missing letter belongs before this place


def plain(text: str) -> str:
    """The form in which spellings are compared. Capitals and accents stay."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_ALIKE)).split())


def edits(word: Sequence[str], written: Sequence[str]) -> list[Edit]:
    """Of letters, or of discs. Where there is a choice, most letters stand and edits come late.

    >>> edits("night", "nigt")
    [Edit(kind='missing', at=4, letters='h', place=4)]
    >>> [(edit.kind, edit.at) for edit in edits("believe", "Beleive")]
    [('wrong', 1), ('swapped', 4)]
    >>> [(edit.kind, edit.letters) for edit in edits("night", "nite")]
    [('missing', 'g'), ('missing', 'h'), ('extra', 'e')]
    """
    left, found, i, j = _costs_left(word, written), [], 0, 0
    while left[i][j]:
        kind, letters, letters_written = next(
            (kind, down, across)
            for kind, down, across in _ways(word, written, i, j)
            if _COSTS[kind] + left[i + down][j + across] == left[i][j]
        )
        if kind:
            shown = written[j] if kind == "extra" else "".join(word[i : i + letters])
            found.append(Edit(kind, i + 1, shown, j + 1))
        i, j = i + letters, j + letters_written
    return found


def _costs_left(word: Sequence[str], written: Sequence[str]) -> list[list[int]]:
    """At [i][j], the cost of turning word[i:] into written[j:]."""
    left = [[0] * (len(written) + 1) for _ in range(len(word) + 1)]
    for i in reversed(range(len(word) + 1)):
        for j in reversed(range(len(written) + 1)):
            ways = _ways(word, written, i, j)
            costs = [_COSTS[kind] + left[i + down][j + across] for kind, down, across in ways]
            left[i][j] = min(costs) if costs else 0
    return left


def _ways(word: Sequence[str], written: Sequence[str], i: int, j: int) -> Sequence[_Way]:
    """How to go on from these two places, in the order of preference."""
    if i == len(word):
        return (_EXTRA,) if j < len(written) else ()
    if j == len(written):
        return (_MISSING,)
    if word[i] == written[j]:
        return (_SAME,)
    has_pairs = i + 1 < len(word) and j + 1 < len(written)
    if has_pairs and word[i] == written[j + 1] and word[i + 1] == written[j]:
        return _SWAPPED, _WRONG, _MISSING, _EXTRA
    return _WRONG, _MISSING, _EXTRA
