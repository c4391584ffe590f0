"""What every game offers: (state, move, time) -> new state, and what each player may see."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Self, TypeAlias

from wordtower.errors import Refusal
from wordtower.games.moves import IllegalMove, Move, Moves
from wordtower.games.setup import MAX_NAME_CHARACTERS, Setup
from wordtower.words.colours import COLOURS, Discs

_LIMITS = {"seconds": 3600, "target": 100, "turns": 100, "slots": 64}
_SEED_BITS = 52  # too many to work out from a deal, and few enough for any JSON reader

NOBODY = ""  # the only winner of a game that everyone has lost; no player has this name

Figures: TypeAlias = Mapping[str, float | Mapping[str, float]]


def without_nobody(winners: Sequence[str]) -> list[str]:
    """The winners as they are shown to people."""
    return [name for name in winners if name != NOBODY]


@dataclass(frozen=True)
class View:
    """What one player may see of the position."""

    waiting_for: Mapping[str, tuple[str, ...]]  # player -> kinds of move
    facts: Mapping[str, object]  # fit for JSON


@dataclass(frozen=True)
class Game(ABC):
    """An immutable position. A subclass has a `_do_NAME` method for each of its moves."""

    TITLE: ClassVar[str]
    PLAYERS: ClassVar[range]
    MOVES: ClassVar[Moves]
    NUMBERS: ClassVar[tuple[str, ...]] = ()  # the fields of Setup that it uses
    LENGTHS: ClassVar[tuple[int, ...]] = ()  # if `length` is one of them
    OPTIONS: ClassVar[Mapping[str, Sequence[str]]] = {}  # the page preselects the first value
    HOUSE_RULE: ClassVar[Mapping[str, str]] = {}  # the options that make it fairer
    LEVELS: ClassVar[tuple[str, ...]] = ("easy", "hard")  # of its computer players
    USUAL_LEVEL: ClassVar[str] = "easy"  # in a simulation
    FIGURES: ClassVar[Mapping[str, str]] = {}  # a label for each key of `figures`
    USES_TOWER: ClassVar[bool] = False
    DRAWS_FIRST: ClassVar[bool] = False  # chance decides who starts
    SECRET_SEED: ClassVar[bool] = False  # it would give away what is still to be dealt

    setup: Setup

    @classmethod
    def with_chance(cls, setup: Setup, random: Random) -> Setup:
        """Return the set-up of a new game. If it is another game's, the start moves on a seat."""
        first = None
        if cls.DRAWS_FIRST and setup.players:
            first = setup.after(setup.first) if setup.first else random.choice(setup.players)
        return replace(setup, seed=random.getrandbits(_SEED_BITS), first=first)

    @classmethod
    def towers_wanted(cls, setup: Setup, people: int) -> int:
        """How many sensor towers the game can use."""
        return min(1, people) if cls.USES_TOWER else 0

    @classmethod
    def slots_needed(cls, setup: Setup) -> int:
        """How tall a sensor tower must be."""
        return setup.length if "length" in cls.NUMBERS else 1

    @classmethod
    def colours_needed(cls, setup: Setup) -> Sequence[str]:
        """Those that a sensor tower must have learnt."""
        return COLOURS

    @classmethod
    def start(cls, setup: Setup) -> Self:
        """Return the opening position, or raise Refusal if the set-up is not lawful."""
        if len(setup.players) not in cls.PLAYERS:
            raise Refusal("player_count", fewest=cls.PLAYERS[0], most=cls.PLAYERS[-1])
        for name in setup.players:
            if not (name.strip() and len(name) <= MAX_NAME_CHARACTERS):
                raise Refusal("name_length", most=MAX_NAME_CHARACTERS)
            if setup.players.count(name) > 1:
                raise Refusal("same_name", player=name)
        if setup.first not in (None, *setup.players):
            raise Refusal("unknown_first", player=setup.first)
        if "length" in cls.NUMBERS and setup.length not in cls.LENGTHS:
            raise Refusal("out_of_range", name="length", low=cls.LENGTHS[0], high=cls.LENGTHS[-1])
        for name in cls.NUMBERS:
            if name in _LIMITS and not 1 <= getattr(setup, name) <= _LIMITS[name]:
                raise Refusal("out_of_range", name=name, low=1, high=_LIMITS[name])
        for name, value in setup.options.items():
            if value not in cls.OPTIONS.get(name, ()):
                raise Refusal("unknown_option", name=name, value=value)
        return cls._opening(setup)

    def play(self, move: Move) -> Self:
        """Return the position after a move, or raise IllegalMove."""
        game = self.at(move.at_ms)
        if move.do == "wait":
            return game
        if game.winners:
            raise IllegalMove("game_over")
        if move.player not in self.setup.players:
            raise IllegalMove("not_now")
        if move.do not in game.moves(move.player):
            raise game._why_not(move)
        played: Self = getattr(game, f"_do_{move.do}")(move)
        return played

    def at(self, now_ms: int) -> Self:
        """Return the position once this much play has passed."""
        due_ms = self.deadline_ms
        return self._time_is_up() if due_ms is not None and now_ms >= due_ms else self

    def view(self, player: str | None) -> View:
        """With None, what a screen that everyone shares may show."""
        return View(self.waiting_for, self._facts(player))

    def figures(self) -> Figures:
        """What a simulation averages over its finished games."""
        return {}

    @cached_property
    def waiting_for(self) -> dict[str, tuple[str, ...]]:
        players = () if self.winners else self.setup.players
        return {name: moves for name in players if (moves := self.moves(name))}

    @property
    def round(self) -> int:
        """0 if the game has no rounds."""
        return 0

    @property
    def deadline_ms(self) -> int | None:
        """When time alone will next change the position."""
        return None

    @property
    @abstractmethod
    def scores(self) -> dict[str, int]: ...

    @property
    @abstractmethod
    def winners(self) -> tuple[str, ...]:
        """In seating order, and empty until the game is over."""

    @abstractmethod
    def moves(self, player: str) -> tuple[str, ...]:
        """The kinds of move that this player may make now."""

    @classmethod
    def _opening(cls, setup: Setup) -> Self:
        return cls(setup)

    def _why_not(self, move: Move) -> IllegalMove:
        """The reason to give when this kind of move is not open to its player."""
        return IllegalMove("not_now")

    def _facts(self, player: str | None) -> Mapping[str, object]:
        return {}

    def _time_is_up(self) -> Self:
        return self

    def _with_score(self, score: int) -> tuple[str, ...]:
        return tuple(player for player, points in self.scores.items() if points == score)


@dataclass(frozen=True)
class BoardGame(Game):
    @abstractmethod
    def legal_moves(self, player: str) -> list[Move]:
        """Every move that this player may make now, with an `at_ms` of 0."""

    def seen_by(self, player: str) -> Self:
        """The position with what this player may not know blanked. A bot is given nothing else."""
        return self

    def may_take_back(self, move: Move) -> bool:
        """Whether a player's latest move may be undone from this position."""
        return True

    def discs_for(self, move: Move) -> Discs:
        """What to stack in a sensor tower for a legal move, from the top; () if it takes none."""
        return ()
