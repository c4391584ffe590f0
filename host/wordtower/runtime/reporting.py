"""Printing, for a worker. What draws is imported only there, and never into the host."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from sqlite3 import Connection

from wordtower.live.effects import MakeReport, MakeSheet, MakeWorksheet
from wordtower.spelling.model import Answer, School
from wordtower.store import answers, school
from wordtower.store.long_reads import read_separately
from wordtower.words.card_file import card_fields


def load_writers() -> None:
    for writer in ("reports", "report_csv", "report_xlsx", "report_pdf"):
        import_module(f"wordtower.printing.{writer}")


def printed(
    order: MakeSheet | MakeWorksheet | MakeReport,
    database: Path,
    tell_progress: Callable[[int], None] = lambda percent: None,
) -> bytes:
    """A report comes straight from the database, so that the host never holds a year's answers."""
    how = card_fields(order.choices.card), order.choices.interface, order.paper
    if isinstance(order, MakeSheet):
        from wordtower.printing.sheets import make_pdf

        return make_pdf(order.sheet, *how, order.diameter_mm, order.replace)
    if isinstance(order, MakeWorksheet):
        from wordtower.printing.worksheets import make_worksheet

        return make_worksheet(order.kind, order.word_list, *how)
    from wordtower.printing.reports import make_report

    def read(db: Connection) -> tuple[School, list[Answer]]:
        whole = school.load(db)
        found = whole.of(order.class_id) if order.class_id else whole
        return found, answers.for_report(db, found, order.list_id)

    found, given = read_separately(database, read)
    return make_report(order.kind, found, given, order.list_id, *how, order.today, tell_progress)
