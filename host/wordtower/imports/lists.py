"""Spelling lists, from a file or pasted text."""

import re
from pathlib import PureWindowsPath
from typing import NamedTuple

from wordtower.errors import Refusal
from wordtower.imports import MAX_WORDS, cues
from wordtower.imports.choices import Choices, apply, finish
from wordtower.imports.entries import entries, parted, sentence_of, spellings
from wordtower.imports.files import Source, read_tables
from wordtower.imports.layout import laid_out
from wordtower.imports.list_lines import propose_glossary, propose_lines
from wordtower.imports.list_tables import propose_table
from wordtower.imports.list_titles import are_titles
from wordtower.imports.marks import bare, items, label_of, marked_heading, plain, unmarked
from wordtower.imports.tables import MOST_DOUBTS, Role, Row, Table, nearest, share
from wordtower.words.dictionary import load_dictionary

_UNNAMED = "Spelling list"
_LONGEST_ENTRY, _LONGEST_SENTENCE, _LONGEST_NAME = 60, 300, 80
_PLAIN_SHEET = re.compile(r"(?:sheet|tabelle|blatt|table)? ?\d*", re.I)
_ODD_SIGNS = re.compile(r"[^\w '.!?…&-]|_|\d(?!\d*(?:st|nd|rd|th)$)|^-|-$|^[^aAI]$| - | or ")
_TOKEN = re.compile(r"[^\W_]+")


class ImportedWord(NamedTuple):
    text: str
    sentence: str = ""


class ImportedList(NamedTuple):
    name: str
    words: tuple[ImportedWord, ...]


class ListImport(NamedTuple):
    lists: tuple[ImportedList, ...]
    tables: list[Table]  # the file, marked with what became of each cell


def read_lists(data: Source, file_name: str = "", choices: Choices | None = None) -> ListImport:
    r"""Return the lists in a file, or with no `file_name` in pasted text.

    There may be none, but none is empty, and no two have the same name.

    >>> found = read_lists(b"Week 1\n1. sea - We swam in the sea.\n2. forward(s)")
    >>> found.lists[0].name, [word.text for word in found.lists[0].words]
    ('Week 1', ['sea', 'forward', 'forwards'])
    """
    tables = laid_out(read_tables(data, file_name), file_name, are_titles)
    for table in [] if propose_glossary(tables) else tables:
        if len({column for row in table.rows for column, cell in enumerate(row.cells) if cell}) > 1:
            propose_table(table)
        else:
            propose_lines(table, is_last=table is tables[-1])
    settled = apply(choices or Choices(), tables, Role.WORD)
    stem = PureWindowsPath(file_name).stem.replace("_", " ")  # either kind of slash
    gatherer = _Gatherer(unmarked(plain(stem))[:_LONGEST_NAME] or _UNNAMED)
    for table in tables:
        gatherer.read(table)
    _doubt_odd_words(gatherer.found)
    finish(tables, settled)
    lists = (ImportedList(name, tuple(words.values())) for name, words in gatherer.lists.items())
    return ListImport(tuple(lists), tables)


class _Gatherer:
    """Follows the roles, and records in each row what it takes."""

    def __init__(self, name: str) -> None:
        self.lists: dict[str, dict[str, ImportedWord]] = {}
        self.found: list[tuple[str, Row, Table]] = []
        self._name = name
        self._headings: list[tuple[str, Row, int]] = []  # since the last word
        self._last: list[str] = []  # the words that a sentence may belong to

    def read(self, table: Table) -> None:
        words, lists = table.columns(Role.WORD, Role.WORDS), table.columns(Role.LIST)
        owners = {nearest(words, i): i for i in reversed(table.columns(Role.SENTENCE))}
        if not _PLAIN_SHEET.fullmatch(table.name):
            self._headings = [(table.name, Row([]), 0)] if words else []
        for heading, at, run, rows in table.runs(words):
            if heading:
                self._headings.append((heading.cells[at], heading, at))
            names = nearest(lists, run[0] if run else 0)
            beside = {column: owners.get(column) for column in run}
            for row in rows:
                if row.role is Role.TAKE:
                    self._read_row(table, row, names, beside)
                elif run[:1] == words[:1]:
                    for column in range(len(row.cells)):
                        self._read_cell(table, row, column, row.role)

    def _read_row(
        self, table: Table, row: Row, names: int | None, beside: dict[int, int | None]
    ) -> None:
        if names is not None and (name := unmarked(row.cells[names])) and beside:
            title = label_of(table.title(names)).partition(" ")[0].title()
            name = f"{title} {name}".strip() if len(name) < 3 else name
            self._name, self._headings = name[:_LONGEST_NAME], []
        for column, sentences in beside.items():
            self._read_cell(table, row, column, table.roles[column])
            if names is not None and column in row.taken and len(row.cells[names]) <= _LONGEST_NAME:
                row.taken[names] = Role.LIST
            if sentences is not None and (column in row.taken or not row.cells[column]):
                self._read_cell(table, row, sentences, Role.SENTENCE)

    def _read_cell(self, table: Table, row: Row, column: int, role: Role) -> None:
        cell, taken = row.cells[column], []
        if role is Role.SENTENCE and cell:
            taken += self._add_sentence(cell)
        elif role in (Role.WORD, Role.WORDS):
            for line in items(cell):
                taken += self._read_line(table, row, column, line, role)
        if taken:
            row.taken[column] = role
            kept = {token for text in taken for token in _TOKEN.findall(text)}
            # The "ally" of "accident(ally)" is in a word that was taken.
            rest = re.sub(r"(?m)^\W*\d+|(?<=\w)\(\w+\)", "", cell)
            if lost := [token for token in _TOKEN.findall(rest) if token not in kept]:
                row.left_out[column] = " ".join(lost)

    def _read_line(self, table: Table, row: Row, column: int, line: str, role: Role) -> list[str]:
        """A table's cell may hold a heading, a word with its meaning, or many lines."""
        text, rest = parted(line)
        if table.kind != "lines" and row.role is Role.TAKE:
            if cues.is_heading(bare(text)) and not cues.is_series(line):
                self._headings.append((line, row, column))
                return []
            if "\n" in row.cells[column] and cues.is_sentence(text) and not cues.is_series(text):
                return self._add_sentence(text)
        words = []
        for entry in entries(text, role is Role.WORDS):
            if len(entry) <= _LONGEST_ENTRY:
                words += spellings(entry)
            else:
                table.doubt("doubt_long", row, Role.WORDS, text=entry)
        if not words:
            return []
        self._start_list()
        if len(self.found) + len(words) > MAX_WORDS:
            raise Refusal("import_many_words", most=MAX_WORDS)
        self.found += [(word, row, table) for word in words]
        known = self.lists.setdefault(self._name, {})
        new = [word for word in words if word.lower() not in known]
        for word in new:
            known.setdefault(word.lower(), ImportedWord(word))
        self._last = [word.lower() for word in words]
        return new + (self._add_sentence(rest) if cues.uses(rest, words[0]) else [])

    def _start_list(self) -> None:
        """Of several headings in a row, the last that has a number names the list."""
        if not self._headings:
            return
        numbered = [each for each in self._headings if re.search(r"\d", bare(each[0]))]
        text, row, column = (numbered or self._headings)[-1]
        name = unmarked(marked_heading(text) or text).strip(": ")
        if name and len(name) <= _LONGEST_NAME:
            row.taken.setdefault(column, Role.LIST)
        if name in self.lists:  # each week may have its own "Challenge words"
            name = f"{name[: _LONGEST_NAME - 15]} (list {len(self.lists) + 1})"
        self._name, self._headings = name[:_LONGEST_NAME] or self._name, []

    def _add_sentence(self, text: str) -> list[str]:
        words, taken = self.lists.get(self._name, {}), []
        keys = [key for key in self._last if key in words]
        for key in [key for key in keys if cues.uses(text, key)] or keys:
            word = words[key]
            said = sentence_of(text, word.text)
            is_wrapped = said[:1].islower() and not cues.is_sentence(word.sentence)
            whole = re.sub("_{2,}", word.text.replace("\\", ""), f"{word.sentence} {said}".strip())
            is_free = is_wrapped if word.sentence else " " in said
            if is_free and len(whole) <= _LONGEST_SENTENCE:
                words[key] = ImportedWord(word.text, whole)
                taken.append(whole)
        return taken


def _doubt_odd_words(found: list[tuple[str, Row, Table]]) -> None:
    """Whatever is unlike the other words may be a heading, a note or a translation."""
    words = [word for word, _, _ in found]
    are_single = share(words, lambda word: " " not in word) >= 0.75
    are_small = share(words, str.islower) >= 0.75
    are_latin = share(words, lambda word: max(word) < "\u0250") >= 0.4
    are_english = are_small and cues.known(words) > 0.8
    familiar = load_dictionary("en").familiar
    for index, (word, row, table) in enumerate(found):
        is_phrase = are_single and word.count(" ") > (1 if are_english else 2)
        is_foreign = are_latin and any(sign.isalpha() and sign >= "\u0370" for sign in word)
        # "New York" and "Monday" have their capitals anywhere, and "Animals" only as a heading.
        is_common = word.lower() in familiar or (" " in word and index in (0, len(found) - 1))
        has_capital = word[0].isupper() and len(word) > 3 and are_small
        is_titled = has_capital and (is_common or word.isupper() if are_english else index == 0)
        is_odd = is_phrase or is_foreign or is_titled or _ODD_SIGNS.search(word)
        if is_odd and len(table.doubts) < MOST_DOUBTS:
            other = None if len(row.taken) > 2 else Role.LIST if is_titled else Role.SKIP
            table.doubt("doubt_odd", row, other, text=word)
