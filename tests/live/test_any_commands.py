"""Games and lessons, driven by commands that are late, repeated, reordered and wrongly sent."""

from collections import Counter
from dataclasses import asdict, dataclass
from random import Random

import pytest

from tests.support.classroom import Desk
from tests.support.live import PIN, UNLISTED
from tests.trials.length import IS_LONG
from wordtower.errors import Refusal
from wordtower.games.catalogue import position_after
from wordtower.spelling.model import PAPER, Support
from wordtower.store import answers, school

STEPS = 220
WORDS = ["beam", "fish", "lamp", "frog"]
GAMES = {
    "basic": ["Ann", "Bo"],
    "duel": ["Ann", "Bo"],
    "race": ["Ann", "Bo", "Cy"],
    "bluff": ["Ann", "Bo"],
    "power-tower": ["Ann", "Bo"],
    "ogels": ["Ann", "Bo"],
}
DRAFTS = ("draft", "draft_answer", "team_draft")


@dataclass
class Made:
    """A command, with the page that made it and what that page was being asked."""

    page: object
    command: object
    ask: object  # says what the page is being asked now
    asked: object
    run: int
    is_applied: bool = False


def round_and_moves_in_it(table, player):
    game, own = position_after(table.game.setup), []
    for move in table.moves:
        before, game = game, game.play(move)
        own = [] if game.round != before.round else own + [move] * (move.player == player)
    return game.round, own


class School:
    """A family at the table and a class at stations, on one host."""

    def __init__(self, room, random, game):
        self.room, self.random, self.game = room, random, game
        self.host, self.teacher = room.page("table"), room.teacher()
        lists = [{"name": "Week", "words": [{"text": word} for word in WORDS], "practise": True}]
        pupils = [{"name": f"Pupil {number}"} for number in range(12)]
        self.teacher.send("save_class", lists=lists, pupils=pupils)
        self.teacher.send("assign", list_id=1, activity="test")
        self.teacher.send("open_team_game", list_id=1)
        self.teacher.send("tablets", on=True)
        self.host.send("phones", on=True)
        self.phones = [room.phone(name) for name in GAMES[game]]
        self.stations = [room.page("stations"), room.tablet("tablet")]
        self.projector = room.page("team")
        self.outsiders = [room.page(each, "stranger") for each in ("table", "stations", "teacher")]
        self.encode = room.live.family.choices.card.encode
        self.run, self.made, self.answers, self.pupils = 0, [], [], len(pupils)
        self.seen, self.papers = Counter(), {}

    # What each page would do next, and what it is being asked

    def at_a_phone(self):
        page = self.random.choice(self.phones)
        player = page.view["seat"]

        def ask():
            play = self.room.live.play
            return play.table and (play.game_id, *round_and_moves_in_it(play.table, player))

        table = page.view["table"]
        if not table or table["paused"] or table["winners"]:
            return self.at_the_host()
        if self.game in ("power-tower", "ogels"):
            moves = self.room.live.play.table.game.legal_moves(player)
            move = self.random.choice(moves) if moves else None
            return move and (
                page,
                ask,
                "move",
                {"player": player, "do": move.do, "fields": move.fields},
            )
        word = self.random.choice(["beam", "beam", "fish", UNLISTED])
        so_far = table["shown"][0]["discs"] if self.game == "bluff" and table["shown"] else []
        own = next(each for each in table["players"] if each["name"] == player)
        has_buzzer = table["buzz"] and table["buzz"]["player"] == player
        wishes = {
            "build": ("build", {"discs": self.encode("beam")}),
            "add": ("build", {"discs": [*so_far, "green"]}),
            "challenge": ("challenge", {}),
            "guess": ("say", {"word": word}) if has_buzzer else ("buzz", {}),
            "name": ("say", {"word": word}),
            "pass": ("give_up", {}),
            "hand_in": ("hand_in", {"words": dict.fromkeys(GAMES[self.game], word)}),
        }
        draft = ("draft", {"word": word[:2], "discs": ["green"]})
        kind, fields = self.random.choice([draft, *(wishes[move] for move in own["moves"] * 3)])
        return page, ask, kind, {"player": player, **fields}

    def at_the_host(self):
        table, play = self.host.view["table"], self.room.live.play

        def ask():
            return play.table and play.game_id

        def ask_of_moves():
            return ask(), play.table and play.table.last_move_by_a_person

        if not table:
            start = {"game": self.game, "players": GAMES[self.game], "numbers": {}}
            return self.host, ask, "start", start
        if table["winners"]:
            return self.host, ask, "rematch", {}
        if table["paused"]:
            return self.host, ask, "pause", {"on": False}
        if table["offers"]:
            return self.host, ask, "decide", {**table["offers"][0], "accept": "once"}
        return self.random.choice(
            [(self.host, ask_of_moves, "undo", {}), (self.host, ask, "hint", {})]
        )

    def at_a_station(self):
        page = self.random.choice(self.stations)

        def ask():
            desk = Desk(page)
            return desk["pupil", "activity", "heard", "tries", "phase"] if desk["turn"] else None

        (station,) = page.view["stations"]
        turn, here = station["turn"], {"station": station["id"]}
        if not turn or turn["phase"] == "done":
            pupil = self.random.choice(page.view["pupils"])["id"]
            activity = self.random.choice(["test", "practise"])
            return page, ask, "sign_in", {**here, "pupil": pupil, "activity": activity}
        if turn["phase"] != "build":
            return page, ask, "onward", here
        kind = self.random.choice(["check", "check", "check", "skip", "draft_answer", "uncover"])
        slip = self.random.choice(["", "", "e" * (turn["tries"] + 1)])
        text = {} if kind in ("skip", "uncover") else {"text": Desk(page)["heard"] + slip}
        return page, ask, kind, here | text

    def at_the_desk(self):
        if self.teacher.view["screen"] == "door":
            self.teacher.send("unlock", pin=PIN)
        pause = {"on": not self.teacher.view["paused"] and self.random.random() < 0.3}
        support = asdict(Support(turn_words=self.random.randint(1, 4)))
        paper = {"list_id": 1, "missed": [], "wrote": {"fish": self.random.choice(["fsh", "fish"])}}
        pupil = {"pupil_id": self.random.randint(1, 12)}
        kind, fields = self.random.choice(
            [
                ("pause_lesson", pause),
                ("save_class", {"pupils": [{"name": "New"}]}),
                ("set_support", pupil | support),
                ("paper_test", pupil | paper),
                ("name_class", {"class_id": 1, "name": f"Class {len(self.made)}"}),
            ]
        )
        return self.teacher, lambda: None, kind, fields

    def at_the_projector(self):
        def ask():
            game = self.projector.view["game"]
            return game and (game["stage"], game["round"] and game["round"]["number"])

        kind, fields = {
            None: ("team_start", {"teams": 2, "rounds": len(WORDS), "seconds": 0}),
            "crack": ("team_call", {"team": self.random.randrange(2)}),
            "call": (
                self.random.choice(["team_say", "team_draft"]),
                {"word": self.random.choice(WORDS)},
            ),
            "answer": ("team_steer", {"do": "next"}),
            "over": ("team_steer", {"do": "quit"}),
        }[ask() and ask()[0]]
        return self.projector, ask, kind, fields

    # What can happen to a command

    def make(self):
        places = [*[self.at_a_phone] * 6, *[self.at_a_station] * 4, self.at_the_host]
        wish = self.random.choice([*places, *[self.at_the_desk] * 2, self.at_the_projector])()
        if not wish:
            return self.make()
        page, ask, kind, fields = wish
        self.made.append(Made(page, page.command(kind, **fields), ask, ask(), self.run))
        return self.made[-1]

    def send(self, made, page=None, command=None):
        """Return the refusal's code, and whether anything stored has changed."""
        before, refusal = self.stored(), None
        try:
            (page or made.page).deliver(command or made.command)
        except Refusal as error:
            refusal = error.code
        has_changed = self.stored() != before
        assert not (refusal and has_changed)
        return refusal, has_changed

    def deliver(self, made):
        has_moved_on = made.run != self.run or made.ask() != made.asked
        refusal, has_changed = self.send(made)
        if made.is_applied:
            self.seen["repeated"] += 1
            assert not has_changed
        elif has_moved_on:
            self.seen["stale"] += 1
            assert refusal, f"{made.command!r} was made for {made.asked}"
        elif not refusal:
            self.note_applied(made)
        return refusal

    def note_applied(self, made):
        self.seen["applied"] += 1
        made.is_applied, kind = True, made.command.type
        self.pupils += kind == "save_class"
        if kind in ("check", "skip"):
            pupil, activity, word, tries, _ = made.asked
            wrote = made.command.text if kind == "check" else None
            self.answers.append((pupil, activity, word, tries + 1, wrote))
        if kind == "paper_test":
            self.papers[made.command.pupil_id] = made.command.wrote["fish"]

    def at_once(self):
        assert self.deliver(self.make()) != "stale"

    def tapped_twice(self):
        made = self.make()
        if not self.deliver(made) and made.command.type not in DRAFTS:
            self.seen["doubled"] += 1
            twin = made.command.model_copy(update={"id": f"{made.command.id} again"})
            assert self.send(made, command=twin) == ("stale", False)

    def late(self):
        self.deliver(self.random.choice(self.made[-12:] or [self.make()]))

    def overtaken(self):
        """A command at the table makes none at a station stale, nor the other way round."""
        first, second = self.make(), self.make()
        self.deliver(second)
        is_unrelated = {first.command.part, second.command.part} == {"table", "lesson"}
        assert self.deliver(first) != "stale" or not is_unrelated

    def by_the_wrong_page(self):
        made = self.make()
        others = [*self.outsiders, *self.phones, self.stations[1]]
        if made.page in (self.teacher, *self.stations):
            others += [self.host, self.projector, self.stations[0]]
        page = self.random.choice([each for each in others if each is not made.page])
        refusal, _ = self.send(made, page)
        self.seen["forbidden"] += 1
        assert refusal in ("not_your_seat", "teach_locked", "teach_elsewhere")

    def restart(self):
        shown = self.shown()
        self.room.restart()
        self.run += 1
        assert self.shown() == shown

    def time_passes(self):
        self.room.skip(self.random.choice([100, 3_000]))

    # What must hold

    def stored(self):
        def rows(db):
            tables = ("games", "moves", "classes", "pupils", "tests", "answers", "settings")
            return [set(db.execute(f"SELECT * FROM {table}")) for table in tables]

        return self.room.database.run_now(rows)

    def shown(self):
        """All that a restart must leave as it was."""
        kept = ("round", "players", "winners", "facts", "papers", "offers")
        tables = [page.view["table"] for page in (self.host, *self.phones)]
        lessons = [(page.view["stations"], page.view["paused"]) for page in self.stations]
        return (
            [table and [table[key] for key in kept] for table in tables],
            lessons,
            self.projector.view["game"],
        )

    def check_nothing_is_lost_or_doubled(self):
        given = self.room.database.run_now(answers.load)
        stored = [(a.pupil_id, a.activity, a.word, a.attempt, a.wrote) for a in given]
        assert [each for each in stored if PAPER not in each] == self.answers
        on_paper = [(a.pupil_id, a.wrote) for a in given if (a.activity, a.word) == (PAPER, "fish")]
        assert on_paper == list(self.papers.items())
        assert all(a.right == (a.wrote == a.word) for a in given if a.wrote)
        assert len(self.room.database.run_now(school.load).pupils) == self.pupils


@pytest.mark.parametrize("seed", range(30 if IS_LONG else 1))
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_applied_twice_lost_or_allowed_wrongly(room, game, seed):
    random = Random(f"{game} {seed}")
    everyone = School(room, random, game)
    happenings = {
        everyone.at_once: 10,
        everyone.tapped_twice: 4,
        everyone.make: 3,
        everyone.late: 6,
        everyone.overtaken: 3,
        everyone.by_the_wrong_page: 3,
        everyone.time_passes: 3,
        everyone.restart: 1,
    }
    outcomes = {"applied", "repeated", "stale", "doubled", "forbidden"}
    for _ in range(5):  # by chance, a short run can lack an outcome
        for happen in random.choices([*happenings], [*happenings.values()], k=STEPS):
            happen()
        if everyone.answers and everyone.seen.keys() == outcomes:
            break
    everyone.restart()
    everyone.check_nothing_is_lost_or_doubled()
    assert everyone.answers
    assert everyone.seen.keys() == outcomes
