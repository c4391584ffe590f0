"""The `wordtower` command. Its subcommands import their heavy parts late."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from wordtower.cli import lists, print_sheets
from wordtower.errors import WordtowerError

_COMMANDS = {  # by module, in the order of --help
    "serve": ["serve"],
    "watch": ["watch"],
    "emulate": ["emulate"],
    "words": ["encode", "solve", "check"],
    "spelling": ["mark", "split"],
    "flash": ["flash"],
    "calibrate": ["calibrate"],
    "doctor": ["doctor"],
    "classify": ["classify"],
    "games": ["games", "replay"],
    "simulate": ["simulate"],
    "report": ["report"],
    "data": ["backup", "restore", "pin"],
}
_OWN_FLAGS = ("--help", "-h", "--version")

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for _module, _names in _COMMANDS.items():
    for _name in _names:
        app.command(_name)(getattr(import_module(f"{__name__}.{_module}"), _name))
app.command("print")(print_sheets.print_sheets)
app.add_typer(lists.lists, name="lists")
app.add_typer(lists.pupils, name="pupils")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Wordtower {version('wordtower')}")
        raise typer.Exit


@app.callback()
def _wordtower(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Word games on a tower of coloured discs. With no command, it opens the page (serve)."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments = ["serve", *arguments]
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="wordtower")
    except WordtowerError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    finally:
        _flush_quietly()


def _flush_quietly() -> None:
    """A reader that has had enough, such as `head`, is no error."""
    try:
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
