"""What a page may know of a word game's table, beyond what every table shows."""

from wordtower.games.puzzle.solo import Solo
from wordtower.games.puzzle.word_game import Round
from wordtower.live import views
from wordtower.live.table.puzzle import answering, stacking
from wordtower.live.table.puzzle.state import COUNTDOWN_MS, WordState
from wordtower.live.table.state import Stopwatch

_OTHER_ANSWERS = 5


def word_view(table: WordState, view: views.Table, seat: str | None, now_ms: int) -> views.Table:
    def timer(watch: Stopwatch, until_ms: int, whole_ms: int) -> views.Timer:
        left_ms = max(0, until_ms - watch.read(now_ms))
        return {"left_ms": left_ms, "whole_ms": whole_ms, "running": watch.is_running}

    game, stage, play_time = table.game, _stage(table), table.play_time
    if game.deadline_ms is not None:
        view["clock"] = timer(play_time, game.deadline_ms, game.clock_ms or 0)
    if table.reveal_ms is not None:
        view["countdown"] = timer(table.table_time, table.reveal_ms, COUNTDOWN_MS)
    if buzz := table.buzz:
        answer = timer(table.table_time, buzz.until_ms, answering.ANSWER_MS)
        view["buzz"] = {"player": buzz.player, "timer": answer}
    if benched := table.benched:
        wait = timer(play_time, benched.until_ms, answering.HEAD_START_MS)
        view["benched"] = {"player": benched.player, "timer": wait}
    return {
        **view,
        "stage": stage,
        "is_blind": isinstance(game, Solo),
        "shown": _shown(table, seat, face_down=stage == "countdown" or table.is_held),
        "elapsed": {"ms": play_time.read(now_ms) - game.shown_ms, "running": play_time.is_running},
        "papers": [paper.player for paper in table.papers],
        "offers": [{"player": each.move.player, "round": each.round} for each in table.offers],
        "last_round": _round(table, game.rounds[-1]) if game.rounds else None,
    }


def _stage(table: WordState) -> str:
    stages = {
        "over": table.game.winners,
        "countdown": table.reveal_ms is not None,
        "answer": table.buzz,
        "enter_papers": table.is_entering_papers,
        "deal": table.who_may("build") and stacking.is_dealt(table) and not table.bots,
        "build": table.who_may("build"),
        "guess": table.who_may("guess") and answering.uses_buzzers(table),
        "solve": table.who_may("guess"),
        "write": table.who_may("hand_in"),
        "name": table.who_may("name"),
    }
    return next((stage for stage, applies in stages.items() if applies), "add")


def _shown(table: WordState, seat: str | None, *, face_down: bool) -> list[views.Built]:
    game = table.game
    towers = game.view(seat).towers
    if face_down and game.SECRET:
        return [
            {"builder": name, "discs": ["secret"] * len(discs)} for name, discs in towers.items()
        ]
    given = table.hints.get(len(game.rounds), 0)
    hints = {
        builder: word[: min(given, len(word) - 1)].ljust(len(word), "_")
        for builder, word in (answering.hint_words(table) if given else {}).items()
    }
    alone = not answering.uses_buzzers(table)
    return [
        {
            "builder": builder,
            "discs": discs,
            "hint": hints.get(builder, ""),
            "no_word": alone and not game.answers(table.solver, discs),
        }
        for builder, discs in towers.items()
    ]


def _round(table: WordState, finished: Round) -> views.Round:
    said = [word for award in finished.awards for word in (award.word, *award.words.values())]
    shown = set(map(_as_shown, said))
    towers: list[views.Solved] = []
    for builder, discs in finished.towers.items():
        familiar = table.game.answers(table.solver, discs, familiar=True)
        suitable = table.solver.dictionary.suitable(familiar)
        others = [word for word in suitable if _as_shown(word) not in shown][:_OTHER_ANSWERS]
        fitting = (word for word in said if word and _spells(table, word, discs))
        towers.append(
            {"builder": builder, "discs": discs, "word": next(fitting, ""), "answers": others}
        )
    return {"awards": finished.awards, "towers": towers}


def _as_shown(word: str) -> str:
    """In capitals, where Fuß and Fuss are one."""
    return word.upper()


def _spells(table: WordState, word: str, discs: tuple[str, ...]) -> bool:
    return table.game.setup.card.encode(word)[: len(discs)] == discs
