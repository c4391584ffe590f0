import contextlib

import pytest

from tests.support.rig import Rig
from wordtower.emulator.optics import Conditions
from wordtower.link.reading import Problem
from wordtower.words.colours import COLOURS

BEAM = ("green", "yellow", "green", "blue")


def test_beam_is_read_from_the_top(tower):
    tower.build("BEAM")
    assert tower.settled().symbols == "4345........"


def test_every_colour_is_read_in_every_slot(tower):
    for shift in range(len(COLOURS)):
        discs = tuple(COLOURS[(slot + shift) % len(COLOURS)] for slot in range(12))
        tower.board.stack(discs)
        assert tower.settled().colours == discs


def test_discs_that_were_in_before_power_came_are_read(make_tower):
    tower = make_tower()
    tower.build("BEAM")
    assert tower.settled().colours == BEAM


def test_an_uncalibrated_tower_names_no_colour(make_tower):
    tower = make_tower(calibrated=False)
    tower.build("BEAM")
    assert tower.settled().symbols == "?" * 12


def test_slots_settle_only_after_holding_still_for_250_ms(tower):
    tower.build("BEAM")
    tower.settled()
    beam = [(at, state.settled) for at, state in tower.heard if state.slots == "4345........"]
    first_settled_s = next(at for at, settled in beam if settled)
    assert 0.249 <= first_settled_s - beam[0][0] <= 0.4


def test_a_disc_is_previewed_before_the_rooms_light_is_measured_again(tower):
    for thing, symbol in [("white", "8"), (None, "."), ("green", "4"), (None, "."), ("red", "1")]:
        tower.board.circuit.led_changes.clear()
        tower.board.put(3, thing)
        tower.wait_for(lambda state, symbol=symbol: state.slots[2] == symbol)
        assert not any(lit for _, lit in tower.board.circuit.led_changes)
        tower.run(0.6)


def test_a_tower_does_not_settle_while_a_hand_is_moving(tower):
    states = []
    for colour in COLOURS * 2:
        tower.board.put(1, colour)
        states += tower.run(0.15)
    assert not any(state.settled for state in states[1:])


@pytest.mark.parametrize("delay_ms", range(0, 50, 10))
def test_an_exposure_that_saw_two_discs_names_no_third_colour(tower, delay_ms):
    tower.board.stack(["green", "red", "blue"])
    tower.settled()
    tower.run(1 + delay_ms / 1000)
    tower.board.stack(["orange", "white", "yellow"])
    for state in tower.run(1):
        assert all(map(str.__contains__, ["42?", "18?", "53?"], state.slots))


def test_a_disc_that_comes_early_in_an_exposure_is_named_by_it_and_never_wrongly():
    waits_ms = []
    with contextlib.closing(Rig()) as tower:
        for step in range(48):
            tower.board.stack([])
            tower.run(1.2 + step / 1000)
            tower.heard.clear()
            in_s, symbol = tower.clock.now(), str(step % 8 + 1)
            tower.board.put(1, COLOURS[step % 8])
            assert {state.slots[0] for state in tower.run(0.6)} <= {".", "?", symbol}
            named_s = next(at_s for at_s, state in tower.heard if state.slots[0] == symbol)
            waits_ms.append(1000 * (named_s - in_s))
    assert sum(wait_ms > 75 for wait_ms in waits_ms) <= 3  # waiting for a glance takes up to 99


@pytest.mark.parametrize("thing", ["#777777", "#7B3FA0", "#E0B090"])
def test_a_foreign_object_is_unsure(tower, thing):
    tower.board.put(2, thing)
    assert tower.settled().problem == Problem("unsure", 2)


@pytest.mark.parametrize(("level", "ripple"), [(0, 0), (1.0, 0.1), (0.2, 1.0)])
def test_bright_or_flickering_room_light_is_subtracted(tower, level, ripple):
    tower.build("BEAM")
    tower.settled()
    tower.board.circuit.optics.set_room_light(level, ripple)
    tower.run(1)
    # In bright light one dark exposure may be too noisy for a slot. The next comes 5 s later.
    tower.wait_for(lambda state: state.settled and "?" not in state.slots, within_s=7)
    assert tower.settled().colours == BEAM


def test_sunlight_that_saturates_the_sensors_is_named_as_the_cause(tower):
    tower.build("BEAM")
    tower.board.circuit.optics.set_room_light(200)
    reading = tower.settled()
    assert (reading.symbols, reading.problem.cause) == ("?" * 12, "too_bright")
    tower.board.circuit.optics.set_room_light(0.2)
    tower.run(1)
    assert tower.settled().colours == BEAM


def test_a_slot_whose_led_is_dead_is_not_taken_for_empty(tower):
    tower.build("BEAM")
    tower.board.circuit.optics.set_led_works(3, False)
    assert tower.settled().problem == Problem("no_light", 4)


def test_a_sensor_that_reads_all_zero_is_unsure(tower):
    tower.build("BEAM")
    tower.board.circuit.chips[0].reads_zero = True
    assert tower.settled().problem == Problem("no_light", 1)


def test_a_dead_led_far_from_the_discs_leaves_the_tower_readable(tower):
    tower.board.circuit.optics.set_led_works(11, False)
    assert tower.settled().colours == ()
    tower.build("BEAM")
    reading = tower.settled()
    assert (reading.colours, reading.faulty_slots) == (BEAM, [12])


@pytest.mark.parametrize("colour", ["red", "green", "blue"])
def test_a_dark_disc_that_is_half_in_is_not_taken_for_empty(tower, colour):
    tower.build("BEAM")
    tower.settled()
    tower.board.put(5, colour, out_mm=9)
    assert tower.settled().problem == Problem("unsure", 5)


def test_a_spike_on_the_buttons_lead_is_not_a_press(tower):
    tower.board.circuit.spike_button()
    assert tower.run(0.5)[-1].presses == 0
    tower.board.press()
    assert tower.run(0.5)[-1].presses == 1


def test_a_strong_led_is_read_and_one_beyond_any_gain_is_not_blamed_on_the_room(make_tower):
    for brightness, problem in ((10, None), (200, Problem("glare", 1))):
        tower = make_tower(slots=2, calibrated=not problem, conditions=Conditions(brightness))
        tower.board.stack(["white", "blue"])
        tower.settled()
        tower.run(1.5)
        assert tower.settled().problem == problem
