"""What the players agree on before a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from wordtower.words.card import Card, fold

MAX_NAME_CHARACTERS = 24

# Unicode does not take these apart into a letter and its accent.
_STROKED = str.maketrans("øłđħŧ", "oldht")


@dataclass(frozen=True)
class Setup:
    """Each game says which of the numbers it uses."""

    game: str
    players: tuple[str, ...]  # in seating order
    card: Card
    language: str = "en"
    length: int = 4
    seconds: float = 60
    target: int = 5
    turns: int = 5
    slots: int = 12
    options: Mapping[str, str] = field(default_factory=dict)
    seed: int = 0
    first: str | None = None  # who starts, where chance decides it

    @property
    def starter(self) -> str:
        """Unless chance has decided, the name first in the alphabet, ignoring case and accents."""
        return self.first or min(
            self.players, key=lambda name: fold(name).strip().translate(_STROKED)
        )

    @property
    def time_ms(self) -> int:
        return round(self.seconds * 1000)

    def after(self, player: str) -> str:
        return self.players[(self.players.index(player) + 1) % len(self.players)]


def is_same_name(name: str, other: str) -> bool:
    """A phone that joins as "mia" means the game's "Mia"."""
    return name.casefold() == other.casefold()


def is_among(name: str, names: Iterable[str]) -> bool:
    return any(is_same_name(name, other) for other in names)
