"""The report on paper: for each list, who needs help, the grid, tests and the hardest words."""

import math
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import partial

from reportlab.platypus import Flowable

from wordtower.printing.class_data import Part, Report
from wordtower.printing.fonts import BOLD, printable
from wordtower.printing.pages import NOTE, Pages, Strip, heading, labelled, line, lines_of, table
from wordtower.printing.pen import CREAM, INK, MUTED, RULE, WHITE, Box, Pen, Type
from wordtower.printing.wording import Wording
from wordtower.spelling.model import School, labels
from wordtower.spelling.results import HardWord, Results, TestRecord
from wordtower.spelling.ways import Colours

_BODY, _STRONG = Type(3.6), Type(3.6, BOLD)
_NAMES_MM, _SCORE_MM, _ROW_MM = 46, 18, 5.6
_GRID_WORDS = 22  # side by side
_UNBROKEN_ROWS = 32  # a class that fits on one page is kept on one
_UNBROKEN_LINES = 8  # of a pupil's missed words; after that the name is given again
_LETTERS_MM = 78
_LAYING_OUT_PERCENT = 30  # of the time; drawing takes the rest
_DAGGER = "†"  # marks what was done unsupervised
STATES = ("known", "missed", "helped", "seen", "untried")


def report_pdf(report: Report, paper: str) -> bytes:
    say, today = report.say, report.today
    title = say("print.report.title")
    pages = Pages(title, report.card, say, paper)
    footnote = f"{_day(say, today)}  ·  {say('print.report.first_tries')}"
    if not report.lists:
        pages.begin(title, "", footnote)
        pages.add(line(say("print.report.no_lists"), _BODY))
    for number, part in enumerate(report.working_through(report.parts, 0, _LAYING_OUT_PERCENT)):
        pages.begin(title, report.title(part), footnote)
        pages.add(_milestone(report, number))
        if not part.own:
            pages.add(line(say("print.report.no_tries"), _BODY))
            continue
        results, names = report.results(part), _names(part.school, say)
        pages.add(_needs_help(pages, results, names, report), *_grids(pages, results, names))
        pages.add(*(_test(pages, part, test, names, report) for test in results["tests"]))
        if written := results["misspellings"]:
            tallies = {
                printable(word): [report.tallied([each]) for each in written[word]]
                for word in written
            }
            pages.add(
                table([heading(say("print.column.misspellings"))], _listed(pages, tallies.items()))
            )
        if hardest := [_hard_word(pages, each, report) for each in results["hardest"]]:
            key = line(say("print.report.counts_under"), NOTE)
            pages.add(table([heading(say("print.report.hardest")), key], hardest))
        if any(answer.way == Colours.name for answer in [*part.own, *part.elsewhere]):
            pages.add(line(say("print.report.by_colour"), NOTE))
        if any(answer.is_unsupervised for answer in [*part.own, *part.elsewhere]):
            pages.add(line(say("print.report.unsupervised"), NOTE))
        if any("?" in name for name in names.values()):
            pages.add(line(say("print.report.number_note"), NOTE))
    return pages.finish()


def _milestone(report: Report, parts_drawn: int) -> Strip:
    """It takes no room, and tells the progress when it is drawn."""
    percent = _LAYING_OUT_PERCENT + (100 - _LAYING_OUT_PERCENT) * parts_drawn // len(report.parts)
    return Strip(0, lambda pen, box: report.tell_progress(percent))


def _day(say: Wording, day: date) -> str:
    return say("print.date", year=day.year, month=f"{day:%m}", day=f"{day:%d}")


def _names(school: School, say: Wording) -> dict[int, str]:
    """A name that cannot be printed whole also gets the pupil's group and number."""
    names = {key: printable(label) for key, label in labels(school.pupils.values()).items()}
    for pupil in school.pupils.values():
        if "?" in (name := printable(pupil.name)):
            with_group = f"{name}, {printable(pupil.group)}" if pupil.group else name
            names[pupil.id] = say("print.report.numbered", name=with_group, number=pupil.id)
    return names


def _listed(pages: Pages, entries: Iterable[tuple[str, list[str]]]) -> list[Strip]:
    """Each label, with its items beside it."""
    rows = []
    for label, items in entries:
        lines = lines_of(map(printable, items), _BODY, pages.body.width - _NAMES_MM)
        for first in range(0, len(lines), _UNBROKEN_LINES):
            rows.append(labelled(label, _STRONG, lines[first:][:_UNBROKEN_LINES], _BODY, _NAMES_MM))
    return rows


def _needs_help(
    pages: Pages, results: Results, names: Mapping[int, str], report: Report
) -> Flowable:
    cells = {
        row["pupil"].id: dict(zip(results["words"], row["cells"], strict=True))
        for row in results["rows"]
    }
    entries = []
    for each in results["needs_help"]:
        missed = ((word, cells[each["pupil"].id][word]) for word in each["words"])
        written = [
            report.as_written(word, cell["wrote"], cell["way"]) + _DAGGER * cell["unsupervised"]
            for word, cell in missed
        ]
        entries.append((names[each["pupil"].id], written))
    nobody = line(pages.say("print.report.no_misses"), _BODY)
    return table(
        [heading(pages.say("print.report.needs_help"))], _listed(pages, entries) or [nobody]
    )


def _test(
    pages: Pages, part: Part, test: TestRecord, names: Mapping[int, str], report: Report
) -> Flowable:
    say, entries = pages.say, []
    for paper in report.papers(part, test):
        score = say("print.report.score", known=paper.right, words=len(test["words"]))
        if left := len(test["words"]) - paper.answered:
            score += f" ({say('print.report.unanswered', count=left)})"
        if paper.had_tiles:
            score += f" ({say('print.way.tiles')})"
        told = [
            score + "*" * paper.is_by_colour if paper.answered else say("print.report.not_sat"),
            *report.missed_words(paper),
        ]
        entries.append((names[paper.pupil.id], told))
    day = _day(say, date.fromisoformat(test["day"]))
    title = say(
        "print.report.paper_test_of" if test["is_paper"] else "print.report.test_of", day=day
    )
    if test["unsupervised"]:
        title = f"{title} ({say('print.unsupervised')})"
    return table([heading(title)], _listed(pages, entries))


def _grids(pages: Pages, results: Results, names: Mapping[int, str]) -> Iterator[Flowable]:
    """A long list is shared evenly between several grids."""
    say, words = pages.say, [printable(word) for word in results["words"]]
    at_once = math.ceil(len(words) / math.ceil(len(words) / _GRID_WORDS))
    step = min(9, (pages.body.width - _NAMES_MM - _SCORE_MM) / at_once)

    def paint(part: slice, number: int, pen: Pen, box: Box) -> None:
        row = results["rows"][number]
        if number % 2 == 0:
            pen.panel(box, 1.5, CREAM)
        pen.text(box.x + 1, box.centre_y, names[row["pupil"].id], _BODY, "left", _NAMES_MM - 3)
        for column, cell in enumerate(row["cells"][part]):
            x = box.x + _NAMES_MM + (column + 0.5) * step
            _mark(pen, x, box.centre_y, cell["state"])
            if (cell["state"], cell["way"]) == ("known", Colours.name):
                pen.stamp("by_colour", x, box.centre_y, _draw_star)
            if cell["unsupervised"]:
                pen.stamp("unsupervised", x, box.centre_y, _draw_dagger)
        score = say("print.report.score", known=row["known"], words=results["out_of"])
        pen.text(box.right - 1, box.centre_y, score, _BODY, "right", _SCORE_MM - 2)

    for first in range(0, len(words), at_once):
        part, pupils = slice(first, first + at_once), range(len(results["rows"]))
        head = [heading(say("print.report.grid")), _grid_head(words[part], step, say)]
        rows = [Strip(_ROW_MM, partial(paint, part, number)) for number in pupils]
        yield table(head, rows, unbroken=len(rows) <= _UNBROKEN_ROWS)


def _grid_head(words: list[str], step: float, say: Wording) -> Strip:
    def paint(pen: Pen, box: Box) -> None:
        for number, state in enumerate(STATES):
            y = box.bottom - 4 - (len(STATES) - 1 - number) * 4.8
            _mark(pen, box.x + 3, y, state)
            pen.text(box.x + 7, y, say(f"print.state.{state}"), NOTE)
        for column, word in enumerate(words):
            x = box.x + _NAMES_MM + (column + 0.5) * step
            pen.upright(x, box.bottom - 1.5, word, _BODY, box.height - 2)
        pen.text(box.right - 1, box.bottom - 3, say("print.column.known"), NOTE, "right")

    return Strip(min(40, max(26, *(_BODY.width(word) + 2 for word in words))), paint)


def _mark(pen: Pen, x: float, y: float, state: str) -> None:
    pen.stamp(state, x, y, partial(_draw_mark, state))


def _draw_mark(state: str, pen: Pen) -> None:
    """Misses stand out by weight and shape, as the page may be photocopied."""
    if state == "missed":
        pen.panel(Box(-2.1, -2.1, 4.2, 4.2), 1, INK)
        pen.stroke([(-1, -1), (1, 1)], WHITE)
        pen.stroke([(-1, 1), (1, -1)], WHITE)
    elif state == "known":
        pen.stroke([(-1.2, 0), (-0.4, 1), (1.2, -1.1)], INK)
    elif state == "helped":
        pen.panel(Box(-1.5, -1.5, 3, 3), 1.5, None, INK)
    elif state == "seen":
        pen.stroke([(-1.2, 0), (1.2, 0)], INK)
    else:
        pen.circle(0, 0, 0.7, MUTED)


def _draw_star(pen: Pen) -> None:
    pen.text(1.4, -0.2, "*", NOTE)


def _draw_dagger(pen: Pen) -> None:
    pen.text(-2.3, -0.2, _DAGGER, NOTE, "right")


def _hard_word(pages: Pages, word: HardWord, report: Report) -> Strip:
    width = pages.body.width - _LETTERS_MM
    lines = NOTE.wrap(printable(report.what_went_wrong(word)), width)
    missed = pages.say("print.report.missed_by", missed=word["missed"], tried=word["tried"])

    def paint(pen: Pen, box: Box) -> None:
        _letters(pen, Box(box.x, box.y + 1.5, _LETTERS_MM - 4, 7), word)
        x = box.x + _LETTERS_MM
        room = width - pen.text(box.right, box.y + 4, missed, _BODY, "right") - 3
        pen.text(x, box.y + 4, printable(word["word"]), Type(4.2, BOLD), fit_mm=room)
        for number, text in enumerate(lines):
            pen.text(x, box.y + 9 + 4.2 * number, text, NOTE, fit_mm=width)
        pen.line(box.x, box.bottom, box.right, box.bottom)

    return Strip(max(14, 8 + 4.2 * len(lines)), paint)


def _letters(pen: Pen, box: Box, hard_word: HardWord) -> None:
    letters, counts = hard_word["letters"], hard_word["wrong_at"]
    step = min(6.2, box.width / max(1, len(letters)))
    for number, (letter, count) in enumerate(zip(letters, counts, strict=True)):
        cell = Box(box.x + number * step, box.y, step * 0.9, box.height)
        is_worst = 0 < count == max(counts)
        pen.panel(cell, step / 5, INK if is_worst else None, INK if count else RULE)
        style = Type(step * 0.72, BOLD, WHITE if is_worst else INK)
        pen.text(cell.centre_x, cell.centre_y, printable(letter), style, "centre")
        if count:
            pen.text(cell.centre_x, cell.bottom + 2.4, str(count), Type(3, BOLD), "centre", step)
