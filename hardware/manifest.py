"""Notes what each folder of generated files was made from, to tell when it has gone stale."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from wordtower.words.colours import LOOKS
from wordtower.words.symbols import outlines

ROOT = Path(__file__).parent.parent
PORTRAIT = "docs/images/tower.png"

_MANIFEST = "hardware/files/manifest.json"
_DRAWING = ("assembly", "bought", "pictures", "rays", "render")
_DIMENSIONS = ["hardware/dimensions.py", "host/wordtower/building/dimensions.py"]
_SHARED = [*_DIMENSIONS, "firmware/tower/board.py", "host/wordtower/building/pins.py"]
_SOURCES = {
    "print": [*_DIMENSIONS, "hardware/archives.py", "hardware/cad/*.py", "hardware/cad/*.ini"],
    "board": [*_SHARED, "hardware/archives.py", "hardware/pcb/*.py"],
    "wiring": [*_SHARED, "hardware/wiring/*.py", "hardware/pcb/pinout.py", "hardware/pcb/i2c.py"],
    "pictures": [
        *_DIMENSIONS,
        "hardware/files/print/stl.zip",
        "hardware/pcb/placement.py",
        *(f"hardware/cad/{name}.py" for name in (*_DRAWING, "layout", "parts", "printed")),
    ],
    "weekend": [
        "firmware/tower/board.py",
        "hardware/weekend/*.py",
        "host/wordtower/building/*.py",
        "host/wordtower/printing/starter.py",
        "host/wordtower/printing/wiring_sheet.py",
    ],
}
GROUPS = tuple(_SOURCES)  # in the order in which they are made


def folder(group: str, root: Path = ROOT) -> Path:
    return root / "hardware" / "files" / group


def record(group: str, root: Path = ROOT) -> None:
    entries = {**_read(root), group: _entry(group, root)}
    (root / _MANIFEST).write_text(json.dumps(entries, indent=1, sort_keys=True) + "\n")


def changes(group: str, root: Path = ROOT) -> list[str]:
    """The sources and outputs that are not as they were when the group was generated."""
    then, now = _read(root).get(group, {}), _entry(group, root)
    return sorted(name for name in then.keys() | now.keys() if then.get(name) != now.get(name))


def _read(root: Path) -> dict[str, dict[str, str]]:
    path = root / _MANIFEST
    entries: dict[str, dict[str, str]] = json.loads(path.read_text()) if path.exists() else {}
    return entries


def _entry(group: str, root: Path) -> dict[str, str]:
    entry = {
        path.relative_to(root).as_posix(): _digest(path.read_bytes())
        for path in _files(group, root)
        if path.is_file()
    }
    if group in ("print", "pictures"):
        looks = [(colour, *look, outlines(look.symbol)) for colour, look in LOOKS.items()]
        entry["the discs' colours and symbols"] = _digest(json.dumps(looks).encode())
    return entry


def _files(group: str, root: Path) -> Iterable[Path]:
    for pattern in _SOURCES[group]:
        sources = root.glob(pattern)
        yield from (path for path in sources if group != "print" or path.stem not in _DRAWING)
    yield from folder(group, root).rglob("*")
    if group == "pictures":
        yield root / PORTRAIT


def _digest(content: bytes) -> str:
    # Git may change line ends on checking out.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
