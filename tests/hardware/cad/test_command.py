"""`python -m hardware` notices generated files that no longer match their sources."""

import os
import shutil
import subprocess
import sys

import pytest

from hardware import manifest
from wordtower.words import colours

SHARED = "host/wordtower/building"
NEEDS_TOOLS = "the checks of the printed parts need the tools in hardware/requirements.txt"


@pytest.fixture
def copy(tmp_path):
    root = tmp_path / "copy"
    unread = shutil.ignore_patterns("*.md", "__pycache__")
    shutil.copytree(manifest.ROOT / "hardware", root / "hardware", ignore=unread)
    shutil.copytree(manifest.ROOT / SHARED, root / SHARED, ignore=unread)
    for name in ("firmware/tower/board.py", manifest.PORTRAIT):
        (root / name).parent.mkdir(parents=True)
        shutil.copy(manifest.ROOT / name, root / name)
    for group in manifest.GROUPS:
        manifest.record(group, root)
    return root


def run(root, *arguments):
    command = [sys.executable, "-m", "hardware", *arguments]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("name", "stale"),
    [
        ("hardware/dimensions.py", ["print", "board", "wiring", "pictures"]),
        ("hardware/archives.py", ["print", "board"]),
        ("hardware/cad/tower.py", ["print"]),
        ("hardware/cad/render.py", ["pictures"]),
        ("hardware/pcb/routing.py", ["board"]),
        ("firmware/tower/board.py", ["board", "wiring", "weekend"]),
        (f"{SHARED}/dimensions.py", list(manifest.GROUPS)),
        (f"{SHARED}/body.py", ["weekend"]),
        ("hardware/files/print/tray.3mf", ["print"]),
        ("hardware/files/wiring/stray.txt", ["wiring"]),
        ("docs/images/tower.png", ["pictures"]),
    ],
)
def test_a_changed_source_or_output_makes_its_files_stale(copy, name, stale):
    with (copy / name).open("ab") as file:
        file.write(b"# changed\n")
    changes = {group: manifest.changes(group, copy) for group in manifest.GROUPS}
    assert changes == {group: [name] * (group in stale) for group in manifest.GROUPS}


def test_another_symbol_makes_the_discs_stale(copy, mocker):
    mocker.patch.dict(colours.LOOKS, {"red": colours.Look("#9D2235", "star")})
    assert manifest.changes("print", copy) == ["the discs' colours and symbols"]


def test_the_check_fails_and_names_the_cure(copy):
    assert run(copy, "--check", "board").returncode == 0
    (copy / "hardware/files/board/schematic.pdf").unlink()
    result = run(copy, "--check", "board")
    assert result.returncode == 1
    assert "schematic.pdf" in result.stderr
    assert "Run: python -m hardware board" in result.stderr


def test_an_unknown_group_is_refused():
    result = run(manifest.ROOT, "tower")
    assert result.returncode == 2
    assert "The groups are print, board, wiring, pictures, weekend." in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["--slots", "6"], "--output"),
        (["--slots", "13", "--output", "mine"], "invalid choice"),
        (["pictures", "--output", "mine"], "print, board, wiring"),
        (["board", "--slots", "5", "--output", "mine"], "an even number"),
        (["wiring", "--slots", "6", "--output", "hardware/files"], "holds files already"),
    ],
)
def test_another_height_never_replaces_the_committed_files(copy, arguments, cure):
    result = run(copy, *arguments)
    assert (result.returncode, cure in result.stderr) == (2, True)
    assert not any(manifest.changes(group, copy) for group in manifest.GROUPS)


def test_a_lower_tower_passes_its_checks():
    pytest.importorskip("build123d", reason=NEEDS_TOOLS)
    command = [sys.executable, "-m", "tests.hardware.cad.lower_tower"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "WORDTOWER_SLOTS": "6"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.stdout.split() == ["board", "6", "breakout", "6"], result.stderr


def test_a_model_that_builds_another_shape_is_noticed(mocker):
    pytest.importorskip("build123d", reason=NEEDS_TOOLS)
    from hardware import dimensions
    from hardware.cad import export, models, printed

    build, committed = models.MODELS["board-trial"], printed.in_place("board-trial")
    assert export.matches(build(), committed)
    mocker.patch.object(dimensions, "SEAT_PLAY_MM", 0.35)
    assert not export.matches(build(), committed)
