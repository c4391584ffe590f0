"""Every answer as a row of a CSV file that Excel opens as it is."""

import csv
import io
import re
from functools import lru_cache

from wordtower.locales import languages, sentence
from wordtower.printing.class_data import ANSWER_COLUMNS, Report, Value
from wordtower.printing.fonts import one_line


def _in_any_language(key: str) -> str:
    """A pattern. The spreadsheet that opens the file may speak another language than the report."""
    words = " ".join(sentence(key, language) for language in languages()).split()
    return "|".join(map(re.escape, dict.fromkeys(words)))


_MONTH = rf"(?:{_in_any_language('print.csv.months')})[a-z]{{0,6}}"
_PUNCTUATION = r"[\s.,/:%()$£€-]"
_FORMULA = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]")  # in full width too
_TRUTH_OR_ERROR = re.compile(_in_any_language("print.csv.truths") + r"|#[\w/]+[!?]?", re.IGNORECASE)
_NUMBER_OR_DATE = re.compile(
    rf"(?=.*\d)(?:\d|{_PUNCTUATION}|{_MONTH}|e\+?(?=-?\d)|(?<=\d)t(?=\d)|[ap]m$|(?<= )[ap]$)+",
    re.IGNORECASE,
)
_UNHARMED_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")


def report_csv(report: Report) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=report.say("print.csv.separator"))
    writer.writerow(report.say(f"print.column.{column}") for column in ANSWER_COLUMNS)
    writer.writerows(map(_field, row) for row in report.answer_rows())
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


@lru_cache(maxsize=2**16)
def _field(value: Value) -> str:
    return as_text(value) if isinstance(value, str) else "" if value is None else str(value)


def as_text(text: str) -> str:
    """CSV has no types, so put an apostrophe before what a spreadsheet would run or convert.

    >>> print(*map(as_text, ["=1+1", "007", "1/2", "May 4", "true", "May", "3B", "4"]))
    '=1+1 '007 '1/2 'May 4 'true May 3B 4
    """
    text = one_line(text)
    bare = text.strip()
    converts = _TRUTH_OR_ERROR.fullmatch(bare) or (
        _NUMBER_OR_DATE.fullmatch(bare) and not _UNHARMED_NUMBER.fullmatch(text)
    )
    # A spreadsheet that splits at the other separator would start a cell in mid-text.
    text = re.sub(r"([,;])(?=[\s\"]*[-=+@])", r"\1'", text)
    return f"'{text}" if converts or _FORMULA.match(text) else text
