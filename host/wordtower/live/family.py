"""The family's languages, card and dictionary, and the words that they have accepted for good."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from wordtower.live import commands
from wordtower.live.effects import Compute, Load, LoadAccepted, Now, Save, SaveAccepted, Show, Work
from wordtower.live.part import Part, Who
from wordtower.words.card import Card
from wordtower.words.card_file import card_from_bytes
from wordtower.words.choices import Choices
from wordtower.words.dictionary import load_dictionary
from wordtower.words.solver import Solver


class Family(Part):
    lane = "family"

    choices: Choices
    solver: Solver
    _plain: Solver  # the same without the accepted words

    def open(self, card: Card | None = None, language: str | None = None) -> Work[None]:
        self._accepted = yield from LoadAccepted()
        stored = Choices.from_store((yield from Load("words", {})))
        yield from self._use(stored.outranked_by(card, language))

    def prepare(self, now: Now) -> Work[None]:
        """`open` leaves this for later, since a first page with no tower does not need it."""
        yield Compute(self.solver.prepare)

    @property
    def accepted(self) -> list[str]:
        return self._accepted.get(self.choices.language, [])

    def handle(self, command: commands.Message, who: Who, now: Now) -> Work[object]:
        match command:
            case commands.Choose():
                yield from self._choose(self.choices.changed(**command.changes))
            case commands.UseCard():
                card = yield from Compute(partial(card_from_bytes, command.data, command.name))
                yield from self._choose(self.choices.with_card(card))
            case commands.Forget():
                yield from self.set_accepted(self.choices.language, [command.word], False)
        return None

    def solver_for(self, card: Card, language: str) -> Work[Solver]:
        if (self.solver.card, self.solver.dictionary.language) == (card, language):
            yield Compute(self.solver.prepare)
            return self.solver
        plain = yield from self._new_solver(card, replace(self.choices, language=language))
        yield Compute(plain.prepare)
        return (yield from self._with_accepted(plain))

    def set_accepted(self, language: str, words: Sequence[str], accepted: bool) -> Work[None]:
        yield SaveAccepted(language, words, accepted)
        self._accepted = yield from LoadAccepted()
        self.solver = yield from self._with_accepted(self._plain)
        yield Show()

    def _choose(self, choices: Choices) -> Work[None]:
        yield Save({"words": choices.stored})
        if choices.changed(interface=self.choices.interface) == self.choices:
            self.choices = choices  # the dictionary stays, so nobody need wait for it
            yield Show()
        else:
            yield from self._use(choices, prepared=True)

    def _use(self, choices: Choices, *, prepared: bool = False) -> Work[None]:
        plain = yield from self._new_solver(choices.card, choices)
        if prepared:
            yield Compute(plain.prepare)
        solver = yield from self._with_accepted(plain)
        # All at once, so that no view mixes old and new.
        self._plain, self.solver, self.choices = plain, solver, choices
        yield Show()

    def _with_accepted(self, plain: Solver) -> Work[Solver]:
        if accepted := self._accepted.get(plain.dictionary.language):
            return (yield from Compute(partial(plain.with_words, accepted)))
        return plain

    def _new_solver(self, card: Card, choices: Choices) -> Compute[Solver]:
        def build() -> Solver:
            dictionary = load_dictionary(choices.language, choices.spelling)
            return Solver(card, dictionary.for_age(choices.age))

        return Compute(build)
