import csv
import io
import pickle
import re
from datetime import datetime

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.printing.reading import pages
from tests.support.school import CARD, MONDAY, answer, school_of, word_list, written
from wordtower.errors import Refusal
from wordtower.printing.reports import make_report
from wordtower.printing.worksheets import make_worksheet
from wordtower.spelling.model import PAPER, Answer, Pupil, Word, WordList
from wordtower.words.card_file import card_fields

CLASS = school_of(
    [Pupil(1, "Chloé"), Pupil(2, "Sam", "Red"), Pupil(3, "Sam", "Blue")],
    [word_list("zoo", key=2, name="Week 2"), word_list("said", "friend")],
)
ANSWERS = [
    answer(1, "friend", "freend", activity="practise", id=1),
    answer(1, "friend", activity="practise", attempt=2, id=2),
    answer(2, "said", id=3),
    answer(3, "zoo", list_id=2, id=4),
    answer(3, "gone", id=5),  # since taken off the list
]
NOT_TEXT = ["=1+1", "+1", "-a", "@sum", " =1", "007", "1/2", "1e5", "3-Mar", "true", "#N/A", "1.50"]
NOT_TEXT += ["Okt 3", "wahr"]  # a German Excel may open an English report
MANY_WORDS = [f"w{first}{second}" for first in "abcdefghij" for second in "klmnop"]


def report(kind, school=CLASS, answers=ANSWERS, list_id=None, language="en", paper="a4"):
    request = (make_report, kind, school, answers, list_id, card_fields(CARD), language, paper)
    make, *arguments = pickle.loads(pickle.dumps(request))
    return make(*arguments, MONDAY)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "pdf"])
def test_a_report_tells_its_progress_which_only_rises(kind):
    told, fields = [], card_fields(CARD)
    made = make_report(kind, CLASS, ANSWERS, None, fields, "en", "a4", MONDAY, told.append)
    assert made == report(kind)
    assert told == sorted(told)
    assert told[0] < 10 < 50 < told[-1] <= 100


def all_called(kind, text):
    school = school_of([Pupil(1, text, text)], [word_list(text, name=text)])
    return report(kind, school, [Answer(1, 1, text, PAPER, MONDAY, right=False)])


def rows(data, separator=","):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def worksheet(kind, words, language="en", paper="a4"):
    return make_worksheet(kind, words, card_fields(CARD), language, paper)


def test_the_csv_holds_every_answer_once():
    data = report("csv")
    assert data.startswith(b"\xef\xbb\xbfDate,Pupil,")
    first, second, *_ = found = rows(data)
    assert [row["Answer no."] for row in found] == list("12345")
    assert list(first.values()) == [
        *("2026-09-07", "Chloé", "", "Week 1", "friend", "practise", "1", "wrong", "yes", "no"),
        *("wrong disc", "3", "e f w z", "yellow red yellow yellow pink turquoise", "1", "1"),
        *("My class", "", "marked by colour", "", "", "no"),
    ]
    assert (second["Result"], second["Counts"]) == ("right", "no")


def test_one_list_in_german_uses_semicolons():
    (row,) = rows(report("csv", list_id=2, language="de"), ";")
    assert (row["Wort"], row["Ergebnis"]) == ("zoo", "richtig")


@pytest.mark.parametrize("text", NOT_TEXT)
def test_what_a_spreadsheet_would_convert_stays_text(text):
    (row,) = rows(all_called("csv", text))
    assert {row[column] for column in ("Pupil", "Group", "List", "Word")} == {f"'{text}"}
    book = load_workbook(io.BytesIO(all_called("xlsx", text)))
    cells = [cell for sheet in book for row in sheet for cell in row if cell.value == text]
    assert [(cell.data_type, cell.number_format) for cell in cells] == [("s", "@")] * 10


@pytest.mark.parametrize("text", ['Lee, "Al"', "O'Neil", "May", "3B", "4", "李明", "Week 1"])
def test_ordinary_names_are_left_alone(text):
    assert rows(all_called("csv", text))[0]["Pupil"] == text


def test_control_characters_break_no_file():
    text = "A\x00\x1b\r\nB\uffff"
    assert rows(all_called("csv", text))[0]["Pupil"] == "A?? B?"
    assert load_workbook(io.BytesIO(all_called("xlsx", text))).active["A2"].value == "A?? B?"
    assert "A?? B?" in pages(all_called("pdf", text))[0]


@pytest.mark.parametrize("text", [' <b>&amp; "50%s" #1', "<r><t>A</t></r>", "{=1}", "http://a"])
def test_markup_in_a_name_stays_as_it_was_typed_in_the_workbook(text):
    cell = load_workbook(io.BytesIO(all_called("xlsx", text))).active["A2"]
    assert (cell.value, cell.data_type, cell.hyperlink) == (text, "s", None)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "pdf"])
def test_the_same_request_gives_the_same_bytes(kind):
    assert report(kind) == report(kind)


def test_more_answers_than_excel_has_rows_are_refused():
    with pytest.raises(Refusal, match="one list at a time"):
        report("xlsx", answers=ANSWERS[:1] * 2**20)


def test_the_workbook_has_grids_hardest_words_and_answers():
    book = load_workbook(io.BytesIO(report("xlsx")))
    assert book.sheetnames == ["Week 2", "Week 1", "Hardest words", "Every answer"]
    assert list(book["Week 1"].values)[:3] == [
        (
            *("Pupil", "Group", "Pupil no.", "Known", "Tried"),
            *("said", "friend", "gone (no longer on the list)"),
        ),
        ("Chloé", None, 1, 0, 1, None, "missed", None),
        ("Sam", "Red", 2, 1, 1, "known", None, None),
    ]
    assert list(book["Hardest words"].values)[1:] == [
        (
            "Week 1",
            "friend",
            1,
            1,
            "Most often, disc 3 was yellow (e f w z)",
            "Chloé",
            "My class",
            None,
        )
    ]
    assert [row[0] for row in book["Every answer"].values][1:] == [datetime(2026, 9, 7)] * 5


def test_sheets_get_names_that_excel_allows():
    names = ["1/2: [a]?", "x" * 60, "X" * 59, "every answer", "'", "<b>&", "_x002F_"]
    lists = [word_list("a", key=key, name=name) for key, name in enumerate(names)]
    book = load_workbook(io.BytesIO(report("xlsx", school_of([], lists), [])))
    assert book.sheetnames[:7] == [
        "1-2- -a--",
        "x" * 31,
        "X" * 27 + " (2)",
        "every answer (2)",
        "-",
        "<b>&",
        "-x002F_",
    ]


def test_the_pdf_says_who_needs_help_and_tells_namesakes_apart():
    (page,) = pages(report("pdf", list_id=1))
    assert re.search(
        r"Who needs help\s+Chloé\s+friend \(marked by colour\)\s+Pupils and words", page
    )
    assert "Sam (Red)" in page
    assert "disc 3 was yellow (e f w z)" in page


@pytest.mark.parametrize(
    ("name", "shown"), [("<b>Bo</b>", "<b>Bo</b>"), ("李明", "??, ?? (no. 1)"), ("Мила", "Мила")]
)
def test_names_stay_text_in_the_pdf(name, shown):
    assert shown in pages(all_called("pdf", name))[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_big_class_and_a_long_list_flow_over_pages(paper):
    pupils = [Pupil(key, f"Child{key:02}") for key in range(50)]
    answers = [written(pupil.id, word, "x") for pupil in pupils for word in MANY_WORDS]
    data = report("pdf", school_of(pupils, [word_list(*MANY_WORDS)]), answers, paper=paper)
    text = " ".join(pages(data))
    assert {text.count(pupil.name) for pupil in pupils} == {4}  # for help, and in three grids
    assert text.count("Missed by 50 of 50") == len(MANY_WORDS)


def test_a_class_that_barely_fits_a_page_and_many_lines_of_missed_words_still_print():
    words = [f"{word}{'m' * 25}" for word in MANY_WORDS[:12]]
    school = school_of([Pupil(key, f"Child{key:02}") for key in range(32)], [word_list(*words)])
    data = report("pdf", school, [answer(0, word, "x") for word in words], paper="letter")
    texts = pages(data)
    assert all("Child" in text or "Missed by" in text for text in texts)  # no page is empty
    assert {" ".join(texts).count(word) for word in words} == {3}  # for help, in a grid, as hard


def test_an_empty_class_gives_empty_reports():
    nobody = school_of([], [])
    assert rows(report("csv", nobody, [])) == []
    assert load_workbook(io.BytesIO(report("xlsx", nobody, []))).active.max_row == 1
    assert "no lists yet" in pages(report("pdf", nobody, []))[0]
    assert "Nobody has practised" in pages(report("pdf", answers=[]))[0]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [({"list_id": 9}, "deleted"), ({"paper": "a3"}, "a4, letter"), ({"language": "fr"}, "de, en")],
)
def test_a_wrong_request_is_explained(wrong, message):
    with pytest.raises(Refusal, match=message):
        report("pdf", **wrong)


def test_the_take_home_list_has_words_and_sentences():
    words = WordList(1, "Woche 1", (Word("Straße", "Eine <b>Straße</b>."), Word("007")))
    data = worksheet("home", words, "de", "letter")
    (page,) = pages(data)
    assert all(text in page for text in ("Abdecken", "Eine <b>Straße</b>.", "007", "Woche 1"))
    assert round(PdfReader(io.BytesIO(data)).pages[0].mediabox.width) == 612


def test_the_code_sheet_has_the_code_and_then_every_answer_that_fits():
    words = word_list("beam", "zoo", "team", "007")
    puzzles, solutions = pages(worksheet("crack", words))
    assert "e f w z" in puzzles
    assert re.search(r"1\s+zoo\s+2\s+beam or team\s+3\s+beam or team\s+Left out.*\s+007", solutions)
    assert worksheet("crack", words) == worksheet("crack", words)


@pytest.mark.parametrize(("kind", "times"), [("home", 1), ("crack", 2)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_long_lists_and_words_flow_over_pages(kind, times, paper):
    texts = [*MANY_WORDS, "ß" * 60, "m" * 60]
    words = WordList(1, "Long", tuple(Word(text, "On and on. " * 27) for text in texts))
    data = worksheet(kind, words, paper=paper)
    text = " ".join(pages(data))
    assert min(text.count(word) for word in texts) == times


@pytest.mark.parametrize(("words", "message"), [((), "no words"), (("007",), "cannot spell")])
def test_a_sheet_with_nothing_on_it_is_refused(words, message):
    with pytest.raises(Refusal, match=message):
        worksheet("crack", word_list(*words))
