"""The three ways to run the firmware. Asking for one that is not installed skips the test."""

import os
from pathlib import Path

import pytest

from wordtower.emulator.cpython_runner import run_on_cpython
from wordtower.emulator.micropython.runner import MicroPythonRunner
from wordtower.errors import WordtowerError

_REAL = ("micropython", "rp2040")
RUNNERS = ("cpython", *_REAL)


def case(runner, *more):
    """A test's parameters, which make it a slow test on a real MicroPython."""
    return pytest.param(runner, *more, marks=[pytest.mark.slow] if runner in _REAL else [])


REAL_RUNNERS = [case(runner) for runner in _REAL]


def make_runner(name, **options):
    if name == "cpython":
        return run_on_cpython
    if name == "rp2040":
        return rp2040_runner(rp2040_image(), **options)
    try:
        return MicroPythonRunner(**options)
    except WordtowerError:
        pytest.skip("needs MicroPython's unix port on PATH: see docs/programmers/emulator.md")


def rp2040_image():
    path = os.environ.get("WORDTOWER_RP2040_UF2")
    if not path:
        pytest.skip("needs a Pico's UF2 in WORDTOWER_RP2040_UF2: see docs/programmers/emulator.md")
    return Path(path).read_bytes()


def rp2040_runner(image, **options):
    pytest.importorskip("rp2040py", reason="needs rp2040py, from the test extra")
    from tests.support.rp2040.runner import Rp2040Runner

    return Rp2040Runner(image, **options)
