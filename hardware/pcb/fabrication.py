"""The archive for the fab and the assembly house."""

import csv
import io
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from hardware import dimensions
from hardware.pcb import circuit as table
from hardware.pcb import kicad
from hardware.pcb.circuit import Circuit
from hardware.pcb.components import Component
from hardware.pcb.project import FAB_LIMITS_MM, REVISION

_LAYERS = "F.Cu,B.Cu,F.Paste,F.SilkS,B.SilkS,F.Mask,B.Mask,Edge.Cuts"
# Comments that give the time and KiCad's build
_STAMP = re.compile(
    r"^(%TF\.|G04 #@! TF\.|; #@! TF\.)(CreationDate|GenerationSoftware).*\n"
    r"|^(G04 Created by|; DRILL file).*\n",
    re.M,
)
_MULTIPLEXERS = ", ".join(part.reference for part in table.parts() if part.role == "multiplexer")
_NOTES = f"""\
Wordtower board, revision {REVISION}. It passes its design checks; none has been built yet.

Board: two layers, {dimensions.BOARD_RIGHT_MM - dimensions.BOARD_LEFT_MM:g} x \
{dimensions.BOARD_BOTTOM_MM - dimensions.BOARD_TOP_MM:g} mm, \
{dimensions.BOARD_THICKNESS_MM} mm FR-4, 1 oz copper, lead-free finish.
BLACK solder mask and tented vias: both matter to the optics.
Tracks and gaps are at least {FAB_LIMITS_MM["min_track_width"]} mm, holes \
{FAB_LIMITS_MM["min_through_hole_diameter"]} mm.

Assembly: top side only, from bom.csv and positions.csv. The buyer fits bom-by-hand.csv.
Positions are in mm from the bottom left corner, with KiCad's rotations. With the word TOP up:
- APDS-9999 (U1 to U{dimensions.SLOTS}): pad 1 at the top right, light window at the top. \
Pads run CLOCKWISE.
  It is an optical part: do not wash or coat it.
  Moisture sensitivity level 3 (data sheet DS102): reflow within 168 hours of opening its bag,
  or bake it first as J-STD-033 says.
- LEDs (D1 to D{dimensions.SLOTS}): cathode at the bottom.
- TCA9548A ({_MULTIPLEXERS}): pin 1 at the bottom right.
"""


def contents(project: Path, circuit: Circuit) -> dict[str, str]:
    """Return the text of each file in the archive, for the KiCad project in `project`."""
    board = kicad.board_file(project)
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch)
        kicad.cli(
            "pcb", "export", "gerbers", "--layers", _LAYERS, "--use-drill-file-origin",
            "-o", f"{out}/", board,
        )  # fmt: skip
        kicad.cli(
            "pcb", "export", "drill", "--drill-origin", "plot", "--excellon-separate-th",
            "-o", f"{out}/", board,
        )  # fmt: skip
        kicad.cli(
            "pcb", "export", "pos", "--format", "csv", "--units", "mm", "--use-drill-file-origin",
            "-o", out / "positions.csv", board,
        )  # fmt: skip
        files = {
            path.name: _STAMP.sub("", path.read_text("utf-8"))
            for path in out.iterdir()
            if path.suffix != ".gbrjob"
        }
    bought = [part for part in circuit if part.component.part_number]
    placed = [part for part in bought if not part.component.by_hand]
    return files | {
        "positions.csv": _positions(files["positions.csv"], placed),
        "bom.csv": _bom(placed),
        "bom-by-hand.csv": _bom([part for part in bought if part.component.by_hand]),
        "README.txt": _NOTES,
    }


def _positions(exported: str, parts: Circuit) -> str:
    rows = {row["Ref"]: row for row in csv.DictReader(io.StringIO(exported))}
    return _csv(
        ("Designator", "Mid X", "Mid Y", "Layer", "Rotation"),
        (
            (row["Ref"], row["PosX"], row["PosY"], row["Side"].title(), float(row["Rot"]) % 360)
            for row in (rows[part.reference] for part in parts)
        ),
    )


def _bom(parts: Circuit) -> str:
    references: dict[Component, list[str]] = defaultdict(list)
    for part in parts:
        references[part.component].append(part.reference)
    return _csv(
        ("Designator", "Quantity", "Comment", "Footprint", "Manufacturer", "MPN", "LCSC Part #"),
        (
            (
                ",".join(names),
                len(names),
                c.value,
                c.footprint.split(":")[1],
                c.maker,
                c.part_number,
                c.lcsc,
            )
            for c, names in references.items()
        ),
    )


def _csv(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([heading, *rows])
    return text.getvalue()
