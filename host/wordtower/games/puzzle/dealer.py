"""Towers that the host stacks from one set of discs, for Solo and for computer players."""

from random import Random

from wordtower.building.dimensions import DISCS_PER_COLOUR
from wordtower.errors import Refusal
from wordtower.games.puzzle.solo import FEWEST_DISCS
from wordtower.words.colours import COLOURS, Discs
from wordtower.words.solver import Solver

DISCS = {"easy": 4, "medium": 5, "hard": 6}
_MOST_DISCS = 12


def may_stack(solver: Solver, tower: Discs) -> bool:
    """A set has the discs for it, and it spells no blocked word."""
    enough = all(tower.count(colour) <= DISCS_PER_COLOUR for colour in tower)
    return enough and not solver.spells_blocked(tower)


def familiar_tower(solver: Solver, length: int, random: Random, *, everyday: bool) -> Discs:
    """Pick a tower with a familiar word, or () if there is none. `everyday` is a preference."""
    for only_everyday in (True, False) if everyday else (False,):
        towers = solver.familiar_towers(length, everyday=only_everyday)
        start = random.randrange(len(towers)) if towers else 0
        for step in range(len(towers)):
            if may_stack(solver, tower := towers[start - step]):
                return tower
    return ()


def deal(solver: Solver, level: str, random: Random, way: str = "dealt") -> Discs:
    """Return a tower that has a familiar word and no blocked one, in Solo's way.

    A dealt one below hard has an everyday word. If the card spells none of the level's length,
    the nearest length stands in. If it spells none at all, raise Refusal.
    """
    everyday = way == "dealt" and level != "hard"
    lengths = range(FEWEST_DISCS, _MOST_DISCS + 1)
    for length in sorted(lengths, key=lambda length: abs(length - DISCS[level])):
        if tower := familiar_tower(solver, length, random, everyday=everyday):
            mixed = tuple(random.sample(tower, length)) if way == "reorder" else tower
            return tower if solver.spells_blocked(mixed) else mixed
    raise Refusal("nothing_to_deal")


def shake(count: int, random: Random) -> Discs:
    """Return a tower drawn blind from a full set of discs."""
    discs = COLOURS * DISCS_PER_COLOUR
    if not 1 <= count <= len(discs):
        raise Refusal("out_of_range", name="length", low=1, high=len(discs))
    return tuple(random.sample(discs, count))
