# Not print.py: a submodule of that name would hide the built-in print from this package.
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordtower.cli.options import CardOption, Language, announce_saved, choose_card
from wordtower.errors import WordtowerError, quoted
from wordtower.locales import languages
from wordtower.words.card import Card

if TYPE_CHECKING:
    from wordtower.printing.bands import Face


class Sheet(StrEnum):
    CARDS = "cards"
    RACE = "race"
    RULES = "rules"
    STARTER = "starter"
    BANDS = "bands"


class Discs(StrEnum):
    COLOURS = "colours"
    LETTERS = "letters"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def _millimetres(text: str) -> float:
    """
    >>> _millimetres("40,5 mm")
    40.5
    """
    try:
        return float(text.lower().removesuffix("mm").replace(",", "."))
    except ValueError:
        raise typer.BadParameter("Give it in millimetres, such as 38 or 40.5.") from None


def print_sheets(
    sheets: Annotated[
        list[Sheet] | None,
        typer.Argument(
            metavar="SHEET",
            case_sensitive=False,
            help="cards, race, rules, starter or bands. By default, the first three.",
        ),
    ] = None,
    paper: Annotated[
        Paper, typer.Option("--paper", case_sensitive=False, help="The paper's size.")
    ] = Paper.A4,
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            readable=False,
            show_default=False,
            help="A folder, or a name ending in .pdf for one file. By default, this folder.",
        ),
    ] = Path(),
    card: CardOption = None,
    language: Annotated[
        str | None,
        typer.Option(
            "--language",
            metavar=f"[{'|'.join(languages())}]",
            help="The sheets' language. By default, the card's.",
        ),
    ] = None,
    diameter: Annotated[
        float | None,
        typer.Option(
            "--diameter",
            metavar="MM",
            parser=_millimetres,
            help="For starter and bands: how wide your counters are. By default, 38.",
        ),
    ] = None,
    discs: Annotated[
        Discs | None,
        typer.Option("--discs", case_sensitive=False, help="For bands. By default, colours."),
    ] = None,
    copies: Annotated[
        int | None,
        typer.Option(
            "--copies",
            metavar="N",
            min=1,
            max=24,
            help="Bands of each kind. By default, 6 of a colour or 1 of a letter.",
        ),
    ] = None,
    replace: Annotated[
        list[str] | None,
        typer.Option(
            "--replace",
            metavar="LETTER=INK",
            help="Only this letter's band, in a spare ink, such as s=2. Repeatable.",
        ),
    ] = None,
    printed_disc: Annotated[
        bool, typer.Option("--printed-disc", help="Bands for the 3D-printed disc with a recess.")
    ] = False,
) -> None:
    """Make PDFs: code cards, Race papers, rules, the weekend tower, and bands for discs."""
    from wordtower.building.body import COUNTER_MM, Body
    from wordtower.printing.bands import Bands
    from wordtower.printing.saving import save_new
    from wordtower.printing.sheets import make_booklet, unprintable
    from wordtower.printing.starter import laser_svg

    asked = sheets or [Sheet.CARDS, Sheet.RACE, Sheet.RULES]
    if Sheet.BANDS not in asked and (discs or copies or replace or printed_disc):
        raise WordtowerError("Those options are for bands. Run: wordtower print bands ...")
    if diameter is not None and not {Sheet.STARTER, Sheet.BANDS} & set(asked):
        raise WordtowerError("--diameter is for starter and bands. Name one of them.")
    if diameter is not None and printed_disc:
        raise WordtowerError("The printed disc has its own size. Leave out --diameter.")
    counter_mm = COUNTER_MM if diameter is None else diameter

    # The language also picks the usual card, if it has one.
    chosen = choose_card(card, next((each for each in Language if each == language), None))
    contents: dict[Sheet, str | Body | Bands] = {sheet: sheet.value for sheet in asked}
    if Sheet.STARTER in asked:
        contents[Sheet.STARTER] = Body(counter_mm)
    if Sheet.BANDS in asked:
        faces = _faces(chosen, discs, replace, copies)
        contents[Sheet.BANDS] = Bands(faces, None if printed_disc else counter_mm)

    def pdf(*sheets: str | Body | Bands) -> bytes:
        return make_booklet(
            sheets, chosen, chosen.language if language is None else language, paper
        )

    if output.suffix.lower() == ".pdf":
        files = {output: pdf(*contents.values())}
    elif output.suffix.lower() == ".svg" and list(contents) == [Sheet.STARTER]:
        files = {output: laser_svg(Body(counter_mm)).encode()}
    else:
        files = {output / f"wordtower-{name}.pdf": pdf(each) for name, each in contents.items()}
        if Sheet.STARTER in asked:
            files[output / "wordtower-starter.svg"] = laser_svg(Body(counter_mm)).encode()
    for wanted, content in files.items():
        path = save_new(content, wanted)
        kind = "for a laser cutter" if path.suffix.lower() == ".svg" else paper.capitalize()
        announce_saved(path, wanted, kind)
    if lacking := unprintable(chosen):
        print(
            f"The sheets cannot show {', '.join(map(quoted, lacking))}, so they use stand-ins. "
            "Latin, Greek and Cyrillic letters all print.",
            file=sys.stderr,
        )


def _faces(
    card: Card, discs: Discs | None, replace: list[str] | None, copies: int | None
) -> "list[Face]":
    from wordtower.printing import bands

    if not replace:
        is_letters = discs == Discs.LETTERS
        return bands.letter_faces(copies) if is_letters else bands.colour_faces(card, copies)
    if discs == Discs.COLOURS:
        raise WordtowerError("--replace is for letter discs. Use --discs letters.")
    return bands.replacement_faces(replace, copies)
