"""Each mode to its end, with axe-core looking at every screen on the way."""

import json
import socket

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    begin,
    build,
    by_network,
    choose,
    click,
    expect_accessible,
    expect_scores,
    say,
    shelves,
    stage,
    tap_discs,
)
from tests.printing.reading import pages
from tests.support.browser import PHONE
from tests.support.lesson import restarted
from wordtower.words.colours import COLOURS
from wordtower.words.dictionary import load_dictionary


def skip_countdown(host, page):
    page.locator("[data-stage=build], [data-stage=deal]").wait_for(state="detached")
    host.wind(3)


def shown_discs(page):
    return [shelf.get_attribute("data-holds") for shelf in page.locator(".shelf").all()]


@pytest.mark.slow
@pytest.mark.both_editions
def test_duel_on_one_tower_with_its_bonus(start_host, open_page):
    host = start_host(emulated=1)
    page = open_page(host.address)
    page.locator(".big-button").wait_for()
    expect_accessible(page)
    begin(page, "Duel", "Zoe", "Adam")
    for points in (2, 4, 6):
        build(page, "beam")
        expect(stage(page, "clear")).to_contain_text("Then Adam builds")
        shelves(page, *["secret"] * 4)
        build(page, "frog")
        skip_countdown(host, page)
        stage(page, "guess")
        page.keyboard.press("2")
        say(page, "beak")
        expect(stage(page, "guess")).to_contain_text("Adam scores with BEAK")
        if points == 2:
            expect_accessible(page)
        host.wind(30)
        expect_scores(page, 0, points)
    expect(stage(page, "over")).to_contain_text("Adam wins!")
    expect_accessible(page)
    click(page, "Play again")
    expect_scores(page, 0, 0)


@pytest.mark.both_editions
def test_solo_deals_hints_and_keeps_the_best_time(start_host, open_page, cli):
    host = start_host()
    page = open_page(host.address)
    begin(page, "Solo", "Zoe", Rounds="3")
    for turn in range(3):
        stage(page, "deal")
        expect_accessible(page)
        click(page, "Deal a tower")
        skip_countdown(host, page)
        stage(page, "solve")
        familiar = cli("solve", "--familiar", *shown_discs(page)).stdout.split()
        word = min(familiar, key=load_dictionary("en").age_of)  # hints spell the easiest
        if turn == 0:
            click(page, "Give a hint")
            expect(page.locator(".hint")).to_have_text(f"{word[0]}___")
            expect_accessible(page)
            click(page, "Show me")
            expect(page.locator(".result")).to_contain_text(word.upper())
        else:
            say(page, word)
    expect(stage(page, "over")).to_contain_text("Zoe solved 2 of 3!")
    expect(page.locator(".best-times")).to_contain_text("4 discs in")


@pytest.mark.both_editions(in_ci=True)
def test_bluff_by_keyboard_alone(start_host, open_page):
    page = open_page(start_host().address)
    keys = page.keyboard

    def tab_to(text):
        focused = "(e => (e.labels?.[0] ?? e).textContent)(document.activeElement)"
        assert any(keys.press("Tab") or page.evaluate(focused) == text for _ in range(40))

    page.locator(".setup").wait_for()
    tab_to("Basic")
    for _ in ("Duel", "Solo", "Race", "Bluff"):
        keys.press("ArrowRight")
    tab_to("5")
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    tab_to("Play!")
    keys.press("Enter")
    for number, letter in zip("121", "gre", strict=True):
        expect(stage(page, "add")).to_contain_text(f"Player {number}, your turn")
        keys.type(f"{letter}\n")
    expect(stage(page, "add")).to_contain_text("Player 2, your turn")
    expect_accessible(page)
    tab_to("Challenge Player 1")
    keys.press("Enter")
    stage(page, "name")
    expect_accessible(page)
    say(page, "greenhouse")
    expect(stage(page, "over")).to_contain_text("Player 1 wins!")
    expect_scores(page, 0, 1)


@pytest.mark.slow
def test_race_on_three_phones_keeps_every_secret(start_host, open_page):
    host = start_host()
    heard = {}

    def listen(name, page):
        frames = heard[name] = []
        page.on("websocket", lambda ws: ws.on("framereceived", lambda text: frames.append(text)))
        page.goto(host.address if name == "screen" else by_network(host.address))
        return page

    screen = listen("screen", open_page("about:blank"))
    click(screen, "Phones")
    click(screen, "Let phones join")
    code = screen.locator(".join-code").inner_text()
    words = {"Zoe": "beam", "Adam": "cold", "<b>Mia": "horn"}
    phones = {name: listen(name, open_page("about:blank", PHONE, has_touch=True)) for name in words}
    for name, phone in phones.items():
        assert phone.evaluate("isSecureContext") is False
        phone.get_by_label("Type the code").fill(code)
        click(phone, "Join")
        phone.get_by_label("What’s your name?").fill(name)
        expect_accessible(phone)
        click(phone, "Join")
        stage(phone, "seated")
    expect_accessible(screen)
    click(screen, "Close")
    choose(screen, "Choose a game", "Race")
    choose(screen, "Rounds", "1")
    click(screen, "Play!")

    tap_discs(phones["Zoe"], "green", "yellow", "green", "blue")
    expect_accessible(phones["Zoe"])
    click(phones["Zoe"], "Lock it in")
    stage(phones["Zoe"], "waiting")
    build(phones["Adam"], "cold")
    stage(phones["Adam"], "waiting")
    expect(stage(screen, "waiting")).to_contain_text("<b>Mia is building")
    expect_accessible(screen)
    build(phones["<b>Mia"], "horn")
    stage(screen, "countdown")
    host.wind(3)
    for page in (screen, *phones.values()):
        stage(page, "write")
    for name, frames in heard.items():
        own = set(host.live.family.choices.card.encode(words[name])) if name in words else set()
        secrecy = frames[: next(at for at, text in enumerate(frames) if '"stage":"write"' in text)]
        assert any('"stage":"countdown"' in text for text in secrecy)
        messages = [json.loads(text) for text in secrecy]
        views = [{**each.pop("view", {}), **each.pop("parts", {}), **each} for each in messages]
        said = json.dumps([{**view, "card": None, "keys": None} for view in views])
        assert {colour for colour in COLOURS if colour in said} <= own
        assert not any(word in said for word in words.values())

    expect_accessible(screen)
    expect_accessible(phones["Adam"])
    for name in ["Adam", "<b>Mia"]:
        for builder in words.keys() - {name}:
            phones[name].get_by_label(f"{builder}’s tower").fill(words[builder])
        click(phones[name], "Hand in")
        phones[name].locator(".paper").wait_for(state="detached")
    expect_scores(phones["Zoe"], 0, 4, 3)
    expect(stage(screen, "over")).to_contain_text("Adam wins!")
    assert phones["Zoe"].evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    click(screen, "Phones")
    click(screen, "Remove Zoe")
    expect(phones["Zoe"].get_by_label("Type the code")).to_be_visible()


@pytest.mark.slow
@pytest.mark.both_editions
def test_race_at_one_screen_outlives_a_reload(start_host, open_page):
    host = start_host()
    page = open_page(host.address)
    begin(page, "Race", "Zoe", "Adam", "Mia", Rounds="1")
    for name, word in [("Zoe", "beam"), ("Adam", "frog"), ("Mia", "milk")]:
        expect(stage(page, "build")).to_contain_text(name)
        build(page, word)
    stage(page, "write")
    page.keyboard.press("3")
    expect(stage(page, "write")).to_contain_text("Handed in: Mia")
    restarted(host, start_host)
    page.reload()
    click(page, "Go on playing")
    stage(page, "write")
    page.keyboard.press("1")
    expect(stage(page, "enter")).to_contain_text("Mia’s paper")
    page.keyboard.type("beam\nfrog\n")
    expect(stage(page, "enter")).to_contain_text("Zoe’s paper")
    page.keyboard.type("frog\nmilk\n")
    expect(stage(page, "over")).to_contain_text("Mia wins!")


@pytest.mark.slow
def test_race_round_one_laptop_survives_a_killed_host_and_exports(start, open_page, tmp_path, cli):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    host = start("--no-browser", "--http-port", port)
    page = open_page(host.address())
    begin(page, "Race", "Zoe", "Adam", "Mia", Rounds="1")
    for name, word in [("Zoe", "beam"), ("Adam", "frog"), ("Mia", "milk")]:
        expect(stage(page, "build")).to_contain_text(name)
        build(page, word)
    stage(page, "write")
    page.keyboard.press("3")
    expect(stage(page, "write")).to_contain_text("Handed in: Mia")

    host.kill()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect_accessible(page)
    start("--no-browser", "--http-port", port).address()
    stage(page, "paused")
    expect_accessible(page)
    click(page, "Go on playing")
    expect(stage(page, "write")).to_contain_text("Handed in: Mia")
    page.keyboard.press("1")
    expect(stage(page, "enter")).to_contain_text("Mia’s paper")
    expect_accessible(page)
    page.keyboard.type("bfam\nfrog\n")
    expect(stage(page, "enter")).to_contain_text("Zoe’s paper")
    page.keyboard.type("frog\nmilk\n")
    expect_scores(page, 4, 0, 0)
    click(page, "Yes, always")
    expect_scores(page, 3, 0, 4)
    click(page, "New game")
    expect(page.locator(".setup")).to_be_visible()
    assert "Zoe 3, Adam 0, Mia 4 (won by Mia)" in cli("games").stdout

    click(page, "Past games")
    with page.expect_download() as download:
        click(page, "Export")
    expect_accessible(page)
    download.value.save_as(tmp_path / "game.jsonl")
    assert (tmp_path / "game.jsonl").read_text() == cli("games", "--export", 1).stdout
    result = json.loads(cli("replay", tmp_path / "game.jsonl").stdout)
    assert (result["scores"], result["refused"]) == ({"Zoe": 3, "Adam": 0, "Mia": 4}, [])


@pytest.mark.slow
@pytest.mark.both_editions
def test_basic_against_a_robot_with_pause_and_undo(start_host, open_page, cli):
    host = start_host()
    page = open_page(host.address)
    page.get_by_label("Who plays in seat 1").select_option("hard")
    page.get_by_label("Who plays in seat 2").select_option("easy")
    page.get_by_label("Who plays in seat 2").select_option(label="Person")
    page.get_by_label("Player 2", exact=True).fill("Zoe")
    click(page, "Play!")
    stage(page, "waiting")
    host.wind(60)
    stage(page, "guess")
    word = cli("solve", *shown_discs(page)).stdout.split()[0]
    click(page, "Pause")
    shelves(page, *["secret"] * 4)
    click(page, "Go on playing")
    click(page, "Zoe: buzz")
    stage(page, "answer")
    expect_accessible(page)
    click(page, "Undo")
    click(page, "Zoe: buzz")
    say(page, word)
    expect_scores(page, 0, 1)
    stage(page, "build")
    page.keyboard.type("qqqq\n")
    expect(stage(page, "doubt")).to_contain_text("I know no word")
    expect_accessible(page)
    click(page, "Undo")
    stage(page, "guess")
    expect_scores(page, 0, 0)
    for tool, leave in [("How to play", "Close"), ("End game", "Yes, end it")]:
        click(page, tool)
        expect_accessible(page)
        click(page, leave)
    expect(page.locator(".setup")).to_be_visible()


@pytest.mark.slow
@pytest.mark.both_editions
def test_a_pretend_tower_takes_a_robots_disc_by_itself(start_host, open_page):
    host = start_host(emulated=1)
    page = open_page(host.address)
    page.locator(".big-button").wait_for()
    page.get_by_label("Who plays in seat 1").select_option("easy")
    begin(page, "Bluff", "Android", "Zoe")
    stage(page, "waiting")
    host.wind(60)
    stage(page, "add")
    shelves(page, *host.live.play.table.game.tower)
    assert len(host.live.play.table.game.tower) == 1


@pytest.mark.slow
@pytest.mark.both_editions
def test_own_cards_printing_and_german(start_host, open_page, tmp_path):
    page = open_page(start_host(emulated=1).address)
    click(page, "Print")
    expect_accessible(page)
    with page.expect_download() as download:
        click(page, "Code cards")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    page.get_by_text("Make your own discs").click()
    page.get_by_label("How wide are your counters").fill("60")
    with page.expect_download() as download:
        click(page, "Bands for discs")
    assert "For counters 60 mm across" in pages(download.value.path().read_bytes())[0]
    page.get_by_label("Do two letters read alike?").fill("s=2")
    with page.expect_download() as download:
        click(page, "Replacement band")
    assert "s=2" in pages(download.value.path().read_bytes())[0]
    click(page, "The weekend tower")
    expect(page.get_by_text("takes counters from 28 to 50 mm")).to_be_visible()
    expect_accessible(page)
    click(page, "Close")

    click(page, "Settings")
    card = tmp_path / "ours.toml"
    lines = ["format = 1", "[letters]", 'red = "abc"', 'blue = "cde"']
    card.write_text("\n".join(lines))
    page.get_by_label("Use your own code card").set_input_files(card)
    expect(page.get_by_role("alert")).to_contain_text("line 4", ignore_case=True)
    expect_accessible(page)
    card.write_text("\n".join([*lines[:3], "[discs]", 'red = {name="purple", display="#7B3FA0"}']))
    page.get_by_label("Use your own code card").set_input_files(card)
    expect(page.locator("[aria-label$='purple disc: A B C']")).to_have_count(1)

    expect(page.get_by_role("alert")).to_have_count(0)

    page.get_by_label("German").click()
    expect(page.get_by_label("British")).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.get_by_label("Deutsch").click()
    click(page, "Schließen")
    page.locator(".big-button").wait_for()
    page.keyboard.type("baum")
    expect(page.locator(".words")).to_contain_text("baum")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    click(page, "Turm prüfen")
    expect(page.locator(".doctor")).to_contain_text("Der Turm ist in Ordnung")
    expect_accessible(page)
    click(page, "Kalibrieren")
    stage(page, "fill-1")
    expect_accessible(page)
