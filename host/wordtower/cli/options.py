"""Options that several commands share, and what each of them does."""

import sys
import threading
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordtower.words.card import Card
from wordtower.words.card_file import load_card
from wordtower.words.dictionary import LANGUAGES, load_dictionary
from wordtower.words.solver import Solver

if TYPE_CHECKING:
    Language = StrEnum  # a type checker cannot follow members that are made at run time
else:
    Language = StrEnum("Language", {code.upper(): code for code in LANGUAGES})

CardOption = Annotated[
    str | None,
    typer.Option("--card", metavar="CARD", help="english, german or a card file."),
]
LanguageOption = Annotated[
    Language | None,
    typer.Option("--language", help="The dictionary's language. By default, the card's."),
]
PortOption = Annotated[
    str | None,
    typer.Option(
        "--port", metavar="PORT", help="A device or pyserial URL. By default, search USB."
    ),
]
ColoursArgument = Annotated[
    list[str], typer.Argument(metavar="COLOUR...", help="The discs' colours, from the top.")
]

GameOption = Annotated[
    list[Path] | None,
    typer.Option("--game", metavar="FILE", help="A Python file with your own game; repeatable."),
]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")]


def say_if_searching(port: str | None) -> None:
    if port is None:
        typer.echo("Looking for a tower on USB...", err=True)


def choose_card(card: str | None, language: Language | None) -> Card:
    return load_card(card or language or "en")


def choose_solver(card: str | None, language: Language | None) -> Solver:
    chosen = choose_card(card, language)
    return Solver(chosen, load_dictionary(language.value if language else chosen.language))


def open_in_browser(news: str, address: str, no_browser: bool) -> None:
    import webbrowser

    print(news, address, flush=True)
    if not no_browser:
        # Some launchers return only when the browser closes.
        opener = threading.Thread(target=webbrowser.open, args=(address,), daemon=True)
        opener.start()
        opener.join(timeout=0.3)


def announce_saved(path: Path, wanted: Path, remark: str = "") -> None:
    """`path` has another name than `wanted` if a different file was in the way."""
    if path != wanted:
        print(f"Kept the {wanted.name} that was already there.", file=sys.stderr)
    print(f"Saved {path.absolute()}" + (f" ({remark})" if remark else ""), flush=True)
