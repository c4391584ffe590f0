"""LibreOffice reads each export as it was written, however awkward its names and words."""

import csv
import io
import shutil
import subprocess
from contextlib import closing
from datetime import datetime
from itertools import chain

import openpyxl
import pytest

from tests.support.classroom import Desk
from tests.support.links import Device, make_link, take

pytestmark = pytest.mark.long

AWKWARD = [
    *("=1+1", "+49", "-x", "@home", "007", "1e5", "3.10", "3,5", "50%", "(4)", "£5", "€ 5", "42"),
    *("true", "FALSCH", "#N/A", "1/2", "May 4", "4. Mai", "2026-03-02", "2026-03-02T10:00", "9:30"),
    *("1 1/2", "Größe", "Zoë O'Neil", 'say "hi"', "a,b", "a;b", "a;=1", "'tis", "<r>x</r>", "٣"),
]
# The separator, the quote, UTF-8, the first line, no column types, and the reader's language.
# Quoted fields may become numbers, dates are looked for, and formulas are run: the worst case.
CSV_OPTIONS = "{separator},34,76,1,,{locale},false,true,false,false,false,,true"
READERS = {"en": {"separator": 44, "locale": 2057}, "de": {"separator": 59, "locale": 1031}}


def export_all(room, folder, language):
    """Typed answers, a paper, discs and a hand-in, so that every column is filled."""
    teacher = room.teacher()
    teacher.send("choose_for_lesson", interface=language)
    teacher.send("name_class", class_id=1, name="3/4")
    pupils = [{"name": text, "group": text} for text in ("Ben", *AWKWARD)]
    lists = [
        {"name": "=A1", "words": [{"text": text} for text in AWKWARD]},
        {"name": "1-2", "words": [{"text": text} for text in ("necessary", "because", "friend")]},
    ]
    teacher.send("save_class", pupils=pupils, lists=lists)
    for pupil, text in enumerate(AWKWARD, start=2):
        wrote = {text: AWKWARD[pupil - 3]}
        if pupil < 5:
            teacher.send("paper_test", list_id=2, pupil_id=pupil, missed=[], wrote=wrote)
        wrote = {"friend": text}
        teacher.send("paper_test", list_id=1, pupil_id=pupil, missed=["because"], wrote=wrote)
    teacher.send("assign", list_id=1, activity="practise", way="colours")
    desk = Desk(room.page("stations")).pair(room.tower()).sign_in(2)
    desk.build("becuase").build("because").send("onward").build("frend")
    with closing(Device(folder / "device")) as device:
        take(teacher, device.open(make_link(teacher, "test")).start("Ben").write("x").hand_in())
    for kind in ("csv", "xlsx"):
        (folder / f"results.{kind}").write_bytes(teacher.transfer("report", kind=kind).content)


def opened(file, *options):
    """The workbook that LibreOffice saves after reading the file."""
    if not (program := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    private = f"-env:UserInstallation={(file.parent / 'profile').as_uri()}"
    saving = ["--convert-to", "xlsx", "--outdir", saved := file.parent / f"from{file.suffix}"]
    subprocess.run([program, private, "--headless", *options, *saving, file], check=True)
    return openpyxl.load_workbook(saved / f"{file.stem}.xlsx")


def cells(book):
    return {
        (sheet.title, cell.coordinate): (cell.value, cell.data_type)
        for sheet in book
        for cell in chain(*sheet.iter_rows())
        if cell.value is not None
    }


@pytest.mark.parametrize("language", READERS)
def test_libreoffice_reads_what_was_exported(room, tmp_path, language):
    export_all(room, tmp_path, language)
    exported = openpyxl.load_workbook(workbook := tmp_path / "results.xlsx")
    assert cells(opened(workbook)) == cells(exported)
    assert {(text, "s") for text in AWKWARD} <= {*cells(exported).values()}

    table, reader = tmp_path / "results.csv", READERS[language]
    options = f"--infilter=Text - txt - csv (StarCalc):{CSV_OPTIONS.format(**reader)}"
    read = opened(table, options).active
    text = io.StringIO(table.read_text("utf-8-sig"))
    written = list(csv.reader(text, delimiter=chr(reader["separator"])))
    shown = map(as_shown, chain(*read.iter_rows()))
    assert {one for one, other in zip(chain(*written), shown, strict=True) if one != other} == set()
    assert all(row[0].is_date for row in read.iter_rows(min_row=2))
    print(f"{len(cells(exported))} cells of the workbook, {len(written)} rows of the CSV file")


def as_shown(cell):
    assert cell.data_type in "snd", cell.value  # no formula, truth value or error
    if isinstance(cell.value, datetime):
        return str(cell.value).removesuffix(" 00:00:00")
    return "" if cell.value is None else str(cell.value)
