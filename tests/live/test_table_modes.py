"""Each game, played to its end with no tower, with one, and with one each."""

from dataclasses import replace

import pytest

from tests.support.games import BEAM, CARD, refused
from tests.support.live import DICTIONARY, FAMILIAR
from tests.support.table import WORDS

PAPER = {name: WORDS[name] for name in ("Ada", "Ben", "Cy", "Di")}


@pytest.mark.parametrize("towers", [0, 1, 3])
def test_basic_is_played_to_its_end(play, towers):
    family = play("basic", 3, towers, target=2).reveal().guess("Cy", "team")
    family.reveal().wait(60).say("Ben", "fish")
    family.reveal().wait(60).send("give_up", "Cy")
    family.reveal().guess("Ben", "beam")
    assert (family.stage, family.scores, family.view()["winners"]) == ("over", [0, 2, 1], ["Ben"])


@pytest.mark.parametrize("towers", [0, 1, 2])
def test_duel_is_played_to_its_end(play, towers):
    family = play("duel", 2, towers, target=3).reveal()
    family.guess("Ada", "fish").guess("Ben", "beam")
    assert family.reveal().wait(60).scores == [1, 0]
    family.reveal().wait(59).guess("Ada", "fish").wait(29.999)
    assert (family.stage, family.scores) == ("guess", [2, 0])
    assert (family.wait(0.001).stage, family.scores) == ("over", [3, 0])


@pytest.mark.parametrize("towers", [0, 1, 2, 3])
def test_race_is_played_to_its_end(play, towers):
    family = play("race", 3, towers, turns=2)
    for first, second in (("Cy", "Ada"), ("Ada", "Ben")):
        family.reveal().hand_in(first, PAPER).hand_in(second, PAPER)
    assert (family.stage, family.scores) == ("over", [7, 3, 4])


@pytest.mark.parametrize("towers", [0, 1, 2])
def test_bluff_is_played_to_its_end(play, towers):
    family = play("bluff", 2, towers, turns=2).build("Ada", "b").build("Ben", "be")
    family.send("challenge", "Ada").say("Ben", "beam")
    family.build("Ada", "z").send("challenge", "Ben").send("give_up", "Ada")
    assert (family.stage, family.scores, family.view()["winners"]) == ("over", [2, 0], ["Ben"])


@pytest.mark.parametrize(("level", "word"), [("medium", "house"), ("hard", "garden")])
def test_solo_deals_a_tower_with_a_familiar_word(play, level, word):
    family = play("solo", 1, turns=1, options={"level": level})
    assert family.stage == "deal"
    refused("not_now", family.build, "Ada", "beam")
    family.send("deal", "Ada").wait(3)
    assert (family.stage, family.shown()) == ("solve", {"Ada": CARD.encode(word)})
    assert (family.say("Ada", word).stage, family.scores) == ("over", [1])


@pytest.mark.parametrize("way", ["blind", "reorder"])
def test_without_a_tower_the_host_shakes_solos_discs_until_they_hide_a_word(play, way):
    family = play("solo", 1, options={"way": way}, turns=10)
    for _ in range(10):
        [shown] = family.send("deal", "Ada").wait(3).view()["shown"]
        assert (len(shown["discs"]), shown["no_word"]) == (4, False)
        family.send("give_up", "Ada")


def test_a_blind_tower_with_no_word_costs_no_round(play):
    family = play("solo", 1, 1, options={"way": "blind"}, turns=1).build("Ada", "zzzzz")
    assert (family.view()["players"][0]["doubt"], family.view()["is_blind"]) == ("no_word", True)
    family.send("insist", "Ada", insist=False).build("Ada", "beam").wait(3).say("Ada", "beam")
    assert (family.stage, family.scores) == ("over", [1])


def test_blind_solo_says_at_once_that_no_word_fits_and_a_pass_shows_the_answers(play):
    family = play("solo", 1, 1, options={"way": "blind"})
    assert family.build("Ada", "tea").notice == "too_few_discs"
    family.build("Ada", "zzzzz").send("insist", "Ada", insist=True)
    assert family.wait(3).view()["shown"][0]["no_word"]
    family.send("give_up", "Ada").build("Ada", "beam").wait(3)
    assert not family.view()["shown"][0]["no_word"]
    last = family.send("give_up", "Ada").view()["last_round"]
    assert (last["towers"][0]["answers"], family.scores) == (["beam", "team"], [0])


def test_solos_discs_may_be_reordered_only_in_that_way(play):
    def solo(way):
        family = play("solo", 1, 1, options={"way": way}).build("Ada", "hsif")
        return (family.send("insist", "Ada", insist=True) if way == "blind" else family).wait(3)

    assert solo("blind").say("Ada", "fish").scores == [0]
    assert solo("reorder").say("Ada", "lamp").notice == "other_discs"
    assert solo("reorder").say("Ada", "fish").scores == [1]


def test_round_one_laptop_a_key_takes_a_place_and_the_words_come_later(play):
    family = play("race", 3).reveal().wait(5).send("take_place", "Cy")
    refused("not_now", family.send, "take_place", "Cy")
    refused("not_now", family.send, "enter_paper", "Cy", words=PAPER)
    family.wait(2).send("take_place", "Ada").wait(100)
    assert (family.stage, family.view()["papers"]) == ("enter_papers", ["Cy", "Ada"])
    refused("not_now", family.hand_in, "Ben", PAPER)
    refused("not_now", family.send, "enter_paper", "Ada", words=PAPER)
    assert family.send("enter_paper", "Cy", words={"Ada": "beam"}).scores == [0, 0, 0]
    awards = family.send("enter_paper", "Ada", words=PAPER).view()["last_round"]["awards"]
    assert [(each["points"], each["took_ms"]) for each in awards[:2]] == [(0, 5000), (4, 7000)]


def test_phones_and_bots_queue_behind_a_paper_at_the_laptop(play):
    family = play("race", 4, bots=["Di"]).reveal()
    answers = {CARD.encode(word): word for word in FAMILIAR}
    paper = {builder: answers[discs] for builder, discs in family.shown().items()}
    family.send("take_place", "Cy").hand_in("Ada", paper)
    family.wait_until(lambda: family.stage == "enter_papers")
    assert family.view()["papers"] == ["Cy", "Ada", "Di"]
    assert family.send("enter_paper", "Cy", words=paper).scores[:3] == [3, 0, 4]


def test_undo_takes_back_a_place_in_the_queue(play):
    family = play("race", 3).reveal().send("take_place", "Cy")
    family.send("take_place", "Ada").send("undo")
    assert (family.stage, family.view()["papers"]) == ("write", ["Cy"])


def test_in_bluff_a_person_stacks_the_bots_disc_before_their_own(play):
    family = play("bluff", 2, 1, bots=["Ada"])
    refused("not_now", family.send, "challenge", "Ada")
    (disc,) = family.wait_until(family.shown).shown()[""]
    letter = CARD.letters[disc][0]
    assert family.stack(letter).press().notice == "one_disc"
    assert family.stack(letter + "b").press().shown() == {"": (disc, BEAM[0])}


@pytest.mark.parametrize(
    ("game", "players"), [("basic", 2), ("duel", 2), ("solo", 1), ("race", 3), ("bluff", 2)]
)
def test_bots_finish_a_game_by_themselves(play, game, players):
    family = play(game, players, bots=list(WORDS)[:players], target=1, turns=1)
    assert family.wait_until(lambda: family.stage == "over").table.game.winners


def test_past_games_knows_how_many_towers_solo_had(play):
    family = play("solo", 1, turns=1).send("deal", "Ada").wait(3).send("give_up", "Ada")
    [past] = family.host.send("past_games")["games"]
    assert (past["outcome"], past["scores"], past["turns"]) == ("solved", [("Ada", 0)], 1)


def test_the_age_in_settings_decides_what_is_dealt_and_hinted(play, mocker):
    bands = {6: frozenset(["fish"]), 12: DICTIONARY.familiar - {"fish"}}
    mocker.patch("wordtower.live.family.load_dictionary").return_value = replace(
        DICTIONARY, bands=bands
    )
    family = play("duel").send("quit").send("choose", age=6)
    family.start("solo", 1, options={"level": "hard"}).send("deal", "Ada").wait(3)
    for _ in range(3):
        family.send("hint")
    assert family.view()["shown"][0]["hint"] == "fis_"
