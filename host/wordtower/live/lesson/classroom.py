"""Carries out what the teacher changes, and keeps the stations in step with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from wordtower.errors import Refusal
from wordtower.live import commands, effects
from wordtower.live.effects import Compute, Effect, Now, Work
from wordtower.live.lesson import changes
from wordtower.live.lesson.desk import Desk
from wordtower.live.lesson.stations import Lesson
from wordtower.live.part import Part, Who, found
from wordtower.spelling.word_work import Speech, require_work
from wordtower.words.card_file import card_from_bytes

_R = TypeVar("_R")


class Classroom(Part):
    lane = Lesson.lane

    def __init__(
        self,
        lesson: Lesson,
        desk: Desk,
        has_game: Callable[[], bool],
        after_restore: Callable[[Now], Work[None]],
    ) -> None:
        self._lesson, self._desk = lesson, desk
        self._has_game, self._after_restore = has_game, after_restore

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        lesson, school, reply = self._lesson, self._desk.school, None
        match command:
            case commands.PauseLesson():
                yield from lesson.set_paused(command.on)
            case commands.ChooseForLesson():
                yield from lesson.choose(lesson.choices.changed(**command.changes))
            case commands.UseCardForLesson():
                card = yield from Compute(partial(card_from_bytes, command.data, command.name))
                yield from lesson.choose(lesson.choices.with_card(card))
            case commands.Restore(name=backup) | commands.RestoreFile(data=backup):
                reply = yield from self._restore(backup, now)
            case commands.DeletePupil():
                yield from self._desk.drop_drafts("pupils", "paper")  # they may hold the name
                yield from lesson.sign_out(command.pupil_id)  # and a turn holds their discs
                yield from self._change(effects.ErasePupil(command.pupil_id))
            case commands.NewYear():
                new_year = changes.new_year(command, lesson.whole_school, now.today)
                yield from self._desk.drop_drafts("paper")
                yield from self._change(new_year)
            case commands.ShowClass():
                yield from self._desk.show_class(
                    found(lesson.whole_school.classes, command.class_id).id
                )
            case commands.TeachClass():
                yield from lesson.teach(school.only_class.id)
            case commands.NameClass():
                class_id = yield from self._change(changes.naming(command, lesson.whole_school))
                if not command.class_id:
                    yield from self._desk.show_class(class_id)
            case commands.SaveClass():
                yield from self._change(
                    (yield from changes.additions(command, school, lesson.choices))
                )
            case commands.Assign():
                word_list, choices = found(school.lists, command.list_id), lesson.choices
                speech = Speech.of(word_list, choices.language, choices.spelling)
                yield Compute(partial(require_work, command.activity, word_list, speech))
                yield from self._change(changes.of(command, school, lesson.whole_school, now.today))
            case commands.PaperTest():
                paper = yield from changes.paper_test(command, school, now.today)
                reply = yield from self._change(paper)
            case commands.CorrectMark():
                pupil_id = yield from effects.SaveCorrection(command.answer_id, command.right)
                lesson.histories.forget(pupil_id)
                yield from lesson.reload()
            case _:
                yield from self._change(changes.of(command, school, lesson.whole_school, now.today))
        self._desk.hurry()
        return reply

    def _change(self, change: Effect[_R]) -> Work[_R]:
        try:
            result = yield from change
        except Refusal:  # it may have failed while tidying up, after the change was made
            yield from self._reload(change)
            raise
        yield from self._reload(change)
        return result

    def _reload(self, change: Effect[_R]) -> Work[None]:
        if (pupil_ids := changes.pupils_with_other_answers(change)) is not None:
            self._lesson.histories.forget(*pupil_ids)
        yield from self._lesson.reload()

    def _restore(self, backup: str | Path, now: Now) -> Work[int]:
        if self._has_game():  # its saved moves would be replaced under it
            raise Refusal("teach_game_open")
        missing_voices = yield from self._change(effects.RestoreBackup(backup, now.today))
        yield from self._after_restore(now)
        yield effects.Show()
        return missing_voices
