"""Lessons by link: from the teacher, through a pupil's device, and back into the results."""

import contextlib
import json
from datetime import timedelta
from io import BytesIO
from random import Random

import pytest
from openpyxl import load_workbook

from tests.printing.reading import pages
from tests.support.classroom import BEN, MIA, OTHER_MIA, Desk, exported, looking, recorded, teach
from tests.support.links import SITE, Device, as_picture, make_link, take
from tests.support.live import TODAY
from wordtower.errors import Refusal
from wordtower.live.commands import COMMANDS, TRANSFERS
from wordtower.live.links import envelope, formats
from wordtower.live.links.teacher import site_folder
from wordtower.spelling.model import ACTIVITIES
from wordtower.store import answers, school

WORDS = ["said", "beam", "isn't"]


@pytest.fixture
def device(room, cleanup, tmp_path):
    def device(address, name="tablet"):
        return cleanup.enter_context(contextlib.closing(Device(tmp_path / name))).open(address)

    return device


@pytest.fixture
def teacher(room):
    return teach(room, WORDS)


def test_a_tower_that_is_plugged_in_is_used_but_never_in_the_middle_of_a_turn(teacher, device):
    address = make_link(teacher)
    early, late = device(address, "early"), device(address, "late").start("Ben")
    for home in (early, late):
        home.room.tower()
    assert (early["tower"], late["tower"]) == ("present", "none")
    assert late.send("call_next").open(address)["tower"] == "present"


def sit(home, name, *written):
    home.start(name)
    for text in written:
        home.write(text)
    return home.hand_in()


def test_letter_discs_are_handed_in_as_letters(room, teacher, device):
    home = device(make_link(teacher, activity="test", way="letter_discs"))
    tower = home.room.tower(sets=("letters",), discs="letters", colours="")
    home.start("Ben").room.skip(1000)
    tower.hold(*"sed")
    tower.press()
    take(teacher, home.send("marks", apostrophes=[], capital=False).hand_in())
    (answer,) = room.database.run_now(answers.load)
    assert (answer.wrote, answer.way, answer.right) == ("sed", "letter_discs", False)


def test_a_try_of_endless_towerfuls_can_still_be_handed_in(room, teacher, device):
    home = device(make_link(teacher, activity="test", way="colours")).pair().start("Ben")
    for towerful in range(11):
        home.build("b" * 12).send("more", has_more=towerful < 10)
    take(teacher, home.send("marks").hand_in())
    assert [each.right for each in room.database.run_now(answers.load)] == [False]


def outcomes(receipts):
    return [each["problem"]["code"] if "problem" in each else each["outcome"] for each in receipts]


def hand_ins(teacher):
    teacher.send("look", links=True)
    return teacher.view["links"]["made"][0]["hand_ins"]


def go_on_by(days, *rooms):
    for room in rooms:
        room.now = room.now._replace(today=room.now.today + timedelta(days))


def resealed(kind, text, change):
    """As someone would who knows the format."""
    content = json.loads(envelope.unseal(envelope.find(kind, text)[0], 1, 10**6))
    change(content)
    return envelope.seal(kind, 1, json.dumps(content).encode())


def test_homework_goes_round_and_is_labelled_everywhere(teacher, device):
    text = sit(device(make_link(teacher, "test")), " ben ", "sed", "beam", "isn’t")
    assert [(each["name"], each["added"]) for each in take(teacher, text)] == [("Ben", 3)]
    results = looking(teacher, tries_of=[BEN, "said"])
    assert results["states"][BEN] == ["missed", "known", "known"]
    assert [cell["unsupervised"] for cell in results["cells"][BEN]] == [True] * 3
    assert not any(cell["unsupervised"] for cell in results["cells"][MIA])
    (test,) = results["tests"]
    assert (test["unsupervised"], test["scores"][str(BEN)]["right"]) == (True, 2)
    assert [each["unsupervised"] for each in teacher.view["tries"]] == [True]

    teacher.send("paper_test", list_id=1, pupil_id=MIA, missed=[])
    labelled = {(row["Pupil"], row["Unsupervised"]) for row in exported(teacher)}
    assert labelled == {("Ben", "yes"), ("Mia", "no")}
    book = load_workbook(BytesIO(teacher.transfer("report", kind="xlsx").content))
    ben, mia = ([cell.number_format for cell in book["Week 1"][row][5:]] for row in (2, 3))
    assert (set(ben), set(mia)) == ({'@" (unsupervised)"'}, {"@"})
    scored = {(row[5], row[-1]) for row in book["Tests"].values if isinstance(row[7], int)}
    assert scored == labelled
    printed = " ".join(pages(teacher.transfer("report", kind="pdf").content))
    for words in ("said (sed)†", "(unsupervised)", "† Done unsupervised"):
        assert words in printed


def test_a_link_needs_the_site_and_holds_no_name(room, teacher):
    assert teacher.refusal("make_link", list_id=1, activity="test") == "link_no_site"
    page, _, fragment = make_link(teacher).partition("#")
    assert page == f"{SITE}link.html"
    held = envelope.unseal(envelope.find("LINK", fragment)[0], 1, 8000).decode()
    assert "isn't" in held
    assert not any(name in held for name in ("Mia", "Ben", "Red", "Week"))
    assert make_link(teacher) == f"{page}#{fragment}" != make_link(teacher, "learn")
    words = [{"text": "ran", "sentence": "Ben ran."}]
    teacher.send("save_class", lists=[{"name": "Mia's words", "words": words}])
    made = teacher.send("make_link", list_id=2, activity="learn")
    assert made["names"] == ["Ben"]
    assert teacher.transfer("read_codes", **as_picture(made["code"])) == [made["address"]]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("School.test/wordtower", SITE),
        (f"{SITE}teach.html?x=1#y", SITE),
        ("http://localhost:8000", "http://localhost:8000/"),
        ("http://school.test/", "link_site_not_https"),
        ("javascript://school.test/", "link_site_not_https"),
        *((bad, "link_bad_site") for bad in ("", "our site", "https://[", "me@school.test")),
    ],
)
def test_the_site_is_understood_as_people_give_it(typed, meant):
    try:
        understood = site_folder(typed)
    except Refusal as refusal:
        understood = refusal.code
    assert understood == meant


def test_a_list_that_is_too_long_gets_no_code_and_then_no_link(teacher):
    def refusal_or_code(words, letters):
        noise = Random(1)
        listed = [{"text": f"w{n}", "sentence": noise.randbytes(letters).hex()} for n in words]
        teacher.send("save_class", lists=[{"name": "Long", "words": listed}])
        asked = {"list_id": teacher.view["lists"][0]["id"], "activity": "learn"}
        return teacher.refusal("make_link", **asked) or teacher.send("make_link", **asked)["code"]

    teacher.send("set_site", address=SITE)
    assert refusal_or_code(range(100), 20) is None
    assert refusal_or_code(range(100), 100) == "link_long_list"
    assert refusal_or_code(range(101), 0) == "link_many_words"


def test_a_damaged_link_says_what_is_wrong_and_shows_no_station(teacher, device):
    address = make_link(teacher)
    home, middle = device(address), len(address) - 40
    spoilt = {
        SITE: "link_missing",
        address[:middle] + "AB"[address[middle] == "A"] + address[middle + 1 :]: "link_altered",
        address[:middle] + address[middle + 5 :]: "link_altered",
        address.replace("LINK-1", "LINK-2"): "link_newer",
        address[:-9] + "A" * 9000: "link_too_large",
        address * 100: "link_too_large",
        envelope.seal("LINK", 1, b" " * 2**20): "link_too_large",
        **{
            address[:cut]: "link_cut_off"
            for cut in range(address.index("-1-") + 1, len(address), 7)
        },
    }
    for change in ({"activity": "x"}, {"card": {"a": 1}}, {"words": [["a", "", "b c"]]}):
        spoilt[resealed("LINK", address, lambda link, c=change: link.update(c))] = "link_altered"
    for text, code in spoilt.items():
        assert home.page.refusal("open_link", text=text, language="de") == code, text[:200]
    assert (home.page.view["screen"], home.page.view["language"]) == ("link", "de")
    assert home.page.refusal("type_name", station=1, name="Ben") == "not_now"
    home.open(f"{address[:middle].lower()}%0A{address[middle:]}).")
    assert home.start("Ben")["heard"] == "said"


def test_a_pupils_device_offers_only_its_station_and_a_teachers_opens_no_link(teacher, device):
    address = make_link(teacher)
    assert teacher.refusal("open_link", text=address, language="en") == "not_now"
    with pytest.raises(ValueError, match="a teacher's"):
        teacher.room.run(teacher.room.live.open_for_links)
    room = device(address).room
    assert {room.page(each).view["screen"] for each in ("table", "teacher", "team")} == {"link"}
    for kind in (COMMANDS | TRANSFERS).values():
        if kind.part not in ("lesson", "towers", "linked", "doors"):
            with pytest.raises(Refusal):
                room.run(lambda now, kind=kind: room.live.admit(kind, room.pages[0].who, now))


def test_pupils_and_links_that_share_a_device_stay_apart_through_a_restart(teacher, device):
    test, learn = make_link(teacher, "test"), make_link(teacher, "learn")
    home = device(test)
    bens = sit(home, "Ben", "said", "beam")
    home.send("call_next")
    assert home.page.refusal("type_name", station=1, name="BEN") == "link_name_taken"
    home.start("Mia Red")
    assert home.page.refusal("make_hand_in", pupil=home["pupil"]) == "link_nothing_done"
    home.write("sed").send("draft_answer", text="be").room.restart()
    assert home.open(test)["heard", "draft"][0] == "beam"
    assert home["draft"]["text"] == "be"
    assert home.write("beam").write("isnt")["phase", "called"] == ("done", None)
    assert home.open(learn).page.view["pupils"] == []
    assert home.page.refusal("make_hand_in", pupil=1) == "teach_gone"
    assert home.open(test).made(pupil=1)["text"] == bens
    assert home.sign_in(1)["heard"] == "isn't"
    go_on_by(91, home.room)
    home.open(learn)
    assert (home.room.database.run_now(school.load).pupils, recorded(home.room)) == ({}, [])


@pytest.mark.parametrize("activity", ACTIVITIES)
@pytest.mark.parametrize("has_tower", [False, True])
def test_the_teacher_marks_every_activity_as_the_station_did(room, device, activity, has_tower):
    teacher = teach(room, ["rain", "day", "hoping", "play", "train", "I'm", "cat", "sadly"])
    home, chance = device(make_link(teacher, activity)), Random(1)
    (home.pair() if has_tower else home).start("Ben")
    while (phase := home["phase"]) != "done":
        rack, word = home["rack"], home.room.live.lesson.all[1].turn.task.word
        tiles = [tile["colour"] for tile in rack["tiles"]] if rack else []
        discs = chance.choices(tiles, k=1 if activity == "sort" else 3) if rack else []
        if phase in ("see", "right", "shown"):
            home.send("onward")
        elif phase == "marks":
            home.send("marks", apostrophes=[1] * (word == "I'm"), capital=chance.random() < 0.3)
        elif chance.random() < 0.15:
            home.send("skip")
        elif phase == "crack":
            home.send("crack", word=chance.choice([word, "cat"]))
        elif rack and home["in_tower"]:
            home.room.skip(1000)
            home.tower.hold()
            home.tower.hold(*discs, presses=1)
        elif home["in_tower"]:
            home.build(chance.choice([word.replace("'", ""), "fish"]))
        else:
            home.send("check", text=chance.choice([word, word[1:]]), discs=discs)
    take(teacher, home.hand_in())
    ids = dict.fromkeys(("id", "pupil_id", "assignment_id", "hand_in"))
    there, here = (
        [each._replace(**ids) for each in its.database.run_now(answers.load)]
        for its in (home.room, room)
    )
    assert here == there
    assert len(here) > 1


def test_a_hand_in_has_no_verdict_and_none_is_believed(teacher, device, room):
    text = sit(device(make_link(teacher, "test")), "Ben", "sed")
    changes = [
        lambda given: given["tries"][0].update(right=True),
        lambda given: given["tries"][0].update(word="sed"),
        lambda given: given["tries"][0].update(way="picked"),
        lambda given: given.update(first=5),
        lambda given: given.update(name=" "),
    ]
    forged = [resealed("HANDIN", text, change) for change in changes]
    assert outcomes(take(teacher, *forged)) == ["hand_in_altered"] * len(changes)
    mended = resealed("HANDIN", text, lambda given: given["tries"][0].update(wrote="said"))
    assert outcomes(take(teacher, text, mended)) == ["filed", "known"]
    assert recorded(room) == [("said", 1, False, "wrong")]


def test_a_class_is_taken_in_one_go_and_a_bad_one_holds_up_nobody(room, teacher, device):
    names = [f"Child {first}{last}" for first in "abcde" for last in "uvwxyz"]
    teacher.send("save_class", pupils=[{"name": name} for name in names])
    home = device(make_link(teacher, "test"))
    texts = [sit(home, name.upper(), name) for name in names]
    wrapped = "\r\n> ".join(texts[0][at : at + 20] for at in range(0, len(texts[0]), 20))
    bad = [
        texts[1][:-30],
        texts[1].replace("HANDIN-1", "HANDIN-7"),
        texts[1][:-20] + texts[1][-19:],
    ]
    pasted = "\nSent from my tablet\n".join([wrapped, *bad, *texts])
    receipts = teacher.transfer("take_hand_ins", name="all.txt", data=pasted.encode("utf-16"))
    problems = ["hand_in_cut_off", "hand_in_newer", "hand_in_altered"]
    assert outcomes(receipts) == ["filed", *problems, "known", *["filed"] * 29]
    assert sorted((row["Pupil"], row["Wrote"]) for row in exported(teacher)) == [
        (name, name) for name in names
    ]
    room.restart()
    assert outcomes(take(room.teacher(), *texts)) == ["known"] * 30


def test_text_with_no_usable_hand_in_is_explained(teacher, device):
    text = sit(device(address := make_link(teacher, "test")), "Ben", "said")
    for data, code in [
        ("", "none"),
        ("Hi", "none"),
        (address, "is_link"),
        (text * 501, "too_many"),
    ]:
        assert teacher.refusal("take_hand_ins", data=data.encode()) == f"hand_in_{code}"
    large = [envelope.seal("HANDIN", 1, b" " * 2**20), text[:-10] + "A" * 70_000]
    assert outcomes(take(teacher, *large, text)) == ["hand_in_too_large"] * 2 + ["filed"]
    teacher.send("close_link", link_id=1)
    assert outcomes(take(teacher, text)) == ["hand_in_unknown_link"]
    assert looking(teacher)["states"][BEN][0] == "known"


def test_the_teacher_settles_a_name_and_can_change_their_mind(room, teacher, device):
    home = device(make_link(teacher, "test"))
    texts = [sit(home, "Benn", "said"), sit(home, "Zed", "x"), sit(home, "Mia", "said")]
    assert outcomes(take(teacher, *texts)) == ["waiting"] * 3
    assert recorded(room) == []
    _, zed, mia = waiting = hand_ins(teacher)
    assert [each["likely"] for each in waiting] == [[BEN], [], [MIA, OTHER_MIA]]
    teacher.send("file_hand_in", link_id=1, tag=mia["tag"], pupil_id=MIA)
    teacher.send("discard_hand_in", link_id=1, tag=zed["tag"])
    assert take(teacher, home.write("beam").hand_in())[0]["name"] == "Mia (Red)"
    for _ in range(2):
        teacher.send("file_hand_in", link_id=1, tag=mia["tag"], pupil_id=OTHER_MIA)
    states = looking(teacher)["states"]
    assert (states[MIA], states[OTHER_MIA]) == (["untried"] * 3, ["known", "known", "untried"])
    assert (len(recorded(room)), len(hand_ins(teacher))) == (2, 2)


def test_a_test_that_is_sat_again_counts_once_until_the_first_is_discarded(room, teacher, device):
    address = make_link(teacher, "test")
    first, second = sit(device(address), "Ben", "sed"), sit(device(address, "b"), "Ben", "said")
    assert outcomes(take(teacher, first, second)) == ["filed", "sat_before"]
    assert recorded(room) == [("said", 1, False, "wrong")]
    teacher.send("discard_hand_in", link_id=1, tag=hand_ins(teacher)[0]["tag"])
    assert recorded(room) == [("said", 1, True, "")]
    assert len(looking(teacher)["tests"]) == 1


def test_practice_on_a_second_device_is_no_second_first_try(room, teacher, device):
    address = make_link(teacher)
    slow = device(address, "b")
    go_on_by(-400, slow.room)
    take(teacher, sit(device(address), "Ben", "sed"), sit(slow, "Ben", "said"))
    assert recorded(room) == [("said", 1, False, "wrong"), ("said", 2, True, "")]
    assert {each.day for each in room.database.run_now(answers.load)} == {TODAY}


def test_homework_that_comes_late_does_not_outrank_a_later_test(room, teacher, device):
    text = sit(device(make_link(teacher)), "Ben", "sed")
    go_on_by(3, room)
    teacher.send("assign", list_id=1, activity="test")
    Desk(room.page("stations")).sign_in(BEN).write("said")
    take(teacher, text)
    cell = looking(teacher)["cells"][BEN][0]
    assert (cell["state"], cell["unsupervised"]) == ("known", False)
    assert "said (sed)" not in " ".join(pages(teacher.transfer("report", kind="pdf").content))


def test_a_weeks_work_comes_in_several_codes_that_are_taken_in_any_order(room, device):
    noise = Random(1)
    teacher = teach(room, [noise.randbytes(4).hex() for _ in range(6)])
    home = device(make_link(teacher)).start("Ben")
    for _ in range(3):
        while home["phase"] != "done":
            home.send("onward") if home["phase"] == "shown" else home.write(
                noise.randbytes(5).hex()
            )
        go_on_by(1, room, home.room)
        home.sign_in(1)
    codes = [home.made(code=n + 1)["code"] for n in range(home.made()["codes"])]
    assert len(codes) > 1
    assert max(code["qr_size"] for code in codes) <= 77 + 8
    missing = [
        take(teacher, *teacher.transfer("read_codes", **as_picture(code)))[0]["missing"]
        for code in reversed(codes)
    ]
    assert (all(missing[:-1]), missing[-1]) == (True, 0)
    assert outcomes(take(teacher, home.hand_in())) == ["known"]
    assert sorted(recorded(room)) == sorted(recorded(home.room))


def test_a_link_keeps_its_words_and_class_whatever_the_teacher_does_next(teacher, device):
    text = sit(device(make_link(teacher, "test")), "Ben", "said")
    teacher.send("save_class", lists=[{"id": 1, "name": "Week 1", "words": [{"text": "new"}]}])
    teacher.send("name_class", name="Owls")
    teacher.send("save_class", pupils=[{"name": "Ben"}])
    assert take(teacher, text)[0]["class_id"] == 1
    teacher.send("show_class", class_id=1)
    results = looking(teacher)
    assert (results["words"], results["states"][BEN]) == (["new", "said"], ["untried", "known"])


def test_deleting_a_pupil_or_ending_the_year_leaves_no_typed_name(room, teacher, device):
    home = device(make_link(teacher, "test"))
    take(teacher, sit(home, "Benjamino", "said"), sit(home, "Zedediah", "said"))
    room.run(room.live.care.back_up)
    teacher.send("file_hand_in", link_id=1, tag=hand_ins(teacher)[0]["tag"], pupil_id=BEN)
    teacher.send("delete_pupil", pupil_id=BEN)
    files = [path for path in room.folder.rglob("*") if path.is_file()]
    assert [path for path in files if b"Benjamino" in path.read_bytes()] == []
    assert [each["name"] for each in hand_ins(teacher)] == ["Zedediah"]
    teacher.send("new_year")
    assert b"Zedediah" not in room.database.path.read_bytes()


def test_the_longest_hand_in_is_cut_into_parts_that_can_be_read():
    tries = (formats.Try(word="said", day=TODAY, wrote="sed"),) * 1200
    whole = formats.HandIn(link="a" * 12, tag="b" * 12, name="Ben", total=1200, tries=tries)
    text = "".join(whole.parts(formats.MAX_HAND_IN_CHARACTERS))
    parts = map(formats.read_hand_in, envelope.find("HANDIN", text))
    assert [(each.first, len(each.tries)) for each in parts] == [(n * 300, 300) for n in range(4)]
