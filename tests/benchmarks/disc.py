"""From a disc's going in to its being painted in Chromium, with the APDS-9999."""

import contextlib
import random
import time

from playwright.sync_api import sync_playwright

from tests.benchmarks.chip import rp2040_tower
from tests.benchmarks.figures import CannotMeasure, Figure, percentile, spread
from tests.benchmarks.served import Served, scratch
from tests.support.browser import LAPTOP, find_chromium, launch
from wordtower.emulator.board import Board
from wordtower.emulator.cable import offer_port
from wordtower.emulator.clock import RealClock
from wordtower.link.wire import Decoder, State
from wordtower.words.colours import COLOURS

SLOTS = 12
LIMITS_MS = {"preview": 90, "settled verdict": 350}

# A task that is posted from an animation frame runs once that frame has been painted.
WATCH = """([slot, colour]) => {
  const painted = (holds) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(Date.now() / 1000);
        port2.postMessage(0);
      });
    });
    observer.observe(document.body, {
      subtree: true, childList: true, attributes: true, characterData: true,
    });
    setTimeout(() => resolve(Infinity), 5000);
  });
  const shown = () => document.querySelector(`[data-slot="${slot}"][data-holds="${colour}"]`);
  const announced = () => document.querySelector("p[aria-live]").textContent;
  window.paints = Promise.all([painted(shown), painted(() => shown() && announced())]);
}"""


def fill_towers(board, towers, rest):
    """Yield each disc's slot and colour. The next comes 0.2 to 0.4 s after a verdict."""
    chance = random.Random(0)
    for _ in range(towers):
        board.stack([])
        rest(0.8)
        for slot in range(1, SLOTS + 1):
            rest(chance.uniform(0.2, 0.4))
            yield slot, chance.choice(COLOURS)


def lines_s(heard, slot, colour):
    """When the board first named the disc, and when it first called it settled."""
    symbol = str(COLOURS.index(colour) + 1)
    naming = [
        (at_s, state.settled)
        for at_s, state in heard
        if isinstance(state, State) and state.slots[slot - 1] == symbol
    ]
    return naming[0][0], next(at_s for at_s, settled in naming if settled)


def on_the_rp2040_ms(towers):
    """From the disc to its two lines, in emulated time."""
    with rp2040_tower("apds9999") as tower:
        tower.settled()
        for slot, colour in fill_towers(tower.board, towers, tower.run):
            tower.heard.clear()
            in_s = tower.clock.now()
            tower.board.put(slot, colour)
            tower.settled()
            yield [1000 * (at_s - in_s) for at_s in lines_s(tower.heard, slot, colour)]


@contextlib.contextmanager
def tapped_board(*, tcp=False):
    """Give a board that runs in real time, its port, and the lines that it has sent."""
    board, decoder, heard = Board(RealClock()), Decoder(), []
    with contextlib.closing(offer_port(board.pico.usb, tcp=tcp)) as port:
        send = board.pico.usb.to_host

        def tap(data):
            now_s = time.time()
            send(data)
            heard.extend((now_s, message) for message in decoder.feed(data))

        board.pico.usb.to_host = tap
        board.start()
        with contextlib.closing(board):
            yield board, port.name, heard


def in_real_time_ms(towers):
    """From the disc to its two paints, and from each line to its paint."""
    with (
        scratch() as home,
        tapped_board() as (board, port, heard),
        Served(home, "--port", port) as host,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page(viewport=LAPTOP)
        page.goto(host.address)
        page.wait_for_selector(".tower.live")
        for slot, colour in fill_towers(board, towers, time.sleep):
            page.evaluate(WATCH, [slot, colour])
            heard.clear()
            in_s = time.time()
            board.put(slot, colour)
            paints_s = page.evaluate("window.paints")
            both_s = zip(paints_s, lines_s(heard, slot, colour), strict=True)
            yield [(1000 * (at_s - in_s), 1000 * (at_s - line_s)) for at_s, line_s in both_s]


def measure():
    if not find_chromium():
        raise CannotMeasure("It needs Chromium, Chrome or Edge.")
    after_the_line = {}
    for what, samples in zip(LIMITS_MS, zip(*in_real_time_ms(8), strict=True), strict=True):
        whole, after_the_line[what] = zip(*samples, strict=True)
        limit_ms = LIMITS_MS[what]
        yield Figure(f"{what}, p95", percentile(whole, 95), "ms", limit_ms, note=spread(whole))
    # The usual emulator computes in next to no time, and a Pico does not.
    for what, board in zip(LIMITS_MS, zip(*on_the_rp2040_ms(4), strict=True), strict=True):
        host = after_the_line[what]
        sums = [first + second for first in board for second in host]
        note = f"board {percentile(board, 95):.0f}, host and browser {percentile(host, 95):.0f}"
        label = f"{what} with the emulated RP2040's time for the board, p95"
        yield Figure(label, percentile(sums, 95), "ms", LIMITS_MS[what], note=note)
