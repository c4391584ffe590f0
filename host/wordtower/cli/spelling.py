"""How a word is spelt: `mark` and `split`."""

import json
import sys
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

import typer

from wordtower.cli.options import Language
from wordtower.errors import WordtowerError, quoted

_ENGLISH = Language("en")
_MOST_CHARACTERS = 200
_MOST_BYTES = 64 * 2**20


def mark(
    word: Annotated[
        str | None, typer.Argument(metavar="[WORD]", help="The right spelling.")
    ] = None,
    attempt: Annotated[str | None, typer.Argument(metavar="[ATTEMPT]")] = None,
    language: Annotated[Language, typer.Option("--language", help="The word's.")] = _ENGLISH,
) -> None:
    """Mark a spelling as a station does. With no arguments, read WORD<tab>ATTEMPT lines."""
    if word is not None and attempt is not None:
        print(_marked(word, attempt, language))
    elif word is not None:
        raise WordtowerError("Give the word and the attempt, such as: wordtower mark night nigt")
    else:
        _mark_lines(language)


def _mark_lines(language: str) -> None:
    """A bad line does not stop the others from being marked."""
    faults = []
    for number, line in enumerate(_lines(), 1):
        if not line.strip():
            continue
        try:
            word, attempt = _two_fields(line.rstrip("\n"))
            print(_marked(word, attempt, language), flush=True)
        except WordtowerError as error:
            faults.append(f"Line {number}: {error}")
    if faults:
        more = [f"{len(faults) - 10} more lines could not be marked."] if faults[10:] else []
        raise WordtowerError("\n".join(faults[:10] + more))


def _lines() -> Iterable[str]:
    """Unless it is typed, it is read whole: only then can its encoding be told."""
    from wordtower.text_files import check_size, decode_text, the_file

    if not sys.stdin or sys.stdin.isatty():
        return sys.stdin or ()
    data, subject = sys.stdin.buffer.read(_MOST_BYTES + 1), the_file("standard input")
    check_size(data, _MOST_BYTES, subject)
    return decode_text(data, subject).split("\n")


def _two_fields(line: str) -> tuple[str, str]:
    word, tab, attempt = line.partition("\t")
    if not tab or "\t" in attempt.rstrip():
        raise WordtowerError(f"{quoted(line)} is not a word, one tab and an attempt.")
    return word, attempt


def _marked(word: str, attempt: str, language: str) -> str:
    from wordtower.phonics.edits import plain
    from wordtower.phonics.patterns import patterns
    from wordtower.spelling.ways import Given, Letters

    if not plain(word):
        raise WordtowerError("The word is empty. Give its right spelling first.")
    if max(len(word), len(attempt)) > _MOST_CHARACTERS:
        raise WordtowerError(f"That is too long: the limit is {_MOST_CHARACTERS} characters.")
    found = Letters().mark(word, Given(attempt)).edits
    edits = [{"kind": edit.kind, "at": edit.at, "letters": edit.letters} for edit in found]
    named = patterns(word, attempt, language) if edits else []
    marked = {
        "word": word,
        "attempt": attempt,
        "right": not edits,
        "edits": edits,
        "patterns": named,
    }
    return json.dumps(marked)


class Accent(StrEnum):
    UK = "uk"
    US = "us"


def split(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="The words to split.")],
    accent: Annotated[Accent, typer.Option("--accent", help="For English words.")] = Accent.UK,
    language: Annotated[
        Language | None, typer.Option("--language", help="The words' language. By default, en.")
    ] = None,
) -> None:
    """Print each word's graphemes. A guess ends in a question mark."""
    from wordtower.phonics import splitting

    words = [" ".join(word.split()) for word in words]
    for word in words:
        if not any(map(str.isalpha, word)):
            raise WordtowerError(f"{quoted(word)} has no letters. Give a word, such as night.")
    for word in words:
        found = splitting.split(word, language.value if language else "en", accent.value)
        print(" ".join(found.graphemes) + (" ?" if found.is_guess else ""))
