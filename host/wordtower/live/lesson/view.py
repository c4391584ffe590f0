"""What is shown of a station. Its own screen gets nobody's results, and no feedback in a test."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Literal

from wordtower.link.reading import Reading
from wordtower.live import views
from wordtower.live.effects import Now
from wordtower.live.lesson.station import Rules, Station
from wordtower.live.lesson.stations import Lesson
from wordtower.phonics.edits import Edit
from wordtower.phonics.patterns import catalogue_key
from wordtower.spelling.marking import spelling_of
from wordtower.spelling.model import FROM_MEMORY, Pupil, School, Support, Word, labels
from wordtower.spelling.turn import Turn
from wordtower.spelling.ways import UMLAUTS, Given, Tiles

_CHOICES = 6
_LETTERS_OF = {"de": "äöüß"}
_STUCK_AFTER_TRIES = 2
_STUCK_AFTER_MS = 90_000


@lru_cache(maxsize=1)  # the same for every station
def roll(pupils: tuple[Pupil, ...]) -> list[views.Pupil]:
    names = labels(pupils)
    return [{"id": pupil.id, "label": names[pupil.id]} for pupil in pupils]


def station(lesson: Lesson, station: Station, now: Now) -> views.Station:
    state, draft = lesson.tower_state(station), station.draft
    reading = lesson.towers.all[station.tower].reading if state == "present" else None
    began_ms = lesson.began_ms.get(station.id) if lesson.school.settings.show_timer else None
    pupil = lesson.school.pupils.get(station.pupil_id or 0)
    support = pupil.support if pupil and (station.is_spelling or not station.turn) else Support()
    has_voice = station.id not in lesson.mute
    return {
        "id": station.id,
        "tower": state,
        "pretend": lesson.pretend_tower(station),
        "pairing": lesson.wants_a_tower == station.id,
        "slots": reading.slots if reading else (),
        "problem": reading.problem if reading and reading.settled else None,
        "press_refused": lesson.press_refused.get(station.tower, False),
        "must_empty": bool(station.tower) and station.must_empty,
        "pupil": station.pupil_id,
        "busy": sorted(filter(None, lesson.busy_pupils(but_at=station.id))),
        "called": station.called,
        "menu": station.menu,
        "asked_for_help": station.asked_for_help,
        "seconds": None if began_ms is None else (now.ms - began_ms) // 1000,
        "turn": _turn(lesson.rules(now), station, station.turn, support, has_voice, reading)
        if station.turn
        else None,
        "draft": {
            "text": draft.text,
            "discs": draft.discs,
            "apostrophes": draft.apostrophes,
            "capital": draft.capital,
            "umlauts": draft.umlauts,
        },
        "support": support,
    }


def overview(lesson: Lesson, now: Now) -> list[views.StationNow]:
    """For the teacher: who is where, and who is stuck."""
    names = labels(lesson.school.pupils.values())
    shown = [each for each in lesson.all.values() if each.id in lesson.online or each.is_tablet]
    return [_overview_of(lesson, each, names, now) for each in shown]


def _overview_of(
    lesson: Lesson, station: Station, names: Mapping[int, str], now: Now
) -> views.StationNow:
    turn = station.turn if station.is_spelling else None
    causes = {
        "asked": station.asked_for_help,
        "tries": turn and turn.tries >= _STUCK_AFTER_TRIES and turn.phase != "right",
        "idle": turn and lesson.idle_ms(station, now) > _STUCK_AFTER_MS and not lesson.paused,
    }
    return {
        "id": station.id,
        "is_tablet": station.is_tablet,
        "online": station.id in lesson.online,
        "tower": lesson.tower_state(station),
        "pupil": names.get(turn.pupil_id) if turn else None,
        "activity": turn.activity if turn else None,
        "word": turn.task.word if turn else None,
        "done": turn.index if turn else 0,
        "of": len(turn.tasks) if turn else 0,
        "tries": turn.tries if turn else 0,
        "stuck": next((cause for cause, applies in causes.items() if applies), ""),
        "is_mute": station.id in lesson.mute,
    }


def extra_keys(school: School, language: str) -> list[str]:
    """Those of every list, so that a key says nothing of the word that is asked."""
    return list(dict.fromkeys([*_LETTERS_OF.get(language, ""), *school.unusual_characters]))


def marks(edits: Iterable[Edit], *, with_letters: bool) -> list[views.Mark]:
    return [
        {"kind": each.kind, "place": each.place, "letters": each.letters if with_letters else ""}
        for each in edits
    ]


def _turn(
    rules: Rules,
    station: Station,
    turn: Turn,
    support: Support,
    has_voice: bool,
    reading: Reading | None,
) -> views.Turn:
    word, way = rules.word(turn), rules.way(station, turn).name
    asked = rules.marks_to_ask(station, turn)
    is_over = turn.phase in ("right", "shown")
    is_cracking = turn.phase == "crack"
    spelling = (
        spelling_of(word.text, rules.card)
        if way in ("colours", "picked") and (is_over or is_cracking)
        else None
    )
    help_given = "letters" if is_over else support.help if turn.activity == "practise" else "place"
    choosing = Random(f"{turn.pupil_id} {word.text}") if is_cracking else None
    return {
        "activity": turn.activity,
        "way": way,
        "in_tower": rules.uses_tower(station),
        "rack": _rack(rules, station, turn, reading),
        "clue": turn.task.clue,
        "rule": rules.school.lists[turn.task.list_id].rule
        if turn.activity not in FROM_MEMORY
        else "",
        "hint": pattern_view(turn.hint) if turn.hint and help_given != "none" else None,
        "phase": turn.phase,
        "index": turn.index,
        "of": len(turn.tasks),
        "tries": turn.tries,
        "speech": _speech(word, rules.school, has_voice)
        if turn.phase not in ("crack", "done")
        else (),
        "uncovered": turn.uncovered,
        "word": word.text if turn.shows_the_word else None,
        "sentence": word.sentence if turn.shows_the_word else "" if is_cracking else _gapped(word),
        "earlier": turn.earlier,
        "given": turn.given,
        "wrote": turn.wrote,
        "mistake": "not_yet" if turn.mistake and help_given == "none" else turn.mistake,
        "marks": marks(
            () if help_given == "none" else turn.edits,
            with_letters=help_given == "letters" and way != "colours",
        ),
        "asks_apostrophes": asked.apostrophes,
        "asks_capital": asked.capital,
        "umlauts": UMLAUTS if asked.umlauts else {},
        "discs": spelling.discs if spelling else (),
        "choices": _choices(word, rules.words(turn), choosing) if choosing else (),
    }


def pattern_view(pattern: str) -> views.Pattern:
    return {"key": catalogue_key(pattern), "letters": pattern}


def _rack(rules: Rules, station: Station, turn: Turn, reading: Reading | None) -> views.Rack | None:
    """A tower's discs spell the word as they go in, before they have settled."""
    way = rules.way(station, turn)
    if not isinstance(way, Tiles) or turn.phase == "done":
        return None
    in_tower = tuple(reading.slots) if reading and not station.must_empty else ()
    discs = in_tower if rules.uses_tower(station) else station.draft.discs
    done = turn.tasks[: turn.index + (turn.phase in ("right", "shown"))]
    return {
        "tiles": [
            {
                "colour": colour,
                "text": text,
                "bin": pattern_view(text) if turn.task.bin else None,
                "sorted": [task.word for task in done if task.bin == text],
            }
            for colour, text in way.rack.tiles
        ],
        "part": turn.part + 1,
        "parts": len(turn.task.racks),
        "boxes": way.rack.boxes if turn.activity == "boxes" or turn.task.racks[1:] else None,
        "chosen": way.rack.read(discs),
        "written": way.written(Given(turn.built, discs)),
    }


def _speech(word: Word, school: School, has_voice: bool) -> list[views.Utterance]:
    """Word, sentence, word. Text would give the spelling away, so a recording comes without."""

    def utterance(text: str, recording: Literal["word", "sentence"]) -> list[views.Utterance]:
        if text in school.recorded:
            return [{"recording": recording, "text": None}]
        return [{"recording": None, "text": text}] if text and has_voice else []

    said = utterance(word.text, "word")
    return said and [*said, *utterance(word.sentence, "sentence"), *said]


def _gapped(word: Word) -> str:
    """The sentence with a gap of one size for the word, wherever it starts one."""
    ending = r"\b" if len(word.text) < 3 else ""
    spelt = re.escape(word.text).replace("'", "['’]")
    return re.sub(rf"\b{spelt}{ending}", "____", word.sentence, flags=re.IGNORECASE)


def _choices(word: Word, words: Sequence[Word], random: Random) -> list[str]:
    """Words of about the same length, so that counting the discs is not enough."""
    others = [each.text for each in words if each != word]
    random.shuffle(others)
    others.sort(key=lambda text: abs(len(text) - len(word.text)))
    return sorted([word.text, *others[: _CHOICES - 1]], key=str.casefold)
