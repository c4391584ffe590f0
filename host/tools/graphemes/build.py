"""Build the English graphemes and their notice from their sources: docs/programmers/words.md."""

import argparse
import gzip
import sys
from collections import Counter, defaultdict
from pathlib import Path

# Run as a script, this file cannot otherwise import the modules beside it by their full names.
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tools.dictionary.sources import SourceError
from tools.graphemes import morphology, pronunciations
from tools.graphemes.alignment import align
from tools.graphemes.pronunciations import Pronunciations, Sounds
from wordtower.phonics.lexicon import FIRST_CODE, Pair
from wordtower.words.dictionary import load_dictionary

_HERE = Path(__file__).resolve().parent
_DATA = _HERE.parents[1] / "wordtower" / "phonics" / "data"
_LATER_FORM_COST = 0.7  # a source's first pronunciation is the usual one
_MOST_SILENT_LETTERS = 2  # with more, the sounds are an abbreviation's or another word's
_CONTRACTED = ("n't", "'ll", "'ve", "'re", "'d", "'m", "'clock", "'am", "it's", "let's", "he's")

Pairs = tuple[Pair, ...]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("britfone", type=Path, help="a folder with Britfone 3.0.1 and LICENSE.txt")
    folder = parser.parse_args().britfone
    try:
        british, american = pronunciations.british(folder), pronunciations.american()
    except SourceError as error:
        sys.exit(str(error))
    text = _lexicon(british, american)
    (_DATA / "en.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    (_DATA / "NOTICE.txt").write_text(_notice(folder), "utf-8")
    print(f"Wrote {len(text.splitlines()) - 2:,} words.")


def _lexicon(british: Pronunciations, american: Pronunciations) -> str:
    dictionary = load_dictionary("en")
    contractions = {word for word in american if word.endswith(_CONTRACTED) and "'" in word}
    contractions |= {"that's", "there's", "here's", "what's", "where's", "who's"}
    # Britfone adds the names that lists hold: days, months and places.
    words = sorted(dictionary.valid | contractions | set(british))
    uk: dict[str, Pairs] = {}
    us: dict[str, Pairs] = {}
    heard: dict[str, list[Sounds]] = {}
    for word in (word for word in words if not dictionary.blocks(word)):
        uk_forms = morphology.pronounce(word, british)
        us_forms = morphology.pronounce(word, american)
        is_listed_in_us_only = word in american and word not in british
        in_uk, in_us = _best(word, uk_forms), _best(word, us_forms)
        if is_listed_in_us_only and in_us and not _agree(in_uk, in_us):
            in_uk = ()
        if in_uk or in_us:
            uk[word], us[word] = in_uk or _as_british(in_us), in_us or in_uk
            heard[word] = uk_forms + us_forms
    counts = Counter(pair for accent in (uk, us) for pairs in accent.values() for pair in pairs)
    codes = {pair: chr(FIRST_CODE + rank) for rank, (pair, _) in enumerate(counts.most_common())}
    common = dictionary.familiar | contractions
    alike = [_homophones({w: accent[w] for w in accent if w in common}) for accent in (uk, us)]
    lines = ["1", ",".join(map("=".join, codes))]
    for word in uk:
        spelt = ["".join(map(codes.__getitem__, accent[word])) for accent in (uk, us)]
        fields = [word, spelt[0], "" if spelt[1] == spelt[0] else spelt[1]]
        fields += [morphology.word_sum(word, heard), *(each.get(word, "") for each in alike)]
        lines.append("\t".join(fields))
    return "\n".join(lines) + "\n"


def _best(word: str, forms: list[Sounds]) -> Pairs:
    paths = [
        (path[0] + _LATER_FORM_COST * bool(rank), rank, path[1])
        for rank, sounds in enumerate(forms)
        if (path := align(word, sounds))
    ]
    pairs = min(paths)[2] if paths else ()
    if sum(not sound for grapheme, sound in pairs if grapheme != "'") > _MOST_SILENT_LETTERS:
        return ()
    return tuple(taught for pair in pairs for taught in _as_taught(word, *pair))


def _as_taught(word: str, grapheme: str, sound: str) -> Pairs:
    """Britfone has one sound for the last vowels of "serious" and "usual", but teachers two."""
    is_two_vowels = len(grapheme) > 1 and "r" not in grapheme and sound in ("ear", "ure")
    if is_two_vowels and grapheme not in ("ee", "ou") and not word.startswith("real"):
        return (grapheme[0], "ee" if sound == "ear" else "oo"), (grapheme[1:], "uh")
    if (grapheme, sound) == ("ia", "igh"):  # trial
        return ("i", "igh"), ("a", "uh")
    if grapheme == "ier" and _is_from_y(word):
        return ("i", "ee"), ("er", "er")
    return ((grapheme, "er" if sound == "uh" and "r" in grapheme else sound),)


def _is_from_y(word: str) -> bool:
    """As "happier" is, and "cashier" is not."""
    stem = word.removesuffix("s").removesuffix("ier")
    return len(stem) > 2 and (f"{stem}y" in load_dictionary("en").valid or stem.endswith("rr"))


def _agree(derived: Pairs, listed: Pairs) -> bool:
    """Sounds that were put together from parts are trusted only if they give the same split."""
    return [grapheme for grapheme, _ in derived] == [grapheme for grapheme, _ in listed]


def _as_british(pairs: Pairs) -> Pairs:
    return tuple(
        (grapheme, ("o" if grapheme == "o" else "or") if sound == "aw" else sound)
        for grapheme, sound in pairs
    )


def _homophones(words: dict[str, Pairs]) -> dict[str, str]:
    one_variety = [load_dictionary("en", spelling).valid for spelling in ("uk", "us")]
    groups = defaultdict(list)
    for word, pairs in words.items():
        groups[" ".join(sound for _, sound in pairs if sound)].append(word)

    def are_two_words(word: str, other: str) -> bool:
        """Not colour and color."""
        together = any(word in valid and other in valid for valid in one_variety)
        return word != other and (together or "'" in word + other)

    return {
        word: " ".join(other for other in group if are_two_words(word, other))
        for group in groups.values()
        for word in group
    }


def _notice(britfone: Path) -> str:
    sections = {
        "American sounds: the CMU Pronouncing Dictionary": (_HERE / "CMUDICT.txt").read_text(
            "utf-8"
        ),
        "Its package: cmu-pronouncing-dictionary 3.0.0": pronunciations.CMUDICT.read("license"),
        "British sounds: Britfone 3.0.1": (britfone / "LICENSE.txt").read_text("utf-8"),
    }
    parts = [
        "en.txt.gz is a modified version of the works below: words were selected, their sounds\n"
        "renamed and matched to letters, and further forms derived. Its words come from\n"
        "Wordtower's word list, which has its own notice.\n"
        "The authors of these works do not endorse Wordtower.",
        *(f"{title}\n{'=' * len(title)}\n\n{text.strip()}" for title, text in sections.items()),
    ]
    return "\n\n\n".join(parts) + "\n"


if __name__ == "__main__":
    main()
