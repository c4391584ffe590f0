from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import begin, click, expect_accessible, shelves, stage, tap_discs
from wordtower.runtime.own_games import offering

MASTERMIND = Path(__file__).parents[2] / "examples" / "mastermind.py"


@pytest.mark.slow
def test_mastermind_is_played_breaks_and_outlives_its_file(start_host, open_page, tmp_path):
    (file := tmp_path / "game.py").write_text(source := MASTERMIND.read_text("utf-8"))
    with offering([file]):
        page = open_page(start_host().address)
        begin(page, "Mastermind", "Zoe", "Adam")
        stage(page, "turn")
        tap_discs(page, "red", "red", "red", "blue")
        page.locator("[data-slot='4'] button.disc").click()
        shelves(page, *["red"] * 3)
        tap_discs(page, "red")
        shelves(page, *["red"] * 4)
        file.write_text(source.replace("self.next_turn()", "self.next_tune('<b>')"))
        click(page, "Lock it in")
        expect(page.locator(".own-fault pre")).to_contain_text("self.next_tune('<b>')")
        file.write_text(source)
        click(page, "Lock it in")
        expect(page.locator(".own-history li")).to_contain_text(["in place"])
        expect_accessible(page)
        click(page, "Give up")
        expect(stage(page, "over")).to_contain_text("Nobody wins")
        click(page, "New game")
        expect(page.locator(".own-rules")).to_contain_text("four hidden discs")
        expect(page.locator(".names select")).to_have_count(0)  # it has no computer players
    page.reload()
    click(page, "Past games")
    expect(page.locator("dialog")).to_contain_text("Mastermind: won by nobody")
