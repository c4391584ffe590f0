"""Every language has every sentence that the page, a PDF or an error can ask for."""

import ast
import json
import re
import shutil
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import wordtower
from tests.printing.reading import pages
from tests.printing.test_reports import report, rows, worksheet
from tests.support.lan import Lan
from tests.support.school import word_list
from wordtower import locales
from wordtower.device.findings import Finding
from wordtower.games.catalogue import GAMES
from wordtower.games.ogels import deck
from wordtower.games.puzzle.solo import WAYS
from wordtower.imports.tables import Role
from wordtower.link.reading import Cause, Reading
from wordtower.live import commands, views
from wordtower.live.table.puzzle.state import Doubt
from wordtower.locales import FOLDER, languages, sentences
from wordtower.phonics.edits import Kind
from wordtower.phonics.patterns import NO_CHANGE, catalogue_key
from wordtower.phonics.patterns import RULES as SPELLING_RULES
from wordtower.printing import class_data, report_pdf, report_xlsx, rule_sheet, starter
from wordtower.runtime.app import PAGE
from wordtower.scheme import SCHEMES
from wordtower.spelling.model import ACTIVITIES, PAPER, Support
from wordtower.spelling.results import Cell
from wordtower.spelling.team_game import TEAMS
from wordtower.store import backup_folder
from wordtower.words.card import Misfit
from wordtower.words.colours import COLOURS
from wordtower.words.dictionary import SPELLINGS

HOST = Path(wordtower.__file__).parent
ENGLISH = sentences("en")
PYTHON = {path.relative_to(HOST).as_posix(): path.read_text("utf-8") for path in HOST.rglob("*.py")}
NODES = [
    node
    for text in PYTHON.values()
    for node in ast.walk(ast.parse(text))
    if isinstance(node, ast.Call | ast.ClassDef)
]
SCRIPTS = "\n".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))
GROUP = "|".join({key.partition(".")[0] for key in ENGLISH})


def keys_in(name, language="en"):
    return json.loads((FOLDER / language / name).read_text("utf-8")).keys()


def blanks(entry):
    return set(re.findall(r"\{(\w+)\}", str(entry)))


def some(values):
    assert values, "the source has changed its shape, and this search finds nothing"
    return set(values)


def allowed(kind, field):
    """The values of a field whose type is a Literal."""
    return some(get_args(get_type_hints(kind)[field]))


def written(pattern, place=""):
    """Values that have no type or table, from the Python files whose path begins so."""
    text = "".join(text for path, text in PYTHON.items() if path.startswith(place))
    return some(re.findall(pattern, text))


def on_the_page(pattern):
    return some(re.findall(pattern, SCRIPTS))


def refusals():
    """Each place that writes a code, as the code and the names of its details."""
    kinds = {"Refusal"}
    for _ in range(3):  # generations of subclasses
        classes = (node for node in NODES if isinstance(node, ast.ClassDef))
        kinds |= {node.name for node in classes if kinds & set(map(ast.unparse, node.bases))}
    for call in (node for node in NODES if isinstance(node, ast.Call) and node.args):
        maker, code = ast.unparse(call.func), getattr(call.args[0], "value", None)
        is_maker = maker.rpartition(".")[2] in kinds or maker.endswith(".doubt")
        if isinstance(code, str) and is_maker:
            yield code, {"port"} if maker == "PortError" else {each.arg for each in call.keywords}


REFUSALS = list(refusals())
NOTICES = {
    *(code for code, _ in REFUSALS),
    *allowed(Misfit, "kind"),  # a wrong guess is refused with its misfit
    *written(r'"code": "(\w+)"'),
    *re.findall(r'\bcode: "(\w+)"', SCRIPTS),
    *(f"ogels_how_{special}" for special in set(deck.SPECIALS) - {"magnet", "sprint"}),
}
FINDINGS = {
    *written(r'Finding\(\s*"(\w+)"'),
    *written(r'Finding\(\s*"\w+" if .+? else "(\w+)"'),
    *written(r'(?m)^    "[\w ]+": "(\w+)",', "device/raw_readings.py"),
    *written(r'states\.append\("(?!ok|fault)(\w+)"', "device/raw_readings.py"),
    *("unsure", "thin_margin", "too_bright", "glare"),
}
MISFITS = ("wrong_disc", "too_short", "too_long")
EDITS = get_args(Kind)
MISTAKES = {  # the misfits are in answers from database 2
    *(*MISFITS, *EDITS, "capital"),
    *written(r'": "(\w+_discs?)"', "spelling/ways.py"),
    *written(r'\bMarked\((?:"" if .+ else )?"(\w+)"'),
}
ANSWERED = (*written(r'(?m)^    name = "(\w+)"', "spelling/ways.py"), PAPER, "uncovered")
OPTIONS = {(name, value) for g in GAMES.values() for name in g.OPTIONS for value in g.OPTIONS[name]}
RULES = GAMES["power-tower"].OPTIONS["rule"]
TOWERS = set(get_args(views.TowerState))
PAPERS = get_args(commands.Paper)
ADVICE = ("reroll", "take", "build", "either")
SOURCES = ("lists", "pupils")
ASSIGNED_WAYS = [way or "usual" for way in allowed(commands.Assign, "way")]
PATTERNS = [
    catalogue_key(each) for each in (*SPELLING_RULES, NO_CHANGE, "igh", "a_e", "un-", "-ly")
]
PIN_FORMS = ("choose", "unlock", "recover")

# Each key that the page puts together, with what can fill its blanks. A list that is spelt out
# here is the page's own.
BUILT_BY_THE_PAGE = {
    "award.{}": written(r'(?:Award\([\w.\[\]()]+, \w+,|_guess\(move,|reason=) ?"(\w+)"', "games/"),
    "bench.{}": ("plug", "unplug", "reboot"),
    "colour.{}": COLOURS,
    "doctor.{}": (
        *allowed(Finding, "level"),
        *("working", "faulty", "blind", "dead", "outshone", "glaring", "unknown"),
        *("slot", "sensor", "led", "holds", "margin"),
    ),
    "doubt.{}": allowed(Doubt, "cause"),
    "finding.{}": FINDINGS,
    "import.mend.{}": set(Role) - {Role.SENTENCE, Role.FIRST, Role.GROUP},
    "import.role.{}": Role,
    "level.{}": {level for game in GAMES.values() for level in game.LEVELS},
    "link.receipt.{}": set(get_args(views.Outcome)) - {"refused"},
    "live.discs_{}": allowed(commands.UseDiscs, "discs"),
    "marked.{}": EDITS,
    "misfit.{}": (*allowed(Misfit, "kind"), "not_a_word"),
    "mode.{}": GAMES,
    "notice.{}": NOTICES,
    "offer.{}": allowed(commands.Decide, "accept"),
    "ogels.{}": (*deck.SPECIALS, "reroll", "flush", "pass", "higher", "lower"),
    "ogels.{}_line": deck.SPECIALS,
    "ogels.advice_{}": ADVICE,
    "ogels.block_{}": (deck.ANY, deck.SAME, deck.RIVAL),
    "ogels.built_{}": deck.KINDS,
    "ogels.did_{}": (*deck.SPECIALS, "take", *written(r'Event\("(?!build)(\w+)"', "games/ogels")),
    "ogels.height_{}": ("insert", "reorder"),
    "ogels.help_{}": (deck.ANY, deck.SAME, deck.RIVAL, "end", "flag", "first", "joker"),
    "ogels.hint_{}": ADVICE,
    "ogels.order_{}": {order.kind for order in deck.ORDERS if not order.pattern},
    "ogels.plan_{}": {order.pattern for order in deck.ORDERS if order.pattern},
    "ogels.row_{}": range(3),
    "ogels.spends_{}": ("joker", "crane"),
    "place.{}": ("tower", "screen"),
    "power.{}_how": ("put", "take", "shift", "first"),
    "power.ending_{}": ("no_take", "repeated", "finished"),
    "power.help_{}": ("rulings", "keys", "credit"),
    "power.sure_{}": RULES,
    "print.{}": (*allowed(commands.Sheet, "sheet"), *PAPERS),
    "print.way.{}": ANSWERED,
    "problem.{}": get_args(Cause),
    "remark.{}": ("unspellable", *written(r'(?m)^        "(\w+)": ', "spelling/marking.py")),
    "rule.{}_how": RULES,
    "rules.{}_{}": [(game, step) for game in GAMES for step in (1, 2, 3)],
    "setup.{}": ("length", "seconds", "turns", *(name for name, _ in OPTIONS)),
    "slot.{}": ("secret", *Reading(".?!", settled=True).slots),
    "spelling.{}": SPELLINGS,
    "station.disc_{}": EDITS,
    "station.letter_{}": EDITS,
    "station.miss_{}": ("apostrophe", "capital"),
    "station.activity_{}": ACTIVITIES,
    "station.tower_{}": TOWERS - {"none"},
    "teach.{}.add": SOURCES,
    "teach.{}.example": SOURCES,
    "teach.{}.file": SOURCES,
    "teach.{}.paste": SOURCES,
    "teach.activity.{}": (*ACTIVITIES, PAPER),
    "teach.activity.{}.how": ACTIVITIES,
    "teach.data.{}": backup_folder.KEPT.keys() - {"daily"},
    "teach.export.{}": (
        *allowed(commands.Report, "kind"),
        *allowed(commands.Worksheet, "kind"),
        *("one", "all", "school"),
    ),
    "teach.grid.{}": allowed(Cell, "state"),
    "teach.live.stuck_{}": ("asked", "tries", "idle"),
    "teach.live.tower_{}": TOWERS,
    "teach.marks.{}": ("keep", "delete"),
    "teach.marks.{}.how": ("keep", "delete"),
    "teach.mistake.{}": MISTAKES,
    "teach.overview.{}": (
        *("class", "pupils", "active", "tries"),
        *("right", "weeks", "struggling", "change"),
    ),
    "teach.pin.{}": PIN_FORMS,
    "teach.pin.{}.do": PIN_FORMS,
    "teach.pin.{}.why": PIN_FORMS,
    "teach.scheme.{}": (*SCHEMES, "other"),
    "teach.scheme.{}.start": SCHEMES,
    "teach.scheme.{}.year": SCHEMES,
    "teach.support.help.{}": allowed(Support, "help"),
    "teach.support.size.{}": allowed(Support, "text_size"),
    "teach.support.speech.{}": (55, 70, 85, 100),
    "teach.tab.{}": ("lesson", "lists", "pupils", "links", "results", "classes", "data"),
    "teach.way.{}": ASSIGNED_WAYS,
    "teach.way.{}.how": ASSIGNED_WAYS,
    "team.miss.{}": (*MISFITS, "not_listed"),
    "team.name.{}": range(max(TEAMS)),
    "tools.{}": ("phones", "settings", "printing", "history", "rules", "pin", "quit", "towers"),
    "trouble.{}": (*written(r'PortError\("port_(?!gone)(\w+)"'), "same_id", "flooding"),
    "unit.{}": (),  # the page asks first whether there is one
    "waiting.{}": on_the_page(r'\bwaiting\("(\w+)"'),
    "way.{}_how": WAYS,
    "{}.hint": PATTERNS,
    "{}.name": PATTERNS,
    "{}.{}": OPTIONS,
}
BUILT_BY_PRINTING = {
    "colour.{}": COLOURS,
    "mode.{}": rule_sheet.GAMES,
    "print.activity.{}": (*ACTIVITIES, PAPER),
    "print.built_in.{}": ("English", "German"),
    "print.column.{}": (
        *class_data.ANSWER_COLUMNS,
        *report_xlsx.GRID_COLUMNS,
        *report_xlsx.HARDEST_COLUMNS,
        *report_xlsx.TEST_COLUMNS,
    ),
    "print.home.step_{}": range(1, 5),
    "print.home.try_{}": range(1, 4),
    "print.mistake.{}": MISTAKES,
    "print.rules.always_{}": range(1, 6),
    "print.rules.idea_{}": range(1, 4),
    "print.rules.{}_{}": [(mode, step) for mode in rule_sheet.GAMES for step in range(1, 5)],
    "print.starter.{}": [name.replace(" ", "_") for name in starter.NAMED_PANELS],
    "print.state.{}": report_pdf.STATES,
    "print.way.{}": ANSWERED,
}


def filled(patterns):
    return {
        pattern.format(*(value if isinstance(value, tuple) else [value]))
        for pattern, values in patterns.items()
        for value in values
    }


def keys_of_the_page():
    """Also those that reach `t` through a condition or a variable."""
    named = on_the_page(r'\bt\(\s*"([^"]+)"') | on_the_page(rf'"((?:{GROUP})\.(?!html")[\w.-]+)"')
    return named | filled(BUILT_BY_THE_PAGE)


def keys_of_printing():
    named = written(r"""(?<!series\()["']((?:print|card|class|mode)\.[\w.]+)["']""", "printing/")
    stems = {pattern.removesuffix(".{}") for pattern in BUILT_BY_PRINTING}
    return (named - stems) | filled(BUILT_BY_PRINTING)


def test_every_key_that_the_page_puts_together_is_known_here():
    templates = on_the_page(r"\bt\(\s*`([^`]+)`") | on_the_page(rf"`((?:{GROUP})\.[^`]+)`")
    assert {re.sub(r"\$\{[^}]*\}", "{}", each) for each in templates} == BUILT_BY_THE_PAGE.keys()


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_sentence_that_can_be_asked_for(language):
    asked_for = keys_of_the_page() | keys_of_printing()
    assert len(asked_for) > 900
    assert sorted(asked_for - sentences(language).keys()) == []


@pytest.mark.parametrize("language", languages())
def test_all_languages_have_the_same_keys_and_blanks(language):
    own = sentences(language)
    assert own.keys() == ENGLISH.keys()
    assert sum(
        len(keys_in(path.name, language)) for path in (FOLDER / language).glob("*.json")
    ) == len(own)
    assert [key for key in own if (blanks(own[key]) ^ blanks(ENGLISH[key])) - {"count"}] == []


@pytest.mark.parametrize("language", languages())
def test_an_errors_blanks_are_all_given(language):
    errors = keys_in("errors.json") | keys_in("imports.json")
    for code, details in REFUSALS:
        if f"notice.{code}" in errors:
            assert blanks(sentences(language)[f"notice.{code}"]) == details, code


def test_no_error_or_printed_sentence_is_left_over():
    """This also shows that the searches above miss no code."""
    coded = {key for key in ENGLISH if key.startswith(("notice.", "finding.", "award."))}
    assert coded - filled(BUILT_BY_THE_PAGE) == set()
    refused = {f"notice.{code}" for code, _ in REFUSALS}
    imported = keys_of_the_page() | written(r'sentence\("(import\.\w+)"', "cli/")
    assert (keys_in("errors.json") | keys_in("imports.json")) - refused - imported == set()
    assert keys_in("printing.json") - keys_of_printing() - refused == set()


@pytest.fixture
def french(tmp_path, mocker):
    folder = shutil.copytree(FOLDER, tmp_path / "locales")
    changes = {
        "language.name": "Français",
        "print.csv.separator": ";",
        "print.column.word": "Mot",
        "print.date": "{day}/{month}/{year}",
        "print.rules.title": "Règles",
    }
    for file in shutil.copytree(folder / "en", folder / "fr").iterdir():
        entries = json.loads(file.read_text("utf-8"))
        translated = {key: changes.get(key, entries[key]) for key in entries}
        file.write_text(json.dumps(translated), "utf-8-sig")  # as Notepad may save it
    mocker.patch.object(locales, "FOLDER", folder)
    before = [*languages()]
    languages()[:] = languages.__wrapped__()  # as a restart would: modules keep this very list
    yield "fr"
    languages()[:] = before


def test_one_new_folder_adds_a_language_to_the_settings_and_the_pdfs(french, room):
    host = room.page("table")
    assert host.view["settings"]["interfaces"][french] == "Français"
    host.send("choose", interface=french)
    assert (host.view["language"], host.view["settings"]["language"]) == (french, "en")
    assert "Règles" in pages(host.transfer("sheet", sheet="rules", paper="a4").content)[0]
    assert rows(report("csv", language=french), ";")[0]["Mot"] == "friend"
    assert "07/09/2026" in pages(report("pdf", language=french))[0]
    assert "Mot" in pages(worksheet("home", word_list("zoo"), french))[0]


def test_one_new_folder_adds_a_language_to_the_page(french, start_host, open_client):
    lan = Lan(start_host(), open_client)
    strings = json.loads(lan.request(f"/strings/{french}.json", Host=lan.own_name).text)
    assert (strings.keys(), strings["language.name"]) == (ENGLISH.keys(), "Français")
    assert lan.request("/strings/xx.json", Host=lan.own_name).status == 404
