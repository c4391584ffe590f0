"""What a link and a hand-in hold (docs/programmers/formats.md). A change needs a new version."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict, Field

from wordtower.errors import Refusal
from wordtower.live import commands
from wordtower.live.links import envelope
from wordtower.live.links.envelope import Fault, Unreadable
from wordtower.spelling import model
from wordtower.spelling.model import Answer, Word, WordList
from wordtower.spelling.turn import MOST_TRIES
from wordtower.spelling.word_work import Speech
from wordtower.words.choices import Choices

LINK_FORMAT = HAND_IN_FORMAT = 1
MAX_LINK_WORDS = 100
MAX_LINK_CHARACTERS = 8000
MAX_HAND_IN_CHARACTERS = 64_000
MAX_PART_TRIES = 500
MAX_TRIES = 30_000  # every word of the longest link, missed every day while a device keeps it

_MOST_GIVEN = 128  # discs or letters of one try, which is more than any word has
_M = TypeVar("_M", bound=BaseModel)
_Tag = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]
_Word = Annotated[str, Field(min_length=1, max_length=model.MAX_WORD_CHARACTERS)]
_Sentence = Annotated[str, Field(max_length=model.MAX_SENTENCE_CHARACTERS)]


class _Format(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)

    def as_json(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode()


class Link(_Format):
    """It has no name of a pupil, a class or even the list, which may be named after a child."""

    tag: _Tag
    activity: commands.Activity
    way: commands.ChosenWay = ""
    words: Annotated[  # each with its sentence, and any corrected split
        tuple[tuple[_Word, _Sentence, commands.Typed], ...],
        Field(min_length=1, max_length=MAX_LINK_WORDS),
    ]
    rule: _Sentence = ""
    source: commands.Typed = ""
    interface: commands.Typed
    language: commands.Language
    spelling: commands.Spelling
    card: dict[str, Any] | None = None  # with none, the language's own

    @property
    def word_list(self) -> WordList:
        return WordList(0, "", tuple(Word(*each) for each in self.words), self.source, self.rule)

    @property
    def choices(self) -> Choices:
        chosen = self.model_dump(include={"interface", "language", "spelling"})
        return Choices.from_store({**chosen, "own_card": self.card, "use_own_card": True})

    @property
    def speech(self) -> Speech:
        return Speech.of(self.word_list, self.language, self.spelling)

    @property
    def text(self) -> str:
        return envelope.seal("LINK", LINK_FORMAT, self.as_json())


class Try(_Format):
    """What the pupil gave, and never how it was marked. With nothing given, it was skipped."""

    word: _Word
    day: date
    attempt: Annotated[int, Field(ge=1, le=MOST_TRIES)] = 1
    way: Literal["letters", "tiles", "colours", "letter_discs", "picked", "sorted"] = "letters"
    wrote: commands.Typed | None = None
    discs: commands.Discs = ()
    apostrophes: commands.Places = ()
    capital: bool = False
    uncovered: bool = False

    @classmethod
    def of(cls, answer: Answer) -> Self:
        """Letter discs are told by what they wrote. An endless try is as wrong when cut short."""
        discs = () if answer.way == "letter_discs" else answer.discs[:_MOST_GIVEN]
        given = answer._replace(discs=discs, wrote=answer.wrote and answer.wrote[:_MOST_GIVEN])
        return cls(**{name: getattr(given, name) for name in cls.model_fields})


class HandIn(_Format):
    """Some or all of one pupil's tries on one device. A try keeps its number in every hand-in."""

    link: _Tag
    tag: _Tag  # the same whenever this pupil hands in this link from this device
    name: commands.Name
    total: Annotated[int, Field(ge=1, le=MAX_TRIES)]  # tries so far, in all parts
    first: Annotated[int, Field(ge=0, lt=MAX_TRIES)] = 0  # the number of this part's first
    tries: Annotated[tuple[Try, ...], Field(min_length=1)]

    @property
    def text(self) -> str:
        return envelope.seal("HANDIN", HAND_IN_FORMAT, self.as_json())

    def parts(self, most_characters: int) -> Iterator[str]:
        """Texts that can each be taken alone, and in any order."""
        is_too_long = len(self.tries) > MAX_PART_TRIES or len(self.text) > most_characters
        if not (is_too_long and (half := len(self.tries) // 2)):
            yield self.text
            return
        for first, tries in ((0, self.tries[:half]), (half, self.tries[half:])):
            part = self.model_copy(update={"first": self.first + first, "tries": tries})
            yield from part.parts(most_characters)


def read_link(text: str) -> Link:
    """From an address, or just its fragment."""
    try:
        if len(text) > 2 * MAX_LINK_CHARACTERS:
            raise Unreadable("too_large")
        if not (found := envelope.find("LINK", unquote(text))):
            raise Unreadable("missing")
        link = _parsed(Link, envelope.unseal(found[0], LINK_FORMAT, MAX_LINK_CHARACTERS))
        _check_usable(link)
    except Unreadable as error:
        raise _about_a_link(error.fault) from None
    return link


def read_hand_in(found: str) -> HandIn:
    """From one of the results of `envelope.find`."""
    try:
        hand_in = _parsed(HandIn, envelope.unseal(found, HAND_IN_FORMAT, MAX_HAND_IN_CHARACTERS))
        if len(hand_in.tries) > MAX_PART_TRIES:
            raise Unreadable("too_large")
        if hand_in.first + len(hand_in.tries) > hand_in.total:
            raise Unreadable("altered")
    except Unreadable as error:
        raise _about_a_hand_in(error.fault) from None
    return hand_in


def _parsed(kind: type[_M], content: bytes) -> _M:
    try:
        return kind.model_validate_json(content)
    except (ValueError, Refusal):
        raise Unreadable("altered") from None


def _check_usable(link: Link) -> None:
    words = link.word_list.words
    try:
        _ = link.choices.card, [link.speech.split(word) for word in words if word.split]
    except Refusal:
        raise Unreadable("altered") from None
    if len({word.text for word in words}) < len(words):
        raise Unreadable("altered")


def _about_a_link(fault: Fault) -> Refusal:
    return {
        "missing": Refusal("link_missing"),
        "cut_off": Refusal("link_cut_off"),
        "too_large": Refusal("link_too_large"),
        "newer": Refusal("link_newer"),
    }.get(fault, Refusal("link_altered"))


def _about_a_hand_in(fault: Fault) -> Refusal:
    return {
        "cut_off": Refusal("hand_in_cut_off"),
        "too_large": Refusal("hand_in_too_large"),
        "newer": Refusal("hand_in_newer"),
    }.get(fault, Refusal("hand_in_altered"))
