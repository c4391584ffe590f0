"""Spelling in letters, and the support that one pupil can be given."""

import json
from dataclasses import asdict

import pytest

from tests.support.classroom import BEN, MIA, Desk, looking, recorded, wav
from tests.support.games import refused
from wordtower.live import effects
from wordtower.spelling.model import Support
from wordtower.store import answers


def support(teacher, pupil=MIA, **changes):
    teacher.send("set_support", pupil_id=pupil, **asdict(Support(**changes)))


@pytest.mark.parametrize(
    ("word", "wrote"),
    [("chip", "dnmr"), ("ship", "snip"), ("May", "may"), ("café", "cafe"), ("Maß", "Mass")],
)
def test_other_letters_are_wrong_even_if_their_colours_are_right(room, lesson, word, wrote):
    teacher, desk = lesson([word], "test")
    desk.sign_in().write(wrote)
    (cell,) = looking(teacher)["cells"][MIA]
    assert (cell["state"], cell["wrote"], cell["way"]) == ("missed", wrote, "letters")


@pytest.mark.parametrize(("word", "wrote"), [("don’t", "don't"), ("café", " cafe\u0301 ")])
def test_the_keyboards_kind_of_apostrophe_or_accent_does_not_matter(lesson, word, wrote):
    assert lesson([word], "practise")[1].sign_in().write(wrote)["phase"] == "right"


def test_the_pupil_and_the_teacher_both_see_what_was_written(lesson):
    teacher, desk = lesson(["night"], "practise")
    assert desk.sign_in().write("nite")["wrote", "word"] == ("nite", None)
    Desk(desk.page, 1).sign_in(BEN).write("nite").write("nigt")
    found = looking(teacher, tries_of=[MIA, "night"])
    assert found["misspellings"] == {"night": [["nite", 2], ["nigt", 1]]}
    assert [each["wrote"] for each in teacher.view["tries"]] == ["nite"]
    assert desk.write("nit").write("nght")["wrote", "word"] == ("nght", "night")


def test_a_letter_left_out_is_a_missing_letter_or_a_missing_disc(room, lesson):
    _, keys = lesson(["friend"], "practise", way="colours")
    discs = Desk(keys.page, 1).pair(room.tower())
    keys.sign_in().write("frend")
    discs.sign_in(BEN).build("frend")
    assert keys["marks"] == discs["marks"] == [{"kind": "missing", "place": 3, "letters": ""}]
    stored = [(a.mistake, a.way, a.wrote) for a in room.database.run_now(answers.load)]
    assert stored == [("missing", "letters", "frend"), ("missing_disc", "colours", None)]


def test_a_word_that_discs_cannot_spell_is_typed_even_at_a_tower(room, lesson):
    _, desk = lesson(["said", "r2d2"], "test")
    assert desk.pair(room.tower()).sign_in().write("said")["way", "index"] == ("colours", 0)
    assert desk.build("said")["way"] == "letters"
    desk.write("r2d2")
    assert recorded(room) == [("said", 1, True, ""), ("r2d2", 1, True, "")]


@pytest.mark.parametrize("activity", ["practise", "test"])
def test_a_word_that_had_to_be_shown_does_not_count_and_the_teacher_was_told(lesson, activity):
    teacher, desk = lesson(["said"], activity)
    desk.page.send("can_speak", has_voice=False)
    assert (teacher.view["stations"][0]["is_mute"], teacher.view["unrecorded"]) == (True, 1)
    assert desk.sign_in()["speech", "word"] == ([], None)
    assert desk.send("uncover")["word"] == "said"
    desk.send("onward").write("said")
    found = looking(teacher)
    assert found["states"][MIA] == ["helped"]
    assert [row["known"] for row in found["rows"]] == [0, 0, 0]
    assert all(test["scores"][str(MIA)]["right"] == 0 for test in found["tests"])


def test_with_a_recording_no_spelling_reaches_a_tablet_and_no_guess_is_confirmed(room, lesson):
    teacher, _ = lesson(["because"], "test")
    teacher.send("tablets", on=True)
    for text in ("because", "Say because."):
        teacher.transfer("save_voice", text=text, data=wav())
    desk = Desk(tablet := room.tablet("tablet")).sign_in()
    assert [each["recording"] for each in desk["speech"]] == ["word", "sentence", "word"]
    assert "because" not in json.dumps(tablet.view)
    assert tablet.transfer("station_voice", station=desk["id"], of="word").content == wav()
    assert tablet.refusal("voice", text="because") == tablet.refusal("voice", text="becuase")
    assert tablet.refusal("voice", text="because") == "teach_elsewhere"


def test_an_emulated_tower_is_worked_only_from_its_own_station(room, lesson):
    teacher, _ = lesson(["said"], "test")
    teacher.send("tablets", on=True)
    room.answers[effects.StartEmulator] = lambda effect: "T1"
    room.page("table").send("emulate")
    mine, other = Desk(room.tablet("mine")).pair(room.tower("T1")), room.tablet("other")
    assert mine["pretend"] == "T1"
    mine.page.send("hand", tower="T1", do="add", colour="green")
    assert effects.TellEmulator("T1", "add green") in room.asked
    assert other.refusal("hand", tower="T1", do="press") == "not_your_seat"


def test_pasted_names_keep_their_capital(room):
    (read,) = room.teacher().transfer("read_lists", data=b"March\nMay\nLondon\n")["lists"]
    assert [word["lower"] for word in read["words"]] == ["March", "May", "London"]


def test_half_written_letters_outlast_a_restart_and_end_with_their_word(room, lesson):
    _, desk = lesson(["said", "friend"], "test")
    desk.sign_in().send("draft_answer", text="sa")
    room.restart()
    assert desk["draft"]["text"] == "sa"
    assert desk.write("said")["draft"]["text"] == ""


def test_support_is_for_one_pupil_and_only_while_they_are_at_the_station(room, lesson):
    teacher, desk = lesson(["said", "friend"], "test")
    given = {"speech_percent": 55, "text_size": "huge", "plain_background": True, "turn_words": 1}
    support(teacher, **given)
    room.restart()
    assert desk.sign_in()["support", "of"] == (asdict(Support(**given)), 1)
    assert Desk(desk.page, 1).sign_in(BEN)["support", "of"] == (asdict(Support()), 2)
    assert desk.write("said")["phase", "support"] == ("done", asdict(Support()))


@pytest.mark.parametrize(
    ("level", "mistake", "letters"),
    [("none", "not_yet", []), ("place", "missing", [""]), ("letters", "missing", ["h"])],
)
def test_practise_gives_as_much_help_as_the_pupil_was_given(lesson, level, mistake, letters):
    teacher, desk = lesson(["night"], "practise")
    support(teacher, help=level)
    assert desk.sign_in().write("nigt")["mistake"] == mistake
    assert [mark["letters"] for mark in desk["marks"]] == letters
    refused("teach_gone", support, teacher, 99)


def test_no_answer_reads_stored_answers_and_a_correction_reads_only_its_pupils(
    room, lesson, mocker
):
    teacher, desk = lesson(["said", "friend"], "test")
    desk.page.send("can_speak", has_voice=True)
    reading = mocker.spy(answers, "load")
    assert desk.sign_in().write("sed").write("friend")["called"] == BEN
    assert reading.call_count == 0
    teacher.send("correct_mark", answer_id=1, right=True)
    assert [call.args[1] for call in reading.call_args_list] == [[MIA]]


@pytest.mark.parametrize(
    ("words", "is_lowered"),
    [("Day Play Friday", True), ("Bär Mutter", False), ("Hund Schule Mutter Katze", False)],
)
def test_german_nouns_keep_their_capitals_in_an_english_lesson(room, words, is_lowered):
    pasted = words.replace(" ", "\n").encode()
    (read,) = room.teacher().transfer("read_lists", data=pasted)["lists"]
    assert read["lower"] == is_lowered


def test_opening_a_mark_shows_its_tries_and_any_answer_since_the_results_were_made(lesson):
    teacher, desk = lesson(["night"], "practise")
    desk.sign_in().write("nite")
    looking(teacher)
    looking(teacher, tries_of=[MIA, "night"])
    assert [each["wrote"] for each in teacher.view["tries"]] == ["nite"]
    desk.write("nigt")
    found = looking(teacher, tries_of=[MIA, "night"])
    assert [each["wrote"] for each in teacher.view["tries"]] == ["nite", "nigt"]
    assert found["misspellings"] == {"night": [["nite", 1], ["nigt", 1]]}
