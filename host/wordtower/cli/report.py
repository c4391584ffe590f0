import contextlib
import sys
from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated

import typer

from wordtower.cli.options import Language, announce_saved
from wordtower.cli.print_sheets import Paper
from wordtower.errors import WordtowerError, quoted
from wordtower.locales import languages, sentence
from wordtower.spelling.model import Answer, Class, School


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"
    PDF = "pdf"


def report(
    kind: Annotated[
        Format | None,
        typer.Option(
            "--format", case_sensitive=False, help="By default, the output's suffix, or csv."
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            readable=False,
            help="A file or folder. By default, CSV is printed and the others are saved here.",
        ),
    ] = None,
    list_name: Annotated[
        str | None, typer.Option("--list", metavar="NAME", help="One list. By default, all.")
    ] = None,
    class_name: Annotated[
        str | None, typer.Option("--class", metavar="NAME", help="One class. By default, all.")
    ] = None,
    paper: Annotated[
        Paper, typer.Option("--paper", case_sensitive=False, help="The PDF's paper size.")
    ] = Paper.A4,
    language: Annotated[
        Language | None, typer.Option("--language", help="By default, the teacher's view's.")
    ] = None,
) -> None:
    """Export spelling results."""
    from wordtower.home import home_folder
    from wordtower.printing.reports import make_report
    from wordtower.printing.saving import save_new
    from wordtower.store import answers, school, settings
    from wordtower.store.database import Database, has_database
    from wordtower.words.card_file import card_fields
    from wordtower.words.choices import Choices

    def read(db: Connection) -> tuple[School, list[Answer], int | None, Choices]:
        db.execute("BEGIN")  # one state, even while a lesson goes on
        stored = settings.read(db, "lesson_words", settings.read(db, "words", {}))
        found, list_id = _narrowed(school.load(db), class_name, list_name)
        return found, answers.for_report(db, found, list_id), list_id, Choices.from_store(stored)

    kind, wanted = _destination(kind, output)
    if has_database(home_folder()):
        with contextlib.closing(Database(home_folder())) as database:
            found, given, list_id, choices = database.run_now(read)
    else:
        nothing = School({1: Class(1, "")}, {}, {}, (), {}, frozenset())
        (found, list_id), given, choices = _narrowed(nothing, class_name, list_name), [], Choices()
    card, worded = card_fields(choices.card), language.value if language else choices.interface
    made = make_report(kind, found, given, list_id, card, worded, paper, date.today())
    if not any(list_id in (None, answer.list_id) for answer in given):
        print("There are no answers yet.", file=sys.stderr)
    if not wanted:
        sys.stdout.buffer.write(made)
        return
    announce_saved(save_new(made, wanted), wanted)


def _destination(kind: Format | None, output: Path | None) -> tuple[Format, Path | None]:
    """No path means standard output."""
    if output == Path("-") or (output is None and kind in (None, Format.CSV)):
        return kind or Format.CSV, None
    if output is None or output.is_dir():
        kind = kind or Format.CSV
        return kind, (output or Path()) / f"wordtower-report-{date.today()}.{kind}"
    named = next((each for each in Format if output.suffix.lower() == f".{each}"), None)
    if kind and named and kind != named:
        raise WordtowerError(
            f"{quoted(output.name)} is no name for a {kind.upper()} file. "
            f"End it in .{kind}, or leave out --format."
        )
    if not (kind := kind or named):
        raise WordtowerError(
            f"Cannot tell the format from {quoted(output.name)}. "
            "End the name in .csv, .xlsx or .pdf, or give --format."
        )
    return kind, output


def _narrowed(
    whole: School, class_name: str | None, list_name: str | None
) -> tuple[School, int | None]:
    lists = {key: each.name for key, each in whole.lists.items()}
    list_id = None if list_name is None else _find(lists, list_name, "list", "lists")
    if class_name is None:
        return whole, list_id
    as_shown = [sentence("class.first", language) for language in languages()]
    unnamed = next(
        (name for name in as_shown if name.casefold() == class_name.casefold()),
        sentence("class.first"),
    )
    classes = {key: each.name or unnamed for key, each in whole.classes.items()}
    return whole.of(_find(classes, class_name, "class", "classes")), list_id


def _find(names: Mapping[int, str], wanted: str, one: str, several: str) -> int:
    """Go by name, in any case, or else by number."""
    found = [key for key, name in names.items() if name.casefold() == wanted.strip().casefold()]
    found = found or [key for key in names if str(key) == wanted]
    if len(found) == 1:
        return found[0]
    choices = "".join(f"\n{key:>4}  {quoted(names[key], 60)}" for key in found or names)
    cause = f"Several {several} are" if found else f"No {one} is"
    cure = f"Give one of these, by name or number:{choices}" if choices else "There are none yet."
    raise WordtowerError(f"{cause} called {quoted(wanted)}. {cure}")
