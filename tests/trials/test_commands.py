"""Every command and transfer: malformed, odd, from the wrong page, and when nothing can be saved.

These run on the live core. What needs a real socket is in test_requests.py.
"""

import json
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from pydantic import ValidationError

from tests.support.links import Device, make_link
from tests.support.live import TODAY, LiveRoom
from tests.trials import spoiling
from tests.trials.length import IS_LONG, how_many, unhurried
from tests.trials.samples import KINDS, NAMES, Samples, stock_class
from tests.trials.stages import STAGES, Lesson, with_tiles_in_the_tower
from wordtower.device.doctor import report_without_tower
from wordtower.emulator.factory import Bench, factory_calibration
from wordtower.errors import Refusal, WordtowerError, refusal_of
from wordtower.games.catalogue import GAMES
from wordtower.games.interface import BoardGame
from wordtower.games.own.rules import PREFIX
from wordtower.games.record import record_text
from wordtower.games.record_reader import read_record
from wordtower.games.referee import referee
from wordtower.live import effects
from wordtower.live.commands import COMMANDS, TRANSFERS, Role, StationCommand
from wordtower.runtime.own_games import offering
from wordtower.runtime.pages import reply_to
from wordtower.store import answers, backups, games
from wordtower.words.colours import COLOURS

MASTERMIND = Path(__file__).parents[2] / "examples" / "mastermind.py"
# Written out, so that a command which declares the wrong role is caught.
NEED_THE_PIN = (
    {"tablets", "remove_station", "open_team_game", "stay_unlocked", "calibrate"}
    | {
        "update_firmware",
    }
    | {
        kind
        for kind, each in KINDS.items()
        if each.part in ("classroom", "desk", "paperwork", "care", "links")
    }
    - {"sheet", "station_voice", "put_data_back"}
)
SHUT_OUT = ("not_your_seat", "teach_elsewhere")
# A sound one of these is refused for what it says, and not for its form.
SOUND_BUT_REFUSED = {
    "join": "bad_message",  # the host's own page has nothing to join
    "bench_line": "bad_message",
    "choose_pin": "pin_chosen",
    "confirm_date": "stale",  # the date is not in doubt
    "delete_class": "teach_class_in_use",
    "remove_paper": "bad_message",  # the first test is not on paper
    "station_voice": "not_now",  # nobody has signed in
    "restore_file": "backup_damaged",
    **dict.fromkeys(("open_link", "type_name", "make_hand_in"), "not_now"),  # at a pupil's only
}


def has_only_one_tower(effect):
    if effect.tower != "T1":
        raise Refusal("upkeep_not_plugged_in")


@pytest.fixture
def room(room):
    """It has a class with a mark and a backup, a past game, a PIN, a tower and open doors."""
    room.answers |= {
        effects.StartEmulator: lambda effect: "",
        effects.CheckUpkeep: has_only_one_tower,
        effects.Examine: lambda effect: report_without_tower([]),
        effects.UpdateFirmware: has_only_one_tower,
        effects.Record: lambda effect: "",
    }
    room.database.run_now(stock_class)
    room.restart()
    room.tower()
    room.screen, teacher = room.page("table"), room.teacher()
    teacher.send("paper_test", list_id=1, pupil_id=1, missed=["beam"])
    teacher.send("tablets", on=True)
    teacher.close()
    room.screen.send("phones", on=True)
    start_game(room, "basic")
    room.screen.send("quit")
    room.database.run_now(backups.back_up_daily, room.folder, TODAY)
    return room


def writes(room):
    return room.database.run_now(lambda db: db.total_changes)


def start_game(room, game):
    players = NAMES[: max(GAMES[game].PLAYERS[0], min(3, GAMES[game].PLAYERS[-1]))]
    numbers = {"length": 4} if "length" in GAMES[game].NUMBERS else {}
    room.screen.refusal("quit")
    room.screen.send("start", game=game, players=players, numbers=numbers, use_towers=False)


def envelope(page, kind):
    return {"type": kind, "id": str(next(page.room.numbers)), "step": page.room.live.steps.present}


def refusal_of_text(page, text):
    """As the socket takes it. Nothing here waits, so the coroutine ends at its first turn."""

    async def deliver(command):
        return page.deliver(command)

    with pytest.raises(StopIteration) as ended:
        reply_to(text, deliver).send(None)
    return json.loads(ended.value.value).get("refusal", {}).get("code")


def attempt(page, kind, fields):
    """Return the code with which it is refused. What is refused stores nothing."""
    before = writes(page.room)
    try:
        if kind in COMMANDS:
            code = refusal_of_text(page, json.dumps(envelope(page, kind) | fields))
        else:
            code = page.refusal(kind, **fields)
    except ValidationError:
        code = "bad_message"
    except WordtowerError as error:
        code = refusal_of(error).code
    assert not code or writes(page.room) == before, (kind, fields, code)
    return code


def shown(room):
    """Every page's view, which must be JSON that a browser reads."""
    views = [page.view | {"step": 0} for page in room.pages]
    json.dumps(views, allow_nan=False)
    return views


def page_for(room, kind):
    """One that may send it."""
    if KINDS[kind].by is Role.STATION:
        return room.page("stations")
    unlocked = [page for page in room.pages if page.who == room.live.pin.teacher]
    return unlocked[0] if unlocked else room.teacher()


def test_every_malformed_command_is_refused_and_stores_nothing(room):
    start_game(room, "basic")
    page, samples = room.teacher(), Samples()
    spoilt = [text.decode("latin-1") for text in spoiling.MALFORMED]
    spoilt += ["[" * 2**20, json.dumps(envelope(page, "dance"))]
    spoilt += [json.dumps(envelope(page, kind)) for kind in TRANSFERS]
    for kind, form in COMMANDS.items():
        sound = envelope(page, kind) | samples.fields(kind)
        form.model_validate_json(json.dumps(sound))
        spoilt += map(json.dumps, spoiling.wrongly_typed(sound))
    before = writes(room)
    for text in spoilt:
        assert refusal_of_text(page, text) == "bad_message", text
    assert writes(room) == before
    print(f"{len(COMMANDS)} commands, {len(spoilt)} malformed")


@pytest.mark.parametrize("game", [None, *GAMES])
def test_no_guest_can_give_a_command_for_the_host_or_for_another(room, game):
    phone, tablet, samples = room.phone("Ada"), room.tablet("tablet"), Samples()
    guests = [phone, tablet, room.page("stations", phone.who.device), room.page("table", "tablet")]
    guests += [room.page(screen, "stranger") for screen in ("table", "stations", "team", "teacher")]
    room.teacher()
    if game:
        start_game(room, game)
    for kind in KINDS.keys() - {"join"}:
        fields = samples.fields(kind, player="Ben", station=1)
        for guest in guests:
            allowed = (None,) if (kind, guest) == ("can_speak", tablet) else SHUT_OUT
            assert attempt(guest, kind, fields) in allowed, (kind, guest.who)


def test_whatever_touches_a_class_needs_the_pin_even_at_the_host(room):
    room.teacher()
    for screen in ("table", "stations", "team", "teacher"):
        page = room.page(screen)
        for kind in NEED_THE_PIN:
            assert attempt(page, kind, Samples().fields(kind)) == "teach_locked", (kind, screen)


def odd_forms(kind, sound, random):
    data, fields = sound.get("data"), {key: sound[key] for key in sound if key != "data"}
    odd = [each | ({"data": data} if data else {}) for each in spoiling.oddly_valued(fields)]
    if data:
        cut = [data[:at] for at in range(min(len(data), 50))]
        odd += [sound | {"data": d} for d in (*cut, *spoiling.MALFORMED, random.randbytes(5000))]
    most = 2 if kind in TRANSFERS and not data else 8  # a PDF takes a while
    return odd if IS_LONG else random.sample(odd, min(most, len(odd)))


OUTSIDE_GAMES = [kind for kind, each in KINDS.items() if each.part != "table" or kind in TRANSFERS]


@unhurried
@pytest.mark.parametrize("part", sorted({KINDS[kind].part for kind in OUTSIDE_GAMES}))
def test_a_sound_one_is_taken_and_odd_values_break_no_screen(room, part):
    random, count = Random(1), 0
    room.page("team"), room.page("stations"), room.tablet("tablet"), room.phone("Ada")
    for kind in [kind for kind in OUTSIDE_GAMES if KINDS[kind].part == part]:
        sound = Samples().fields(kind, by_recovery_code=False, activity="test")
        for fields in [sound, *odd_forms(kind, sound, random)]:
            room.screen.send("leave_workshop")
            room.skip(301_000)  # wrong PINs and codes are forgiven
            if fields is sound or IS_LONG:  # this brings back what was deleted
                page_for(room, "restore").send("restore", **Samples().fields("restore"))
            page = page_for(room, kind)
            code, count = attempt(page, kind, fields), count + 1
            if fields is sound and part not in ("lesson", "team"):  # those depend on the turn
                assert code == SOUND_BUT_REFUSED.get(kind), kind
            shown(room)
            if page.who.screen == "stations":
                page.close()
    room.restart()
    shown(room)
    print(f"{count} messages for {part}")


@pytest.mark.long
@unhurried
def test_an_oversized_field_is_refused_and_stores_nothing(room):
    """The socket's own limit on a message is in test_requests.py."""
    start_game(room, "basic")
    pages, count, taken = (room.teacher(), room.page("stations")), 0, set()
    for kind, form in KINDS.items():
        sound = Samples().fields(kind)
        data = {"data": sound.pop("data")} if "data" in sound else {}
        for fields in spoiling.oversized(sound):
            count += 1
            if not attempt(pages[form.by is Role.STATION], kind, fields | data):
                taken |= {(kind, key) for key in fields if fields[key] != sound[key]}
    assert taken == {("paper_test", "missed"), ("save_class", "lists")}  # a repeat counts once
    print(f"{count} oversized fields")


def send_each_with_odd_values(page, kinds, prepare, **given):
    """Return the count of messages, and the kinds of which one was taken."""
    random, count, taken = Random(1), 0, set()
    for kind in kinds:
        sound = Samples().fields(kind, **given)
        for fields in [sound, *odd_forms(kind, sound, random)]:
            prepare()
            code, count = attempt(page, kind, fields), count + 1
            assert code != "failed"
            taken |= set() if code else {kind}
            shown(page.room)
    return count, taken


@unhurried
def test_odd_values_break_no_calibration(room):
    bench, teacher = Bench("apds9999", 12, 0), room.teacher()
    room.tower(letter_calibration="0")
    room.answers |= {
        effects.ReadSteadily: lambda effect: bench.read([None] * 12),
        effects.Recall: lambda effect: factory_calibration("apds9999", 12, 0),
    }
    kinds = [kind for kind, each in COMMANDS.items() if each.part == "workshop"]
    count, taken = send_each_with_odd_values(
        teacher, kinds, lambda: teacher.send("calibrate", tower="T1")
    )
    assert taken == {*kinds}
    print(f"{count} messages in a calibration")


@unhurried
def test_a_pupils_device_takes_only_a_stations_commands_and_odd_values_break_none(room, tmp_path):
    address = make_link(room.teacher())
    own = [kind for kind, each in KINDS.items() if each.part in ("lesson", "linked")]
    with closing(Device(tmp_path / "device")) as device:
        device.open(address).start("Mia").write("beem")
        count, taken = send_each_with_odd_values(
            device.page, own, lambda: device.page.view["screen"] == "link" and device.open(address)
        )
        assert taken >= {"type_name", "make_hand_in", "check"}
        device.open(address)
        for kind in [kind for kind in KINDS if kind not in own and KINDS[kind].part != "towers"]:
            assert attempt(device.page, kind, Samples().fields(kind)) in ("not_now", "teach_locked")
    print(f"{count} messages at a pupil's device")


@pytest.mark.long
@unhurried
def test_odd_values_break_no_makers_game(room):
    kinds = [kind for kind, each in COMMANDS.items() if each.part == "table" and kind != "start"]

    def have_a_game():
        if not room.live.play.is_under_way:
            room.screen.refusal("quit")
            room.screen.send("start", game=game, players=["Ada"], numbers={}, use_towers=False)
        room.screen.send("pause", on=False)

    with offering([MASTERMIND]):
        (game,) = (name for name in GAMES if name.startswith(PREFIX))
        count, taken = send_each_with_odd_values(room.screen, kinds, have_a_game, player="Ada")
        assert taken >= {"build", "quit"}
    print(f"{count} messages in a maker's game")


def test_a_draft_holds_nothing_that_a_browser_cannot_read(room):
    teacher = room.teacher()
    for depth in (1, 150, 198, 199, 200):
        for inmost in ("NaN", "1e999", "1"):
            value = json.loads("[" * depth + inmost + "]" * depth)
            attempt(teacher, "keep_draft", {"name": "lists", "value": value})
            shown(room)


@pytest.mark.parametrize("game", [None, "basic", "ogels"])
def test_a_command_that_cannot_be_saved_changes_nothing_on_any_screen(room, game):
    room.page("team"), room.tablet("tablet"), room.phone("Ada")
    teacher, station, failed = room.teacher(), room.page("stations"), set()
    teacher.send("open_team_game", list_id=1)
    station.send("sign_in", station=1, pupil=2, activity="test")
    if game:
        start_game(room, game)
    room.database.run_now(lambda db: db.execute("PRAGMA query_only = ON"))
    for kind, form in KINDS.items():
        if kind in ("lock_up", "read_fill", "try_objects", "report", "sheet", "worksheet"):
            continue  # they save nothing, and would lock the page or take a while
        page, before = station if issubclass(form, StationCommand) else teacher, shown(room)
        code = attempt(page, kind, Samples().fields(kind, by_recovery_code=False))
        if code and code.startswith("store_"):
            failed.add(kind)
            assert shown(room) == before, kind
    assert failed >= {"check", "save_class", "choose", "phones", "replace_pin", "close_team_game"}


@unhurried
@pytest.mark.parametrize("game", GAMES)
def test_odd_values_break_no_game(room, game):
    samples, random = Samples(oddness=0.15), Random(1)
    kinds = [kind for kind, each in COMMANDS.items() if each.part == "table" and kind != "quit"]
    rounds = how_many(quick=6, long=300)
    for number in range(rounds):
        if number % 15 == 0:
            start_game(room, game)
        for kind in random.sample(kinds, len(kinds)):
            attempt(room.screen, kind, samples.fields(kind))
            if kind == "pause":
                room.screen.send("pause", on=False)
        shown(room)
        room.skip(2000)
    moves = room.live.play.table.moves
    room.restart()
    assert room.live.play.table.moves == moves
    print(f"{rounds * len(kinds)} commands in {game}")


@unhurried
@pytest.mark.parametrize("game", [name for name in GAMES if issubclass(GAMES[name], BoardGame)])
def test_a_board_games_spoilt_moves_are_refused_or_leave_a_sound_record(room, game):
    """Each legal move is first sent in spoilt forms. An odd one may be another legal move."""
    random, play, count = Random(1), room.live.play, 0

    def send(move, fields):
        given = {"player": move.player, "do": move.do, "fields": fields}
        return attempt(room.screen, "move", given | {"stack": random.random() < 0.5})

    for _ in range(how_many(quick=12, long=600)):
        if not play.is_under_way:
            start_game(room, game)
        position, before = play.table.game, play.table.moves
        legal = position.legal_moves(random.choice(list(position.waiting_for)))
        do = random.choice(sorted({move.do for move in legal}))
        move = random.choice([move for move in legal if move.do == do])
        fields = json.loads(json.dumps(move.fields))
        spoilt, odd = spoiling.wrongly_typed(fields), spoiling.oddly_valued(fields)
        for each in spoilt:
            assert send(move, each), each
        assert play.table.moves == before
        for each in [*random.sample(odd, len(odd)), fields]:
            send(move, each)
        assert len(play.table.moves) > len(before)
        count += len(spoilt) + len(odd)
        saved = room.database.run_now(games.load, play.game_id)
        result = referee(read_record(record_text(saved.setup, saved.moves), None, None), None)
        assert (result.refused, result.scores) == ([], play.table.game.scores)
    print(f"{count} spoilt moves in {game}")


@unhurried
def test_odd_values_break_no_lesson(room):
    samples, random, page = Samples(oddness=0.15), Random(1), room.page("stations")
    kinds = [kind for kind, each in COMMANDS.items() if issubclass(each, StationCommand)]
    before, count = len(room.database.run_now(answers.load)), how_many(quick=200, long=5000)
    for _ in range(count):
        kind = random.choice(kinds) if page.view["stations"][0]["turn"] else "sign_in"
        assert attempt(page, kind, samples.fields(kind, station=1)) != "failed"
    room.restart()
    assert page.view["stations"]
    assert len(room.database.run_now(answers.load)) > before
    print(f"{count} commands in a lesson")


@unhurried
@pytest.mark.parametrize("stage", STAGES if IS_LONG else [with_tiles_in_the_tower])
def test_odd_values_break_no_way_of_answering(room, tmp_path, stage):
    """Unlike the one above, this reaches tiles, letter discs and word work."""
    samples, random = Samples(oddness=0.15), Random(stage.__name__)
    kinds = [kind for kind, each in COMMANDS.items() if issubclass(each, StationCommand)]
    runs, length = how_many(quick=1, long=12), 25
    for run in range(runs):
        with closing(LiveRoom(tmp_path / str(run))) as own_room:
            next(stage(lesson := Lesson(own_room, stage)))
            for kind in random.choices(kinds, k=length):
                assert attempt(lesson.desk.page, kind, samples.fields(kind, station=1)) != "failed"
                if tower := lesson.desk.tower:
                    own_room.skip(1000)
                    discs = COLOURS if tower.hello.discs == "colours" else "rain"
                    tower.hold(*random.choices(discs, k=random.randint(0, tower.slots)))
                    tower.hold(*tower.discs, presses=random.randint(0, 1))
                assert lesson.desk["id"] == 1
            lesson.show_every_screen()
            lesson.work_to_the_end()
    print(f"{runs * length} commands {stage.__name__}")


@unhurried
def test_odd_values_break_no_team_game(room):
    samples, random, page = Samples(oddness=0.15), Random(1), room.page("team")
    room.teacher().send("open_team_game", list_id=1)
    kinds = [kind for kind in COMMANDS if kind.startswith("team_")]
    for _ in range(how_many(quick=100, long=5000)):
        if not page.view["game"]:
            page.send("team_start", **{key: each[0] for key, each in page.view["choices"].items()})
        kind = random.choice(kinds)
        attempt(page, kind, samples.fields(kind))
    before = page.view["game"]
    room.restart()
    assert page.view["game"] == before
