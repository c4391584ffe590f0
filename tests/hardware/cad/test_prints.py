"""Every part prints: in one piece, on a small bed, without supports."""

import zipfile

import numpy as np
import pytest
import trimesh

from hardware import dimensions
from hardware.cad import bought, printed
from hardware.cad.parts import PARTS
from hardware.cad.printed import moved, turned
from tests.hardware.cad.solids import scaled, solid

every_part = pytest.mark.parametrize("name", PARTS)
MOST_OVERHANG_MM2 = 0.5  # the tips of pointed screw holes


def is_one_watertight_solid(mesh):
    return mesh.is_volume and mesh.body_count == 1


def fits_the_bed(mesh):
    return abs(mesh.bounds[0, 2]) < 0.01 and mesh.extents.max() <= dimensions.BED_MM


def overhang_mm2(mesh):
    """The area that leans out by more than 45°. Half a degree is left for rounding."""
    leans = mesh.face_normals[:, 2] < -np.sin(np.radians(45.5))
    return mesh.area_faces[leans & (mesh.triangles_center[:, 2] > mesh.bounds[0, 2] + 0.01)].sum()


def heights_that_start_in_the_air(mesh):
    """A point that hangs down has no steep face, and yet nothing to stand on."""
    heights, whole = np.arange(0.11, mesh.bounds[1, 2], 0.4), solid(mesh)
    layers = [whole.slice(z) for z in heights]
    return [
        z
        for z, below, layer in zip(heights[1:], layers, layers[1:], strict=False)
        if any(island.area() > 0.01 and (island ^ below).is_empty() for island in layer.decompose())
    ]


@every_part
def test_a_part_is_one_watertight_solid(name):
    assert is_one_watertight_solid(printed.on_the_bed(name))


def test_a_hole_in_the_skin_or_a_loose_piece_is_noticed():
    disc = printed.on_the_bed("disc-red")
    assert not is_one_watertight_solid(trimesh.Trimesh(disc.vertices, disc.faces[1:]))
    assert not is_one_watertight_solid(disc + moved(disc, x=50))


@every_part
def test_a_part_lies_on_a_180_mm_bed(name):
    assert fits_the_bed(printed.on_the_bed(name))


def test_a_thirteenth_shelf_would_not_fit_the_bed():
    assert not fits_the_bed(scaled(printed.on_the_bed("board-tower"), 1, 13 / 12, 1))


@every_part
def test_a_part_needs_no_supports(name):
    mesh = printed.on_the_bed(name)
    assert overhang_mm2(mesh) < MOST_OVERHANG_MM2
    assert heights_that_start_in_the_air(mesh) == []


def test_a_tower_printed_upright_would_need_supports():
    assert overhang_mm2(printed.in_place("board-tower")) > 5000


def test_a_hanging_point_is_noticed():
    spike = turned(trimesh.creation.cone(3, 6), 180, (1, 0, 0))
    gallows = [bought.block((0, 2), (0, 2), (0, 12)), bought.block((0, 12), (0, 2), (10, 12))]
    assert heights_that_start_in_the_air(bought.joined([*gallows, moved(spike, 9, 1, 11)]))


@every_part
def test_the_three_formats_hold_the_part(name):
    stl, three_mf = printed.on_the_bed(name), trimesh.load_mesh(printed.FOLDER / f"{name}.3mf")
    assert three_mf.volume == pytest.approx(stl.volume, rel=1e-4)
    assert three_mf.bounds == pytest.approx(stl.bounds, abs=0.001)
    with zipfile.ZipFile(printed.FOLDER / "step.zip") as archive:
        assert archive.read(f"{name}.step").count(b"MANIFOLD_SOLID_BREP") == 1
