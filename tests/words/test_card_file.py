import json
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.trials.length import how_many
from wordtower.errors import WordtowerError
from wordtower.words.card_file import card_fields, card_from_bytes, card_from_fields, load_card
from wordtower.words.colours import COLOURS
from wordtower.words.dictionary import LANGUAGES

MANUAL = (Path(__file__).parents[2] / "docs/families/cards.md").read_text(encoding="utf-8")
CARD = """\
format = 1
name = "Zoë"
language = "en"

[discs]
red = { name = "purple", display = "#7B3FA0" }

[letters]
purple = "PRÉ"
green = "ABT"
"""


def read(text):
    return card_from_bytes(text.encode(), "ours.toml")


def test_the_manuals_example_loads(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1], encoding="utf-8")
    card = load_card(str(path))
    assert " ".join(map(card.name_of, card.encode("pram"))) == "purple purple green blue"
    assert card.colours_of("q") is None


@pytest.mark.parametrize("colour", COLOURS)
def test_the_manual_gives_the_built_in_cards(colour):
    cards = load_card("english"), load_card("german")
    cells = [colour, cards[0].look(colour).symbol, *(one.letters[colour].upper() for one in cards)]
    assert f"| {' | '.join(cells)} |" in MANUAL


def test_a_built_in_cards_stored_form_never_changes():
    groups = ["prx", "osv", "efwz", "abt", "ijkm", "cdu", "hnq", "gly"]
    letters = dict(zip(COLOURS, groups, strict=True))
    stored = {"format": 1, "name": "English", "language": "en", "letters": letters}
    assert card_fields(load_card("english")) == stored


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_built_in_card_passes_the_checks_that_loading_it_skips(language):
    file = files("wordtower.words") / "cards" / f"{LANGUAGES[language]}.toml"
    assert card_from_bytes(file.read_bytes(), "built in") == load_card(language)
    assert load_card(language).language == language


def test_a_quick_command_loads_no_slow_library():
    command = [sys.executable, "-X", "importtime", "-m", "wordtower", "encode", "beam"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "wordtower.words.card_file" in imports
    assert not re.search("pydantic|charset_normalizer", imports)


def test_a_custom_card_survives_json():
    card = read(CARD)
    assert (card.name, card.letters["red"], card.letters["blue"]) == ("Zoë", "pré", "")
    assert card_from_fields(json.loads(json.dumps(card_fields(card)))) == card


def test_discs_may_swap_names():
    card = read(
        'format = 1\n[discs]\nred.name = "blue"\nblue.name = "red"\n[letters]\nblue = "a"\n'
    )
    assert card.encode("a") == ("red",)
    assert card_from_fields(card_fields(card)) == card


@pytest.mark.parametrize(
    "data",
    [
        CARD.encode("utf-8-sig"),
        CARD.encode("utf-16"),
        f"```toml\n{CARD}```".encode(),
        CARD.encode("cp1252"),
        CARD.replace("\n", "\r").encode(),
        CARD.replace("\n", "\r\n").rstrip().encode(),
        re.sub('"(.*?)"', r"“\1”", CARD).encode("cp1252"),
        re.sub('"(.*?)"', r"„\1“", CARD).encode(),
        re.sub('"(.*?)"', "\u2018\\1\u2019", CARD).encode(),
        CARD.replace(" = ", "\u00a0=\u00a0").encode(),
        re.sub("(?m)^[a-z]", lambda first: first[0].upper(), CARD).encode(),
        CARD.replace("ABT", "a, b, t").replace("#7B3FA0", "7b3fa0").encode(),
        CARD.replace("purple =", "red =").encode(),
    ],
    ids=lambda data: "",
)
def test_a_card_as_people_save_it_reads_like_a_clean_one(data):
    assert card_from_bytes(data, "ours.toml") == read(CARD)


@pytest.mark.parametrize("name", ["The “Owls”", "Class\u00a03", "Ours 👩\u200d🏫"])
def test_a_name_stays_as_it_was_written(name):
    assert read(CARD.replace("Zoë", name)).name == name


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("format = 1", "", 1, "Start it with: format = 1"),
        ("format = 1", "# Ours\nformat = 2\nnovelty = 1", 2, "newer format. Update"),
        ("format = 1", "format = true", 1, "Write: format = 1"),
        ("format = 1", "format = " + "9" * 5000, 1, "not valid TOML"),
        ('"Zoë"', '"' + "x" * 41 + '"', 2, "1 to 40 characters"),
        ('"Zoë"', '"Zoë', 2, "not valid TOML"),
        ('"Zoë"', '"""Zoë', 2, "not valid TOML"),
        ('"Zoë"', "[" * 5000, 2, "not valid TOML"),
        ("Zoë", "\\u001b[2J", 2, "1 to 40 characters"),
        ('"en"', '"fr"', 3, 'Write one of: "en", "de"'),
        ("language", "langauge", 3, "Did you mean language?"),
        ("[discs]", "[discs", 5, "A heading stands alone"),
        ("[discs]", "[disks]", 5, "Did you mean discs?"),
        ("[discs]\n", "", 5, "above the colours"),
        ("red = {", "mauve = {", 6, '"mauve" is not a disc colour'),
        ('"purple",', '"Blue",', 6, 'blue and red discs are both called "blue"'),
        ("}\n", '}\npink.name = "purple"', 7, 'red and pink discs are both called "purple"'),
        ('"purple",', '"dark purple",', 6, "one word"),
        ('"purple",', '"empty",', 6, "slot with no disc"),
        ("display", "shade", 6, "settings here are name, display"),
        ("#7B3FA0", "violet", 6, "six hex digits"),
        ('"#7B3FA0"', "#7B3FA0", 6, "Write it on one line"),
        ("[letters]", '[discs.pink]\nname = "rose"\ndisplay = 7\n[letters]', 10, "hex digits"),
        ("green =", "grean =", 10, "Did you mean green?"),
        ("green =", "grün =", 10, "needs quotes too"),
        ("green =", "purple =", 10, "twice"),
        ("green =", "red =", 10, "twice"),
        ('"ABT"', "ABT", 10, "value in quotes"),
        ('"ABT"', '[\n"A",\n]', 10, "one pair of quotes"),
        ('"ABT"', '"ABP"', 10, '"p" is on both purple and green'),
        ('"ABT"', '"AB7"', 10, '"7" on green is not a letter'),
        ("ABT", "".join(map(chr, range(0x4E00, 0x4E40))), 10, "up to 64 letters"),
        ('purple = "PRÉ"\ngreen = "ABT"', "", 8, "has no letters"),
        ("[letters]", "#\n" * 200, 201, "at most 200 lines"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_fault_is_reported_with_its_line_and_cure(old, new, line, message):
    with pytest.raises(WordtowerError) as refusal:
        read(CARD.replace(old, new))
    assert str(refusal.value).startswith(f'The card "ours.toml", line {line}: ')
    assert message in str(refusal.value)


def test_an_oversized_card_is_refused():
    with pytest.raises(WordtowerError, match="too large: the limit is 16 KiB"):
        read(CARD + "#" * 16384)


def test_a_missing_file_gets_the_built_in_names():
    with pytest.raises(WordtowerError, match=r"Cannot read.*english and german"):
        load_card("englsh")


@settings(max_examples=how_many(quick=100, long=300))
@given(
    st.integers(0, len(CARD)), st.integers(0, 12), st.text("\"'[]{}=.,#\n\\ 1aİß\0“", max_size=4)
)
def test_a_damaged_card_is_refused_plainly_or_can_be_stored(start, length, insert):
    try:
        card = read(CARD[:start] + insert + CARD[start + length :])
    except WordtowerError:
        return
    assert card_from_fields(card_fields(card)) == card
