"""Stored games must replay alike in every release, so the figures here may never be updated."""

import json
import re
from hashlib import sha256
from pathlib import Path

from tests.support.ogels import opening
from wordtower.games.ogels.deck import KINDS, ORDERS, SPECIALS
from wordtower.locales import sentences

STORED = Path(__file__).with_name("stored_game.jsonl")
MANUAL = Path(__file__).parents[3] / "docs" / "programmers" / "formats.md"


def test_a_stored_game_replays_to_the_same_end(cli):
    result = json.loads(cli("replay", STORED).stdout)
    assert result == {
        "scores": {"Ada": 34, "Ben": 9, "Cy": 50, "Di": 38, "Ed": 17},
        "over": True,
        "winners": ["Cy"],
        "refused": [],
    }


def test_the_deck_and_the_deal_are_those_that_games_were_stored_with():
    game = opening(5, seed=2026)
    cards = [[o.number, o.kind, o.blocks, o.pattern, o.colours, o.amount] for o in ORDERS]
    hidden = [game.secrets.bag, sorted(game.secrets.closed.items())]
    dealt = json.dumps([cards, hidden, [order.number for order in game.secrets.deck]])
    assert sha256(dealt.encode()).hexdigest()[:16] == "dee8111f662c64f4"


def test_the_manuals_record_gives_the_result_beside_it(cli, tmp_path):
    record, result = re.findall(r"```jsonl?\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
    (tmp_path / "game.jsonl").write_text(record)
    assert json.loads(cli("replay", tmp_path / "game.jsonl").stdout) == json.loads(result)


def test_the_deck_has_every_kind_and_every_card_has_its_line():
    assert {order.kind for order in ORDERS} == set(KINDS)
    lines = {f"plan_{o.pattern}" if o.pattern else f"order_{o.kind}" for o in ORDERS}
    lines |= {f"built_{kind}" for kind in KINDS} | {f"{special}_line" for special in SPECIALS}
    assert {f"ogels.{line}" for line in lines} - sentences("en").keys() == set()
