"""From the command to its output, or to the first page painted in a Chromium that is open."""

import os
import shutil
import subprocess
import sys
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.figures import CannotMeasure, Figure
from tests.benchmarks.school_year import store_year
from tests.benchmarks.served import Served, scratch
from tests.support.browser import LAPTOP, find_chromium, launch
from tests.support.programs import command

RUNS = 5
PAINTED = """() => new Promise((resolve) => {
  const look = () => document.querySelector(".tower")
    ? setTimeout(() => resolve(Date.now() / 1000))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
})"""


def command_s(arguments, home):
    began_s = time.perf_counter()
    environment = {**os.environ, "WORDTOWER_HOME": str(home)}
    subprocess.run(arguments, check=True, capture_output=True, env=environment)
    return time.perf_counter() - began_s


def first_page_s(browser, home):
    """Each run has an empty browser cache."""
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        began_s = time.time()
        with Served(home) as host:
            page.goto(host.address, wait_until="commit")
            return page.evaluate(PAINTED) - began_s


def figure(what, runs_s, limit_s=None):
    note = f"median of {len(runs_s)}; worst {max(runs_s):.2f}"
    return Figure(what, median(runs_s), "s", limit_s, note=note)


def measure():
    with scratch() as folder:
        for what, arguments, limit_s in [
            ("Python alone", [sys.executable, "-c", ""], None),
            ("encode", [*command(), "encode", "beam"], 0.3),
            ("--help", [*command(), "--help"], 0.3),
        ]:
            yield figure(what, [command_s(arguments, folder) for _ in range(2 * RUNS + 1)], limit_s)
        if not find_chromium():
            raise CannotMeasure("It needs Chromium, Chrome or Edge.")
        year = store_year(folder / "year")
        with sync_playwright() as playwright:
            browser = launch(playwright)
            browser.new_page().wait_for_timeout(5000)  # Chromium is still busy with its own start
            new = [first_page_s(browser, folder / f"new-{run}") for run in range(RUNS)]
            yield figure("first page, with a new data folder", new, 1.5)
            copies = (shutil.copytree(year, folder / f"used-{run}") for run in range(RUNS))
            used = [first_page_s(browser, home) for home in copies]
            yield figure("first page, with a school year stored", used, 1.5)
