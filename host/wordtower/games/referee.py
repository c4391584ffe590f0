"""Plays a record through the rules."""

from dataclasses import dataclass

from wordtower.games.catalogue import position_after
from wordtower.games.interface import without_nobody
from wordtower.games.moves import IllegalMove
from wordtower.games.puzzle.word_game import with_verdict
from wordtower.games.record_reader import Record
from wordtower.words.dictionary import Dictionary


@dataclass(frozen=True)
class Result:
    scores: dict[str, int]
    over: bool
    winners: list[str]  # in seating order
    refused: list[int]  # line numbers


def referee(record: Record, dictionary: Dictionary | None) -> Result:
    """A game without words needs no dictionary."""
    game = position_after(record.setup)
    refused = []
    for number, move in record.moves.items():
        game = game.at(move.at_ms)  # a refused move changes nothing, but its time has come
        try:
            game = game.play(with_verdict(move, dictionary) if dictionary else move)
        except IllegalMove:
            refused.append(number)
    return Result(game.scores, bool(game.winners), without_nobody(game.winners), refused)
