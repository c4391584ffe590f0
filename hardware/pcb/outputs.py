"""Writes everything in hardware/files/board."""

from pathlib import Path

from hardware import dimensions
from hardware.archives import zipped
from hardware.errors import HardwareError
from hardware.pcb import circuit, fabrication, kicad, pictures, project, rules, schematic

PROJECT_FOLDER = "kicad"
ARCHIVE = "wordtower-fab.zip"


def write_project(folder: Path) -> None:
    if not kicad.installed():
        raise HardwareError("KiCad 9 is missing. Install it: .ci/kicad.sh")
    folder.mkdir(parents=True, exist_ok=True)
    parts = circuit.parts()
    project.write(folder, parts)
    schematic.write(folder, parts)
    kicad.build_board(folder)


def write_all(folder: Path) -> None:
    """Write every file. A design that fails a check gets no fab archive."""
    if dimensions.SLOTS % 2:
        raise HardwareError("A multiplexer sits between two slots: a board needs an even number.")
    parts, design = circuit.parts(), folder / PROJECT_FOLDER
    _refuse(rules.problems(parts))
    write_project(design)
    _refuse([violation.description for violation in kicad.erc(design) + kicad.drc(design)])
    files = fabrication.contents(design, parts)
    (folder / ARCHIVE).write_bytes(zipped(dict(sorted(files.items()))))
    pictures.write_pdfs(design, folder)
    pictures.write_renders(design, parts, folder)
    for view_settings in design.glob("*.kicad_prl"):
        view_settings.unlink()


def _refuse(problems: list[str]) -> None:
    if problems:
        raise HardwareError("\n".join(["The board fails its checks:", *problems]))
