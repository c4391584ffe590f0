"""The build guides say what the generated files give."""

import re

import pytest

from hardware import dimensions as d
from hardware.cad import bought, print_list, printed
from hardware.cad.layout import BOARD, BREAKOUT, BUILDS
from hardware.cad.parts import PARTS
from hardware.manifest import ROOT, folder
from hardware.pcb import costs
from tests.hardware.cad.shelves import every_shelf
from tests.hardware.cad.test_set import LEAST_TIP_DEG, loaded, tip_deg
from tests.hardware.cad.test_shelves import MOST_TILT_DEG, gaps_mm, way_out

each_build = pytest.mark.parametrize("build", BUILDS, ids=lambda build: build.name)
FIGURES, SHARED = ROOT / "docs/figures.md", ROOT / "hardware/both-builds.md"
GUIDES = {build: ROOT / f"hardware/{build.name}-build.md" for build in BUILDS}
PAGES = [SHARED, *GUIDES.values()]
USD_PER_G, AIM_USD = 0.02, 40


def text(page):
    return " ".join(page.read_text("utf-8").split())


def prices(build):
    rows = re.findall(r"^\| (.+) \| ([\d.]+) \| (\d+) \|$", GUIDES[build].read_text("utf-8"), re.M)
    return {name: (float(used), int(first)) for name, used, first in rows}


def test_every_picture_is_shown_once_and_every_step_has_one():
    shown = [found for page in PAGES for found in re.findall(r"\]\(([^)]+\.jpg)\)", text(page))]
    made = [f"files/pictures/{path.name}" for path in folder("pictures").iterdir()]
    assert sorted(shown) == sorted(made)
    for guide in GUIDES.values():
        *steps, _finish = re.split(r"## \d\. ", text(guide))[1:]
        assert steps[0].startswith("Try one slot")
        assert all("![" in step for step in steps)


@each_build
def test_a_guide_names_every_print_and_counts_its_screws(build):
    guide = text(GUIDES[build])
    assert all(f"`{part.name}`" in guide for part in PARTS.values() if part.build == build.name)
    m3 = [*bought.cover_screws(build), *bought.base_screws(build), *bought.floor_screws()]
    assert f"| {len(m3)} screws, M3 × {d.M3_LENGTH_MM:g}," in guide  # noqa: RUF001
    if build is BREAKOUT:
        m2 = d.SLOTS * len(bought.module_screws(1)) + len(bought.post_screws())
        assert f"| {m2} screws, M2 × {d.M2_LENGTH_MM:g}," in guide  # noqa: RUF001


@each_build
def test_the_grams_hours_and_prices_add_up(build):
    grams, hours = print_list.totals(build)
    rows = prices(build)
    total = rows.pop("Total")
    assert total == pytest.approx([sum(column) for column in zip(*rows.values(), strict=True)])
    (filament,) = (usd for name, (usd, _) in rows.items() if name.startswith(f"{grams:.0f} g "))
    assert filament == pytest.approx(round(grams) * USD_PER_G)
    assert f" for {hours:.0f} hours" in text(GUIDES[build])


def test_the_electronics_cost_what_their_own_page_says():
    board, breakout = (prices(build)["[Electronics](electronics.md#prices)"] for build in BUILDS)
    per_tower, first_order = sum(costs.per_tower().values()), sum(costs.first_order().values())
    assert board == (round(per_tower, 2), round(first_order))
    page = text(ROOT / "hardware/electronics.md")
    assert f"| Parts used | {breakout[0]:.0f} |" in page
    assert f"and shipping | {breakout[1]} |" in page


def test_the_board_guide_says_how_far_it_is_from_its_aim():
    total, grams = prices(BOARD)["Total"][0], round(print_list.totals(BOARD)[0])
    miss = total - AIM_USD
    extras_g = sum(
        facts["grams"]
        for name, facts in printed.facts().items()
        if name.startswith(("tray", "screen"))
    )
    for claim in (
        f"misses the aim of {AIM_USD} dollars by {miss:.2f}.",
        f"filament at {int(1000 * (USD_PER_G - miss / grams))} a kilogram or less",
        f"the screen, for {total - extras_g * USD_PER_G:.2f}.",
    ):
        assert claim in text(GUIDES[BOARD])


def test_the_print_settings_are_those_that_were_sliced():
    ini = (ROOT / "hardware/cad/print-settings.ini").read_text()
    settings = dict(re.findall(r"^(\w+) = (.+)", ini, re.MULTILINE))
    for row in (
        "| Layers | {layer_height} mm |",
        "| Walls | {perimeters} |",
        "bottom | {top_solid_layers} |",
        "bottom | {bottom_solid_layers} |",
        "| Infill | {fill_density} {fill_pattern} |",
        "compensation | {elefant_foot_compensation} mm |",
    ):
        assert row.format(**settings) in text(SHARED)


def measured(build):
    shelves = every_shelf(build)
    gaps = [gap for at in shelves for gap in gaps_mm(at)]
    tower, full = loaded(build, 0), loaded(build, d.SLOTS)
    tips = [tip_deg(full[:count]) for count in range(len(tower), len(full) + 1)]
    tilt = max(way_out(at)[1] for at in shelves)
    return f"{min(gaps):.2f} to {max(gaps):.2f} mm", f"{min(tips):.0f}°", f"{tilt:.0f}°"


def test_the_manual_gives_the_measured_figures():
    limits = (
        f"{d.GAP_MM:g} ± {d.SEATING_MM:g} mm",
        f"over {LEAST_TIP_DEG}°",
        f"under {MOST_TILT_DEG}°",
    )
    for cells in zip(*map(measured, BUILDS), limits, strict=True):
        assert f"| {' | '.join(cells)} |" in text(FIGURES)
