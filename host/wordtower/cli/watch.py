import contextlib
import json
import queue
import sys
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordtower.cli.options import CardOption, LanguageOption, PortOption, choose_solver
from wordtower.errors import WordtowerError
from wordtower.locales import sentence
from wordtower.words.colours import Discs
from wordtower.words.solver import Solver

if TYPE_CHECKING:
    from wordtower.link.events import Event
    from wordtower.link.reading import Reading
    from wordtower.ports.hub import Hub

_WAKE_S = 0.5  # Windows lets Ctrl-C through only between waits
_UNREAD_EVENTS = 1000  # then the port waits, so a board that floods fills no memory


def watch(
    port: PortOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
    count: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after N towers.")
    ] = None,
    card: CardOption = None,
    language: LanguageOption = None,
) -> None:
    """Print each change of the settled, readable tower."""
    from wordtower.ports.hub import Hub, open_ports

    solver = choose_solver(card, language)
    solver.prepare()
    events: queue.Queue[Event] = queue.Queue(_UNREAD_EVENTS)
    ending = threading.Event()

    def hear(event: "Event") -> None:
        while not ending.is_set():
            with contextlib.suppress(queue.Full):
                events.put(event, timeout=_WAKE_S)
                return

    hub = Hub(hear, lossless=True)
    hub.start(open_ports([] if port is None else [port]))
    if port is None:
        _note("Looking for a tower on USB. Plug one in, or try: wordtower emulate")
    towers = 0
    try:
        for report in _reports(hub, events, solver, verbose=not as_json):
            print(json.dumps(report) if as_json else _in_words(report), flush=True)
            towers += report["event"] in ("tower", "letters")
            if towers == count:
                break
    except KeyboardInterrupt:
        pass
    finally:
        ending.set()
        hub.close()
        if dropped := sum(reader.conversation.dropped_lines for reader in hub.readers()):
            _note(f"Dropped {dropped} bad line{'s' * (dropped > 1)}.")


class _TowerChanges:
    """Picks out the moments at which a tower becomes a different, readable tower.

    Make a new one on connecting: the tower found then is a change.
    """

    def __init__(self) -> None:
        self._last: Discs = ()

    def update(self, reading: "Reading") -> Discs | None:
        """Return the new tower, if there is one. An empty tower is not one, but it parts two."""
        discs = reading.stack
        if discs is None or discs == self._last:
            return None
        self._last = discs
        return discs or None


def _reports(
    hub: "Hub", events: "queue.Queue[Event]", solver: Solver, *, verbose: bool
) -> Iterator[dict[str, Any]]:
    from wordtower.link.events import Connected, Greeted, Lost, Seen, Trouble

    changes: dict[str, _TowerChanges] = {}
    problems: dict[str, object] = {}
    is_calibrated: dict[str, bool] = {}  # if not, every slot is unsure, and no disc is to blame
    while True:
        try:
            event = events.get(timeout=_WAKE_S)
        except queue.Empty:
            continue
        match event:
            case Connected() | Greeted():
                if isinstance(event, Connected):
                    changes[event.id] = _TowerChanges()
                    yield {"event": "connected", "id": event.id}
                is_calibrated[event.id] = event.hello.calibrated
                if not event.hello.calibrated:
                    threading.Thread(target=_restore, args=(hub, event.id), daemon=True).start()
            case Seen(reading=reading):
                colours = changes[event.id].update(reading)
                if colours and reading.letters:
                    yield {"event": "letters", "id": event.id, "letters": reading.letters}
                elif colours:
                    words = solver.solve(colours)
                    names = [solver.card.name_of(colour) for colour in colours]
                    yield {"event": "tower", "id": event.id, "colours": names, "words": words}
                for _ in range(event.new_presses):
                    yield {"event": "press", "id": event.id}
                if verbose and reading.settled and reading.problem != problems.get(event.id):
                    problems[event.id] = reading.problem
                    if reading.problem and is_calibrated[event.id]:
                        problem = reading.problem
                        _note(sentence(f"problem.{problem.cause}", slot=problem.slot))
            case Lost():
                yield {"event": "lost", "id": event.id}
            case Trouble() if event.cause:
                _note(event.message)


def _restore(hub: "Hub", tower_id: str) -> None:
    from wordtower.ports.upkeep import Upkeep, restore

    try:
        if (reader := hub.reader_of(tower_id)) and restore(Upkeep(reader)):
            _note("The tower had lost its calibration. This computer's copy has been put back.")
        else:
            _note("This tower is not calibrated yet. Run: wordtower calibrate")
    except WordtowerError as error:
        _note(str(error))


def _in_words(report: dict[str, Any]) -> str:
    if report["event"] == "tower":
        return f"{' '.join(report['colours'])}: {', '.join(report['words']) or '(no word)'}"
    if report["event"] == "letters":
        return f"Letter discs: {report['letters']}"
    return {
        "connected": f"Connected to tower {report['id']}.",
        "press": "Button pressed.",
        "lost": f"Lost tower {report['id']}. Waiting for it to come back.",
    }[report["event"]]


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
