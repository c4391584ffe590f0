"""Finds the columns in text: CSV with any separator, Markdown's, and those aligned with spaces."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import dropwhile, groupby

from wordtower.errors import Refusal
from wordtower.imports import MAX_CELLS, MAX_COLUMNS
from wordtower.imports.cues import is_furniture, is_sentence
from wordtower.imports.marks import has_letters, item_mark, marked_heading
from wordtower.imports.tables import TITLE_ROWS, Row, Table, share

_FOR_PROGRAMS = re.compile(r'```\w*|"?sep=.?"?|#[a-z]+(?: column)?:\S.*')  # the last is Anki's
_CHUNK = re.compile(r"\S+(?:(?: {1,2}|(?<=[,:=\u2013-]) +| +(?=[:=\u2013-] ))\S+)*")
_LABEL = re.compile(r"\w: | [-\u2013\u2014] ")  # the commas after one do not make columns
_BRACKETS = re.compile(r'\([^()"]{1,80}\)')
_MOST_PLACES = 5 * MAX_CELLS  # with the empty ones

AreTitles = Callable[[list[str]], bool]


def laid_out(tables: list[Table], file_name: str, are_titles: AreTitles) -> list[Table]:
    """Return rectangular tables with no empty row."""
    _mark_margins([table for table in tables if table.kind == "page"])
    is_csv = file_name.lower().endswith((".csv", ".tsv"))
    found: list[Table] = []
    for table in tables:
        is_text = table.kind in ("lines", "page")
        found += _in_text(table, is_csv, are_titles) if is_text else [table]
    return [table for table in map(squared, found) if table.rows]


def squared(table: Table) -> Table:
    rows, after_gap = [], False
    for row in table.rows:
        if is_used := any(cell.strip() for cell in row.cells):
            rows.append(row)
            row.after_gap |= after_gap
        after_gap = not is_used
    width = max((len(row.cells) for row in rows), default=0)
    if width > MAX_COLUMNS:
        raise Refusal("import_wide_table", most=MAX_COLUMNS)
    if width * len(rows) > _MOST_PLACES:
        raise Refusal("import_large_table", most=MAX_CELLS)
    for row in rows:
        row.cells = [cell.strip() for cell in row.cells] + [""] * (width - len(row.cells))
    return replace(table, rows=rows)


def _mark_margins(pages: list[Table]) -> None:
    """A header or footer is a first or last line that several pages have."""
    edges: dict[str, list[Row]] = {}
    for page in pages:
        rows = [row for row in page.rows if row.text.strip()]
        for row in {*rows[:1], *rows[-1:]}:
            edges.setdefault(" ".join(row.text.split()), []).append(row)
    for text, rows in edges.items():
        for row in rows if len(rows) > 1 and " " in text and not text.islower() else []:
            row.style = "margin"


def _in_text(text: Table, is_csv: bool, are_titles: AreTitles) -> Iterator[Table]:
    rows = [Row([line], row.style) for row in text.rows for line in row.text.split("\n")]
    for row in (row for row in rows if _FOR_PROGRAMS.fullmatch(row.text.strip())):
        row.style = "margin"
    for piped, group in groupby(rows, lambda row: row.text.lstrip().startswith("|")):
        run = list(group)
        if piped:
            yield Table([Row(row.text.strip()[1:].removesuffix("|").split("|")) for row in run])
        elif text.kind != "page" and (table := _delimited(run, is_csv, are_titles)):
            yield table
        else:
            yield from _aligned(run, are_titles)


def _aligned(rows: list[Row], are_titles: AreTitles) -> list[Table]:
    """Each piece of a line goes under the nearest piece of the line that has the most."""
    found = {row: list(_CHUNK.finditer(row.text)) for row in rows if row.style != "margin"}
    chunks = {row: each for row, each in found.items() if not any(is_furniture(c[0]) for c in each)}
    wide = [row for row in chunks if sum(has_letters(chunk[0]) for chunk in chunks[row]) > 1]
    if len(wide) < 2 and not (wide and are_titles([chunk[0] for chunk in chunks[wide[0]]])):
        return [Table(rows, kind="lines")]
    anchors = max((chunks[row] for row in reversed(wide)), key=len)
    if len(anchors) * sum(map(len, chunks.values())) > _MOST_PLACES:
        raise Refusal("import_large_table", most=MAX_CELLS)
    start = rows.index(wide[0])
    for row in filter(chunks.__contains__, rows[start:]):
        row.cells = [""] * len(anchors)
        for chunk in chunks[row]:
            distances = [_distance(chunk, anchor) for anchor in anchors]
            row.cells[distances.index(min(distances))] += f" {chunk[0]}"
    return [Table(rows[:start], kind="lines"), Table(rows[start:])]


def _distance(one: re.Match[str], other: re.Match[str]) -> float:
    """Columns may be set left or centred."""
    return min(abs(one.start() - other.start()), abs(sum(one.span()) - sum(other.span())) / 2)


def _delimited(lines: list[Row], is_csv: bool, are_titles: AreTitles) -> Table | None:
    """The separator that gives a row of titles, or else the most rows of one width."""
    texts = [line.text for line in lines if line.style != "margin"]
    best, best_score = None, 0.0
    for separator in (sign for sign in "\t;|," if any(sign in text for text in texts)):
        rows = _parsed(texts, separator)
        used = [row for row in rows if any(row) and marked_heading(row[0]) is None]
        body = list(dropwhile(lambda row: len(row) < 2, used))
        widths = Counter(len(row) for row in body if len(row) > 1)
        has_titles = any(len(row) > 1 and are_titles(row) for row in body[:-1][:TITLE_ROWS])
        has_titles &= share(body, lambda row: len(row) == 1 and item_mark(row[0])) < 0.5
        is_punctuation = separator in ",;" and not has_titles
        if not body or (is_punctuation and share(used, lambda row: _LABEL.search(row[0])) >= 0.5):
            continue
        # Nobody types tabs between words, so ragged rows of them are still columns.
        regular = widths.total() if separator == "\t" else max(widths.values())
        is_written = is_punctuation and not is_csv and (separator == "," or "; " in "".join(texts))
        enough = (0.9 if is_written else 0.6) * len(body)
        score = has_titles + regular / len(used)
        if (has_titles or regular >= max(2, enough, 0.3 * len(used))) and score > best_score:
            is_typed = separator in ",;" and sum(", " in text for text in texts) >= 0.8 * regular
            margins = [line for line in lines if line.style == "margin"]
            best = Table([*margins, *map(Row, rows)], kind="typed" if is_typed else "cells")
            best_score = score
    return best


def _parsed(lines: list[str], separator: str) -> list[list[str]]:
    # A separator inside brackets parts nothing.
    ended = [_BRACKETS.sub(lambda x: x[0].replace(separator, "\0"), f"{line}\n") for line in lines]
    try:
        rows = list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quote must not swallow the lines after it
        cell = re.compile(rf'(?:^|[{separator}])( *"[^"]*"|)([^{separator}]*)')
        rows = [["".join(pieces) for pieces in cell.findall(line)] for line in ended]
    rows = [[cell.replace("\0", separator).strip() for cell in row] for row in rows]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width = max(sorted(widths), key=widths.__getitem__, default=0)
    for row in rows:
        if separator == "," and len(row) > width and is_sentence(", ".join(row[width - 1 :])):
            row[width - 1 :] = [", ".join(row[width - 1 :])]  # a sentence's own commas
    return rows
