"""Measures Wordtower against its speed targets. Exits 1 if one is missed or cannot be measured."""

import argparse
import compileall
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path

import wordtower
from tests.benchmarks.figures import CannotMeasure

USUAL = ("scan", "disc", "latency", "memory", "start", "views", "reports", "imports", "verdict")
OTHERS = ("heartbeat", "recovery", "bots", "storage", "flood", "marking", "light", "letter_discs")
OTHERS += ("site", "browser_kills")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"by default {', '.join(USUAL)}; also {', '.join(OTHERS)}",
    )
    parser.add_argument("--minutes", type=float, default=1, help="of the memory run; 30 in full")
    parser.add_argument("--lesson-minutes", type=float, default=1, help="of each verdict run")
    parser.add_argument("--misspellings", type=Path, metavar="PATH", help="for marking")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in USUAL + OTHERS]:
        parser.error(f"There is no benchmark {unknown[0]}. Choose: {', '.join(USUAL + OTHERS)}.")
    compileall.compile_dir(Path(wordtower.__file__).parent, quiet=1)  # as installing it does
    given = {
        "memory": [options.minutes],
        "verdict": [options.lesson_minutes],
        "marking": [options.misspellings],
    }
    failures, began_s = 0, time.monotonic()
    for name in options.names or USUAL:
        benchmark = import_module(f"tests.benchmarks.{name}")
        print(f"{name}: {benchmark.__doc__.splitlines()[0]}", flush=True)
        try:
            for figure in benchmark.measure(*given.get(name, [])):
                print(figure, flush=True)
                failures += figure.missed
        except CannotMeasure as cause:
            print(f"  NOT MEASURED: {cause}", flush=True)
            failures += 1
        except Exception:  # one broken benchmark must not cost the others' figures
            traceback.print_exc()
            failures += 1
    outcome = f"{failures} missed or not measured" if failures else "Every target is met"
    print(f"{outcome}. That took {(time.monotonic() - began_s) / 60:.1f} minutes.")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
