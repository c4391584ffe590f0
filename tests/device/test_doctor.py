import json

import pytest

import wordtower
from tests.support.programs import PATIENCE_S
from wordtower.ports.recording import load_recording
from wordtower.ports.upkeep import Upkeep


def failures(result):
    return [line[6:] for line in result.stdout.splitlines() if line.startswith("FAIL")]


def test_a_sound_tower_gets_a_clean_bill(cli, emulated_tower):
    emulated_tower.build("BEAM")
    result = cli("doctor", "--port", emulated_tower.port)
    assert (result.returncode, failures(result)) == (0, [])
    slot, sensor, led, holds, margin = result.stdout.splitlines()[4].split()[:5]
    assert (slot, sensor, led, holds) == ("4", "ok", "ok", "blue")
    assert 15 <= int(margin) <= 100
    for fact in [emulated_tower.port, "firmware 0.", "All 12 APDS9999", "Dropped lines"]:
        assert fact in result.stdout


@pytest.mark.parametrize(
    ("troubles", "expected"),
    [
        (
            ["fault 2", "unlit 4", "zero 5", "jam 9"],
            [
                "Slot 2: no sensor",
                "Slot 4: its LED",
                "Slot 5: the sensor reads zero",
                "Slot 9: its SDA",
            ],
        ),
        (
            ["mux 7"],
            ["Slots 7 to 12: their multiplexer, Mux 1 (U30 on the circuit board), does not"],
        ),
        ([f"unlit {slot}" for slot in range(1, 13)], ["No LED switches on and off"]),
        (["wipe"], ["It is not calibrated"]),
    ],
)
@pytest.mark.slow
def test_each_failure_names_its_slot_or_wire(cli, emulated_tower, troubles, expected):
    for line in [*troubles, "wait 0.5"]:
        emulated_tower.command(line)
    result = cli("doctor", "--port", emulated_tower.port)
    assert result.returncode == 1
    assert len(failures(result)) == len(expected), result.stdout
    assert all(map(str.startswith, failures(result), expected)), result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slots", "trouble", "wires"),
    [
        (6, "fault 3", "slot 3 has wires 22 (power), 23 (ground), 24 (SCL), 25 (SDA) and 26"),
        (6, "mux 1", "the multiplexer has wires 3 to 7"),
        (1, "fault 1", "slot 1 has wires 12 (power)"),
        (5, "wait 0", "slot 6 has wires 37 (power)"),
    ],
)
def test_a_weekend_tower_is_told_its_wires_numbers(cli, slots, trouble, wires):
    with wordtower.Emulator(sensor="tcs34725", slots=slots) as tower:
        for line in (trouble, "wait 0.5"):
            tower.command(line)
        said = cli("doctor", "--port", tower.port).stdout
    warnings = [line for line in said.splitlines() if "On the weekend tower" in line]
    assert len(warnings) == 1, said
    assert wires in warnings[0]


@pytest.mark.slow
def test_a_firmware_traceback_is_shown(cli, emulated_tower):
    emulated_tower.command("crash")
    result = cli("doctor", "--port", emulated_tower.port)
    assert result.returncode == 1
    assert "has crashed" in result.stdout
    assert 'File "main.py"' in result.stdout


def test_somebody_elses_board_can_be_examined_but_not_calibrated(cli, fake_board):
    assert "no raw readings" in cli("doctor", "--port", fake_board.url).stdout
    assert "wordtower flash" in cli.refusal("calibrate", "--port", fake_board.url)


@pytest.mark.slow
def test_a_recording_plays_back_through_the_firmware(cli, start, tmp_path):
    path = tmp_path / "first tower.jsonl"
    with wordtower.Emulator(sensor="tcs34725") as original:
        original.build("BEAM")
        original.command("fault 9")
        doctor = start("doctor", "--port", original.port, "--record", path, "--seconds", 4)
        while not doctor.line().startswith("Recording"):
            pass
        assert doctor.finish() == 1
        assert "exists already" in cli.refusal("doctor", "--port", original.port, "--record", path)
    with wordtower.Emulator(play=path) as replay, wordtower.Tower(replay.port) as tower:
        state = next(state for state in tower.states(PATIENCE_S) if state.words)
    assert (state.words[1], state.slots[8]) == ("beam", "fault")


HEADER = json.dumps({"format": 1, "sensor": "apds9999", "slots": 1, "calibration": ""})
ROW = json.dumps({"at": 1, "lit": [[9, 9, 9]], "dark": [[1, 1, 1]], "faults": [""]})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_recording_survives_being_saved_by_an_editor(tmp_path, encoding):
    (tmp_path / "r").write_bytes(f"{HEADER}\r\n\r\n{ROW}\r\n".encode(encoding))
    ((at_s, readings),) = load_recording(tmp_path / "r").rows
    assert (at_s, readings.net) == (1, [[8, 8, 8]])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([HEADER], "no readings"),
        ([HEADER.replace('"format": 1', '"format": 2'), ROW], "Line 1: its format"),
        ([HEADER, ROW, ROW[:20]], "Line 3: it is not JSON"),
        ([HEADER, ROW.replace("9, 9, 9", "9, 9")], "Line 2: a reading"),
        ([HEADER, ROW, ROW.replace('"at": 1', '"at": 0')], 'Line 3: "at"'),
    ],
)
def test_a_broken_recording_is_refused_with_its_line(tmp_path, lines, cause):
    (tmp_path / "r").write_text("\n".join(lines))
    with pytest.raises(wordtower.WordtowerError, match=cause):
        load_recording(tmp_path / "r")


@pytest.mark.slow
def test_a_pulled_cable_is_not_blamed_on_the_firmware(cli, emulated_tower, mocker):
    read = Upkeep.steady_readings

    def pull_it_first(upkeep):
        emulated_tower.command("unplug")
        return read(upkeep)

    mocker.patch.object(Upkeep, "steady_readings", pull_it_first)
    result = cli("doctor", "--port", emulated_tower.port)
    assert result.returncode == 1
    assert ["Check its cable" in failure for failure in failures(result)] == [True]
    assert "firmware" not in result.stdout + result.stderr


@pytest.mark.slow
def test_a_bug_report_has_the_findings_and_can_be_played(cli, emulated_tower, tmp_path):
    path = tmp_path / "report.txt"
    emulated_tower.command("fault 9")
    emulated_tower.command("wait 0.5")
    cli("doctor", "--port", emulated_tower.port, "--report", path, "--seconds", 1)
    found = json.loads(path.read_text().splitlines()[0])["doctor"]
    assert any(line.startswith("failure: Slot 9") for line in found["findings"])
    assert load_recording(path).rows[0][1].faults[8]


def test_a_board_with_no_readings_still_gets_a_bug_report(cli, fake_board, tmp_path):
    path = tmp_path / "report.txt"
    assert cli("doctor", "--port", fake_board.url, "--report", path).returncode == 0
    assert "no raw readings" in str(json.loads(path.read_text())["doctor"]["findings"])
    assert "exists already" in cli.refusal("doctor", "--port", fake_board.url, "--report", path)


def test_a_program_reads_letter_discs():
    with wordtower.Emulator(slots=6, discs="letters") as emulator:
        emulator.build("ship")
        with wordtower.Tower(emulator.port) as tower:
            state = next(state for state in tower.states(PATIENCE_S) if state.letters)
    assert (state.letters, state.colours, state.words) == ("ship", None, ())
    assert state.slots == (*"ship", "empty", "empty")
