"""The game on the table, kept in step with the store."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from wordtower.errors import Notice, Refusal
from wordtower.games.catalogue import GAMES, position_after
from wordtower.games.interface import BoardGame, Game
from wordtower.games.moves import Move
from wordtower.games.own.rules import PREFIX, GameFault, OwnGame
from wordtower.games.puzzle.word_game import WordGame
from wordtower.games.record import record_text
from wordtower.games.setup import Setup, is_among
from wordtower.link.reading import Reading
from wordtower.live import commands, effects, views
from wordtower.live.effects import Begin, File, Now, Progress, Show, Work
from wordtower.live.family import Family
from wordtower.live.lesson.stations import Lesson
from wordtower.live.part import Part, Situations, Who
from wordtower.live.table.board import BoardTable
from wordtower.live.table.own import OwnTable, reopened
from wordtower.live.table.puzzle.table import WordTable
from wordtower.live.table.state import Draft, Table
from wordtower.live.towers import LiveTower, Towers

_GAMES_A_PAGE = 30


class Play(Part):
    lane = "table"  # first come, first served: this decides who buzzed first

    def __init__(self, towers: Towers, family: Family, lesson: Lesson, random: Random) -> None:
        self._towers, self._family, self._lesson, self._random = towers, family, lesson, random
        self._is_thinking = self._is_ticking = False
        self.phones: Callable[[], Sequence[str]] = tuple  # the seats whose phones are awake
        self.table: Table | None = None
        self.game_id = 0
        self.own_trouble: Notice | None = None

    def open(self) -> Work[None]:
        self.best_times = yield from effects.LoadBestTimes()
        if (saved := (yield from effects.LoadGame())) and (
            table := (yield from self._lay_again(saved))
        ):
            table.moves = saved.moves
            table.resume(saved.standing or {})
            self.table, self.game_id = table, saved.id

    @property
    def is_under_way(self) -> bool:
        return self.table is not None and not self.table.game.winners

    @property
    def is_running(self) -> bool:
        return self.table is not None and self.is_under_way and not self.table.paused

    @property
    def players(self) -> Sequence[str]:
        """Of a game that is under way."""
        return self.table.game.setup.players if self.table and self.is_under_way else ()

    @property
    def people(self) -> list[str]:
        return [name for name in self.players if self.table and name not in self.table.bots]

    def uses(self, tower_id: str) -> bool:
        return self.table is not None and self.is_under_way and bool(self.table.stand(tower_id))

    def towers_of(self, seat: str | None) -> list[str]:
        """Those at which this player is building."""
        if not (seat and (table := self.table)):
            return []
        return [stand.id for stand in table.stands if table.builder_at(stand.id) == seat]

    def situations(self) -> Situations:
        """Every question about the table is also about which game is on it."""
        asked = self.table.situations() if self.table else {}
        game_id = self.table and self.game_id
        return {"game": game_id} | {key: (game_id, each) for key, each in asked.items()}

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        table = self.table
        match command:
            case commands.Start():
                yield from self._start(self._setup(command), command.bots, command.use_towers, now)
            case commands.PastGames():
                past = yield from effects.LoadPastGames(command.before, _GAMES_A_PAGE + 1)
                return views.History(games=past[:_GAMES_A_PAGE], more=len(past) > _GAMES_A_PAGE)
            case commands.GameRecord():
                return (yield from self._record(command.game))
            case _ if not table:
                raise Refusal("not_now")
            case commands.Rematch() if table:
                yield from self._start(table.game.setup, table.bots, bool(table.stands), now)
            case commands.Quit():
                yield effects.PutGameAway()
                self.table = self.own_trouble = None
                yield Show()
            case commands.Lock():
                if self.uses(command.tower):
                    self._towers.press_twin(command.tower, now.ms)
            case commands.Decide(accept="for_good") if table:
                words = table.words_on_offer(command.player, command.round)
                yield from self._change(now, partial(self._obey, command, who, now))
                yield Begin(self._family.lane, partial(self._learn, table.game.setup, words))
            case _:
                yield from self._change(now, partial(self._obey, command, who, now))
        return None

    def tick(self) -> Work[None]:
        if self.table and self.table.table_time.is_running and not self._is_ticking:
            self._is_ticking = True
            yield Begin(self.lane, self._let_time_pass)

    def see(self, tower_id: str, reading: Reading, verdict: str, now: Now) -> Work[None]:
        """`verdict` is what `LockIn` made of the button."""

        def tell(table: Table) -> None:
            table.see(tower_id, reading)
            if verdict:
                table.lock_in(tower_id, replace(reading, settled=verdict == "lock"))

        yield from self._change(now, tell)
        # A computer player has no hands, but an emulated tower can take its discs for it.
        if self.table and tower_id in self._towers.emulated:
            for slot, colour in self.table.missing_discs(tower_id, reading):
                yield effects.TellEmulator(tower_id, f"set {slot} {colour}")

    def pause(self, now: Now) -> Work[None]:
        if self.is_running:
            yield from self._change(now, lambda table: setattr(table, "paused", True))

    def lose(self, tower_id: str, now: Now) -> Work[None]:
        yield from self._change(now, lambda table: table.lose(tower_id))

    def _obey(self, command: commands.Message, who: Who, now: Now, table: Table) -> None:
        match command:
            case commands.Pause():
                table.paused = command.on
            case commands.CarryOn():
                free = self._free_towers(now).items()
                table.carry_on([key for key, each in free if not _misfit(table.game.setup, each)])
            case commands.PlayWith(on=True):
                self._take_tower(table, command.tower, now)
            case commands.PlayWith() if table.stand(command.tower):
                table.drop_tower(command.tower)
            case commands.Undo():
                table.undo()
            case commands.Draft(player=player):
                if player not in self.people:
                    raise Refusal("not_now")
                shown = views.PlayerDraft(
                    discs=command.discs, word=command.word, words=command.words
                )
                table.drafts = {**table.drafts, player: Draft(shown, on_phone=not who.is_host)}
            case _:
                table.obey(command, self._random)

    def _setup(self, start: commands.Start) -> Setup:
        bots = start.bots.items()
        if start.game not in GAMES or not all(
            name in start.players and level in GAMES[start.game].LEVELS for name, level in bots
        ):
            raise Refusal("bad_message")
        for seat, name in enumerate(start.players):
            if is_among(name, start.players[seat + 1 :]):
                raise Refusal("same_name", player=name)
        numbers: dict[str, Any] = {str(name): value for name, value in start.numbers.items()}
        card, language = self._family.choices.card, self._family.choices.language
        return Setup(start.game, start.players, card, language, options=start.options, **numbers)

    def _free_towers(self, now: Now) -> dict[str, LiveTower]:
        """A game never takes a tower from a lesson."""
        usable = self._towers.usable().items()
        return {
            key: each for key, each in usable if self.uses(key) or not self._lesson.holds(key, now)
        }

    def _take_tower(self, table: Table, tower_id: str, now: Now) -> None:
        tower = self._free_towers(now).get(tower_id)
        if not tower or table.stand(tower_id) or table.game.winners:
            raise Refusal("not_now")
        if len(table.stands) >= table.towers_wanted:
            raise Refusal("tower_not_wanted")
        if refusal := _misfit(table.game.setup, tower):
            raise refusal
        table.take_tower(tower_id, tower.reading)

    def _towers_for(self, setup: Setup, wanted: int, now: Now) -> dict[str, LiveTower]:
        """Those that fit the game. If there are only others, it does not start."""
        free = self._free_towers(now) if wanted else {}
        if any(is_among(name, self.phones()) for name in setup.players):
            free = {key: each for key, each in free.items() if self._towers.suits_phones(key)}
        misfits = {
            key: _misfit(replace(setup, slots=each.hello.slots), each) for key, each in free.items()
        }
        fitting = [key for key, refusal in misfits.items() if not refusal]
        if not fitting and (refusal := next(iter(misfits.values()), None)):
            raise refusal
        return {key: free[key] for key in fitting[:wanted]}

    def _start(
        self, setup: Setup, bots: Mapping[str, str], use_towers: bool, now: Now
    ) -> Work[None]:
        if self.is_under_way:
            raise Refusal("game_in_play")
        rules = GAMES[setup.game]
        wanted = rules.towers_wanted(setup, len(setup.players) - len(bots)) if use_towers else 0
        rules.start(setup)  # the rules speak first
        towers = self._towers_for(setup, wanted, now)
        slots = next((tower.hello.slots for tower in towers.values()), setup.slots)
        game = rules.start(rules.with_chance(replace(setup, slots=slots), self._random))
        try:
            table = yield from self._lay(game)
        except GameFault as fault:
            self.own_trouble = fault.notice
            yield Show()
            return
        self.own_trouble = None
        table.bots = bots
        for key, tower in towers.items():
            table.take_tower(key, tower.reading)
        table.tick(now.ms)
        self.game_id = yield from effects.BeginGame(game.setup, _progress((), table))
        self.table = table
        yield Show()

    def _lay_again(self, saved: effects.SavedGame) -> Work[Table | None]:
        """A maker's game that cannot carry on stays as stored, so that a later start may try."""
        if not saved.setup.game.startswith(PREFIX):
            return (yield from self._lay(position_after(saved.setup, saved.moves)))
        try:
            return OwnTable(game=(yield from reopened(saved)))
        except Refusal as refusal:
            (listed,) = yield from effects.LoadPastGames(saved.id + 1, 1)
            self.own_trouble = refusal.notice if listed["outcome"] == "unfinished" else None
            return None

    def _lay(self, game: Game) -> Work[Table]:
        if isinstance(game, OwnGame):
            return OwnTable(game=(yield from effects.Compute(partial(game.after, ()))))
        if isinstance(game, BoardGame):
            return BoardTable(game=game)
        assert isinstance(game, WordGame)
        solver = yield from self._family.solver_for(game.setup.card, game.setup.language)
        return WordTable(game=game, solver=solver)

    def _record(self, game_id: int) -> Work[File]:
        if not (saved := (yield from effects.LoadGame(game_id))):
            raise Refusal("no_such_game")
        if self.is_under_way and game_id == self.game_id:
            raise Refusal("record_holds_secrets")
        name = f"wordtower-{saved.setup.game}-{game_id}.jsonl".encode("ascii", "ignore").decode()
        return File(name, record_text(saved.setup, saved.moves).encode())

    def _let_time_pass(self, now: Now) -> Work[None]:
        self._is_ticking = False
        yield from self._change(now)

    def _change(self, now: Now, action: Callable[[Table], None] | None = None) -> Work[None]:
        """Act on a copy of the table. Nobody sees the copy until it is on the disk."""
        if not (before := self.table):
            return
        table = copy.copy(before)
        table.tick(now.ms)
        if action:
            action(table)
            yield from table.consult()
            table.tick(now.ms)
        if before.game.winners and not table.game.winners:  # a station may have its tower by now
            table.stands = tuple(it for it in table.stands if not self._lesson.holds(it.id, now))
        drafts = table.drafts.items()
        table.drafts = {p: each for p, each in drafts if table.task_of(p) == before.task_of(p)}
        if (table.moves, table.standing()) != (before.moves, before.standing()):
            yield effects.SaveGame(self.game_id, _progress(before.moves, table))
            if table.best_times() != before.best_times():
                self.best_times = yield from effects.LoadBestTimes()
        self.table = table
        if table != before:
            yield Show()
        if not self._is_thinking and (thought := table.thought_to_have()):
            self._is_thinking = True
            yield Begin(None, partial(self._think, thought))

    def _think(self, thought: Callable[[], Move], now: Now) -> Work[None]:
        def play(move: Move, later: Now) -> Work[None]:
            self._is_thinking = False
            yield from self._change(later, lambda table: table.have_thought(thought, move))

        yield Begin(self.lane, partial(play, (yield from effects.Think(thought))))

    def _learn(self, setup: Setup, words: list[str], now: Now) -> Work[None]:
        """The word counts at once, and play goes on while the dictionary takes it in."""

        def use(later: Now) -> Work[None]:
            if self.table and self.table.game.setup == setup:
                yield from self._change(later, lambda table: table.use(solver))

        yield from self._family.set_accepted(setup.language, words, True)
        solver = yield from self._family.solver_for(setup.card, setup.language)
        yield Begin(self.lane, use)


def _misfit(setup: Setup, tower: LiveTower) -> Refusal | None:
    """Why the game cannot be played on this tower, if it cannot."""
    rules, kit = GAMES[setup.game], tower.kit
    colours, slots = rules.colours_needed(setup), rules.slots_needed(setup)
    known = sum(colour in kit.colours for colour in colours)
    if known < len(colours):
        return Refusal("tower_lacks_colours", needed=len(colours), known=known)
    if kit.slots >= slots:
        return None
    if kit.slots >= min(rules.LENGTHS, default=slots):
        return Refusal("word_too_tall", needed=slots, slots=kit.slots)
    return Refusal("tower_too_short", needed=slots, slots=kit.slots)


def _progress(saved: Sequence[Move], table: Table) -> Progress:
    same = [old == new for old, new in zip(saved, table.moves, strict=False)]
    kept = same.index(False) if False in same else len(same)
    summary = {
        "scores": table.game.scores,
        "winners": table.game.winners,
        "times": table.best_times(),
    }
    return Progress(
        kept, table.moves[kept:], summary, {**table.standing(), "play_ms": table.play_ms}
    )
