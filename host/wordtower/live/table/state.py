"""What every table has: the game, its moves, its towers, its drafts and its clocks.

Every field is immutable, so a shallow copy can be changed, and thrown away if saving fails.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any

from wordtower.errors import Notice, Refusal
from wordtower.games.catalogue import position_after
from wordtower.games.interface import Game, without_nobody
from wordtower.games.moves import Move
from wordtower.link.reading import Reading
from wordtower.live import commands, views
from wordtower.live.effects import Work
from wordtower.live.table.stand import Stand
from wordtower.words.colours import Discs
from wordtower.words.solver import Solver


@dataclass(frozen=True)
class Stopwatch:
    """Time that can be stopped. It is read from a monotonic clock that the caller passes in."""

    banked_ms: int = 0
    started_ms: int | None = None

    @property
    def is_running(self) -> bool:
        return self.started_ms is not None

    def read(self, now_ms: int) -> int:
        return self.banked_ms + (0 if self.started_ms is None else now_ms - self.started_ms)

    def running(self, run: bool, now_ms: int) -> "Stopwatch":
        if run == self.is_running:
            return self
        return Stopwatch(self.read(now_ms), now_ms if run else None)


@dataclass(frozen=True)
class Draft:
    """What a player has built or typed so far."""

    shown: views.PlayerDraft
    on_phone: bool  # then it is no business of the shared screen


@dataclass(kw_only=True)
class Table(ABC):
    game: Game
    stands: tuple[Stand, ...] = ()  # with none, towers are built on screens
    bots: Mapping[str, str] = field(default_factory=dict)  # player -> level
    moves: tuple[Move, ...] = ()
    drafts: Mapping[str, Draft] = field(default_factory=dict)  # by player
    paused: bool = False
    table_time: Stopwatch = field(default_factory=Stopwatch)  # stops when play is held up
    play_time: Stopwatch = field(default_factory=Stopwatch)  # also for countdowns and answers
    notice: Notice | None = None  # something that the whole table should hear
    now_ms: int = field(default=0, compare=False)

    # What each kind of table decides

    @abstractmethod
    def obey(self, command: commands.Message, random: Random) -> None: ...

    @abstractmethod
    def tick(self, now_ms: int) -> None:
        """Call this before and after anything else."""

    @abstractmethod
    def builder_at(self, tower_id: str) -> str | None: ...

    @abstractmethod
    def offer(self, player: str, discs: Discs) -> None:
        """These discs have been locked in."""

    @abstractmethod
    def task_of(self, player: str) -> object:
        """What the player is being asked. Their draft lasts for as long as this stays the same."""

    def situations(self) -> dict[Hashable, object]:
        return {
            **{("player", name): self.task_of(name) for name in self.game.setup.players},
            "builders": [(self.builder_at(stand.id), stand.must_empty) for stand in self.stands],
            "pause": (self.paused, self.is_held),
            "stands": [stand.id for stand in self.stands],
            "undo": self.last_move_by_a_person,
        }

    def standing(self) -> dict[str, object]:
        """What is stored beside the moves. It is saved whenever it changes."""
        return {
            "stands": {stand.id: stand.must_empty for stand in self.stands},
            "bots": dict(self.bots),
            "drafts": {player: asdict(draft) for player, draft in self.drafts.items()},
        }

    def resume(self, standing: Mapping[str, Any]) -> None:
        """Stand as stored, with the clock paused."""
        stands = standing.get("stands", {}).items()
        self.stands = tuple(Stand(key, away=True, must_empty=must) for key, must in stands)
        self.drafts = {name: Draft(**draft) for name, draft in standing.get("drafts", {}).items()}
        self.bots, self.paused = standing.get("bots", {}), True
        self.play_time = Stopwatch(standing["play_ms"])

    def words_on_offer(self, player: str, round_number: int) -> list[str]:
        """Those that accepting this offer would add to the dictionary."""
        raise Refusal("not_now")

    def use(self, solver: Solver) -> None:  # noqa: B027
        """Judge words by this from now on."""

    def best_times(self) -> list[views.BestTime]:
        return []

    def thought_to_have(self) -> Callable[[], Move] | None:
        """A computer player's next move, if it takes long to find."""
        return None

    def have_thought(self, thought: Callable[[], Move], move: Move) -> None:  # noqa: B027
        """Take what `thought_to_have` gave."""

    def consult(self) -> Work[None]:
        """Finish an action that must wait for a maker's code."""
        yield from ()

    def missing_discs(self, tower_id: str, reading: Reading) -> list[tuple[int, str]]:
        """The slots and colours that the game's tower has, but this sensor tower lacks."""
        return []

    def live_slots(self, tower_id: str, reading: Reading) -> Sequence[str]:
        return reading.slots

    def holds_discs_of(self, player: str, tower_id: str) -> bool:
        """Whether the player is building at this tower, and put in whatever it holds."""
        stand = self.stand(tower_id)
        if not stand or stand.must_empty or self.builder_at(tower_id) != player:
            return False
        return stand.is_empty or stand.filled_by == player

    def view(self, seat: str | None, now_ms: int) -> views.Table:
        """With no seat, this is for the screen that everyone shares."""
        game, seen = self.game, self.game.view(seat)
        return {
            "game": game.setup.game,
            "numbers": {name: getattr(game.setup, name) for name in game.NUMBERS},
            "options": dict(game.setup.options),
            "round": game.round,
            "stage": "over" if game.winners else "play",
            "players": [
                {
                    "name": name,
                    "score": score,
                    "moves": seen.waiting_for.get(name, ()),
                    "bot": self.bots.get(name),
                    "doubt": self._doubt_of(name),
                    "draft": self._draft_for(seat, name),
                }
                for name, score in game.scores.items()
            ],
            "winners": without_nobody(game.winners),
            "facts": dict(seen.facts),
            "stands": [self._stand_view(stand) for stand in self.stands],
            "takes_towers": self.towers_wanted > 0,
            "paused": self.paused,
            "held": self.is_held,
            "notice": self.notice,
            "can_undo": self.can_undo,
            "is_blind": False,
            "shown": (),
            "clock": None,
            "countdown": None,
            "elapsed": {"ms": 0, "running": False},
            "buzz": None,
            "benched": None,
            "papers": (),
            "offers": (),
            "last_round": None,
            "stacking": None,
        }

    # Its towers

    @property
    def towers_wanted(self) -> int:
        setup = self.game.setup
        return self.game.towers_wanted(setup, len(setup.players) - len(self.bots))

    def stand(self, tower_id: str) -> Stand | None:
        return next((stand for stand in self.stands if stand.id == tower_id), None)

    def put(self, changed: Stand) -> None:
        self.stands = tuple(changed if stand.id == changed.id else stand for stand in self.stands)

    def see(self, tower_id: str, reading: Reading) -> None:
        stand = self.stand(tower_id)
        if stand and (seen := stand.seeing(reading)) != stand:
            self.put(replace(seen, filled_by=self.builder_at(tower_id)) if stand.is_empty else seen)
            if seen.reading != stand.reading and (builder := self.builder_at(tower_id)):
                self._discs_moved(builder)

    def lose(self, tower_id: str) -> None:
        if stand := self.stand(tower_id):
            self.put(replace(stand, away=True))

    def carry_on(self, towers: Sequence[str]) -> None:  # noqa: B027
        """Go on with these towers, holding whatever they hold now."""

    def take_tower(self, tower_id: str, reading: Reading | None) -> None:
        self.stands += (Stand(tower_id, leftover=reading),)
        if reading:
            self.see(tower_id, reading)
        self._towers_changed()

    def drop_tower(self, tower_id: str) -> None:
        """Its builders move to the other towers or, with none left, to their screens."""
        self.stands = tuple(stand for stand in self.stands if stand.id != tower_id)
        self._towers_changed()

    def lock_in(self, tower_id: str, reading: Reading) -> None:
        """The button was pressed. `reading` is unsettled if the discs would not hold still."""
        player, stand = self.builder_at(tower_id), self.stand(tower_id)
        if not player or not stand or self.is_held:
            return
        try:
            if stand.must_empty:
                raise Refusal("empty_first")
            if not reading.settled:
                raise Refusal("not_settled")
            if reading.problem:
                raise Refusal("unreadable", slot=reading.problem.slot)
            self.offer(player, reading.colours or ())
        except Refusal as refusal:
            self.notice = refusal.notice

    # Its moves and clocks

    @property
    def is_held(self) -> bool:
        return self.paused and not self.game.winners

    @property
    def play_ms(self) -> int:
        return self.play_time.read(self.now_ms)

    @property
    def table_ms(self) -> int:
        return self.table_time.read(self.now_ms)

    @property
    def last_move_by_a_person(self) -> int | None:
        """Its index in `moves`."""
        for index in reversed(range(len(self.moves))):
            if (player := self.moves[index].player) and player not in self.bots:
                return index
        return None

    @property
    def can_undo(self) -> bool:
        return self.last_move_by_a_person is not None

    def who_may(self, do: str) -> list[str]:
        return [name for name, moves in self.game.waiting_for.items() if do in moves]

    def require_open(self, player: str | None = None) -> None:
        """People can act only while play goes on, and never for a computer player."""
        if self.is_held or player in self.bots:
            raise Refusal("not_now")

    def set_clocks(self) -> None:
        running = not self.is_held and not self.game.winners
        self.table_time = self.table_time.running(running, self.now_ms)
        self.play_time = self.play_time.running(running and not self._stops_play_time, self.now_ms)

    def play(self, move: Move) -> None:
        self.game = self.game.play(move)
        self.moves += (move,)
        self.notice = None

    def rewind(self, moves: Sequence[Move], to_ms: int) -> None:
        """Make these the game's moves, and turn the clock back."""
        self.game, self.moves = position_after(self.game.setup, moves), tuple(moves)
        self.play_time, self.notice = Stopwatch(to_ms), None

    def undo(self) -> None:
        self._take_back()

    def _take_back(self) -> Move:
        """Undo the last move that a person made, and whatever the computer has done since."""
        index = self.last_move_by_a_person
        if index is None:
            raise Refusal("nothing_to_undo")
        undone = self.moves[index]
        self.rewind(self.moves[:index], undone.at_ms)
        return undone

    @property
    def _stops_play_time(self) -> bool:
        return False

    def _towers_changed(self) -> None:
        self.notice = None

    def _discs_moved(self, builder: str) -> None:
        self.notice = None

    def _doubt_of(self, player: str) -> str | None:
        return None

    def _draft_for(self, seat: str | None, player: str) -> views.PlayerDraft | None:
        draft = self.drafts.get(player)
        return draft.shown if draft and (seat == player or not (seat or draft.on_phone)) else None

    def _stand_view(self, stand: Stand) -> views.Stand:
        return {
            "tower": stand.id,
            "builder": self.builder_at(stand.id),
            "must_empty": stand.must_empty,
            "away": stand.away,
            "changed_slots": stand.changed_slots,
        }
