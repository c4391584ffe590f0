"""The manual's examples run as printed, its links lead somewhere, and it leaves nothing out."""

import json
import re
import subprocess
import sys
import textwrap
from functools import cache
from pathlib import Path

import pytest
import typer.main
from markdown_it import MarkdownIt

import wordtower
from tests import screenshots
from tests.fixtures.facts import VERSIONS
from tests.support.programs import run
from wordtower.cli import app
from wordtower.device.boards import USB_IDS
from wordtower.link.wire import Decoder

ROOT = Path(__file__).resolve().parent.parent
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.rglob("*.md")), *sorted(ROOT.glob("hardware/**/*.md"))]
COMMANDS = (DOCS / "commands.md").read_text("utf-8")
PROTOCOL = (DOCS / "protocol.md").read_text("utf-8")
THREE_LINES, PYTEST_EXAMPLE, PYSERIAL_EXAMPLE = re.findall(r"```python\n(.*?)```", PROTOCOL, re.S)


def prints(code, wanted):
    with subprocess.Popen(
        [sys.executable, "-uc", code], stdout=subprocess.PIPE, text=True
    ) as child:
        found = any(wanted in line for line in child.stdout)
        child.kill()
    return found


def test_the_three_lines_find_a_tower_on_usb(emulated_tower):
    emulated_tower.build("BEAM")
    usb = (
        "import serial.tools.list_ports, types\n"
        f"pico = types.SimpleNamespace(device={emulated_tower.port!r}, vid=0x2E8A, pid=5)\n"
        "serial.tools.list_ports.comports = lambda: [pico]\n"
    )
    assert prints(usb + THREE_LINES, "('team', 'beam', 'beak', 'teak')")


def test_the_fixture_reaches_other_peoples_tests(tmp_path):
    (tmp_path / "test_theirs.py").write_text(PYTEST_EXAMPLE)
    result = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True)
    assert result.returncode == 0, result.stdout


def test_the_walk_through_is_the_whole_example_and_its_test():
    page = (DOCS / "programmers" / "your-own-game.md").read_text("utf-8")
    *parts, test = re.findall(r"```python\n(.*?)```", page, re.S)
    game = (ROOT / "examples" / "mastermind.py").read_text("utf-8")
    assert game.partition("\n\n")[2] == "\n".join(parts)
    assert len(game.splitlines()) < 80
    assert test in (ROOT / "examples" / "test_mastermind.py").read_text("utf-8")


def test_plain_pyserial_reads_the_tower(emulated_tower):
    emulated_tower.build("BEAM")
    assert prints(PYSERIAL_EXAMPLE.replace("/dev/ttyACM0", emulated_tower.port), "4345........")


def test_the_example_lines_are_sound():
    request, *answers = re.search(r"```protocol\n(.*?)```", PROTOCOL, re.S)[1].splitlines(True)
    assert request == '{"t":"hello"} a4839419\n'
    assert len(Decoder().feed("".join(answers).encode())) == len(answers) == 2


def test_the_manual_lists_every_line_of_the_emulator():
    usages = {line[:23].strip() for line in run("emulate", stdin="help").stderr.splitlines()}
    manual = (DOCS / "programmers" / "emulator.md").read_text("utf-8")
    lines = manual.partition("## Lines")[2].partition("\n## ")[0]
    assert usages == set(re.findall(r"^\| `([a-z][^`]*)` \|", lines, re.M))


def test_the_first_program_prints_what_its_page_says():
    page = (DOCS / "programmers" / "start.md").read_text("utf-8")
    code, printed = re.findall(r"```(?:python|text)\n(.*?)```", page, re.S)
    assert prints(textwrap.dedent(code), printed.strip())


def options_by_command(command, path=()):
    if not hasattr(command, "commands"):
        shown = [each for each in command.params if not each.hidden]
        names = {name for each in shown for name in each.opts if name.startswith("--")}
        return {" ".join(path): names}
    parts = (options_by_command(each, (*path, name)) for name, each in command.commands.items())
    return {name: options for part in parts for name, options in part.items()}


def test_the_manual_lists_every_command_with_its_options():
    table = COMMANDS.partition("| Command | Options |")[2].partition("\n\n")[0]
    rows = re.findall(r"^\| `([a-z]+(?: [a-z]+)?).*? \|(.*?) \| ", table, re.M)
    listed = {name: set(re.findall(r"--[\w-]+", options)) for name, options in rows}
    assert listed == options_by_command(typer.main.get_command(app))


def test_the_manual_lists_every_public_name_and_stored_format():
    names = re.search(r"The Python names (.*?) in `wordtower`", COMMANDS)[1]
    assert re.findall(r"`(\w+)`", names) == wordtower.__all__
    formats = re.findall(r"\| (\d+) \| `(\w+)` \|$", COMMANDS, re.M)
    assert {kind: int(version) for version, kind in formats} == VERSIONS


def test_the_browser_policy_allows_every_board():
    page = (DOCS / "teachers" / "school-it.md").read_text("utf-8")
    (rule,) = json.loads(re.search(r'\[\{"devices".*?\n\n', page, re.S)[0])
    assert {each["vendor_id"] for each in rule["devices"]} == {vendor for vendor, _ in USB_IDS}


@cache
def rendered(page):
    return MarkdownIt().enable("table").render(page.read_text("utf-8"))


def links(page):
    """The file and the anchor of each link and picture, but not of web addresses."""
    found = re.findall(r'(?:href|src)="([^"#:]*)(?:#([^"]*))?"', rendered(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", rendered(page))
    return [re.sub(r"<.*?>|&\w+;|[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    assert links(page) or page.is_relative_to(ROOT / "hardware" / "files")  # generated tables
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchors(target).count(anchor) == 1, f"{target}#{anchor}"


def test_the_readme_leads_to_every_page():
    reached = [README]
    for page in reached:  # the list grows as it is walked
        reached += {target for target, _ in links(page) if target in PAGES} - set(reached)
    assert set(reached) == set(PAGES)


def test_the_code_names_only_pages_that_exist():
    patterns = ("firmware/**/*.py", "host/**/*.py", "host/**/*.toml", "tests/**/*.py")
    sources = (path.read_text("utf-8") for each in patterns for path in ROOT.glob(each))
    named = {ROOT / name for text in sources for name in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert named <= set(PAGES)


def test_the_screenshots_are_those_that_the_script_makes():
    made = {screenshots.FOLDER / name for _, names in screenshots.SCENES.values() for name in names}
    shown = {target for page in PAGES for target, _ in links(page) if target.is_relative_to(DOCS)}
    rendering = DOCS / "images" / "tower.png"  # `python -m hardware` makes it
    assert shown - set(PAGES) == set(screenshots.FOLDER.iterdir()) == made | {rendering}
    assert [path for path in made if path.stat().st_size > screenshots.MOST_BYTES] == []
