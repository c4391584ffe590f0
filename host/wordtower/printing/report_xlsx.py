"""A workbook: a grid for each list, the tests, the hardest words, and every answer."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, time
from functools import cache, lru_cache, partial
from io import BytesIO
from itertools import chain, count
from typing import NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from wordtower.errors import Refusal
from wordtower.printing.class_data import ANSWER_COLUMNS, Report, Value
from wordtower.printing.fonts import one_line
from wordtower.printing.report_csv import as_text
from wordtower.spelling.results import Results
from wordtower.spelling.ways import Colours, Tiles

HARDEST_COLUMNS = ("list", "word", "missed", "tried", "where", "pupils", "class", "misspellings")
TEST_COLUMNS = (
    *("class", "list", "day", "activity", "test_id", "pupil", "pupil_id"),
    *("score", "words", "answered", "missed_words", "way", "unsupervised"),
)
GRID_COLUMNS = ("pupil", "group", "pupil_id", "known", "tried")
_WIDTHS = {"day": 12, "pupil": 22, "list": 22, "word": 18, "activity": 15, "mistake": 16}
_WIDTHS |= {"discs": 50, "where": 60, "pupils": 60, "misspellings": 40, "missed_words": 60}
_WIDTHS |= {"group": 14, "class": 14, "wrote": 18, "way": 18}
_MAX_TITLE, _MAX_ROWS = 31, 2**20  # Excel's limits
_LABELLED_ROW_POINTS = 45  # three lines: a spreadsheet does not make room for a format's own text
_GRIDS_PERCENT = 20  # of the time that filling the sheets takes

_TEXT: dict[str, object] = {"num_format": 49}  # a cell stays text when it is edited, too
_LOOKS: dict[str, dict[str, object]] = {
    "date": {"num_format": "yyyy-mm-dd", "align": "left"},
    "left": {"align": "left"},
    "text": _TEXT,
    "head": {**_TEXT, "bg_color": "#FFF6E3", "bold": True},
    "known": {**_TEXT, "bg_color": "#D9F0DB"},
    "missed": {**_TEXT, "bg_color": "#F9CFC4", "bold": True},
}


class _Styled(NamedTuple):
    text: str
    look: str


_Row = Sequence[Value | _Styled]


def report_xlsx(report: Report) -> bytes:
    if len(report.answers) >= _MAX_ROWS:
        raise Refusal("print_many_answers", most=_MAX_ROWS - 1)
    say, file = report.say, BytesIO()
    book = Workbook(file, {"in_memory": True})
    book.set_properties({"created": datetime.combine(report.today, time())})
    looks = {name: book.add_format(look) for name, look in _LOOKS.items()}
    # The label is shown but is no part of the value, so a formula still counts "known".
    by_colour, with_tiles = (say.term("print.way", way.name) for way in (Colours, Tiles))
    unsupervised = say("print.unsupervised")
    for label in (by_colour, unsupervised, f"{by_colour}, {unsupervised}"):
        labelled = {"num_format": f'@" ({label})"', "text_wrap": True}
        for look in ("known", "missed", "text"):
            looks[f"{look} {label}"] = book.add_format(_LOOKS[look] | labelled)

    def add_sheet(
        title: str, columns: Sequence[str], rows: Iterable[_Row], words: Sequence[str] = ()
    ) -> None:
        sheet = book.add_worksheet(title)
        heads = [(say(f"print.column.{key}"), _WIDTHS.get(key, 0)) for key in columns]
        heads += [(word, 18) for word in words]
        for at, (head, width) in enumerate(heads):
            sheet.set_column(at, at, max(width, len(head) + 4), looks["left"])
        cell = lru_cache(maxsize=2**12)(partial(_cell, sheet, looks))
        for number, row in enumerate(chain([[_Styled(head, "head") for head, _ in heads]], rows)):
            for column, value in enumerate(row):
                write, contents = cell(value)
                write(number, column, *contents)
            if words and any(map(_has_label, row)):
                sheet.set_row(number, _LABELLED_ROW_POINTS)
        sheet.set_landscape()
        sheet.repeat_rows(0)
        if columns is GRID_COLUMNS:
            sheet.freeze_panes(1, 1)
        else:
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, number, len(heads) - 1)

    taken = {"history"}  # Excel's own
    hardest_title = _title(say("print.report.hardest"), taken)
    answers_title = _title(say("print.report.answers"), taken)
    tests_title = _title(say("print.report.tests"), taken)
    hardest: list[_Row] = []
    tests: list[_Row] = []
    for part in report.working_through(report.parts, 0, _GRIDS_PERCENT):
        results, word_list = report.results(part), part.word_list
        class_name, title = (
            report.class_name(part.school.only_class.id),
            _title(report.title(part), taken),
        )
        former = {word: f"{word} ({say('teach.grid.former')})" for word in results["former_words"]}
        words = [former.get(word, word) for word in results["words"]]
        add_sheet(title, GRID_COLUMNS, _grid(report, results), words)
        hardest += [
            (
                *(word_list.name, each["word"], each["missed"], each["tried"]),
                *(report.what_went_wrong(each), ", ".join(each["pupils"])),
                *(class_name, report.tallied(results["misspellings"].get(each["word"], ()))),
            )
            for each in results["hardest"]
        ]
        tests += [
            (
                *(class_name, word_list.name, date.fromisoformat(test["day"])),
                *(say.term("print.activity", "paper" if test["is_paper"] else "test"), test["id"]),
                *(paper.pupil.name, paper.pupil.id, paper.right if paper.answered else None),
                *(len(test["words"]), paper.answered, ", ".join(report.missed_words(paper))),
                with_tiles if paper.had_tiles else by_colour if paper.is_by_colour else None,
                say("print.yes") if test["unsupervised"] else say("print.no"),
            )
            for test in results["tests"]
            for paper in report.papers(part, test)
        ]
    if tests:
        add_sheet(tests_title, TEST_COLUMNS, tests)
    add_sheet(hardest_title, HARDEST_COLUMNS, hardest)
    add_sheet(answers_title, ANSWER_COLUMNS, report.answer_rows(_GRIDS_PERCENT))
    book.close()
    return file.getvalue()


def _grid(report: Report, results: Results) -> list[_Row]:
    @cache
    def mark(state: str, way: str, is_unsupervised: bool) -> _Styled | None:
        if state == "untried":
            return None
        is_marked = state in ("known", "missed")
        labels = [report.say.term("print.way", way)] if is_marked and way == Colours.name else []
        labels += [report.say("print.unsupervised")] * is_unsupervised
        look = f"{state if is_marked else 'text'} {', '.join(labels)}".strip()
        return _Styled(report.say(f"print.state.{state}"), look)

    return [
        [
            *(row["pupil"].name, row["pupil"].group, row["pupil"].id),
            *(row["known"], row["tried"]),
            *(mark(cell["state"], cell["way"], cell["unsupervised"]) for cell in row["cells"]),
        ]
        for row in results["rows"]
    ]


def _has_label(value: Value | _Styled) -> bool:
    return isinstance(value, _Styled) and value.look not in _LOOKS


def _cell(
    sheet: Worksheet, looks: Mapping[str, object], value: Value | _Styled
) -> tuple[Callable[..., object], tuple[object, ...]]:
    """How to write a value. `Worksheet.write` would guess, and make formulas and links of text."""
    if isinstance(value, int):
        return sheet.write_number, (value,)
    if isinstance(value, date):
        return sheet.write_datetime, (value, looks["date"])
    if not value:
        return sheet.write_blank, (None,)
    text, look = value if isinstance(value, _Styled) else (value, "text")
    text = one_line(text)
    if text.startswith("<r>"):  # XlsxWriter takes this for its own XML, unless it comes in pieces
        return sheet.write_rich_string, (text[0], text[1], text[2:], looks[look])
    if look == "text" and as_text(text) == text and not text.isdigit():
        return sheet.write_string, (text,)  # no edit would convert it, and a format is slow
    return sheet.write_string, (text, looks[look])


def _title(name: str, taken: set[str]) -> str:
    """A name that Excel allows for a sheet, and that no other has. It would read _x002F_ as /."""
    clean = re.sub(r"[\\/?*\[\]:]|_(?=x[0-9A-Fa-f]{4}_)", "-", one_line(name))
    for number in count(1):
        ending = f" ({number})" if number > 1 else ""
        start = clean.encode("utf-16-le")[: 2 * (_MAX_TITLE - len(ending))]
        title = (start.decode("utf-16-le", "ignore").strip("' ") or "-") + ending
        if title.casefold() not in taken:
            break
    taken.add(title.casefold())
    return title
