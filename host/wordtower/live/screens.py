"""What each page may know. Secrets are kept here, never in the page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from wordtower.games.catalogue import GAMES
from wordtower.games.own.rules import OwnGame
from wordtower.games.setup import MAX_NAME_CHARACTERS
from wordtower.live import views
from wordtower.live.card_view import card_view, settings_view
from wordtower.live.core import Live
from wordtower.live.effects import Now, Subject
from wordtower.live.lesson import view as lesson_view
from wordtower.live.part import Who
from wordtower.live.pin import IDLE_MS
from wordtower.live.table import own
from wordtower.spelling import model
from wordtower.words.colours import COLOURS

_WORDS_SHOWN = 12
_MODES = {
    name: views.Mode(
        players=(game.PLAYERS[0], game.PLAYERS[-1]),
        numbers=game.NUMBERS,
        lengths=game.LENGTHS,
        options={option: list(values) for option, values in game.OPTIONS.items()},
        levels=game.LEVELS,
        uses_tower=game.USES_TOWER,
    )
    for name, game in GAMES.items()
    if not issubclass(game, OwnGame)
}


def audience(who: Who) -> Who:
    """Pages with the same audience get the same view."""
    if who.screen == "teacher":
        return who
    return replace(who, page=0, address="", device="" if who.is_host else who.device)


def showing(live: Live, subject: Subject, pages: Iterable[Who]) -> list[Who]:
    """Those that news of this tower or station may change."""
    lesson, is_tower = live.lesson, isinstance(subject, str)
    pairing = lesson.wants_a_tower if is_tower else None
    devices = {  # the host's own is ""
        each.token_digest
        for each in lesson.all.values()
        if subject in (each.id, each.tower) or each.id == pairing
    }
    screen = "table" if is_tower else "teacher"
    return [
        who
        for who in pages
        if who.screen == screen or (who.screen == "stations" and who.device in devices)
    ]


def view(live: Live, who: Who, now: Now) -> views.View:
    if entrance := live.linked.entrance(live.steps.present, who):
        return entrance
    choices = live.family.choices if who.screen == "table" else live.lesson.choices
    frame = views.Frame(step=live.steps.present, language=choices.interface)
    if who.screen == "table" and who.is_host:
        return _host(live, frame, now)
    if seat := live.doors.seat_of(who):
        return _table(live, frame, seat, now)
    if stations := live.doors.stations_of(who):
        return _stations(live, frame, stations, who, now)
    if who.screen in ("table", "stations"):
        return views.JoinView(**frame, screen="join")
    if not who.is_host:
        return views.ElsewhereView(**frame, screen="elsewhere")
    if who.screen == "team":
        return live.team.view(frame, now)
    if who == live.pin.teacher:
        return _teacher(live, frame, now)
    return views.DoorView(**frame, screen="door", pin_chosen=live.pin.is_chosen)


def _table(live: Live, frame: views.Frame, seat: str | None, now: Now) -> views.TableView:
    """With no seat, this is for the screen that everyone shares."""
    table = live.play.table
    is_playing = seat is None or (table is not None and seat in table.game.setup.players)
    return {
        **frame,
        **card_view(table.game.setup.card if table else live.family.choices.card),
        "screen": "table",
        "seat": seat,
        "phones": live.doors.awake_seats,
        "game_is_on": live.play.is_under_way,
        "table": table.view(seat, now.ms) if table and is_playing else None,
        "towers": [_tower(live, key, seat, now) for key in live.towers.all if is_playing],
    }


def _tower(live: Live, tower_id: str, seat: str | None, now: Now) -> views.Tower:
    shown = live.towers.view(tower_id, at_station=live.lesson.holds(tower_id, now))
    reading, solver = live.towers.reading_of(tower_id), live.family.solver
    if table := live.play.table:
        # A pretend tower has no back to look at. Solo's discs are stacked unseen.
        is_own = seat and shown["emulated"] and table.holds_discs_of(seat, tower_id)
        if is_own and len(table.game.setup.players) > 1:
            return shown
        return {**shown, "slots": table.live_slots(tower_id, reading)}
    discs = () if reading.problem else tuple(slot for slot in reading.slots if slot in COLOURS)
    familiar = solver.solve(discs, familiar=True)
    rare_words = len(solver.solve(discs)) - len(familiar)
    return {**shown, "words": familiar[:_WORDS_SHOWN], "rare_words": rare_words}


def _host(live: Live, frame: views.Frame, now: Now) -> views.HostView:
    return {
        **_table(live, frame, None, now),
        "games": _MODES | own.modes(),
        "own_trouble": live.play.own_trouble,
        "longest_name": MAX_NAME_CHARACTERS,
        "best_times": live.play.best_times,
        "settings": settings_view(live.family.choices),
        "accepted": live.family.accepted,
        "network": live.doors.invitation(live.doors.phones),
        "seats": live.doors.seats,
        "troubles": live.towers.troubles_view(),
        "alarm": live.alarm.view(now.ms),
        "workshop": live.workshop.view(),
        "checkup": live.checkup.view(),
    }


def _stations(
    live: Live, frame: views.Frame, stations: list[int], who: Who, now: Now
) -> views.StationsView:
    lesson = live.lesson
    return {
        **frame,
        **card_view(lesson.choices.card),
        "screen": "stations",
        "at_the_host": who.is_host,
        "words_language": lesson.choices.language,
        "extra_keys": lesson_view.extra_keys(lesson.school, lesson.choices.language),
        "paused": lesson.paused,
        "alarm": live.alarm.view(now.ms),
        "pupils": lesson_view.roll(tuple(lesson.school.pupils.values())),
        "stations": [lesson_view.station(lesson, lesson.all[key], now) for key in stations],
    }


def _teacher(live: Live, frame: views.Frame, now: Now) -> views.TeacherView:
    lesson, school = live.lesson, live.desk.school
    sizes = Counter(pupil.class_id for pupil in lesson.whole_school.pupils.values())
    dictated = [each for each in school.assignments if each.activity in model.FROM_MEMORY]
    words = {word.text for each in dictated for word in school.words_of(each.list_id, each.id)}
    labels = model.labels(school.pupils.values())
    return {
        **frame,
        **card_view(lesson.choices.card),
        **live.desk.shown,
        "screen": "teacher",
        "token": live.pin.token,
        "idle_ms": IDLE_MS,
        "kept_days": model.KEPT_DAYS,
        "date_doubt": live.care.date_doubt,
        "download_is_due": live.care.is_download_due(now.today),
        "alarm": live.alarm.view(now.ms),
        "classes": [
            {"id": key, "name": each.name, "pupils": sizes[key]}
            for key, each in lesson.whole_school.classes.items()
        ],
        "class_id": school.only_class.id,
        "taught_id": lesson.school.only_class.id,
        "unrecorded": len(words - school.recorded),
        "pupils": [
            {
                "id": key,
                "label": labels[key],
                "name": pupil.name,
                "group": pupil.group,
                "also_in": pupil.also_in,
                "support": pupil.support,
            }
            for key, pupil in school.pupils.items()
        ],
        "lists": list(school.lists.values()),
        "assignments": school.assignments,
        "recorded": sorted(school.recorded),
        "activities": model.ACTIVITIES,
        "lesson": school.settings,
        "settings": settings_view(lesson.choices),
        "towers": len(live.towers.usable()),
        "outdated_towers": live.towers.count_outdated(),
        "troubles": live.towers.troubles_view(),
        "stations": lesson_view.overview(lesson, now),
        "paused": lesson.paused,
        "network": live.doors.invitation(live.doors.tablets, "stations.html"),
        "drafts": live.desk.drafts,
        "report_percent": live.desk.report_percent,
    }
