"""Who on the network is let in, and what they may then do."""

import json
from datetime import timedelta

import pytest

from tests.support.classroom import Desk
from tests.support.games import BEAM, refused
from tests.support.live import TODAY
from tests.support.table import Family
from wordtower.live.doors import MAX_SEATS
from wordtower.live.lesson.stations import MAX_TABLETS


@pytest.fixture
def family(room):
    return Family(room).send("phones", on=True)


@pytest.fixture
def teacher(lesson):
    teacher, _ = lesson(["said"], "practise")
    teacher.send("tablets", on=True)
    return teacher


def code(page):
    return page.view["network"]["code"]


def restart(room, days_later=0, **options):
    room.now, room.options = room.now._replace(today=TODAY + timedelta(days_later)), options
    room.restart()


def test_without_the_code_a_device_gets_nothing(room, family):
    stranger = family.start("basic").room.page("table", "stranger")
    assert stranger.refusal("join", code="", name="Ben") == "wrong_code"
    assert stranger.view.keys() == {"screen", "step", "language"}
    assert stranger.refusal("build", player="Ada", discs=BEAM) == "not_your_seat"


@pytest.mark.parametrize("screen", ["team", "teacher"])
def test_the_hosts_own_screens_tell_a_guest_so(room, teacher, screen):
    room.tablet("tablet")
    assert room.page(screen, "tablet").view["screen"] == "elsewhere"


def test_a_seat_is_shown_no_settings_or_stored_data(family):
    frame = {"screen", "step", "language", "card", "keys", "letter_inks"}
    own = {"game_is_on", "seat", "phones", "table", "towers"}
    assert family.phone("Ada").view.keys() == frame | own


def test_a_seat_acts_only_for_itself(family):
    phone = family.start("basic", 3, 1).phone("Ben")
    for kind, fields in [
        ("build", {"player": "Ada", "discs": BEAM}),
        ("buzz", {"player": "Cy"}),
        ("lock", {"tower": "t0"}),
        ("hand", {"tower": "t0", "do": "clear"}),
        ("decide", {"player": "Ben", "round": 1, "accept": "for_good"}),
        ("take_place", {"player": "Ben"}),
    ]:
        assert phone.refusal(kind, **fields) == "not_your_seat", kind
    assert family.phone("Ada").refusal("lock", tower="t0") is None


def test_the_first_buzz_to_arrive_wins(family):
    ben, cy = family.start("basic", 3).reveal().phone("Ben"), family.phone("Cy")
    slower = ben.command("buzz", player="Ben")
    cy.send("buzz", player="Cy")
    refused("buzzers_locked", ben.deliver, slower)
    assert ben.refusal("say", player="Ben", word="beam") == "not_now"


def test_a_taken_or_unknown_seat_cannot_be_joined(room, family):
    family.start("basic", 3).phone("Ben")
    other = room.page("table", "other")
    assert other.send("join", code=code(family.host)) == {"free": ["Ada", "Cy"]}
    for name in ["Ben", "Eve"]:
        assert other.refusal("join", code=code(family.host), name=name) == "seat_taken"


def test_a_name_in_other_capitals_is_the_same_seat(room, family):
    early, other = family.phone("ada"), room.page("table", "other")
    assert other.refusal("join", code=code(family.host), name="ADA") == "seat_taken"
    late = family.start("basic", 3).phone("BEN")
    assert (early.view["seat"], late.view["seat"]) == ("Ada", "Ben")
    assert family.host.view["phones"] == ["Ada", "Ben"]
    early.send("build", player="Ada", discs=BEAM)
    early.send("leave", player="Ada")
    assert family.host.view["seats"] == ["Ben"]


@pytest.mark.parametrize(("is_pretend", "stands"), [(True, 0), (False, 1)])
def test_players_on_phones_do_not_queue_for_the_pretend_tower(room, family, is_pretend, stands):
    room.live.towers.emulated |= {"t0"} if is_pretend else set()
    family.phone("Ben")
    assert len(family.start("race", 3, towers=1).view()["stands"]) == stands
    assert family.host.view["towers"][0]["suits_phones"] is not is_pretend


def test_only_its_builders_phone_sees_the_discs_in_a_pretend_tower(room, family):
    def who_sees(family):
        pages = {name: family.phone(name) for name in ("Ada", "Ben")} | {"all": family.host}
        slots = {name: page.view["towers"][0]["slots"] for name, page in pages.items()}
        return {name for name, seen in slots.items() if not {"secret", "empty"} >= set(seen)}

    room.live.towers.emulated.add("t0")
    family.start("race", 3, towers=1)
    assert who_sees(family.stack("b", settled=False)) == {"Ada"}
    assert who_sees(family.stack("beam")) == {"Ada"}
    assert who_sees(family.press()) == set()
    assert who_sees(family.stack("").stack("fish")) == {"Ben"}
    assert who_sees(family.send("undo")) == set()


def test_wrong_codes_are_slowed_down_and_eject_nobody(room, family):
    phone, right = family.phone("Ada"), code(family.host)
    tries = [phone.refusal("join", code=guess) for guess in [*"xxxxxxx", right]]
    assert tries == ["wrong_code"] * 5 + ["too_many_tries"] * 3
    assert family.start("basic").view("Ada")["stage"] == "build"
    family.wait(61)
    assert phone.refusal("join", code=right) is None


def test_revoking_a_seat_ends_it_and_changes_the_code(family):
    ada, ben, old_code = family.phone("Ada"), family.phone("Ben"), code(family.host)
    family.send("revoke", "Ada")
    assert (ada.view["screen"], ben.view["seat"]) == ("join", "Ben")
    assert ada.refusal("join", code=old_code, name="Ada") == "wrong_code"


def test_a_phone_can_leave_its_own_seat_only(family):
    ada, _ = family.phone("Ada"), family.phone("Ben")
    assert ada.refusal("leave", player="Ben") == "not_your_seat"
    ada.send("leave", player="Ada")
    assert family.host.view["seats"] == ["Ben"]


def test_sizes_are_limited_with_a_clear_refusal(room, family):
    host, long = family.host, "x" * 25
    assert room.page("table", "new").refusal("join", code=code(host), name=long) == "name_length"
    for second, refusal in [(long, "name_length"), ("zoe ", "same_name")]:
        assert host.refusal("start", game="basic", players=["Zoe", second], numbers={}) == refusal
    assert host.refusal("say", player="Zoe", word="x" * 65) == "word_length"


def test_one_phone_has_one_seat_however_often_it_joins(room, family):
    phone = family.phone("Ada")
    for number in range(2 * MAX_SEATS):
        phone.send("join", code=code(family.host), name=f"Ada {number}")
    assert family.host.view["seats"] == [phone.view["seat"]]


def test_a_seat_is_given_up_only_when_all_are_taken_and_its_phone_has_gone(room, family):
    phones = [room.phone(f"Player {number}") for number in range(MAX_SEATS)]
    refused("no_seat_left", room.phone, "Late")
    phones[3].close()
    assert room.phone("Late").view["seat"] == "Late"
    assert "Player 3" not in family.host.view["seats"]


def test_a_tablet_needs_its_own_code_and_gets_one_station_only(room, family, teacher):
    tablet = room.page("stations", "tablet", side_by_side=4)
    assert tablet.refusal("station_voice", station=5, of="word") == "not_your_seat"
    assert tablet.refusal("join", code=code(family.host)) == "wrong_code"
    for _ in range(MAX_TABLETS + 1):
        tablet.send("join", code=code(teacher))
    assert [station["id"] for station in tablet.view["stations"]] == [5]
    assert sum(station["is_tablet"] for station in teacher.view["stations"]) == 1
    assert Desk(tablet).sign_in()["heard"] == "said"
    assert tablet.refusal("call_next", station=1) == "not_your_seat"
    assert room.page("table", "tablet").view["screen"] == "join"
    assert "Mia" not in json.dumps(room.page("stations", family.phone("Ada").who.device).view)


def test_a_tablet_that_forgets_its_cookie_takes_no_place_for_good(room, teacher):
    Desk(asleep := room.tablet("asleep")).sign_in()
    asleep.close()
    for number in range(MAX_TABLETS + 5):
        room.tablet(f"forgetful {number}").close()
    assert Desk(room.page("stations", "asleep"))["heard"] == "said"
    for number in range(MAX_TABLETS - 1):
        room.tablet(f"tablet {number}")
    refused("no_station_left", room.tablet, "one too many")


def test_a_removed_tablet_cannot_join_again_with_the_old_code(room, teacher):
    tablet, old_code = room.tablet("tablet"), code(teacher)
    teacher.send("remove_station", station=5)
    assert (tablet.view["screen"], tablet.refusal("join", code=old_code)) == ("join", "wrong_code")


def test_the_phones_switch_shuts_no_tablet_out(room, family, teacher):
    tablet = room.tablet("tablet")
    family.send("phones", on=False)
    assert family.host.refusal("tablets", on=False) == "teach_locked"
    assert (tablet.view["screen"], room.live.doors.is_open) == ("stations", True)


@pytest.mark.parametrize(
    ("days_later", "screens"), [(0, ["table", "stations"]), (1, ["join", "join"])]
)
def test_idle_devices_stay_in_across_a_restart_that_day(room, family, teacher, days_later, screens):
    pages, old_code = [family.phone("Ada"), room.tablet("tablet")], code(teacher)
    restart(room, days_later)
    assert [page.view["screen"] for page in pages] == screens
    assert (room.page("stations", "late").refusal("join", code=old_code) is None) != days_later


def test_devices_in_use_stay_in_across_a_restart_on_any_day(room, family, teacher):
    desk = Desk(room.tablet("tablet")).sign_in()
    family.start("basic").phone("Ada")
    restart(room, days_later=3)
    assert (family.view("Ada")["paused"], desk["heard"]) == (True, "said")


def test_a_door_that_the_teacher_shut_stays_shut_across_a_restart(room, teacher):
    tablet = Desk(room.tablet("tablet")).sign_in().page
    teacher.send("tablets", on=False)
    restart(room)
    assert (tablet.view["screen"], room.live.doors.is_open) == ("join", False)


def test_doors_that_the_command_line_opened_stay_open_only_while_in_use(room, family, teacher):
    teacher.send("tablets", on=False)
    family.send("phones", on=False)
    restart(room, lan=True)
    desk, phone = Desk(room.tablet("tablet")).sign_in(), room.phone("Ada")
    restart(room)
    assert (desk["heard"], phone.view["screen"]) == ("said", "join")
