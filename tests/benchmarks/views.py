"""From the teacher's click to the view painted, with six classes and a year of each stored."""

from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.figures import CannotMeasure, Figure
from tests.benchmarks.school_year import store_year
from tests.benchmarks.served import Served, scratch
from tests.support.browser import LAPTOP, find_chromium, launch
from tests.support.host import Client

CLASSES = 6
RUNS = 3
LIMIT_S = 0.3
PIN = "2580"
TABS = ("Lists", "Pupils", "By link", "Patterns", "Classes", "Backups and PIN", "Lesson", "Results")

# From the click or choice to the paint of the page's last change. It has ended once the host has
# answered every command, and the page has then been still for a moment.
STOPWATCH = """{
  let began = 0, painted = 0, unanswered = 0;
  const send = WebSocket.prototype.send, heard = new WeakSet();
  WebSocket.prototype.send = function (text) {
    if (!heard.has(this)) {
      heard.add(this);
      this.addEventListener("message", ({ data }) => {
        unanswered -= data.startsWith('{"type":"reply"');
      });
    }
    unanswered += 1;
    send.call(this, text);
  };
  for (const kind of ["click", "change"]) {
    addEventListener(kind, () => { began = performance.now(); }, true);
  }
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    painted = performance.now();
  }))).observe(document, { subtree: true, childList: true, characterData: true });
  window.secondsTaken = async () => {
    while (unanswered || painted < began || performance.now() - painted < 500) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return (painted - began) / 1000;
  };
}"""


def one_round(page, number):
    """Yield each view's name, and what opens it. Each round is about another class."""
    for tab in TABS:
        yield tab, page.locator("nav").get_by_role("button", name=tab, exact=True).click
    yield "one pupil's tries at a word", page.locator("td button").first.click
    page.keyboard.press("Escape")
    page.wait_for_timeout(500)
    choose = partial(page.locator("nav select").select_option, index=number + 1)
    yield "another class's results", choose


def seconds_taken(home):
    taken = {}
    with Served(home) as host, sync_playwright() as playwright:
        desk = Client(host.address, "teacher")
        desk.ask("unlock" if desk.until(bool)["pin_chosen"] else "choose_pin", pin=PIN)
        desk.close()
        page = launch(playwright).new_page(viewport=LAPTOP)
        page.add_init_script(STOPWATCH)
        page.goto(f"{host.address}teach.html")
        page.wait_for_timeout(10_000)  # today's backup is made
        page.locator("input").fill(PIN)
        page.locator("form button").first.click()
        taken["unlocking, with the PIN's slow hash"] = [page.evaluate("secondsTaken()")]
        for number in range(RUNS):
            for what, open_it in one_round(page, number):
                open_it()
                taken.setdefault(what, []).append(page.evaluate("secondsTaken()"))
    return taken


def measure():
    if not find_chromium():
        raise CannotMeasure("It needs Chromium, Chrome or Edge.")
    with scratch() as folder:
        taken = seconds_taken(store_year(folder / "school", classes=CLASSES))
    for what, runs_s in taken.items():
        note = f"median of {len(runs_s)}; the first {runs_s[0]:.2f}"
        yield Figure(what, median(runs_s), "s", LIMIT_S, note=note)
