import random

import pytest

from tests.benchmarks.weak_spellers import trial
from wordtower.locales import languages, sentence
from wordtower.phonics import comparing
from wordtower.phonics.patterns import RULES, catalogue_key, patterns, patterns_in
from wordtower.phonics.splitting import split
from wordtower.phonics.weaknesses import weaknesses
from wordtower.words.dictionary import load_dictionary

ENGLISH = """night nigt igh; night nite igh; cake cak a_e; cake caik a_e; duck duk ck; thin fin th
hopping hoping doubling; hoping hopping doubling; hoping hopeing drop e; lovely lovly drop e
happiness happyness y to i; cried cryed y to i; babies babys y to i; played plaied y to i
knife nife silent letter,kn; hour our homophone; their there homophone; don't dont apostrophe
don’t do'nt apostrophe; Monday monday capital; station stashun -tion; jumped jumpt -ed
careful carefull -ful; disappear dissappear dis-; table tabel -le; believe beleive ie
bell bel doubling,ll; London lundon capital,o"""
GERMAN = """Schule Sule sch; Jacke Jake ck; Wiese Wise ie; Sonne Sone doubling; Hund Hunt d
Zahn Zan silent letter,ah; Bäume Beume äu; Stein Schtein st; Haus haus capital; Vogel Fogel v
dass das homophone; Katze Kaze tz; Fuß Fus ß; lustig lustich -ig; verlieren ferlieren ver-"""
CASES = [
    (language, *case.split(maxsplit=2))
    for language, cases in (("en", ENGLISH), ("de", GERMAN))
    for case in cases.replace("\n", ";").split(";")
]


@pytest.mark.parametrize(("language", "word", "attempt", "names"), CASES)
def test_a_misspelling_is_traced_to_its_pattern(language, word, attempt, names):
    assert patterns(word, attempt, language) == names.split(",")


@pytest.mark.parametrize("attempt", ["garden", "gadren", "gardxen", "zzqqxx", "", "g" * 5000])
def test_a_slip_has_no_pattern(attempt):
    assert patterns("garden", attempt) == []


def test_a_word_names_its_chances():
    assert {"kn", "igh", "silent letter", "homophone"} <= set(patterns_in("knight"))
    assert {"un-", "y to i", "-ness", "doubling"} <= set(patterns_in("unhappiness"))
    assert patterns_in("cat") == ["c", "a", "t"]


@pytest.mark.parametrize("language", languages())
def test_every_pattern_has_its_own_name_and_hint(language):
    every = [*RULES, "igh", "a_e", "-ed", "un-", "no change"]
    for part in ("name", "hint"):
        said = {sentence(f"{catalogue_key(it)}.{part}", language, letters=it) for it in every}
        assert len(said) == len(every)


def test_three_weeks_find_a_simulated_classs_weaknesses():
    found, false, given = trial(random.Random(2024))
    assert found >= 0.9 * given
    assert false <= 0.1 * (found + false)


def test_a_weakness_has_evidence_from_more_than_one_word():
    wrote = [("knee", "nee"), ("knock", "nock"), ("knife", "nife")]
    tries = [(1, *pair, "en") for pair in wrote] + [(2, "knee", "nee", "en")] * 5
    [weakness] = weaknesses(tries)
    assert (weakness.pupil, weakness.pattern) == (1, "silent letter")
    assert weakness.evidence == tuple(wrote)


def test_the_quick_way_to_share_out_a_misspelling_agrees_with_the_thorough_one():
    chance, quick = random.Random(1), 0
    for word in chance.sample(sorted(load_dictionary("en").everyday), 200):
        at, pieces = chance.randrange(len(word)), comparing.pieces_of(split(word))
        written = word[:at] + chance.choice(["", "ee", "gh", *"aeist"]) + word[at + 1 :]
        if shares := comparing._with_one_wrong(pieces, written, "en"):
            quick += 1
            assert shares == comparing._best_shares(pieces, written, "en"), (word, written)
    assert quick > 100
