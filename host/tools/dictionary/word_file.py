"""The text of a data file, as docs/programmers/words.md describes it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple

Tier = Literal["familiar", "valid", "blocked"]
Spelling = Literal["all", "us", "uk"]


class Label(NamedTuple):
    """What a data file says about a word."""

    tier: Tier
    rank: int
    spelling: Spelling = "all"
    age: int = 0  # from which a familiar word suits a child


BLOCKED = Label("blocked", 0)


def render(labels: Mapping[str, Label]) -> str:
    """Return the uncompressed file: one line for each label, with its words sorted."""
    groups: defaultdict[Label, list[str]] = defaultdict(list)
    for word in sorted(labels):
        groups[labels[word]].append(word)
    lines = [" ".join([*map(str, label), *words]) for label, words in sorted(groups.items())]
    return "\n".join(["format 2", *lines, ""])
