"""The public Python names, on the emulator."""

import asyncio
import time
from types import SimpleNamespace

import pytest

import wordtower
from wordtower._api.backlog import MOST_UNREAD, Backlog

BEAM = ("green", "yellow", "green", "blue")


def unread(tower, **options):
    states = []
    with pytest.raises(TimeoutError):
        states.extend(tower.states(timeout=0, **options))
    return states


def until_pressed(tower, **options):
    for state in tower.states(timeout=20, **options):
        yield state
        if state.pressed:
            return


def test_previews_come_first_and_only_to_those_who_ask(emulated_tower):
    emulated_tower.settle()
    with wordtower.Tower(emulated_tower.port) as tower:
        assert (tower.state.colours, tower.state.settled) == ((), True)
        before_s = time.monotonic()
        emulated_tower.build("BEAM")
        emulated_tower.press()
        found, *moving, locked = until_pressed(tower, previews=True)
        preview = next(state for state in moving if state.colours == BEAM)
        assert (preview.settled, locked.settled, preview.words) == (False, True, locked.words)
        assert found.time_s < before_s < preview.time_s < locked.time_s
        assert (tower.state.colours, tower.state.pressed) == (BEAM, False)

        emulated_tower.command("set 2 empty")
        emulated_tower.settle()
        emulated_tower.press()
        gap, pressed_on_the_gap = until_pressed(tower)
        assert (gap.settled, gap.slots[:3]) == (True, ("green", "empty", "green"))
        assert (pressed_on_the_gap.colours, pressed_on_the_gap.words) == (None, ())
        assert unread(tower, previews=True) == []


def test_letters_are_read_with_async_for_while_other_tasks_run():
    async def spell(emulator):
        async with wordtower.Tower(emulator.port) as tower:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(first_word(tower), 0.05)
            asyncio.get_running_loop().call_later(0.05, emulator.build, "ship")
            return await asyncio.wait_for(first_word(tower), 20)

    async def first_word(tower):
        async for state in tower:
            if state.letters:
                return state
        return None

    with wordtower.Emulator(slots=5, discs="letters") as emulator:
        state = asyncio.run(spell(emulator))
    assert state == wordtower.State((*"ship", "empty"), None, (), letters="ship")


def test_an_unplugged_emulator_never_settles(emulated_tower):
    emulated_tower.command("unplug")
    with pytest.raises(TimeoutError):
        emulated_tower.settle(timeout=0.5)


def plug_in(mocker, *ports):
    picos = [SimpleNamespace(device=port, vid=0x2E8A, pid=5) for port in ports]
    mocker.patch("serial.tools.list_ports.comports", return_value=picos)


def test_a_tower_that_is_found_can_be_opened(emulated_tower, mocker):
    plug_in(mocker)
    assert wordtower.find_towers() == []
    plug_in(mocker, emulated_tower.port)
    (port,) = wordtower.find_towers()
    with wordtower.Tower(port) as tower:
        assert tower.state.connected


@pytest.mark.long
def test_somebody_elses_pico_is_no_tower(emulated_tower, mocker):
    emulated_tower.command("stranger")
    plug_in(mocker, emulated_tower.port)
    assert wordtower.find_towers() == []


def test_unwanted_previews_never_crowd_out_a_press():
    backlog = Backlog()
    backlog.put("press", is_preview=False)
    for _ in range(2 * MOST_UNREAD):
        backlog.put("preview", is_preview=True)
    assert [backlog.take(previews=False) for _ in range(2)] == ["press", None]


def test_the_card_spells_and_solves_with_no_tower():
    card = wordtower.Card()
    assert "b" in card.letters["green"]
    assert "beams" in card.solve(BEAM, prefix=True)
    with pytest.raises(wordtower.WordtowerError, match="mauve"):
        card.solve(["mauve"])


@pytest.mark.parametrize(("line", "expected"), [("add red", 3), ("fill red", 0)])
def test_only_fill_takes_a_gap_at_the_top(emulated_tower, line, expected):
    for each in ("word cat", "set 1 empty", line):
        emulated_tower.command(each)
    emulated_tower.settle()
    with wordtower.Tower(emulated_tower.port) as tower:
        assert next(tower.states(timeout=20)).slots.index("red") == expected


def test_a_tower_opens_with_a_card_that_renames_its_colours(make_board, tmp_path):
    (card := tmp_path / "ours.toml").write_text(
        'format = 1\nname = "Ours"\n[discs]\nred = { name = "purple", display = "#7B3FA0" }\n'
        '[letters]\npurple = "ABCDEFGHIJKLM"\nyellow = "NOPQRSTUVWXYZ"\n'
    )
    with wordtower.Tower(make_board(slots="13..........").url, card=str(card)) as tower:
        assert next(tower.states(timeout=20)).colours == ("purple", "yellow")
