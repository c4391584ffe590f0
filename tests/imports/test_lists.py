import pytest

from wordtower.imports.lists import read_lists


def words(text, name=""):
    found = read_lists(text.encode() if isinstance(text, str) else text, name)
    return [word.text for each in found.lists for word in each.words]


def lists(text, name=""):
    found = read_lists(text.encode(), name).lists
    return {each.name: " ".join(word.text for word in each.words) for each in found}


@pytest.mark.parametrize("name", ["", "list.txt", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "cat\nhat\nmat\nsat",
        "\n\n cat \n\nhat\n\n\nmat\nsat\n",
        "cat, hat, mat, sat",
        "cat,hat,mat,sat,\n",
        "cat; hat; mat; sat.",
        "cat, hat, mat and sat",
        "cat,\nhat,\nmat,\nsat",
        "cat hat mat sat",
        "cat\that\tmat\tsat",
        '"cat", "hat", "mat", "sat"',
        "1. cat\n2) hat\n(3) mat\n4.sat",
        "1 cat\n2 hat\n3 mat\n4 sat",
        "1.\tcat\n2.\that\n3.\tmat\n4.\tsat",
        "1,cat\n2,hat\n3,mat\n4,sat",
        "1. cat 2. hat 3. mat 4. sat",
        "1. cat      3. mat\n2. hat      4. sat",
        "1. cat\t2. hat\n3. mat\t4. sat",
        "• cat\n- **hat**\n* [ ] mat\n\uf0b7\tsat",
        "a) cat\nb) hat\nc) mat\nd) sat",
        "Word\ncat\nhat\nmat\nsat",
        "Spellings\n-----\ncat\nhat\nmat\nsat",
        "Animals and Things\ncat\nhat\nmat\nsat",
        "Rhymes\n\ncat\nhat\nmat\nsat",
        "Name: ______  Date: ______\nPlease learn these by Friday.\ncat\nhat\nmat\nsat",
        "Dear parents, here are this week's words.\ncat, hat, mat, sat\nThank you for helping!",
        "Unit 1, Lesson 11\nTest Date - Tuesday, September 2\ncat, hat, mat\nTricky word: sat",
        "Week of May 4:\nSpelling Words (short a, final t): cat, hat, mat\nChallenge Words: sat",
        "---\ntitle: Short a\n---\n```\ncat\nhat\nmat\nsat\n```",
        "# Short a\nThe sound, its spelling, and more practice\n1. cat\n2. hat\n3. mat\n4. sat",
        "# Words\n1. cat\n2. hat\n3. mat\n4. sat\n## Tips\n- Keep it short\n- Praise each good try",
        "cat - a pet\nhat - worn on the head\nmat: a small rug\nsat = did sit",
        "cat (noun)\nhat*\nmat [mat]\nsat 12",
        "cat,a small furry pet\nhat,worn on the head\nmat,a small rug\nsat,did sit down there",
        "cat,easy\nhat,easy\nmat,hard\nsat,hard",
        "cat,Katze\nhat,Mütze\nmat,Matte\nsat,saß",
        "English;German\ncat;Katze\nhat;Mütze\nmat;Matte\nsat;saß",
        "id,word,definition\n1,cat,pet\n2,hat,cap\n3,mat,rug\n4,sat,rested",
        "word,misspelling\ncat,kat\nhat,hatt\nmat,matt\nsat,sut",
        "sep=;\nOur list;\n;\nNo.;WORD\n1;cat\n2;hat\n;\n3;mat\n4;sat",
        "Look,Say,Cover,Write\ncat,,,\nhat,,,\nmat,,,\nsat,,,",
        "Spellings,1st try,2nd try\ncat,,\nhat,,\nmat,,\nsat,,",
        "| # | Word |\n|---|:--|\n| 1 | **cat** |\n| 2 | hat |\n| 3 | mat |\n| 4 | sat |",
        'week,words\n1,"cat, hat"\n2,"mat, sat"',
        "Word,,Remarks\ncat,mat,done\nhat,sat,done",
        "1. cat •\n2. hat\n3. mat, maat\n4. sat&nbsp;",
        "## Week 1\nSight words, short a\n1. cat\n2. hat\n3. mat\n4. sat",
        "Monday 4th March\ncat\nhat\nmat\nsat\nTest on Friday",
        "1. cat\n2. hat\nChallenge\n3. mat\n4. sat",
        "cat (n.) a pet\nhat (noun) a cap\nmat n. a rug\nsat 坐",
        "cat|A pet|My cat purrs.\nhat|A cap|My hat fits.\nmat|A rug|\nsat|Rested|",
        "Oak School,\nPrinted 2026-01-05,\ncat,Katze\nhat,Mütze\nmat,Matte\nsat,saß",
        '"cat\nhat\nmat\nsat',
    ],
)
def test_a_list_reads_the_same_however_it_is_laid_out(text, name):
    assert words(text, name) == ["cat", "hat", "mat", "sat"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_encodings_line_ends_and_separators_change_nothing(encoding, end, separator):
    text = "Set,Word\n1,café\n1,don’t\n2,Maße\n".replace(",", separator).replace("\n", end)
    assert words(text.encode(encoding), "list.csv") == ["café", "don't", "Maße"]


@pytest.mark.parametrize(
    "entries",
    [
        ["February", "o'clock", "co-operate", "naïve", "ice cream", "Gruffalo", "Mr.", "girls'"],
        ["word", "work", "world", "worm"],
        ["week", "year", "list", "name", "date", "sentence", "spelling", "words", "group"],
        ["in the house", "to the farm", "at home", "a big horse"],
        ["ice cream", "post office"],
        ["Monday", "Tuesday", "Wednesday", "Thursday"],
        ["a", "I", "x-ray", "T-shirt", "1st", "a.m."],
        ["der Hund", "die Katze", "das Haus", "Maße", "Masse"],
    ],
)
@pytest.mark.parametrize("separator", ["\n", ", "])
def test_entries_are_kept_as_written(entries, separator):
    assert words(separator.join(entries)) == entries


def test_shorthand_is_written_out():
    text = "actual(ly)\neight/eighth\nequip (\u2013ped, \u2013ment)\ncriticise (critic + ise)\n"
    text += "hope + ing = hoping\ngrey OR gray\nActual"
    assert " ".join(words(text)) == (
        "actual actually eight eighth equip equipped equipment criticise hoping grey"
    )


@pytest.mark.parametrize("name", ["", "list.csv"])
@pytest.mark.parametrize(
    "layout",
    [
        "{0} - {1}",
        "{0}: {1}",
        "{0}\t{1}",
        "{0}, {1}",
        '{0}, "{1}"',
        "{0} ({1})",
        "{0}\n{1}",
        "1. {0}\n   Sentence: {1}",
        "1. **{0}** \u2014 *{1}*",
        "1. {0} {1}",
        "{0}. {1} {0}.",
    ],
)
def test_sentences_stay_with_their_words(layout, name):
    pairs = [("sea", "We swam in the sea."), ("see", "Yes, I can see you."), ("two", "I am two.")]
    found = read_lists("\n".join(layout.format(*pair) for pair in pairs).encode(), name)
    assert [(word.text, word.sentence) for word in found.lists[0].words] == pairs


def test_a_blank_in_a_sentence_is_filled_for_speaking():
    found = read_lists(b"Sentence,Word\nThe ___ is hot.,sun\n,moon", "list.csv")
    assert [word.sentence for word in found.lists[0].words] == ["The sun is hot.", ""]


@pytest.mark.parametrize("name", ["", "term.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "Week 1\nrain\nday\nWeek 2\nboat\nday",
        "# Term\n## Week 1\n- rain\n- day\n## Week 2\n- boat\n- day",
        "## Week 1\nSight words, long a\n1. rain\n2. day\n## Week 2\n1. boat\n2. day",
        "Week 1: rain, day\nWeek 2: boat, day",
        "Week 1\nrain, day\n\nWeek 2\nboat, day",
        "Week 1,rain,day\nWeek 2,boat,day",
        "Week,Word\n1,rain\n1,day\n2,boat\n2,day",
        "Week,Word\nWeek 1,rain\n,day\nWeek 2,boat\n,day",
        "Week,Word 1,Word 2\n1,rain,day\n2,boat,day",
        "Our term,\nWeek 1,Week 2\nrain,boat\nday,day",
        "Week 1\t\tWeek 2\t\n1\train\t1\tboat\n2\tday\t2\tday",
        "Week 1     Week 2\n\nrain       boat\n\nday        day",
    ],
)
def test_weeks_become_separate_lists(text, name):
    assert lists(text, name) == {"Week 1": "rain day", "Week 2": "boat day"}


def test_little_words_side_by_side_are_not_phrases():
    text = "the of and a to\nin is you that it\nby words but not what"
    assert words(text) == text.split()


def test_a_repeated_heading_is_another_list():
    found = lists("Week 1\ncat\nBonus words\nzebra\nWeek 2\ndog\nBonus words\nyak")
    assert list(found.values()) == ["cat", "zebra", "dog", "yak"]


def test_a_grid_is_read_down_and_typed_lines_across():
    assert words("sun,hen\nfog,bat\nrug,cow", "a.csv") == ["sun", "fog", "rug", "hen", "bat", "cow"]
    assert words("sun, hen\nfog, bat\nrug, cow") == ["sun", "hen", "fog", "bat", "rug", "cow"]


def test_what_is_skipped_is_marked():
    found = read_lists(b"Learn these at home.\ncat\n42\nhat (noun)", "autumn_one.txt")
    assert found.lists[0].name == "autumn one"
    rows = found.tables[0].rows
    assert [row.text for row in rows if not row.taken] == ["Learn these at home.", "42"]
    assert rows[-1].left_out == {0: "noun"}


@pytest.mark.parametrize(
    "text",
    [
        "ai: rain, tail\na-e: cake, made",
        "Dear Parents,\nrain\ntail\ncake\nmade\nMany thanks,\nMrs Goose",
        "1. rain\n2. tail\nBonus: cake, made",
        "Week 1\n\nWords with long a and other\nvocabulary\n\n1. rain\n2. tail\n3. cake\n4. made",
        "Word\tMonday\nrain\t\ntail\t\ncake\t\nmade\t\nScore\t/4\nsee example.org\t",
        "Week 1\tWeek 2\nai words\tsplit digraphs\nrain\tcake\ntail\tmade\nrain\tcake",
    ],
)
def test_what_stands_round_the_words_is_left_out(text):
    lists = read_lists(text.encode()).lists
    assert [word.text for each in lists for word in each.words] == ["rain", "tail", "cake", "made"]


def test_word_sums_give_their_results():
    (found,) = read_lists(b"hope + ing = hoping\nmake + ing = making\nride + er = rider").lists
    assert [word.text for word in found.words] == ["hoping", "making", "rider"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "tights(pl)\nto give/make a wish\nman/men",
            ["tights", "to give/make a wish", "man", "men"],
        ),
        ('<span style="color:red;">**cat**</span>\ndog', ["cat", "dog"]),
        ("word\tdone\nsun\tdone\nsea\tdone", ["sun", "sea"]),
        ("dog;hund\nred;rot;rote\ntree;baum\nblue;blau", ["dog", "red", "tree", "blue"]),
    ],
)
def test_a_learners_notes_give_their_words(text, words):
    assert [word.text for word in read_lists(text.encode()).lists[0].words] == words


def test_a_glossarys_headings_are_its_words():
    words = ["ant", "bat", "cat", "dog", "eel", "fox", "gnu", "hen", "owl", "pig"]
    found = read_lists("".join(f"## {word}\nAnimal, beast\n" for word in words).encode())
    assert [word.text for word in found.lists[0].words] == words
    assert found.tables[0].doubts


def test_a_file_whose_name_shows_nothing_gives_a_list_that_has_a_name():
    assert lists("cat\nhat", "\x06\u200b.txt") == {"Spelling list": "cat hat"}
