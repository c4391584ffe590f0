"""A maker's game at the live core's table, with its code in a real process."""

import json

import pytest

from tests.support.games import refused
from tests.support.table import Family
from wordtower.runtime import own_games
from wordtower.runtime.own_games import offering

REDS, BLUES = ["red"] * 4, ["blue"] * 4

SECRETS = """
    class Secrets(wordtower.Game):
        disc_count = range(2, 5)
        seen = []  # shared by every game, as a beginner might leave it

        def lock_in(self, player, discs):
            self.seen.append(discs)
            if discs[0] == "pink":
                raise wordtower.IllegalMove("No pink!")
            self.next_turn()

        def view(self, player):
            towers = {"First": self.seen[0]} if self.seen and player == self.players[0] else {}
            return wordtower.View(str(len(self.seen)), towers=towers, secret=not self.seen)
"""

FAULTY = """
    import os, sys

    class Faulty(wordtower.Game):
        def start(self):
            self.count = 1 // (len(self.players) != 3)

        def click(self, player, button):
            self.count += 1
            exec(button)

        def view(self, player):
            return wordtower.View(str(self.count), buttons=%r)
"""
FAULTS = {
    "1 / 0": "ZeroDivisionError",
    "sys.exit()": "SystemExit",
    "input()": "EOFError",
    "os._exit(1)": "ended without a word",
    "self.turn = 'Zed'": "self.turn cannot be 'Zed'",
    "self.winners = player": "self.winners cannot be 'Ada'",
    "self.scores[player] = 0.5": "self.scores cannot be",
    "self.view = lambda player: None": "view() returned None",
    "wordtower.View(history=['red'])": "history cannot be ['red']",
    "self.view = lambda player: wordtower.View(towers={'': ['mauve']})": "'mauve'",
}
_QUICK_FAULTS = ("1 / 0", "os._exit(1)")  # each costs a new process


@pytest.fixture
def family(room):
    return Family(room)


def scene(family, seat=None):
    return family.view(seat)["own"]["scene"]


def guesses(family):
    return [discs for discs, _ in scene(family)["history"]]


def past(family):
    return json.loads(json.dumps(family.host.send("past_games")))["games"]


def test_mastermind_is_played_by_tower_phone_and_undo(family, offer, mastermind):
    offer(mastermind)
    assert family.host.view["games"]["own-Mastermind"]["own"]["title"] == "Mastermind"
    family.start("own-Mastermind", towers=1).stack_discs(REDS[:3]).press()
    assert family.notice == "disc_count"
    family.stack_discs(REDS).press().press()
    assert family.view()["notice"]["details"]["message"].startswith("That has been tried")
    assert family.phone("Ada").refusal("build", player="Ada", discs=BLUES) == "not_now"
    assert family.phone("Ada").refusal("build", player="Ben", discs=BLUES) == "not_your_seat"
    family.phone("Ben").send("build", player="Ben", discs=BLUES)
    before = scene(family)
    assert guesses(family) == [REDS, BLUES]
    assert guesses(family.send("undo")) == [REDS]
    assert scene(family.stack_discs(BLUES).press()) == before
    assert (
        family.host.refusal("move", player="Ada", do="click", fields={"button": "?"}) == "not_now"
    )
    assert family.host.refusal("game_record", game=1) == "record_holds_secrets"

    family.move("Ada", "click", button="Give up")
    ((_, code),) = scene(family)["towers"]
    assert (family.stage, family.view()["winners"]) == ("over", [])
    assert (past(family)[0]["outcome"], past(family)[0]["winners"]) == ("won", [])
    family.send("undo").send("build", "Ada", discs=code)
    assert (family.view()["winners"], family.scores) == (["Ada"], [8, 0])


def test_secrets_stay_with_their_seat_and_a_refused_move_leaves_no_trace(family, offer, write):
    offer(write(SECRETS))
    family.start("own-Secrets", towers=1).stack_discs(["pink", "red"]).press()
    assert family.live() == ("secret", "secret")
    assert family.host.refusal("build", player="Ada", discs=["red"]) == "own_disc_range"
    family.stack_discs(["red", "blue"]).press()
    assert (scene(family)["message"], family.live()) == ("1", ("secret", "secret"))
    assert scene(family, "Ada")["towers"] == [["First", ["red", "blue"]]]
    assert scene(family, "Ben")["towers"] == scene(family)["towers"] == []
    assert family.press().notice == "empty_first"
    assert family.stack("").stack_discs(REDS).live() == tuple(REDS)


@pytest.mark.parametrize(
    "line",
    [pytest.param(it, marks=() if it in _QUICK_FAULTS else pytest.mark.long) for it in FAULTS],
)
def test_a_fault_is_shown_and_its_move_is_not_made(family, offer, write, line):
    offer(write(FAULTY % [line, "pass"]))
    family.start("own-Faulty").move("Ada", "click", button=line)
    assert FAULTS[line] in family.view()["own"]["fault"]["details"]["traceback"]
    assert family.view("Ada")["own"]["fault"]["details"]["traceback"] == ""
    family.move("Ada", "click", button="pass")
    assert (scene(family)["message"], family.view()["own"]["fault"]) == ("2", None)


@pytest.mark.slow
def test_an_endless_loop_is_ended_and_pointed_at(family, offer, write, mocker):
    mocker.patch.object(own_games, "PATIENCE_S", 2)
    offer(write(FAULTY % ["while True: pass"]))
    family.start("own-Faulty").move("Ada", "click", button="while True: pass")
    traceback = family.view()["own"]["fault"]["details"]["traceback"]
    assert "exec(button)" in traceback
    assert "a loop that never ends" in traceback


def test_a_faulty_start_shows_only_its_authors_lines_and_is_mended_without_a_restart(
    family, offer, write, caplog
):
    offer(file := write(FAULTY % []))
    family.start("own-Faulty", players=3)
    traceback = family.host.view["own_trouble"]["details"]["traceback"]
    assert (traceback.count('File "'), past(family)) == (1, [])
    assert f'"{file}", line 7, in start' in traceback
    assert traceback in caplog.text
    write((FAULTY % []).replace("!= 3", "> 0"))
    assert family.start("own-Faulty", players=3).stage == "play"
    assert family.host.view["own_trouble"] is None


def test_a_game_whose_file_is_gone_or_changed_is_kept_and_carries_on_later(family, write, cli):
    with offering([file := write(SECRETS)]):
        family.start("own-Secrets").send("build", "Ada", discs=REDS)
        write(SECRETS.replace('"pink"', '"red"'))
        assert family.host.refusal("build", player="Ben", discs=BLUES) == "own_changed"
        assert family.restart().host.view["own_trouble"]["code"] == "own_changed"
    assert family.restart().host.view["own_trouble"]["code"] == "own_missing"
    assert (family.view(), [game["game"] for game in past(family)]) == (None, ["own-Secrets"])
    record = family.host.transfer("game_record", game=1).content.decode()
    assert json.loads(record.splitlines()[1])["tower"] == REDS
    assert cli("games", "--export", 1).stdout == record
    write(SECRETS)
    with offering([file]):
        assert scene(family.restart())["message"] == "1"
    assert family.restart().start("duel").stage == "build"


def test_a_turn_of_buttons_takes_no_tower(family, write, offer):
    offer(
        write("""
        class Bet(wordtower.Game):
            def click(self, player, button):
                self.scores[player] += 1

            def lock_in(self, player, discs):
                self.winners = [player]

            def view(self, player):
                return wordtower.View(buttons=["Bet"], building=any(self.scores.values()))
        """)
    )
    refused("not_now", family.start("own-Bet").send, "build", "Ada", discs=REDS)
    family.send("move", "Ada", do="click", fields={"button": "Bet"})
    assert family.send("build", "Ada", discs=REDS).view()["winners"] == ["Ada"]


def test_a_traceback_goes_once_the_mended_code_refuses_a_move(family, write, offer):
    source = "class Late(wordtower.Game):\n    def lock_in(self, player, discs):\n        "
    offer(write(source + "1 / 0"))
    assert family.start("own-Late").send("build", "Ada", discs=REDS).view()["own"]["fault"]
    write(source + "raise wordtower.IllegalMove('No!')")
    view = family.send("build", "Ada", discs=REDS).view()
    assert (view["own"]["fault"], view["notice"]["details"]) == (None, {"message": "No!"})
