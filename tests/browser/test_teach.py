import io
import re
import sqlite3
import wave
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.actions import by_network, expect_accessible
from tests.browser.teaching import (
    A_TONE_FOR_A_MICROPHONE,
    OWN_CARD,
    VOICES,
    at,
    choose_pin,
    downloaded,
    export_csv,
    paste_class,
    press,
    set_up_marked_class,
    start_stations,
    unlock,
    until,
)
from tests.support.lesson import restarted
from tests.support.live import make_quick
from wordtower.spelling.model import Assignment, LessonSettings, Word
from wordtower.spelling.voices import playable
from wordtower.store import school

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def quick(mocker):
    make_quick(mocker)


@pytest.fixture
def host(start_host, home):
    set_up_marked_class(home)
    return start_host()


@pytest.fixture
def page(host, open_page):
    page = open_page(f"{host.address}teach.html")
    choose_pin(page)
    return page


def expect_locked(page):
    expect(page.get_by_role("heading", name="Enter your PIN")).to_be_visible()
    assert "Week 1" not in page.content()


@pytest.mark.both_editions
def test_six_clicks_lead_from_nothing_to_the_stations(start_host, open_page):
    host = start_host()
    page = open_page(f"{host.address}teach.html")
    expect(page.get_by_label("New PIN")).to_be_focused()
    page.keyboard.insert_text("2468")
    page.get_by_label("The same again").click()
    page.keyboard.insert_text("2468")
    press(page, "Save PIN")
    press(page, "I have written it down")
    page.get_by_label("Paste or type the words").click()
    page.keyboard.insert_text("Beam\nCan't\nMonday")
    page.get_by_label("Paste or type the names").click()
    page.keyboard.insert_text("Ada\nBen")
    press(page, "Start stations")  # without waiting for the previews
    page.wait_for_url("**/stations.html?count=1")
    saved = host.live.lesson.school
    assert [word.text for word in saved.lists[1].words] == ["beam", "can't", "Monday"]
    assert [pupil.name for pupil in saved.pupils.values()] == ["Ada", "Ben"]
    assert saved.assignments == (Assignment(1, 1, "practise"),)
    assert host.live.desk.drafts == {}


def test_the_preview_explains_words_and_can_be_edited(start_host, open_page):
    host = start_host()
    page = open_page(f"{host.address}teach.html")
    choose_pin(page)
    paste_class(page, "Their\nAccommodation\nIce-cream", "Ada\nBen")
    page.get_by_text("If a tower uses the code card").click()
    for remark in ("Sounds like there", "built in two goes", "Hyphens"):
        expect(page.get_by_text(remark)).to_be_visible()
    page.get_by_label("Sentence 1").fill("It is their ball.")
    expect(page.get_by_text("Sounds like there")).to_be_hidden()
    page.get_by_label("Make them lower case").uncheck()
    press(page, "Remove: Accommodation")
    page.get_by_label("Group 2").fill("Owls")
    start_stations(page, 4)
    saved = host.live.lesson.school
    assert saved.lists[1].words == (Word("Their", "It is their ball."), Word("Ice-cream"))
    assert saved.pupils[2].group == "Owls"


def test_back_reload_another_tab_and_idleness_all_meet_the_pin(host, page):
    other = page.context.new_page()
    other.goto(page.url)
    expect_locked(other)
    other.close()
    page.reload()
    expect_locked(page)
    unlock(page)
    start_stations(page, 2)
    page.go_back()
    expect_locked(page)
    unlock(page)
    host.wind(601)
    expect_locked(page)
    unlock(page)
    page.evaluate("Date.now = ((now) => () => now() + 601_000)(Date.now); 0")  # a laptop asleep
    expect_locked(page)
    assert page.context.cookies() == []


def test_a_clock_that_goes_back_does_not_lock_a_teacher_out_while_typing(host, page):
    page.evaluate("Date.now = ((now) => () => now() - 365 * 86_400_000)(Date.now); 0")
    host.wind(300)
    before = host.live.pin._active_ms
    page.keyboard.press("Shift")
    until(page, lambda: host.live.pin._active_ms > before)


@pytest.mark.both_editions
def test_the_recovery_code_sets_a_new_pin(start_host, open_page):
    page = open_page(f"{start_host().address}teach.html")
    code = choose_pin(page)
    press(page, "Lock")
    press(page, "I forgot my PIN")
    page.get_by_label("Recovery code").fill(code.lower())
    assert choose_pin(page, "1357") != code
    press(page, "Lock")
    unlock(page, "1357")


@pytest.mark.both_editions
def test_lists_pupils_and_settings_can_be_changed(host, page):
    page.get_by_role("group", name="Words a turn").get_by_label("8").check()
    page.get_by_label("Show pupils a timer").check()
    press(page, "Withdraw: Week 1, Practise · Whole class")
    expect(page.get_by_text("Nothing is assigned yet.")).to_be_visible()
    press(page, "Assign a list")
    page.get_by_label("For whom").select_option(label="Group: Owls")
    page.get_by_label("Test", exact=True).check()
    press(page, "Assign")
    expect(page.get_by_text("Test · Group: Owls")).to_be_visible()
    press(page, "Lists")
    press(page, "Edit: Week 1")
    press(page, "Add a word")
    page.keyboard.type("tower")
    press(page, "Save")
    expect(page.get_by_text("· 4 words")).to_be_visible()
    press(page, "Pupils")
    press(page, "Edit: Ben")
    page.get_by_label("Name", exact=True).fill("Benji")
    page.keyboard.press("Enter")
    press(page, "Delete: Benji")
    press(page, "Delete for good")
    expect(page.get_by_text("2 pupils")).to_be_visible()
    saved = host.live.lesson.school
    assert saved.settings == LessonSettings(8, True)
    assert saved.lists[1].words[-1] == Word("tower")


@pytest.mark.both_editions
def test_marks_can_be_seen_corrected_entered_and_exported(page):
    press(page, "Results")
    expect(page.locator("section", has_text="Who needs help")).to_contain_text("Ada: beam")
    expect(page.get_by_role("list", name="Words that come back")).to_contain_text("Ada: beam")
    expect(page.get_by_text("Most often, disc 3 was yellow (e f w z).")).to_be_visible()
    page.get_by_role("button", name="<b>Cy</b>, beam: Not tried").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Wrong: disc 3 differs")).to_be_visible()
    press(page, "Mark as right")
    expect(page.get_by_text("Right: corrected by you")).to_be_visible()
    press(page, "Close")
    expect(page.get_by_role("button", name="Ada, beam: Known")).to_be_focused()
    press(page, "Enter a paper test")
    page.get_by_role("dialog").get_by_label("their", exact=True).check()
    press(page, "Save, next pupil")
    expect(page.get_by_role("dialog")).to_contain_text("Saved for <b>Cy</b>: 2 of 3.")
    expect(page.get_by_role("dialog").get_by_label("their", exact=True)).not_to_be_checked()
    press(page, "Close")
    assert len(export_csv(page).splitlines()) == 1 + 3 + 3


def test_a_recording_is_stored_and_played(host, page):
    page.evaluate(A_TONE_FOR_A_MICROPHONE)
    press(page, "Lists")
    press(page, "Voice: Week 1")
    press(page, "Record: beam")
    page.wait_for_function("() => window.recordedSeconds?.() > 0.6")
    press(page, "Stop: beam")
    press(page, "Play: beam")
    with closing(sqlite3.connect(host.database.path)) as db:
        stored = school.voice(db, "beam")
    with wave.open(io.BytesIO(playable(stored))) as sound:
        assert sound.getparams()[:3] == (1, 2, 22_050)
        assert max(memoryview(sound.readframes(22_050)).cast("h")) > 20_000
    expect(page.get_by_text("One moment")).to_have_count(0)
    press(page, "Remove: beam")
    expect(page.get_by_role("button", name="Play: beam")).to_be_hidden()


@pytest.mark.both_editions
def test_a_downloaded_backup_undoes_a_new_year(host, page):
    press(page, "Backups and PIN")
    backup = downloaded(page, "Download a backup")
    press(page, "Start a new school year")
    fate = page.get_by_role("dialog").get_by_role("combobox")
    expect(fate.locator(":checked")).to_contain_text("They stay")
    fate.select_option(index=0)
    press(page, "Begin the new year")
    expect(page.get_by_text("Made before a new school year")).to_be_visible()
    assert host.live.lesson.school.pupils == {}
    file = {"name": "mine", "mimeType": "application/octet-stream", "buffer": backup}
    page.get_by_label("Restore from a file").set_input_files(file)
    press(page.get_by_role("dialog"), "Restore")
    expect(page.get_by_text("The backup is restored.")).to_be_visible()
    assert len(host.live.lesson.school.pupils) == 3


# A button to press, and some text that shows once its screen is complete.
TOUR = (
    ("Lesson", "Stations now"),
    ("Assign a list", "For whom"),
    ("Team game", "on the projector"),
    ("Lists", "Your lists"),
    ("Ready-made lists", "Week 30"),
    ("Voice: Week 1", "In your own voice"),
    ("Edit: Week 1", "Sounds like"),
    ("Pupils", "Your class"),
    ("Support: Ada", "Text size"),
    ("Delete: Ada", "automatic backups too"),
    ("Results", "Week by week"),
    ("Ada, beam: Missed", "disc 3 differs"),
    ("Enter a paper test", "Tick the words"),
    ("Export and print", "Take-home list"),
    ("By link", "Take hand-ins"),
    ("Make a link", "Make the link"),
    ("Classes", "Week by week"),
    ("Add a class", "Name of the class"),
    ("Backups and PIN", "Automatic backups"),
    ("Change the PIN", "Present PIN"),
    ("Lock", "Enter your PIN"),
    ("I forgot my PIN", "Choose a new PIN"),
)


@pytest.mark.both_editions
def test_no_screen_has_a_serious_fault_of_access(page):
    page.get_by_text("Languages and code card").click()
    for button, text in TOUR:
        press(page, button)
        expect(page.get_by_text(text).first).to_be_visible()
        expect_accessible(page)
        page.keyboard.press("Escape")


@pytest.mark.both_editions
def test_a_files_weeks_become_lists_and_a_bad_file_changes_nothing(host, page):
    def open_file(name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        page.get_by_label("Open a list file").set_input_files(file)

    press(page, "Lists")
    open_file("term.txt", b"Week 2\ncat\nhat\n\nWeek 3\ndog\nlog\n\nWeek 4\nsun\nfun\n")
    page.get_by_label("3 lists were found").select_option(label="Week 4")
    page.get_by_label("Save this one").uncheck()
    page.get_by_label("3 lists were found").select_option(label="Week 3")
    open_file("broken.docx", b"PK\x03\x04 cut short")
    expect(page.get_by_role("alert")).to_contain_text("broken.docx")
    press(page, "Save")
    expect(page.get_by_text("Saved and assigned")).to_be_visible()
    saved = host.live.lesson.school
    assert [each.name for each in saved.lists.values()] == ["Week 2", "Week 3", "Week 1"]
    assert saved.lists[saved.assignments[0].list_id].name == "Week 3"
    open_file("again.txt", b"Week 2\ncat\nhat\n")
    expect(page.get_by_label("Name of the list")).to_have_value(re.compile(r"Week 2, \d+ \w+"))


def test_a_station_is_seen_live_and_can_be_paused(host, page, open_page):
    station = open_page(f"{host.address}stations.html?count=1")
    station.get_by_role("button", name="Ben").first.click()
    expect(page.locator(".live-station")).to_contain_text("Ben")
    press(page, "Lists")
    press(page, "Edit: Week 1")
    expect(page.get_by_text("A pupil is at a station.")).to_be_visible()
    press(page, "Lesson")
    press(page, "Pause all")
    expect(page.get_by_text("All stations are paused.")).to_be_visible()
    assert host.live.lesson.paused
    press(page, "Carry on")
    expect(page.get_by_role("button", name="Pause all")).to_be_visible()
    assert not host.live.lesson.paused


def test_results_keep_themselves_fresh_and_old_tries_keep_their_card(host, page, open_page):
    press(page, "Results")
    station = open_page("about:blank")
    station.add_init_script(VOICES)
    station.goto(f"{host.address}stations.html")
    press(station, "<b>Cy</b>")
    press(station, "I don’t know")
    at(station, 1, "shown")
    host.wind(2)
    expect(page.get_by_role("button", name="<b>Cy</b>, beam: Missed")).to_be_visible()

    press(page, "Lesson")
    page.get_by_text("Languages and code card").click()
    expect(page.get_by_text("ends the turns in progress")).to_be_visible()
    page.get_by_label("Use your own code card").set_input_files(OWN_CARD)
    at(station, 1, "names")
    press(page, "Results")
    expect(page.get_by_text("Most often, disc 3 was yellow (e f w z).")).to_be_visible()
    press(page, "Ada, beam: Missed")
    expect(page.locator(".spelt .wrong small")).to_have_text("EFWZ")


def test_notes_on_an_import_are_in_the_lessons_language(host, page):
    page.get_by_text("Languages and code card").click()
    page.get_by_role("group", name="Language of the page").get_by_label("Deutsch").check()
    expect(page.get_by_role("group", name="Sprache der Wörter")).to_be_visible()
    press(page, "Listen")
    page.locator("textarea").fill("cat - hat - mat")
    expect(page.locator(".doubt")).to_contain_text("hat")
    german = page.locator(".doubt").inner_text()
    press(page, "Stunde")
    page.locator("summary").click()
    page.get_by_label("English", exact=True).first.check()
    press(page, "Lists")
    expect(page.locator(".doubt")).to_contain_text("hat")
    assert page.locator(".doubt").inner_text() != german
    assert host.live.family.choices.interface == "en"


def test_half_written_lists_and_names_outlive_a_reload_the_lock_and_a_restart(
    host, page, start_host
):
    press(page, "Pupils")
    page.get_by_label("Paste or type the names").fill("Dev\nEve")
    page.get_by_label("Group 2").fill("Owls")
    press(page, "Delete: Ben")
    press(page, "Delete for good")
    press(page, "Lists")
    page.get_by_label("Paste or type the words").fill("cat\nhat")
    page.reload()  # before the host has even read them
    unlock(page)
    page.get_by_label("Sentence 2").press_sequentially("A red hat.")
    until(page, lambda: "A red hat." in str(host.live.desk.drafts))
    host.wind(601)
    expect_locked(page)
    unlock(page)
    expect(page.get_by_label("Sentence 2")).to_have_value("A red hat.")

    host.close()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect_locked(page)
    host = restarted(host, start_host)
    page.reload()
    unlock(page)
    press(page, "Save")
    expect(page.get_by_text("Saved and assigned")).to_be_visible()
    assert host.live.lesson.school.lists[2].words == (Word("cat"), Word("hat", "A red hat."))
    press(page, "Pupils")
    expect(page.get_by_label("Group 2")).to_have_value("Owls")
    press(page, "Cancel")
    until(page, lambda: host.live.desk.drafts == {})


@pytest.mark.both_editions
def test_a_paper_tests_ticks_outlive_a_reload_until_it_is_closed(host, page, edition):
    press(page, "Results")
    press(page, "Enter a paper test")
    press(page, "Absent: skip")
    box = page.get_by_role("dialog").get_by_label("their", exact=True)
    leaves_unasked = box.evaluate(
        "box => (box.click(), dispatchEvent(new Event('beforeunload', {cancelable: true})))"
    )
    assert leaves_unasked == (edition != "site")
    if edition == "site":  # its host goes with the page, and stores the tick while the browser asks
        until(page, lambda: "'their': ''" in str(host.live.desk.drafts))
    page.reload()
    unlock(page)
    expect(page.get_by_role("dialog").get_by_label("their", exact=True)).to_be_checked()
    expect(page.locator("dialog option:checked")).to_have_text("Ada")
    page.keyboard.press("Escape")
    until(page, lambda: host.live.desk.drafts == {})


def test_a_burst_of_typing_is_kept_with_one_command(host, page):
    press(page, "Lists")
    press(page, "Edit: Week 1")
    until(page, lambda: host.live.desk.drafts)
    page.get_by_label("Sentence 2").evaluate("""field => {
        const {send} = WebSocket.prototype;
        window.sent = [];
        WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };
        for (const letter of "It is their ball.") {
            field.value += letter;
            field.dispatchEvent(new Event("input"));
        }
    }""")
    until(page, lambda: "It is their ball." in str(host.live.desk.drafts))
    assert sum("keep_draft" in text for text in page.evaluate("sent")) == 1


def test_a_tablet_is_told_that_the_teachers_pages_are_elsewhere(start_host, open_page):
    address = by_network(start_host(lan=True).address)
    page = open_page("about:blank")
    for name in ("teach.html", "team.html"):
        page.goto(address + name)
        expect(page.get_by_role("alert")).to_contain_text("only on the computer that runs")
