"""What every kind of report is made from."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from wordtower.printing.wording import Wording, spaced
from wordtower.spelling.model import Answer, Pupil, School, WordList, oldest_first
from wordtower.spelling.results import (
    HardWord,
    Results,
    TestRecord,
    list_results,
    misspellings,
    wrong_colour,
)
from wordtower.spelling.ways import Colours, Tiles
from wordtower.words.card import Card

ANSWER_COLUMNS = (
    *("day", "pupil", "group", "list", "word", "activity", "attempt", "result", "counts"),
    *("corrected", "mistake", "position", "letters", "discs", "pupil_id", "id"),
    *("class", "wrote", "way", "test_id", "misspellings", "unsupervised"),
)
Value = str | int | date | None

_T = TypeVar("_T")


class Part(NamedTuple):
    """One class's work on one list."""

    school: School
    word_list: WordList
    own: list[Answer]
    elsewhere: list[Answer]  # to the same words on other lists, which count towards knowing them


class Paper(NamedTuple):
    """One pupil's part in a test."""

    pupil: Pupil
    right: int
    answered: int
    missed: list[Answer]
    is_by_colour: bool  # some of it is
    had_tiles: bool


@dataclass(frozen=True)
class Report:
    school: School
    lists: Sequence[WordList]
    answers: Sequence[Answer]  # the oldest first
    card: Card
    say: Wording
    today: date
    tell_progress: Callable[[int], None]  # in percent. At 100, the file has only to be packed

    def working_through(self, items: Sequence[_T], start: int, end: int) -> Iterator[_T]:
        """Yield the items, while the progress goes from one percentage to the other."""
        steps = end - start
        cuts = (len(items) * step // steps for step in range(steps + 1))
        for percent, (first, stop) in enumerate(pairwise(cuts), start + 1):
            yield from items[first:stop]
            self.tell_progress(percent)

    @cached_property
    def parts(self) -> list[Part]:
        """Those that have answers or, if none has, all."""
        by_list: defaultdict[tuple[int, int], list[Answer]] = defaultdict(list)
        by_word: defaultdict[tuple[int, str], list[Answer]] = defaultdict(list)
        for answer in self.answers:
            class_id = self.school.pupils[answer.pupil_id].class_id
            by_list[class_id, answer.list_id].append(answer)
            by_word[class_id, answer.word].append(answer)
        parts = []
        for school in map(self.school.of, self.school.classes):
            class_id = school.only_class.id
            for each in self.lists:
                same = (answer for word in each.words for answer in by_word[class_id, word.text])
                elsewhere = [answer for answer in same if answer.list_id != each.id]
                parts.append(Part(school, each, by_list[class_id, each.id], elsewhere))
        return [part for part in parts if part.own] or parts

    def results(self, part: Part) -> Results:
        answers = sorted([*part.own, *part.elsewhere], key=lambda answer: answer.id)
        return list_results(part.school, part.word_list, oldest_first(answers), self.today)

    def title(self, part: Part) -> str:
        """The class is named once it has a name, or there is another."""
        named, name = part.school.only_class, part.word_list.name
        return (
            f"{self.class_name(named.id)}, {name}"
            if named.name or len(self.school.classes) > 1
            else name
        )

    def class_name(self, class_id: int) -> str:
        return self.school.classes[class_id].name or self.say("class.first")

    def papers(self, part: Part, test: TestRecord) -> Iterator[Paper]:
        missed, given = defaultdict(list), [a for a in part.own if a.test_id == test["id"]]
        for answer in given:
            if answer.uncovered or not answer.right:
                missed[answer.pupil_id].append(answer)
        ways = {(answer.pupil_id, answer.way) for answer in given}
        for pupil in part.school.pupils.values():
            if score := test["scores"].get(pupil.id):
                right, answered = score["right"], score["answered"]
                by_colour, tiles = ((pupil.id, way.name) in ways for way in (Colours, Tiles))
                yield Paper(pupil, right, answered, missed[pupil.id], by_colour, tiles)

    def answer_rows(self, percent_done: int = 0) -> Iterator[tuple[Value, ...]]:
        """One row an answer, in the order of `ANSWER_COLUMNS`. They are a report's last work."""
        say, term, called = self.say, cache(self.say.term), cache(self.say.colour_called)
        yes, no = say("print.yes"), say("print.no")
        # No language may use its word for false here: Excel would read that as a truth value.
        right, wrong = say("print.result.right"), say("print.result.wrong")
        lists = {each.id: each.name for each in self.lists}
        classes = {key: self.class_name(key) for key in self.school.classes}
        commonest = {
            (part.school.only_class.id, part.word_list.id, word): self.tallied(written)
            for part in self.parts
            for word, written in misspellings(part.own).items()
        }
        listed = [each for each in self.answers if each.list_id in lists]
        for answer in self.working_through(listed, percent_done, 100):
            pupil, card = self.school.pupils[answer.pupil_id], answer.card or self.card
            colour = wrong_colour(answer) if answer.mistake else None
            yield (
                answer.day,
                pupil.name,
                pupil.group,
                lists[answer.list_id],
                answer.word,
                term("print.activity", answer.activity),
                answer.attempt,
                right if answer.right else wrong,
                yes if answer.is_evidence else no,
                yes if answer.corrected else no,
                term("print.mistake", answer.mistake) if answer.mistake else "",
                answer.position,
                spaced(card.letters.get(colour, "")) if colour else "",
                " ".join([called(card.names.get(disc), disc) for disc in answer.discs]),
                pupil.id,
                answer.id,
                classes[pupil.class_id],
                answer.wrote,
                term("print.way", "uncovered" if answer.uncovered else answer.way),
                answer.test_id,
                commonest.get((pupil.class_id, answer.list_id, answer.word)),
                yes if answer.is_unsupervised else no,
            )

    def as_written(self, word: str, wrote: str | None, way: str) -> str:
        """A word with what the pupil wrote or, where that is not known, with the reason."""
        how = self.say.term("print.way", way) if way in ("colours", "uncovered", "tiles") else ""
        told = ", ".join(filter(None, [wrote if wrote != word else "", how]))
        return f"{word} ({told})" if told else word

    def missed_words(self, paper: Paper) -> list[str]:
        ways = ("uncovered" if each.uncovered else each.way for each in paper.missed)
        return [
            self.as_written(each.word, each.wrote, way)
            for each, way in zip(paper.missed, ways, strict=True)
        ]

    def tallied(self, written: Sequence[tuple[str, int]]) -> str:
        return ", ".join(f"{text} ({count})" for text, count in written)

    def what_went_wrong(self, hard_word: HardWord) -> str:
        say, parts = self.say, []
        if disc := hard_word["commonest"]:
            colour = say.colour_called(disc["name"], disc["colour"])
            at, letters = disc["position"], spaced(disc["letters"])
            parts.append(say("print.report.commonest", position=at, colour=colour, letters=letters))
        for mistake, count in hard_word["other"].items():
            parts.append(f"{say.term('print.mistake', mistake)}: {count}")
        return "; ".join(parts)
