"""Makes a report. Only plain data goes in and out, so it can run in a spawned process."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from wordtower.errors import Refusal
from wordtower.printing.class_data import Report
from wordtower.printing.wording import Wording, offered
from wordtower.spelling.model import Answer, School
from wordtower.words.card_file import card_from_fields


def make_report(
    kind: str,
    school: School,
    answers: Sequence[Answer],
    list_id: int | None,
    card_fields: Mapping[str, object],
    language: str,
    paper: str,
    today: date,
    tell_progress: Callable[[int], None] = lambda percent: None,
) -> bytes:
    """On every class of `school`, and on one list or, with no id, on all."""
    offered(kind, ("csv", "xlsx", "pdf"))
    lists = [each for each in school.lists.values() if list_id in (None, each.id)]
    if list_id is not None and not lists:
        raise Refusal("print_list_deleted")
    answers = [each for each in answers if each.pupil_id in school.pupils]
    card, say = card_from_fields(card_fields), Wording(language)
    report = Report(school, lists, answers, card, say, today, tell_progress)
    # Each writer is imported late, as loading takes longer than making one list's file.
    if kind == "csv":
        from wordtower.printing.report_csv import report_csv

        return report_csv(report)
    if kind == "xlsx":
        from wordtower.printing.report_xlsx import report_xlsx

        return report_xlsx(report)
    from wordtower.printing.report_pdf import report_pdf

    return report_pdf(report, paper)
