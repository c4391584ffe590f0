"""What the teacher is looking at, kept fresh, and what they have half written."""

from datetime import timedelta
from functools import partial
from typing import Any

from wordtower.live import commands, effects, views
from wordtower.live.card_view import card_view
from wordtower.live.effects import Begin, Compute, Load, Now, Save, Show, Work
from wordtower.live.lesson.stations import Lesson
from wordtower.live.lesson.view import marks, pattern_view
from wordtower.live.links.view import links_of
from wordtower.live.part import Part, Who
from wordtower.spelling.diagnosis import DIAGNOSED_DAYS, diagnosis, placements
from wordtower.spelling.model import Answer, School
from wordtower.spelling.progress import compared_weeks, overview, progress
from wordtower.spelling.results import list_results
from wordtower.spelling.ways import Colours, Given, Letters
from wordtower.spelling.word_work import Speech
from wordtower.words.card import Card

_REFRESH_MS = 2000  # a busy class must not have its results worked out without a pause
_NOTHING = views.Desk(
    results_of=None,
    results=None,
    progress=None,
    tries=None,
    backups=None,
    overview=None,
    patterns=None,
    placed=(),
    links=None,
)
_DESK = 0  # as a subject: no station has this id, so only the teacher's page is told


class Desk(Part):
    lane = "desk"

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._look: commands.Look | None = None
        self._fresh_at = self._next_ms = 0
        self._school: tuple[School, School] | None = None  # the whole one, and its class on show
        self.shown = _NOTHING
        self.report_percent: int | None = None  # while one is being made

    def open(self) -> Work[None]:
        self.drafts: dict[str, Any] = yield from Load("drafts", {})
        self._class_id, self._school = (yield from Load("class_shown", 0)), None

    @property
    def school(self) -> School:
        """With only the class that is on show."""
        whole = self._lesson.whole_school
        if not self._school or self._school[0] is not whole:
            self._school = whole, whole.of(self._class_id)
        return self._school[1]

    def show_class(self, class_id: int) -> Work[None]:
        """Nothing of the other class stays in view, nor a half-entered paper of theirs."""
        yield Save({"class_shown": class_id})
        self._class_id, self._school, self._fresh_at = class_id, None, -1
        self.shown = _NOTHING
        if self._look and self._look.results_of:  # this class will have another list on show
            self._look = None
        yield from self.drop_drafts("paper")
        yield Show(_DESK)

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        match command:
            case commands.Look() if self._lacks_only_tries(command):
                self._look = command
                tries = yield from self._tries(command)
                if command is self._look:
                    self.shown = {**self.shown, "tries": tries}
                    yield Show(_DESK)
            case commands.Look():
                self._look = command
                yield from self._refresh(now)
            case commands.KeepDraft():
                yield from self._keep({**self.drafts, command.name: command.value})
        return None

    def drop_drafts(self, *names: str) -> Work[None]:
        if self.drafts.keys() & names:
            yield from self._keep(self.drafts | dict.fromkeys(names))

    def hear_of_report(self, percent: int | None) -> Work[None]:
        if percent != self.report_percent:
            self.report_percent = percent
            yield Show(_DESK)

    def hurry(self) -> None:
        """The teacher's own change shows at once."""
        self._next_ms = 0

    def tick(self, now: Now, *, is_open: bool) -> Work[None]:
        if not is_open:  # the next unlock may be on a projector
            self._look, self.shown = None, _NOTHING
        elif self._look and self._fresh_at != self._lesson.changes and now.ms >= self._next_ms:
            self._fresh_at, self._next_ms = self._lesson.changes, now.ms + _REFRESH_MS
            yield Begin(self.lane, self._refresh)

    def _keep(self, drafts: dict[str, Any]) -> Work[None]:
        drafts = {name: value for name, value in drafts.items() if value is not None}
        yield Save({"drafts": drafts})
        self.drafts = drafts
        yield Show(_DESK)

    def _lacks_only_tries(self, look: commands.Look) -> bool:
        """So that opening a mark does not work the whole class's results out again."""
        if not (look.tries_of and self._look and self.shown["results"]):
            return False
        others = {"id", "step", "tries_of"}
        is_same = look.model_dump(exclude=others) == self._look.model_dump(exclude=others)
        return is_same and self._fresh_at == self._lesson.changes

    def _tries(self, look: commands.Look) -> Work[list[views.Try] | None]:
        if not look.tries_of:
            return None
        pupil_id, word = look.tries_of
        pupils = self.school.pupils.keys() & {pupil_id}
        listed = self.school.words_of(look.results_of or 0, None)
        elsewhere = [word] if any(each.text == word for each in listed) else []
        answers = yield from effects.LoadAnswers(pupils, look.results_of, elsewhere)
        return [_try(each, self._lesson.choices.card) for each in answers if each.word == word]

    def _refresh(self, now: Now) -> Work[None]:
        look, shown = self._look, _NOTHING.copy()
        school = self.school
        self._fresh_at = self._lesson.changes
        if look and look.backups:
            shown["backups"] = yield from effects.ListBackups()
        if look and look.links:
            shown["links"] = yield from links_of(school)
        if look and look.overview:
            whole = self._lesson.whole_school
            tallies = yield from effects.LoadTallies(whole.pupils, compared_weeks(now.today)[0])
            shown["overview"] = overview(whole, tallies, now.today)
        if look and look.patterns:
            since, choices = now.today - timedelta(DIAGNOSED_DAYS), self._lesson.choices
            recent = yield from effects.LoadAnswers(school.pupils, since=since)
            speech = Speech.of(None, choices.language, choices.spelling)
            found = yield from Compute(partial(diagnosis, school, recent, speech))
            shown["patterns"] = [{**each, "named": pattern_view(each["pattern"])} for each in found]
        if look and (word_list := school.lists.get(look.results_of or 0)):
            words, shown["results_of"] = [word.text for word in word_list.words], word_list.id
            answers = yield from effects.LoadAnswers(school.pupils, word_list.id, words)
            working = partial(list_results, school, word_list, answers, now.today, look.shown)
            shown["results"] = yield from Compute(working)
            shown["placed"] = placements(word_list, answers)
            tallies = yield from effects.LoadTallies(school.pupils)
            shown["progress"] = yield from Compute(
                partial(progress, school.pupils.values(), tallies)
            )
            shown["tries"] = yield from self._tries(look)
        if look is self._look and school.only_class.id == self.school.only_class.id:
            self.shown = shown
            yield Show(_DESK)


def _try(answer: Answer, present_card: Card) -> views.Try:
    card, given = answer.card or present_card, Given(answer.wrote or "", answer.discs)
    way = Colours(card) if answer.discs else Letters() if answer.is_misspelling else None
    return {
        "id": answer.id,
        "day": answer.day.isoformat(),
        "activity": answer.activity,
        "attempt": answer.attempt,
        "right": answer.right,
        "corrected": answer.corrected,
        "list_id": answer.list_id,
        "way": answer.way,
        "uncovered": answer.uncovered,
        "unsupervised": answer.is_unsupervised,
        "wrote": answer.wrote,
        "marks": marks(
            way.mark(answer.word, given).edits if way else (), with_letters=not answer.discs
        ),
        "discs": answer.discs,
        "card": card_view(card)["card"],
        "mistake": answer.mistake,
        "position": answer.position,
    }
