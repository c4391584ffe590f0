"""Writes every printed part as 3MF, STL and STEP, lying as it prints, with its grams and hours."""

import json
import re
import shutil
import subprocess
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path

from build123d import Axis, Pos, Solid, export_step
from trimesh import Trimesh
from trimesh.exchange.stl import export_stl
from trimesh.exchange.threemf import export_3MF

from hardware.archives import zipped
from hardware.cad import print_list, printed
from hardware.cad.models import MODELS, meshed
from hardware.cad.parts import PARTS
from hardware.errors import HardwareError

_SETTINGS = Path(__file__).with_name("print-settings.ini")
_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}


def generate(folder: Path) -> None:
    if not shutil.which("prusa-slicer"):
        raise HardwareError("prusa-slicer is not on the PATH. Install it: it weighs the parts.")
    stl, step, facts = {}, {}, {}
    with tempfile.TemporaryDirectory() as scratch:
        for name in PARTS:
            solid, shift = _on_the_bed(name)
            mesh = meshed(solid)
            stl[f"{name}.stl"] = export_stl(mesh)
            step[f"{name}.step"] = _step(solid, Path(scratch, f"{name}.step"))
            (folder / f"{name}.3mf").write_bytes(_3mf(mesh, name))
            grams, hours = _sliced(folder / f"{name}.3mf", Path(scratch, "part.gcode"))
            facts[name] = {"grams": grams, "hours": hours, "shift_mm": shift}
    (folder / "stl.zip").write_bytes(zipped(stl))
    (folder / "step.zip").write_bytes(zipped(step))
    lines = ",\n".join(f' "{name}": {json.dumps(fact)}' for name, fact in facts.items())
    (folder / "parts.json").write_text(f"{{\n{lines}\n}}\n")
    (folder / "README.md").write_text(print_list.page(folder), "utf-8")


def differing_parts(folder: Path) -> list[str]:
    """Build every part afresh, and name those whose STL has another shape."""
    return [name for name in PARTS if not matches(MODELS[name](), printed.in_place(name, folder))]


def matches(solid: Solid, mesh: Trimesh) -> bool:
    fresh = meshed(solid)
    return bool(
        solid.is_valid
        and abs(fresh.volume / mesh.volume - 1) < 2e-4
        and abs(fresh.area / mesh.area - 1) < 2e-4
        and abs(fresh.bounds - mesh.bounds).max() < 0.03
        and abs(fresh.center_mass - mesh.center_mass).max() < 0.01
    )


def _on_the_bed(name: str) -> tuple[Solid, list[float]]:
    solid = MODELS[name]().rotate(Axis.X, PARTS[name].turn_deg)
    shift = [round(-low, 3) + 0.0 for low in solid.bounding_box().min]
    return solid.moved(Pos(*shift)), shift


def _step(solid: Solid, path: Path) -> bytes:
    export_step(solid, path, write_pcurves=False, timestamp="2000-01-01T00:00:00")
    return path.read_bytes()


def _3mf(mesh: Trimesh, name: str) -> bytes:
    """Without the dates and random ids that would change the file at every run."""
    mesh.metadata["name"] = name
    packed = export_3MF(mesh)  # type: ignore[no-untyped-call]
    with zipfile.ZipFile(BytesIO(packed)) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    return zipped({key: re.sub(rb' \S*UUID="[^"]*"', b"", text) for key, text in members.items()})


def _sliced(model: Path, gcode: Path) -> tuple[float, float]:
    command = ["prusa-slicer", "-g", "--load", str(_SETTINGS), "-o", str(gcode), str(model)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise HardwareError(f"prusa-slicer refused {model.name}: {result.stderr.strip()}")
    notes = dict(re.findall(r"^; (.+?) = (.+)$", gcode.read_text(), re.MULTILINE))
    time = re.findall(r"(\d+)([dhms])", notes["estimated printing time (normal mode)"])
    seconds = sum(int(count) * _SECONDS[unit] for count, unit in time)
    return round(float(notes["filament used [g]"]), 1), round(seconds / 3600, 2)
