import contextlib
import json

import pytest

from tests.benchmarks.heap import LEVEL_BYTES, play
from tests.support.rig import Rig
from tests.support.runners import make_runner
from wordtower.emulator.micropython import process
from wordtower.firmware_files import firmware_module

pytestmark = pytest.mark.slow

FILES = firmware_module("tower.calibration").FILES
LEAK = b"""
from tower.link import Link
send, kept = Link.send, []
Link.send = lambda self, message: (kept.append(bytes(16)), send(self, message))
"""


def test_minutes_of_play_leave_the_free_heap_level():
    outcome = play(make_runner("micropython"), seconds=180, seed=1)
    assert outcome.presses_made > 5
    assert outcome.sound, outcome


def test_a_small_leak_would_be_noticed():
    outcome = play(make_runner("micropython"), seconds=30, extra_boot_py=LEAK)
    assert outcome.lost_bytes > LEVEL_BYTES


def enlarged(calibration):
    """With its samples repeated, until it is nearly as long as the protocol allows."""
    stored = json.loads(calibration)
    while len(text := json.dumps(stored, separators=(",", ":"))) < 7700:
        for rows in stored["samples"]:
            rows.append(rows[0])
    return text


@pytest.mark.parametrize("heap_kb", range(176, 208, 4))
def test_both_sets_load_with_room_to_spare_however_the_heap_is_laid_out(monkeypatch, heap_kb):
    monkeypatch.setattr(process, "_HEAP", f"{heap_kb}K")
    with contextlib.closing(Rig(discs="both", runner=make_runner("micropython"))) as tower:
        tower.settled()
        assert tower.greet().sets == ("colours", "letters")


def test_the_largest_calibrations_can_be_stored_again_and_again():
    with contextlib.closing(Rig(discs="both", runner=make_runner("rp2040"))) as tower:
        tower.settled()
        texts = {discs: enlarged(tower.files()[name]) for discs, name in FILES.items()}
        for discs in ("letters", "colours") * 2:
            assert tower.store(texts[discs], discs=discs) == ""
        assert tower.files()[FILES["letters"]].decode() == texts["letters"]
