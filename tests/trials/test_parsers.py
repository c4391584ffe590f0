"""The fuzzer's harness still fits the product. What it has found is beside each parser's tests."""

from random import Random

import pytest

from tests.support.live import make_quick
from tests.trials.fuzz import changed
from tests.trials.length import IS_LONG, how_many
from tests.trials.parsers import PARSERS, is_accepted


@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_accepts_its_seeds_and_survives_changes_to_them(name, tmp_path, mocker):
    make_quick(mocker)
    parser, random = PARSERS[name](tmp_path), Random(1)
    seeds = parser.seeds()
    assert all(is_accepted(parser, seed) for seed in (seeds if IS_LONG else seeds[-2:]))
    for _ in range(how_many(quick=3, long=100)):
        is_accepted(parser, changed(random.choice(seeds), seeds, random, bytes.title))
