"""Makes the manual's screenshots: `python -m tests.screenshots [SCENE...]`.

Each scene follows the steps of a start page, on the real page and an emulated tower. Chance and
the date are fixed, and the names are made up.
"""

import contextlib
import io
import sys
import tempfile
from datetime import date
from pathlib import Path
from random import Random
from unittest import mock

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser import teaching
from tests.browser.actions import begin, build, click, enter_names, shelves, stage, tap_discs
from tests.support.browser import LAPTOP, UNHURRIED, launch
from tests.support.host import Host
from tests.support.programs import PATIENCE_S
from wordtower import Emulator
from wordtower.runtime import driver
from wordtower.runtime.own_games import offering

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "docs" / "images"
MOST_BYTES = 120_000
TODAY = date(2026, 10, 5)
SENTENCES = {
    "night": "Owls hunt at night.",
    "light": "Please turn on the light.",
    "high": "The kite flew high.",
    "bright": "The sun is bright today.",
    "sigh": "I heard him sigh.",
}
SLIPS = {
    "Ada": {},
    "Ben": {"night": "nigt", "bright": "brite"},
    "Cleo": {"night": "nite", "light": "lite", "bright": "brite"},
    "Dev": {"sigh": "sie"},
}
SCENES = {}


def scene(*pictures):
    """A scene yields the page once for each of its pictures."""

    def register(steps):
        SCENES[steps.__name__] = (steps, pictures)
        return steps

    return register


@scene("lobby.png", "game.png")
def first_game(visit):
    page = visit()
    click(page, "Start a pretend tower")
    tap_discs(page, "green", "yellow", "green", "blue")
    expect(page.locator(".words li")).to_have_text(["team", "beam", "beak"])
    enter_names(page, "Zoe", "Adam")
    yield page
    click(page, "Play!")
    click(page, "Empty the tower")
    build(page, "fish")
    stage(page, "guess")
    shelves(page, "yellow", "blue", "orange", "pink")
    yield page


@scene("power-tower.png")
def power_tower(visit):
    begin(page := visit(), "Power Tower", "Zoe", "Adam")
    page.locator(".may-lift").first.click()
    expect(page.locator(".may-put").first).to_be_visible()
    yield page


@scene("ogels.png")
def ogels(visit):
    page = visit()
    page.get_by_label("The Ogels", exact=True).check()
    enter_names(page, "Zoe", "Robo")
    page.locator("select.kind").last.select_option("easy")
    click(page, "Play!")
    page.locator(".og-action-card").first.click()
    expect(page.locator("[data-step=act]")).to_be_visible()
    yield page


@scene("first-lesson.png", "station.png", "results.png")
def first_lesson(visit):
    page = visit()
    page.get_by_role("link", name="For teachers").click()
    teaching.choose_pin(page)
    words = "\n".join(f"{word} - {sentence}" for word, sentence in SENTENCES.items())
    teaching.paste_class(page, words, "\n".join(SLIPS))
    expect(page.locator("button.graphemes")).to_have_count(len(SENTENCES))
    yield page
    teaching.start_stations(page, 1)
    for name, slips in SLIPS.items():
        page.get_by_role("button", name=name).first.click()
        for word in SENTENCES:
            if word in slips:
                write(page, slips[word])
                expect(page.locator(".marked").first).to_be_visible()
                if (name, word) == ("Ben", "night"):
                    yield page
            write(page, word)
            click(teaching.at(page, 1, "right"), "Next")
        teaching.at(page, 1, "names")
    page.get_by_role("link", name="Teacher").click()
    teaching.unlock(page)
    click(page, "Results")
    expect(page.get_by_text("Every pupil, every word")).to_be_visible()
    yield page


def write(page, word):
    teaching.at(page, 1, "build").get_by_label("Your word").fill(word)
    click(page, "Check")


@scene("calibrate.png", "check.png")
def new_tower(visit):
    with Emulator(sensor="tcs34725", slots=6) as tower:
        tower.command("wipe")
        click(page := visit(ports=[tower.port]), "Calibrate")
        expect(page.locator(".colour-tick")).to_have_count(8)
        yield page
        for step in range(1, int(page.get_by_text("Step 1 of").inner_text().split()[-1]) + 1):
            expect(stage(page, f"fill-{step}")).to_have_attribute("aria-busy", "false")
            for slot, shelf in enumerate(page.locator(".shelf").all(), start=1):
                tower.command(f"set {slot} {shelf.get_attribute('data-holds')}")
            click(page, "Done, next")
        click(page, "Let’s play")
        tower.build("beam")
        tower.command("fault 6")
        expect(page.locator(".words")).to_contain_text("beak")
        click(page, "Check the tower")
        expect(page.locator(".findings li").first).to_contain_text("Slot 6")
        yield page


@scene("mastermind.png")
def own_game(visit):
    guesses = [("red", "red", "green", "green"), ("blue", "yellow", "pink", "white")]
    with offering([ROOT / "examples" / "mastermind.py"]):
        begin(page := visit(), "Mastermind", "Zoe", "Adam")
        for count, discs in enumerate(guesses, start=1):
            stage(page, "turn")
            tap_discs(page, *discs)
            shelves(page, *discs)
            click(page, "Lock it in")
            expect(page.locator(".own-history li")).to_have_count(count)
        tap_discs(page, "orange", "green")
        shelves(page, "orange", "green")
        yield page


def save(page, path):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0); document.fonts.ready")
    taken = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    taken.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


def photograph(browser, steps, pictures):
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(mock.patch.dict("os.environ", WORDTOWER_HOME=str(home)))
        stack.enter_context(mock.patch.object(driver, "SystemRandom", return_value=Random(1)))

        def visit(**options):
            host = Host(home, days_ago=(date.today() - TODAY).days, **options)
            stack.callback(host.close)
            window = browser.new_context(viewport=LAPTOP, reduced_motion="reduce", locale="en-GB")
            stack.enter_context(window).add_init_script(f"{UNHURRIED}\n{teaching.VOICES}")
            (page := window.new_page()).goto(host.address)
            return page

        for name, page in zip(pictures, steps(visit), strict=True):
            save(page, FOLDER / name)


def main(names):
    if unknown := set(names) - SCENES.keys():
        sys.exit(f"There is no scene {min(unknown)}. Choose from: {', '.join(SCENES)}")
    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in names or SCENES:
            photograph(browser, *SCENES[name])


if __name__ == "__main__":
    main(sys.argv[1:])
