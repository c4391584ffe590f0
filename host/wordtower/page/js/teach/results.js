// One list's results: who needs help, the hardest words, and what comes back when.

import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { listed, t } from "../text.js";
import { progressChart } from "./charts.js";
import { exportAndPrint } from "./exports.js";
import { asWritten, grid } from "./grid.js";
import { beginPaperTest } from "./paper_test.js";
import { proposedStarts } from "./patterns.js";
import { attempt, dayName, openTab, school, showResults } from "./state.js";
import { shownPicker, testScores } from "./tests.js";
import { menu, nextStep, panel } from "./widgets.js";

/** @import {HardWord, Results, WrongDisc} from "../protocol.js" */

const HARDEST_SHOWN = 8;

/** @param {Results} results */
function needsHelp({ needs_help, rows, words: asked, shown }) {
  const waiting = rows
    .filter((row) => row.cells.every(({ state }) => state === "untried"))
    .map((row) => row.label);
  const absence = typeof shown === "number" ? "teach.results.absent" : "teach.results.waiting";
  const items = needs_help.map(({ pupil, label, words }) => {
    const cells = rows.find((row) => row.pupil.id === pupil.id)?.cells ?? [];
    const told = words.map((word) => [word, asWritten(cells[asked.indexOf(word)])]);
    const missed = told.map(([word, how]) => (how ? `${word} (${how})` : word));
    return h("li.entry.row", { key: pupil.id }, h("p", h("b", label), `: ${missed.join(", ")}`));
  });
  return panel(
    t("teach.results.help"),
    items.length ? h("ul.list", items) : h("p", t("teach.results.nobody")),
    rows.some(({ cells }) => cells.some(({ state }) => state === "helped")) &&
      h("p.soft", { key: "helped" }, t("teach.results.helped")),
    waiting.length > 0 && h("p.soft", t(absence, { names: listed(waiting) })),
  );
}

/** @param {WrongDisc} disc */
function wrongDisc({ position, colour, name, letters }) {
  const disc = { position, colour: name ?? t(`colour.${colour}`) };
  return t("teach.hardest.commonest", { ...disc, letters: [...letters.toLowerCase()].join(" ") });
}

/** @param {HardWord} hard */
function hardWord({ word, tried, missed, letters, wrong_at, commonest, other }) {
  const tiles = letters.map((letter, index) =>
    h("li", { class: { tricky: wrong_at[index] > 0 } }, letter, h("small", wrong_at[index] || "")),
  );
  const others = Object.entries(other).map(
    ([mistake, count]) => `${t(`teach.mistake.${mistake}`)} (${count})`,
  );
  return h(
    "li.hard-word",
    { key: word },
    h("p", h("b", word), ` · ${t("teach.hardest.missed", { missed, tried })}`),
    wrong_at.some(Boolean) && h("ol.letter-tiles.wrap", tiles),
    commonest && h("p.soft", wrongDisc(commonest)),
    others.length > 0 &&
      h("p.soft", { key: "other" }, t("teach.hardest.first", { slips: others.join(", ") })),
  );
}

/** @param {Results} results */
function hardest(results) {
  const words = results.hardest.slice(0, HARDEST_SHOWN);
  return panel(
    t("teach.hardest"),
    h("p", t(words.length ? "teach.hardest.how" : "teach.none")),
    h("ol.list.hard-words", words.map(hardWord)),
  );
}

/** @param {Results} results */
function misspellings({ words, misspellings: written }) {
  const rows = words
    .filter((word) => Object.hasOwn(written, word))
    .map((word) => {
      const tallies = written[word].map(([text, count]) => `${text} (${count})`);
      return h("li.entry.row", { key: word }, h("p", h("b", word), `: ${tallies.join(", ")}`));
    });
  return (
    rows.length > 0 &&
    panel(t("print.column.misspellings"), h("p", t("teach.misspellings.how")), h("ul.list", rows))
  );
}

/** @param {Results} results */
function review({ rows, words, gaps_days }) {
  const days = new Set(rows.flatMap(({ cells }) => cells.flatMap(({ due }) => due ?? [])));
  const items = [...days].sort().map((day) => {
    const pupils = rows.flatMap(({ label, cells }) => {
      const due = words.filter((_, index) => cells[index].due === day);
      return due.length ? h("p", `${label}: ${due.join(", ")}`) : [];
    });
    return h("li", { key: day }, h("h3", dayName(day, "short")), pupils);
  });
  const [first, second, third] = gaps_days;
  return panel(
    t("teach.review"),
    h("p", t("teach.review.how", { first, second, third })),
    items.length > 0 &&
      h("ul.list.scrolling", { tabindex: "0", "aria-label": t("teach.review") }, items),
  );
}

export function results() {
  const { lists, pupils, results_of: list_id, results: marks, progress } = school();
  if (!lists.length || !pupils.length) {
    const tab = lists.length ? "pupils" : "lists";
    const step = nextStep(t(`teach.${tab}.add`), () => openTab(tab));
    const advice = [h("p", t("teach.results.none")), h("div.row", step)];
    return panel(t("teach.tab.results"), advice);
  }
  if (!list_id || !marks || !progress) return null;
  return [
    h(
      "div.panel.tool-bar.row",
      menu(t("teach.list"), lists, list_id, showResults),
      shownPicker(marks),
      button(t("teach.paper"), () => attempt(() => beginPaperTest(list_id, marks.todays_paper))),
      button(t("teach.export"), () => exportAndPrint(list_id, true)),
    ),
    proposedStarts(),
    h("div.columns.even", { key: "first" }, needsHelp(marks), hardest(marks)),
    grid(marks),
    h("div.columns.even", { key: "written" }, testScores(list_id, marks), misspellings(marks)),
    h("div.columns.even", { key: "later" }, progressChart(progress), review(marks)),
  ];
}
