"""How the weeks went, for one class and between classes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import TypedDict

from wordtower.spelling.model import DayTally, Pupil, School

MAX_WEEKS = 53
COMPARED_WEEKS = 4
_STRUGGLING_SHARE = 0.6


class Tally(TypedDict):
    tried: int
    right: int


class Progress(TypedDict):
    weeks: list[str]
    whole_class: list[Tally]
    pupils: dict[int, list[Tally]]


class ClassSummary(TypedDict):
    """Over the last `COMPARED_WEEKS` weeks, this one included."""

    id: int
    pupils: int
    active: int  # have made a first try
    struggling: int  # got under 60 % of their first tries right
    weeks: list[Tally]
    total: Tally


def progress(pupils: Iterable[Pupil], days: Iterable[DayTally]) -> Progress:
    """Count first tries by week, from the first week with any to the last, a year at most."""
    ids = dict.fromkeys(pupil.id for pupil in pupils)
    counts = _Counts(each for each in days if each.pupil_id in ids)
    weeks = _weeks_spanning({monday for _, monday in counts.tried})
    return {
        "weeks": [week.isoformat() for week in weeks],
        "whole_class": [counts.tally(ids, [week]) for week in weeks],
        "pupils": {key: [counts.tally([key], [week]) for week in weeks] for key in ids},
    }


def compared_weeks(today: date) -> list[date]:
    return [_monday(today) - timedelta(weeks=ago) for ago in reversed(range(COMPARED_WEEKS))]


def overview(school: School, days: Iterable[DayTally], today: date) -> list[ClassSummary]:
    counts, weeks = _Counts(days), compared_weeks(today)

    def summary(class_id: int) -> ClassSummary:
        ids = school.of(class_id).pupils
        own = [counts.tally([key], weeks) for key in ids]
        return {
            "id": class_id,
            "pupils": len(ids),
            "active": sum(each["tried"] > 0 for each in own),
            "struggling": sum(each["right"] < _STRUGGLING_SHARE * each["tried"] for each in own),
            "weeks": [counts.tally(ids, [week]) for week in weeks],
            "total": counts.tally(ids, weeks),
        }

    return [summary(class_id) for class_id in school.classes]


class _Counts:
    def __init__(self, days: Iterable[DayTally]) -> None:
        self.tried: Counter[tuple[int, date]] = Counter()
        self.right: Counter[tuple[int, date]] = Counter()
        for each in days:
            key = each.pupil_id, _monday(each.day)
            self.tried[key] += each.tried
            self.right[key] += each.right

    def tally(self, pupil_ids: Iterable[int], weeks: Sequence[date]) -> Tally:
        keys = [(pupil_id, week) for pupil_id in pupil_ids for week in weeks]
        return {
            "tried": sum(self.tried[k] for k in keys),
            "right": sum(self.right[k] for k in keys),
        }


@lru_cache(maxsize=1024)
def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


def _weeks_spanning(mondays: set[date]) -> list[date]:
    if not mondays:
        return []
    last = max(mondays)
    first = min(monday for monday in mondays if (last - monday).days < 7 * MAX_WEEKS)
    return [first + timedelta(days) for days in range(0, (last - first).days + 1, 7)]
