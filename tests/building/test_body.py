"""The card body can be cut and glued, holds each counter at its distance, and keeps out light."""

import math
import re
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from tests.building import solids
from tests.building.solids import Scene, box, clashes, inside, seated, window
from wordtower.building import body as design
from wordtower.building import breadboard, foot
from wordtower.building import dimensions as d
from wordtower.building.body import CARD_MM, COUNTERS_MM, SLOTS, Body, floor_z_mm
from wordtower.building.folding import Frame, Panel, bounds, sides
from wordtower.emulator import optics
from wordtower.printing.bands import PLAIN_MM
from wordtower.printing.starter import sheets
from wordtower.printing.templates import AREA_MM

USUAL_MM = 38
each_size = pytest.mark.parametrize("size", [COUNTERS_MM[0], USUAL_MM, COUNTERS_MM[1]])
EVERY_SLOT = range(1, SLOTS + 1)
FINGERTIP_MM = 10
GUIDE = Path(__file__).parents[2] / "hardware" / "weekend-build.md"


def crosses_itself(ring):
    def apart(a, b, one, other):
        turns = [((b - a).conjugate() * (point - a)).imag for point in (one, other)]
        return turns[0] * turns[1] < -1e-9

    return any(apart(*a, *b) and apart(*b, *a) for a, b in combinations(sides(ring), 2))


@each_size
def test_a_piece_is_one_outline_whose_panels_do_not_overlap(size):
    for piece in Body(size).pieces()[SLOTS - 1 :]:
        areas = [solids.area(panel.corners) for panel in piece.panels]
        assert min(areas) > 0
        assert solids.area(piece.outline) == pytest.approx(sum(areas))
        assert not crosses_itself(piece.outline)


def test_tabs_that_run_into_their_neighbours_are_noticed(mocker):
    mocker.patch.object(design, "_TAB_MM", 14)
    assert crosses_itself(Body().shelf().outline)


def test_every_size_fits_both_papers():
    for size in range(COUNTERS_MM[0], COUNTERS_MM[1] + 1):
        pages = sheets(Body(size))
        assert sum(map(len, pages)) == SLOTS + 3
        assert len(pages) <= (5 if size <= 45 else 8)
        assert foot.foot(Body(size)).size.real < AREA_MM.real
        for page in pages:
            boxes = [bounds([each.of(point) for point in each.piece.outline]) for each in page]
            for low, high in boxes:
                assert min(low.real, low.imag, (AREA_MM - high).real, (AREA_MM - high).imag) > -1e-9
            for (low, high), (near, far) in combinations(boxes, 2):
                gaps = near - high, low - far
                assert max(max(gap.real, gap.imag) for gap in gaps) > 2


def the_foot(body):
    """Under the lower tabs."""
    lean = math.radians(design.LEAN_DEG)
    origin = (0, 0, body.table_z_mm(0) - CARD_MM / math.cos(lean))
    frame = Frame(origin, (1, 0, 0), (0, math.cos(lean), math.sin(lean)))
    return Panel("foot", (-70 - 120j, 90 - 120j, 90 + 80j, -70 + 80j), frame)


def loose_tabs(body):
    panels = [*body.panels(), the_foot(body)]

    def lies_on(tab, other):
        touching = [
            abs(abs(solids.height_over(other, at)) - CARD_MM) < 0.02
            and inside(other.corners, solids.flat(other, at))
            for at in solids.inner_points(tab)
        ]
        # The lid is longer than the roof that it lies on.
        return any(touching) if tab.name == "lid" else all(touching)

    return {
        tab.name
        for tab in panels
        if tab.glued_to
        and not any(lies_on(tab, other) for other in panels if other.name == tab.glued_to)
    }


@each_size
def test_every_tab_lies_flat_on_what_it_is_glued_to(size):
    assert loose_tabs(Body(size)) == set()


def test_shelves_that_are_stacked_with_gaps_are_noticed(mocker):
    mocker.patch.object(design, "floor_z_mm", lambda slot: (SLOTS - slot) * 25 + 1)
    assert loose_tabs(Body()) == {"tab F", "lid"}


@each_size
def test_card_modules_and_plugs_keep_out_of_each_other(size):
    panels = Body(size).panels()
    modules = [solids.module(panels, slot) for slot in EVERY_SLOT]
    assert clashes(panels, panels) == []
    assert (
        clashes([face for each in modules for face in each], [*panels, the_foot(Body(size))]) == []
    )
    assert clashes(modules[0], modules[1]) == []


@pytest.mark.parametrize(
    ("name", "value", "clash"),
    [("PITCH_MM", 19, ("plugs", "holder")), ("BACK_Y_MM", 30, ("plugs", "door"))],
)
def test_too_little_room_for_the_plugs_is_noticed(mocker, name, value, clash):
    mocker.patch.object(design, name, value)
    panels = Body().panels()
    assert clash in clashes(solids.module(panels, 2), panels)


def way_in(size, slot, thickness_mm):
    """Its front half is square. Behind that, it narrows as a circle does."""
    radius, z = size / 2, floor_z_mm(slot)
    heights = (z + 0.01, z + thickness_mm)
    chord = math.sqrt(radius**2 - (radius - 8) ** 2)
    return [
        *box("counter", (-radius, radius), (-100, -8), heights),
        *box("counter", (-chord, chord), (-8, -0.01), heights),
    ]


@each_size
def test_a_counter_slides_into_every_shelf_and_can_be_pinched(size):
    body = Body(size)
    panels = body.panels()
    for slot in EVERY_SLOT:
        assert clashes(way_in(size + 1, slot, 20), panels) == []
        counter = seated(panels, slot, size)
        assert body.front_y_mm - (counter.y - counter.radius) > 0.8 * FINGERTIP_MM
        assert counter.y > body.front_y_mm + 4  # or it would topple out
    assert floor_z_mm(1) - floor_z_mm(2) - solids.COUNTER_MM > FINGERTIP_MM


def test_a_counter_that_is_too_wide_or_too_thick_would_not():
    assert clashes(way_in(USUAL_MM + 3, 3, 12), Body().panels())
    assert clashes(way_in(USUAL_MM, 3, 24), Body().panels())


def gaps_mm(size, thicknesses=(7, 20)):
    """For counters a millimetre off their size, anywhere between the sides."""
    panels, gaps = Body(size).panels(), []
    for slot in (1, SLOTS):
        eye = window(panels, slot)
        for diameter in (size - 1, size + 1):
            for x in (0, (size - diameter) / 2 + design.PLAY_MM):
                counters = (seated(panels, slot, diameter, x, each) for each in thicknesses)
                gaps += [counter.distance(eye, (0, -1, 0)) for counter in counters]
    return min(gaps), max(gaps)


@each_size
def test_a_counter_seats_where_the_emulator_takes_it_to_be(size):
    assert gaps_mm(size) == pytest.approx((optics.GAP_MM,) * 2, abs=optics.SEATING_MM)


def test_a_counter_that_is_thinner_than_the_window_is_high_would_not():
    assert gaps_mm(USUAL_MM, [4])[0] < optics.GAP_MM - 1


def scene(slot, counter, without=()):
    body = Body()
    whole = body.panels()
    near = [
        panel
        for panel in (*whole, *solids.module(whole, slot), the_foot(body))
        if panel.name not in without and not panel.name.startswith(("tab A", "tab B", "pins"))
    ]
    return Scene(near, seated(whole, slot, USUAL_MM) if counter else None), window(whole, slot)


def test_a_sensor_sees_only_the_plain_part_of_its_band():
    view, eye = scene(3, counter=True)
    hits = view.sight(eye, 400)
    heights = [at[2] - floor_z_mm(3) for at, _, returned in hits if returned == solids.WHITE]
    assert len(heights) > 100
    assert max(heights) < PLAIN_MM


@cache
def room_light(counter, slot=SLOTS, without=()):
    view, eye = scene(slot, counter, without)
    return view.room_light(eye, 400 if counter or without else 1500)


def test_a_counter_shuts_out_the_room_and_an_empty_shelf_lets_in_little():
    assert max(room_light(True, slot) for slot in (1, SLOTS)) < 0.02
    assert room_light(False) < 0.18


def test_a_shelf_without_its_walls_would_let_in_far_more():
    assert room_light(False, without=("wall", "shelf left", "left side")) > 0.25


def white_over_empty():
    def lit(counter):
        view, (x, y, z) = scene(3, counter)
        lamp = (x + d.MODULE_LED_MM[0], y - 0.65, z + d.MODULE_LED_MM[1])
        return view.lamp_light((x, y, z), lamp, 400)

    return lit(True) / lit(False)


def test_a_white_counter_outshines_the_card_round_the_window():
    assert white_over_empty() > 5  # what the guide's trial asks for


def test_white_card_would_not_do(mocker):
    mocker.patch.object(solids, "BLACK", 0.8)
    assert white_over_empty() < 5


def tip_deg(size, breadboard_g=90):
    """The least tilt that topples it, with heavy counters. The foot's own weight is left out."""
    body, lean = Body(size), math.radians(design.LEAN_DEG)
    places, panels = foot.foot(body), body.panels()
    weights = [(solids.area(p.corners) * 3e-4, solids.inner_points(p)[0]) for p in panels]
    for slot in EVERY_SLOT:
        weights += [(12, (0, -size / 2, floor_z_mm(slot) + 6))]  # wood
        weights += [(12, (0, 20, floor_z_mm(slot)))]  # a module and its wires
    front = complex((places.tower[0] + places.tower[1]).real / 2, places.tower[1].imag)
    moment, lift = breadboard_g * places.breadboard, 0
    for grams, (x, y, z) in weights:
        y, z = y - body.front_y_mm, z - body.table_z_mm(body.front_y_mm)
        moment += grams * (front + complex(x, -y * math.cos(lean) - z * math.sin(lean)))
        lift += grams * (z * math.cos(lean) - y * math.sin(lean) + foot.THICKNESS_MM)
    total = breadboard_g + sum(grams for grams, _ in weights)
    at, rest = moment / total, places.size - moment / total
    return math.degrees(math.atan2(min(at.real, at.imag, rest.real, rest.imag), lift / total))


@each_size
def test_it_stands_on_its_foot(size):
    assert tip_deg(size) > 15


def test_on_a_foot_no_wider_than_itself_it_would_need_the_breadboards_weight(mocker):
    mocker.patch.object(foot, "_LEFT_MM", 0)
    assert tip_deg(COUNTERS_MM[0], breadboard_g=0) < 15


def longest_wire_mm(size):
    """Back from the module, down the tower, out of the notch, and into its hole from above."""
    body, lengths = Body(size), []
    places, panels, notch_y = foot.foot(body), body.panels(), sum(design.WIRE_NOTCH_Y_MM) / 2
    notch = (body.width_mm / 2, notch_y, body.table_z_mm(notch_y) + 6)
    for wire in breadboard.wires():
        if isinstance(wire.end, breadboard.ModulePin):
            _, y, z = window(panels, wire.end.slot)
            pin = (-9, y + 5, z + d.MODULE_PADS_Y_MM)
            down = [pin, (-9, y + 27, pin[2]), (0, notch_y, notch[2] + 10), notch]
            hole = places.breadboard + wire.start.at_mm - places.notch
            over = [(0, 0, 6), (10, 0, 30), (hole.real, hole.imag, 30), (hole.real, hole.imag, 9)]
            lengths.append(solids.length(down) + solids.length(over))
    return max(lengths)


@each_size
def test_the_jumper_wires_reach_and_shorter_ones_would_not(size):
    assert breadboard.SHORT_WIRE_MM < longest_wire_mm(size) < breadboard.LONG_WIRE_MM - 15


def test_the_wires_pass_through_their_notch():
    wires = sum(isinstance(wire.end, breadboard.ModulePin) for wire in breadboard.wires())
    near, far = design.WIRE_NOTCH_Y_MM
    assert (far - near) * design.WIRE_NOTCH_HEIGHT_MM > 3 * wires * 1.4**2


def test_the_manual_gives_the_measured_figures():
    least, most = gaps_mm(USUAL_MM)
    for cell in (
        f"{least:.2f} to {most:.2f} mm",
        f"{100 * room_light(True):.1f} %",
        f"{100 * room_light(False):.0f} %",
        f"{white_over_empty():.0f} times",
        f"{tip_deg(USUAL_MM):.0f}°",
        f"{longest_wire_mm(USUAL_MM):.0f} mm",
    ):
        assert f"| {cell} |" in (GUIDE.parents[1] / "docs" / "figures.md").read_text("utf-8")


def test_the_guides_prices_add_up_to_at_most_30_dollars():
    *prices, total = map(float, re.findall(r"\| (\d+\.\d\d) \|$", GUIDE.read_text("utf-8"), re.M))
    assert sum(prices) == pytest.approx(total)
    assert total <= 30


def test_every_step_of_the_guide_has_a_picture_and_every_picture_is_shown():
    guide = GUIDE.read_text("utf-8")
    *steps, _finish = re.split(r"## \d+\. ", guide)[1:]
    assert all(re.search(r"files/weekend/\w+\.(jpg|png)", step) for step in steps)
    made = (GUIDE.parent / "files" / "weekend").iterdir()
    assert sorted(re.findall(r"files/weekend/([\w.]+)", guide)) == sorted(p.name for p in made)
    marks = {panel.mark for panel in Body().panels()} - {""}
    assert set(re.findall(r"\*\*([A-Z])\*\*", guide)) == marks
