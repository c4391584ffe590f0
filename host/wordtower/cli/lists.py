"""Spelling lists and class lists: `lists` and `pupils`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordtower.cli.options import Language
from wordtower.errors import Refusal, quoted
from wordtower.imports import MAX_FILE_BYTES
from wordtower.locales import sentence
from wordtower.text_files import read_bytes, the_file

if TYPE_CHECKING:
    from wordtower.imports.tables import Table

File = Annotated[
    Path,
    typer.Argument(metavar="FILE", help="A txt, md, csv, tsv, xlsx, docx, ods, odt or pdf file."),
]
NotesLanguage = Annotated[Language | None, typer.Option("--language", help="The notes' language.")]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="N_OR_TITLE",
        help="Take this column, counted from 1. Repeat it for more words, or for the surname.",
    ),
]

lists = typer.Typer(help="Spelling lists.", rich_markup_mode=None)
pupils = typer.Typer(help="Pupils' names.", rich_markup_mode=None)


@lists.command("read")
def read_words(file: File, columns: Columns = None, language: NotesLanguage = None) -> None:
    """Print the words that an import would take, each once, and store nothing."""
    from wordtower.imports.choices import Choices
    from wordtower.imports.lists import read_lists

    data = read_bytes(file, MAX_FILE_BYTES, "file")
    found = read_lists(data, file.name, Choices(columns=columns or ()))
    if not found.lists:
        raise Refusal("import_no_words", file=the_file(file.name))
    _print_account(found.tables, language or "en", private=False)
    words: dict[str, str] = {}
    for word in (word for each in found.lists for word in each.words):
        words.setdefault(word.text.lower(), word.text)
    print(*words.values(), sep="\n")


@lists.command()
def ready(
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON lines, with rules and sentences.")
    ] = False,
    language: Annotated[
        Language | None, typer.Option("--language", help="Print only this language's lists.")
    ] = None,
) -> None:
    """Print the ready-made lists, one on each line."""
    from wordtower.scheme import ready_lists

    for each in ready_lists():
        if language and each.language != language.value:
            continue
        if as_json:
            words = [{"word": word.text, "sentence": word.sentence} for word in each.words]
            place = {"scheme": each.scheme, "year": each.year, "week": each.week}
            print(json.dumps({**place, "name": each.name, "rule": each.rule, "words": words}))
        else:
            when = "" if each.year is None else f", year {each.year}, week {each.week}"
            texts = ", ".join(word.text for word in each.words)
            print(f"{each.scheme}{when}", each.name, texts, sep="\t")


@pupils.command("read")
def read_names(file: File, columns: Columns = None, language: NotesLanguage = None) -> None:
    """Print the names that an import would take, and store nothing."""
    from wordtower.imports.choices import Choices
    from wordtower.imports.rosters import read_roster

    data = read_bytes(file, MAX_FILE_BYTES, "file")
    found = read_roster(data, file.name, Choices(columns=columns or ()))
    if not found.pupils:
        raise Refusal("import_no_pupils", file=the_file(file.name))
    _print_account(found.tables, language or "en", private=True)
    print(*(pupil.name for pupil in found.pupils), sep="\n")


def _print_account(tables: "list[Table]", language: str, *, private: bool) -> None:
    """With `private`, other columns and rows are only named, as they may hold anything."""
    for table in tables:
        for text in _skipped(table, language, private):
            print(f"skipped: {text}", file=sys.stderr)
    for table in tables:
        for place, doubt in table.doubts.items():
            say = sentence(f"notice.{doubt.say.code}", language, **doubt.say.details)
            if isinstance(place, int) and table.kind != "lines":
                say = sentence("import.check_column", language, say=say, number=place + 1)
            elif doubt.other:
                say = sentence("import.check_row", language, say=say)
            print(f"check: {say}", file=sys.stderr)


def _skipped(table: "Table", language: str, private: bool) -> Iterator[str]:
    def listed(texts: list[str]) -> str:
        return ", ".join(quoted(" ".join(text.split()), len(text)) for text in texts if text)

    used, body = {column for row in table.body for column in row.taken}, set(table.body)
    for number, row in enumerate(table.rows, 1):
        is_record = row in body or (private and used and len(table.roles) > 1)
        columns = sorted(used) if is_record and row is not table.titles else range(len(row.cells))
        texts = [row.left_out.get(i, "" if i in row.taken else row.cells[i]) for i in columns]
        if any(texts):
            yield listed(texts)
        elif row not in body and not row.taken:
            yield sentence("import.row", language, number=number)
    for column in (column for column in range(len(table.roles)) if column not in used):
        if cells := [row.cells[column] for row in table.body if row.cells[column]]:
            shown = listed([table.title(column)] if private and used else cells)
            yield sentence("import.column", language, number=column + 1, texts=shown).rstrip(": ")
