import pytest

from tests.imports.documents import (
    NEW_PAGE,
    document,
    open_document,
    open_table,
    paragraph,
    pdf,
    table,
    workbook,
    zipped,
)
from tests.trials.length import how_many
from wordtower.errors import WordtowerError
from wordtower.imports import MAX_FILE_BYTES, MAX_PUPILS, MAX_UNPACKED_BYTES, MAX_WORDS
from wordtower.imports.lists import ImportedWord, read_lists
from wordtower.imports.rosters import ImportedPupil, read_roster

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def texts(found):
    return {each.name: [word.text for word in each.words] for each in found.lists}


def test_each_sheet_is_a_list_and_true_is_still_a_word():
    data = workbook(
        Autumn=[[1, "blue"], [2, True]], Spring=[["glue"]], Hidden=[["clue"]], Notes=[["Draft"]]
    )
    found = read_lists(data, "misnamed.csv")
    assert texts(found) == {"Autumn": ["blue", "true"], "Spring": ["glue"]}
    skipped = [table.name for table in found.tables if not table.rows[0].taken]
    assert skipped == ["Hidden", "Notes"]


def test_a_word_file_gives_split_runs_tables_and_text_boxes_but_not_deleted_text():
    data = document(
        paragraph("Week 1"),
        paragraph("be", "cause"),
        "<w:p><w:del><w:r><w:delText>gone</w:delText></w:r></w:del></w:p>",
        f"<w:p><w:r><w:pict><w:txbxContent>{paragraph('boxed')}</w:txbxContent></w:pict></w:r></w:p>",
        paragraph("Week 2"),
        table(
            [paragraph("Word"), paragraph("Sentence")], [paragraph("sun"), paragraph("A hot sun.")]
        ),
        table([paragraph("Week 3") + paragraph("one"), paragraph("Week 4") + paragraph("two")]),
    )
    found = read_lists(data, "words.docx")
    assert list(texts(found).values()) == [["because", "boxed"], ["sun"], ["one"], ["two"]]
    assert found.lists[1].words == (ImportedWord("sun", "A hot sun."),)


def test_libreoffice_sheets_and_texts_are_read():
    sheet = open_table("Herbst", ["Wort"], ["Grö<text:span>ße</text:span>"], ["Maß"])
    assert texts(read_lists(open_document("spreadsheet", sheet))) == {"Herbst": ["Größe", "Maß"]}
    item = "<text:list-item><text:p>ice<text:s/>cream</text:p></text:list-item>"
    comment = "<office:annotation><text:p>hard</text:p></office:annotation>"
    text = f"<text:h>Food</text:h><text:list>{item}</text:list><text:p>jam{comment}</text:p>"
    found = read_lists(open_document("text", text + open_table("Table1", ["bun"])))
    assert texts(found) == {"Food": ["ice cream", "jam", "bun"]}


WORDS = ["badge", "edge", "huge", "village", "gem", "giant", "race", "city", "knock"]
GRID = [WORDS[start::3] for start in range(3)]
PRINTED = {
    "one column": [
        "Year 2 spellings",
        "Name: ______",
        *WORDS,
        "Learn these by Friday.",
        "Signed: ____",
    ],
    "columns": ["Our word list", GRID],
    "numbered": [[[f"{WORDS.index(word) + 1}. {word}" for word in row] for row in GRID]],
    "weeks": [[["Week 1", "Week 2", "Week 3"], *GRID]],
    "sentences": [[["Word", "Sentence"], *([word, f"We say {word}."] for word in WORDS)]],
    "look and cover": [[["Look", "Cover", "Write", "Check"], *([w, "", "", ""] for w in WORDS)]],
    "pages": [*WORDS[:5], NEW_PAGE, *WORDS[5:]],
}


@pytest.mark.parametrize("options", [{}, {"header": "Literacy at home", "align": "CENTER"}])
@pytest.mark.parametrize("layout", PRINTED)
def test_a_pdf_gives_its_words_without_its_header_and_footer(layout, options):
    found = read_lists(pdf(*PRINTED[layout], **options), "sheet.pdf")
    assert [word for words in texts(found).values() for word in words] == WORDS


def test_rosters_come_from_every_format():
    rows = [["Surname", "Forename", "Class"], ["Pan", "Peter", "3"]]
    in_word = document(paragraph("Autumn"), table(*(map(paragraph, row) for row in rows)))
    for data in (
        workbook(Sheet1=rows),
        in_word,
        pdf(rows),
        open_document("text", open_table("", *rows)),
    ):
        assert read_roster(data, "class").pupils == (ImportedPupil("Peter Pan", "3"),)


REFUSED = {
    "is empty": lambda: b" \r\n",
    "too large": lambda: b"a" * (MAX_FILE_BYTES + 1),
    "old Office format": lambda: OLD_OFFICE,
    "password": lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "is damaged": lambda: b"%PDF-1.7",
    "is a scan": lambda: pdf(NEW_PAGE),
    "100 pages": lambda: pdf(*["a", NEW_PAGE] * 101),
    "by a password": lambda: pdf("cat", encrypt="secret"),
    "protected": lambda: zipped(
        "content.xml", "?", **{"META-INF/manifest.xml": "<encryption-data/>"}
    ),
    "too much": lambda: open_document(
        "spreadsheet", open_table("", ["a" * 2000] * 9, copies=10**9)
    ),
    "is a picture": lambda: b"\x89PNG\r\n",
    "web page": lambda: b"<!DOCTYPE html><p>cat",
    "damaged": lambda: document(paragraph("cat"))[:-30],
    "ZIP archive": lambda: zipped("words.txt", "cat"),
    "unpacks to more": lambda: zipped("word/document.xml", b" " * (MAX_UNPACKED_BYTES + 1)),
    "holds too much": lambda: document(paragraph("cat " * 300_000)),
    "50000 lines": lambda: b"a\n" * 50_001,
    "not plain text": lambda: bytes(range(256)),
}


@pytest.mark.parametrize("read", [read_lists, read_roster])
@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(read, cause):
    with pytest.raises(WordtowerError, match=f'"mine.docx".*{cause}'):
        read(REFUSED[cause](), "mine.docx")


def test_a_very_wide_table_is_refused_before_its_columns_are_judged():
    with pytest.raises(WordtowerError, match="2000 columns"):
        read_roster(b"Ada\t" * 2001)


@pytest.mark.parametrize(
    ("read", "name", "limit"),
    [(read_lists, "lists.MAX_WORDS", MAX_WORDS), (read_roster, "rosters.MAX_PUPILS", MAX_PUPILS)],
)
def test_too_many_entries_are_refused(read, name, limit, mocker):
    limit = mocker.patch(f"wordtower.imports.{name}", how_many(quick=200, long=limit))
    with pytest.raises(WordtowerError, match=str(limit)):
        read(b"robin\n" * (limit + 1))


def test_the_commands_print_entries_and_keep_notes_apart(cli, tmp_path):
    words, names = tmp_path / "words.txt", tmp_path / "names.csv"
    words.write_text("Week 1\ncafé\n42\nWeek 2\nCafé\ntea", "utf-8")
    names.write_text("Name,Age\nPeter,7\nPeter,8")
    result = cli("lists", "read", words)
    assert (result.returncode, result.stdout) == (0, "café\ntea\n")
    assert '"42"' in result.stderr
    assert cli("pupils", "read", names).stdout == "Peter\nPeter\n"
    names.write_text("id,email\n1,a@example.org\n2,b@example.org")
    assert "holds no pupils' names" in cli.refusal("pupils", "read", names)
    words.write_text("12\n13")
    assert "holds no spelling words" in cli.refusal("lists", "read", words)
    assert "Cannot read" in cli.refusal("lists", "read", tmp_path / "missing.txt")
