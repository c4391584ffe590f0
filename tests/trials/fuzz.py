"""Fuzzes one of our parsers, guided by coverage. atheris runs on Linux and macOS:

    .venv/bin/python -m pip install atheris
    .venv/bin/python -m tests.trials.fuzz links --minutes 10

One input is kept for each place that fails, and so is any that hangs or takes too much memory.
Once mended, each belongs in its parser's tests. A later run goes on from this one's corpus.
"""

import argparse
import gc
import json
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from types import FunctionType, SimpleNamespace
from unittest import mock

from tests.support.live import make_quick
from tests.trials import spoiling
from tests.trials.parsers import PARSERS, is_accepted

_ROOT = Path(__file__).parents[2]
_OURS = (str(_ROOT / "host"), str(_ROOT / "firmware"))
_LIMITS = ["-timeout=10", "-rss_limit_mb=1024", "-max_len=16384", "-mutate_depth=2"]
_ODD = (*spoiling.ODD_TEXTS, *spoiling.ODD_NUMBERS, None, True, 0.5, 1e308, [], {})
_ODD += ("0001-01-01", "9999-12-31", "'", "-", "\u00ad", "\u0301", "ǅ", "ﬁ", "ŉ", "e" * 60)


def changed(data, seeds, random, change_bytes):
    """Changed bytes are seldom JSON, so most changes are made to one value of one line."""
    lines = data.split(b"\n")
    at = random.randrange(len(lines))
    donor = random.choice(random.choice(seeds).split(b"\n"))
    match random.randrange(10):
        case 0:
            lines[at : at + random.randrange(3)] = [donor] * random.choice([0, 1, 1, 5])
        case 1 | 2:
            lines[at] = change_bytes(lines[at])
        case _ if len(places := _places_in(whole := _parsed(lines[at]))) > 1:
            holder, key = random.choice(places)
            _change(holder, key, _places_in(_parsed(donor)) or places, random, change_bytes)
            lines[at] = json.dumps(whole, separators=(",", ":")).encode()
        case 3 | 4:
            cut, odd = random.randint(0, len(lines[at])), str(random.choice(_ODD))
            lines[at] = lines[at][:cut] + odd.encode(errors="ignore") + lines[at][cut:]
        case _:
            return change_bytes(data)
    return b"\n".join(lines)


def _parsed(line):
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _places_in(whole):
    places, waiting = [], [whole]
    while waiting:
        if isinstance(holder := waiting.pop(), dict | list):
            keys = holder if isinstance(holder, dict) else range(len(holder))
            places += [(holder, key) for key in keys]
            waiting += [holder[key] for key in keys]
    return places


def _change(holder, key, donors, random, change_bytes):
    value = holder[key]
    match random.randrange(8), value:
        case 0, _:
            del holder[key]
        case 1 | 2, _:
            other, its_key = random.choice([each for each in donors if each[1] == key] or donors)
            holder[key] = json.loads(json.dumps(other[its_key]))
        case 3 | 4 | 5, str():
            holder[key] = change_bytes(value.encode(errors="ignore")).decode(errors="ignore")
        case 3 | 4 | 5, int() | float():
            holder[key] = random.choice([value + 1, value - 1, value * 2, -value, 1, 2, 3])
        case 3 | 4 | 5, list():
            holder[key] = value * random.choice([2, 13])
        case 6, str():
            holder[key] = value[: random.randint(0, len(value))] + str(random.choice(_ODD))
        case _:
            holder[key] = random.choice(_ODD)


class Run:
    def __init__(self, parser, folder, minutes):
        self._parser, self._folder = parser, folder
        self._ends_s, self._began_cpu_s = time.monotonic() + 60 * minutes, time.process_time()
        self._counts, self._finds = Counter(), Counter()

    def feed(self, data):
        try:
            self._counts[is_accepted(self._parser, data)] += 1
        except Exception as error:
            self._keep(data, error)
        if time.monotonic() > self._ends_s:
            self._finish()

    def _keep(self, data, error):
        frames = traceback.extract_tb((error.__cause__ or error).__traceback__)
        last = ([each for each in frames if each.filename.startswith(_OURS)] or frames)[-1]
        name = f"find-{Path(last.filename).stem}-{last.lineno}-{type(error).__name__}"
        self._finds[name] += 1
        if self._finds[name] == 1:
            (self._folder / name).write_bytes(data)
            traceback.print_exception(error, limit=-6)

    def _finish(self):
        inputs = self._counts.total() + self._finds.total()
        print(
            f"{inputs:,} inputs in {time.process_time() - self._began_cpu_s:.0f} s of a core, "
            f"{self._counts[True]:,} accepted and used, {len(self._finds)} finds in {self._folder}",
            *self._finds,
            sep="\n",
            flush=True,
        )
        os._exit(bool(self._finds))  # libFuzzer never returns


def main():
    import atheris

    options = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    options.add_argument("parser", choices=PARSERS)
    options.add_argument("--minutes", type=float, default=10)
    options.add_argument(
        "--folder", type=Path, default=Path(tempfile.gettempdir(), "wordtower-fuzz")
    )
    asked = options.parse_args()
    folder = asked.folder / asked.parser
    (corpus := folder / "corpus").mkdir(parents=True, exist_ok=True)
    os.environ["WORDTOWER_HOME"] = str(folder / "home")

    def patch(*what, **how):
        mock.patch.object(*what, **how).start()

    make_quick(SimpleNamespace(patch=SimpleNamespace(object=patch)))
    parser = PARSERS[asked.parser](Path(tempfile.mkdtemp(prefix="stores-", dir=folder)))
    seeds = parser.seeds()
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
        is_accepted(parser, seed)  # this loads whatever is imported late
    for each in gc.get_objects():
        if type(each) is FunctionType and parser.is_watched(each.__code__.co_filename):
            atheris.instrument_func(each)

    def mutate(data, most_bytes, seed):
        def change_bytes(part):
            return atheris.Mutate(part, len(part) + 16)

        return changed(data, seeds, Random(seed), change_bytes)[:most_bytes]

    arguments = [sys.argv[0], str(corpus), f"-artifact_prefix={folder}/", *_LIMITS]
    atheris.Setup(arguments, Run(parser, folder, asked.minutes).feed, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
