"""Games that have been played, and their records: `games` and `replay`."""

import contextlib
import json
import sys
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from wordtower.cli.options import CardOption, GameOption, LanguageOption
from wordtower.errors import WordtowerError, quoted
from wordtower.text_files import read_text
from wordtower.words.card_file import load_card
from wordtower.words.dictionary import load_dictionary

_LARGEST_ID = 2**62
_MOST_NOTES = 5


def games(
    export: Annotated[
        int | None,
        typer.Option(min=1, max=_LARGEST_ID, metavar="N", help="Print game N's record instead."),
    ] = None,
) -> None:
    """List the games that have been played, the newest first."""
    from wordtower.games.catalogue import GAMES, position_after
    from wordtower.games.record import record_text
    from wordtower.home import home_folder
    from wordtower.store import games as stored
    from wordtower.store.database import Database, has_database

    listed, saved = [], None
    if has_database(home_folder()):
        with contextlib.closing(Database(home_folder())) as database:
            listed = database.run_now(stored.past, _LARGEST_ID, -1)
            saved = database.run_now(stored.load, export or 0)
    if export and not saved:
        raise WordtowerError(f'There is no game {export}. "wordtower games" lists them.')
    if saved:
        # Less strict than the page, which withholds any game in play: programs rely on this.
        rules = GAMES.get(saved.setup.game)  # a maker's own is not loaded
        may_be_secret = saved.standing and rules and rules.SECRET_SEED
        if may_be_secret and not position_after(saved.setup, saved.moves).winners:
            raise WordtowerError("That game's record would give its deck away. End the game first.")
        sys.stdout.buffer.write(record_text(saved.setup, saved.moves).encode())
        return
    for game in listed:
        scores = ", ".join(f"{name} {score}" for name, score in game["scores"])
        winners = " and ".join(game["winners"]) or "nobody"
        result = "unfinished" if game["outcome"] == "unfinished" else f"won by {winners}"
        print(f"{game['id']:>4}  {game['started'][:10]}  {game['game']:<11} {scores} ({result})")
    if not listed:
        print("No game has been played yet.", file=sys.stderr)


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record, in JSON Lines.")],
    card: CardOption = None,
    language: LanguageOption = None,
    game: GameOption = None,
) -> None:
    """Referee a game record and print the result."""
    from wordtower.games.own.rules import PREFIX
    from wordtower.games.record_reader import MAX_BYTES

    text = read_text(file, MAX_BYTES, "record")
    with contextlib.ExitStack() as cleanup:
        if game or f'"{PREFIX}' in text:  # any other record need not wait for installed games
            from wordtower.runtime.own_games import offering

            cleanup.enter_context(offering(game or ()))
        _replay(file, text, card, language and language.value)


def _replay(file: Path, text: str, card: str | None, language: str | None) -> None:
    from wordtower.games.catalogue import GAMES
    from wordtower.games.puzzle.word_game import WordGame
    from wordtower.games.record_reader import BrokenRecord, read_record
    from wordtower.games.referee import referee

    try:
        record = read_record(text, load_card(card) if card else None, language)
    except BrokenRecord as broken:
        raise WordtowerError(f"The record {quoted(str(file), 200)}, {broken}") from None
    for name, line in islice(record.ignored.items(), _MOST_NOTES):
        print(f"Line {line}: {quoted(name)} has no use there, so it is ignored.", file=sys.stderr)
    has_words = issubclass(GAMES[record.setup.game], WordGame)
    dictionary = load_dictionary(record.setup.language) if has_words else None
    print(json.dumps(asdict(referee(record, dictionary))))
