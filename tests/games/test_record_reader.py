import json

import pytest

from tests.support.games import BEAM, CARD, solver
from wordtower.games.record_reader import MAX_LINES, BrokenRecord, read_record
from wordtower.games.referee import Result, referee
from wordtower.words.card_file import card_fields, load_card

SETUP = {"format": 1, "game": "basic", "players": ["Zoe", "Adam"]}
BUILD = {"at": 0, "player": "Adam", "do": "build", "tower": BEAM}
GUESS = {"at": 12.5, "player": "Zoe", "do": "guess", "word": "beak"}


def text(*lines):
    return "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)


def result(*lines):
    return referee(read_record(text(*lines)), solver().dictionary)


def without(line, field):
    return {key: value for key, value in line.items() if key != field}


def test_the_defaults_are_those_of_the_format():
    setup = read_record(text(SETUP)).setup
    numbers = setup.length, setup.seconds, setup.target, setup.turns, setup.slots
    assert (numbers, setup.card, setup.language) == ((4, 60, 5, 5, 12), CARD, "en")


@pytest.mark.parametrize(
    "change",
    [
        {"word": "bean"},
        {"word": ""},
        {"word": "b3ak"},
        {"word": "beak" * 100},
        {"valid": False},
        {"word": "bean", "valid": True},
        {"player": "Adam"},
        {"player": "zoe"},
        {"player": ""},
        {"do": "name"},
        {"do": "challenge"},
        {"do": "build", "tower": []},
    ],
)
def test_a_forbidden_move_or_wrong_guess_is_listed_and_changes_nothing(change):
    assert result(SETUP, BUILD, GUESS | change, GUESS) == Result(
        {"Zoe": 1, "Adam": 0}, False, [], [3]
    )


def test_any_move_after_the_end_is_refused_but_never_a_wait():
    late = BUILD | {"at": 20, "player": "Zoe"}
    ended = result(SETUP | {"target": 1}, BUILD, GUESS, late, {"at": 30, "do": "wait"})
    assert ended == Result({"Zoe": 1, "Adam": 0}, True, ["Zoe"], [4])


@pytest.mark.parametrize("answer", [{"do": "name", "word": "fish"}, {"do": "pass"}])
def test_a_failed_name_and_a_pass_are_legal(answer):
    assert result(SETUP, BUILD, {"at": 60, "player": "Adam", **answer}).refused == []


def test_a_wrong_paper_is_legal_and_a_word_for_nobody_is_ignored():
    builds = [BUILD | {"player": player} for player in "ABC"]
    blank = {"at": 1, "player": "A", "do": "hand_in", "words": {}}
    full = blank | {"player": "B", "words": {"A": "beam", "C": "TEAM", "D": "qqqq"}}
    race = SETUP | {"game": "race", "players": ["A", "B", "C"]}
    assert result(race, *builds, blank, full) == Result({"A": 0, "B": 4, "C": 0}, False, [], [])


def test_time_passes_on_a_refused_line():
    duel = SETUP | {"game": "duel", "target": 2}
    late = GUESS | {"at": 42.5, "player": "Adam"}
    ended = result(duel, BUILD, BUILD | {"player": "Zoe"}, GUESS, late)
    assert ended == Result({"Zoe": 2, "Adam": 0}, True, ["Zoe"], [5])


@pytest.mark.parametrize(
    ("built", "guessed", "refused"),
    [(4.01, 64.01, [3]), (4.01, 64.009, []), (0, 59.9994, []), (0, 59.9996, [3]), (1.0004, 1, [])],
)
def test_time_is_compared_in_whole_milliseconds(built, guessed, refused):
    assert result(SETUP, BUILD | {"at": built}, GUESS | {"at": guessed}).refused == refused


def test_blank_lines_count_as_lines():
    assert result("", SETUP, " \t", BUILD, "", GUESS | {"word": "bean"}, "", "").refused == [6]


def test_a_records_own_card_and_language_outrank_those_given():
    def chosen(fields, card=None, language=None):
        setup = read_record(text(SETUP | fields), card and load_card(card), language).setup
        return setup.card == CARD, setup.language

    assert chosen({}, language="de") == chosen({}, card="german") == (False, "de")
    assert chosen({"language": "de"}, language="en") == (False, "de")
    assert chosen({"language": "de"}, card="english") == (True, "de")
    assert chosen({"card": card_fields(CARD)}, card="german") == (True, "en")


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("", "It is empty"),
        (BUILD, 'needs "format": 1'),
        (SETUP | {"format": 2, "game": "chess"}, "Update Wordtower"),
        (SETUP | {"format": True}, "a whole number"),
        (SETUP | {"game": "chess"}, "basic, duel, solo, race, bluff"),
        (without(SETUP, "players"), 'no "players"'),
        (SETUP | {"players": "Zoe"}, "a list of names"),
        (SETUP | {"players": ["Zoe"]}, "2 to 8 players"),
        (SETUP | {"players": ["Zoe", "Zoe"]}, "Rename one"),
        (SETUP | {"players": ["Zoe", "A" * 25]}, "1 to 24 characters"),
        (SETUP | {"length": 7}, "from 3 to 6"),
        (SETUP | {"length": 4.5}, "a whole number"),
        (SETUP | {"seconds": 10**400}, "from 1 to 3600"),
        (SETUP | {"lenght": 5}, 'Did you mean "length"'),
        (SETUP | {"language": "fr"}, '"en" or "de"'),
        (SETUP | {"card": "english.toml"}, "an object"),
        (SETUP | {"card": {"format": 1}}, "no letters"),
        (SETUP | {"options": {"turbo": True}}, 'no option "turbo"'),
        (SETUP | {"game": "solo", "players": ["Zoe"], "options": {"way": []}}, "dealt, blind"),
    ],
)
def test_a_broken_set_up_names_its_cure(line, cure):
    with pytest.raises(BrokenRecord, match=f"^line 1: .*{cure}"):
        result(line)


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ('{"at": 20, "do": "wai', "not JSON"),
        ("[1]", "not an object"),
        # Newer Pythons can follow this to its end.
        pytest.param("[" * 50_000, "(nested too deeply|not JSON)", id="deep"),
        pytest.param(" " * 70_000 + "{}", "65,536 characters", id="long"),
        (GUESS | {str(number): 0 for number in range(40)}, "over 32 fields"),
        ('{"at": 20, "at": 21, "do": "wait"}', "given twice"),
        ('{"at": NaN, "do": "wait"}', "not a JSON number"),
        ('{"at": 1e999, "do": "wait"}', "out of range"),
        (GUESS | {"at": -1}, "out of range"),
        (GUESS | {"at": 12.499}, "falls from 12.5 to 12.499"),
        (GUESS | {"at": "20"}, "a number"),
        (GUESS | {"at": True}, "a number"),
        *((without(GUESS, field), f'no "{field}"') for field in GUESS),
        (GUESS | {"do": "shout"}, "build, guess, name, pass, wait"),
        (GUESS | {"word": 7}, "text"),
        (GUESS | {"valid": "yes"}, "true or false"),
        (GUESS | {"vaild": True}, 'Did you mean "valid"'),
        (GUESS | {"do": "build", "tower": ["gren"]}, "Did you mean green"),
        (GUESS | {"do": "build", "tower": [4]}, "a list of names"),
        (GUESS | {"do": "add", "colour": "mauve"}, "not a disc colour"),
        (GUESS | {"do": "hand_in", "words": ["beam"]}, "a word for each builder"),
    ],
)
def test_a_broken_move_names_its_line_and_cure_even_after_the_end(line, cure):
    with pytest.raises(BrokenRecord, match=f"^line 4: .*{cure}"):
        result(SETUP | {"target": 1}, BUILD, GUESS, line)


def test_the_number_of_lines_is_limited():
    assert result(SETUP, *[""] * (MAX_LINES - 2), GUESS).refused == [MAX_LINES]
    with pytest.raises(BrokenRecord, match="at most 100,000 lines"):
        result(SETUP, *[""] * (MAX_LINES - 1), GUESS)
