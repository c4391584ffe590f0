// Pupils by words. A cell opens its tries, where the teacher can correct a mark.

import { ask } from "../connection.js";
import { h, untilChanged } from "../dom.js";
import { button } from "../parts/controls.js";
import { spelt } from "../parts/disc.js";
import { marked } from "../parts/marked.js";
import { t } from "../text.js";
import { attempt, dayName, look, school } from "./state.js";
import { closeRow, openDialog, panel } from "./widgets.js";

/** @import {Cell, Results, Row, Try} from "../protocol.js" */

const TICKS = {
  known: "M4 13l5 5 11-12",
  missed: "M6 6l12 12M18 6L6 18",
  helped: "M12 5a7 7 0 1 0 .1 0",
  seen: "M3 12q9-11 18 0q-9 11-18 0M12 12h.1",
  untried: "M9 12h6",
};
/** @type {Record<string, [number, number]>} rows and columns */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {keyof typeof TICKS} state */
function sign(state) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return h(`svg.sign.is-${state}`, props, h("path", { d: TICKS[state] }));
}

/**
 * What the pupil wrote or, where that is not known, why not.
 * @param {Cell} cell
 */
export function asWritten({ wrote, way }) {
  return way === "colours" ? t("print.way.colours") : wrote;
}

/** @param {Cell} cell */
function remarks(cell) {
  const { state, corrected, right_on_try: attempt, elsewhere, did } = cell;
  return [
    state === "missed"
      ? asWritten(cell)
      : state === "known" && cell.way === "colours" && asWritten(cell),
    state === "seen" && did.map((activity) => t(`teach.activity.${activity}`)).join(", "),
    attempt && t("teach.grid.right_on", { attempt }),
    corrected && t("teach.try.corrected"),
    cell.unsupervised && t("print.unsupervised"),
    elsewhere && t("teach.grid.elsewhere"),
  ].filter(Boolean);
}

/** @param {Try} given */
function tryItem(given) {
  const { id, day, activity, right, corrected, discs, card, mistake, position, wrote } = given;
  const ringed = given.marks.find(({ kind }) => kind !== "missing")?.place;
  const correct = () => attempt(() => ask("correct_mark", { answer_id: id, right: !right }));
  const verdict = [
    t(right ? "teach.try.right" : "teach.try.wrong"),
    corrected ? t("teach.try.corrected") : mistake && t(`teach.mistake.${mistake}`, { position }),
  ];
  const when = [
    dayName(day, "short"),
    given.list_id !== school().results_of &&
      school().lists.find((list) => list.id === given.list_id)?.name,
    t(`teach.activity.${activity}`),
    t("teach.try", given),
    t(`print.way.${given.way}`),
    given.unsupervised && t("print.unsupervised"),
    given.uncovered && t("teach.try.uncovered"),
  ];
  return h(
    "li.stack.one-try",
    { key: id },
    h("p.soft", when.filter(Boolean).join(" · ")),
    wrote && marked(wrote, given.marks),
    discs.length > 0 && spelt(discs, null, ringed ?? null, card),
    h(
      "div.entry.row",
      h("p.signed", sign(right ? "known" : "missed"), verdict.filter(Boolean).join(": ")),
      button(t(right ? "teach.try.mark_wrong" : "teach.try.mark_right"), correct, "quiet"),
    ),
  );
}

/**
 * @param {Row} row
 * @param {string} word
 */
async function openTries({ pupil, label }, word) {
  await look([pupil.id, word]);
  openDialog(`${label}: ${word}`, () => {
    const { results, tries } = school();
    const row = results?.rows.find((each) => each.pupil.id === pupil.id);
    const { due } = row?.cells[results?.words.indexOf(word) ?? 0] ?? {};
    return [
      !tries?.length && h("p", t("teach.try.none")),
      tries?.some(({ way }) => way === "colours") && h("p", t("teach.try.how")),
      h("ol.list.scrolling", tries?.toReversed().map(tryItem)),
      due && h("p", { key: "due" }, t("teach.review.due", { day: dayName(due, "short") })),
      closeRow(),
    ];
  });
}

/**
 * The grid is one stop for the Tab key, and the arrows move within it.
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
function moveByArrow(event) {
  const cell = event.target.closest("td");
  const row = cell?.closest("tr");
  if (!cell || !row || !ARROWS[event.key]) return;
  event.preventDefault();
  const [down, across] = ARROWS[event.key];
  const next = row.closest("table")?.rows[row.rowIndex + down]?.cells[cell.cellIndex + across];
  next?.querySelector("button")?.focus();
}

export const grid = untilChanged(wholeGrid);

/** @param {Results} results */
function wholeGrid({ words, former_words, out_of, rows, shown }) {
  const isTest = typeof shown === "number";
  const body = rows.map((row, rowIndex) => {
    const marks = row.cells.map((cell, index) => {
      const props = {
        "aria-label": `${row.label}, ${words[index]}: ${t(`teach.grid.${cell.state}`)}`,
        tabindex: rowIndex + index > 0 && "-1",
        onclick: () => attempt(() => openTries(row, words[index])),
      };
      const told = remarks(cell).map((remark) => h("small", remark));
      return h("td", h("button", props, sign(cell.state)), told);
    });
    const isAbsent = isTest && row.cells.every(({ state }) => state === "untried");
    const score = h("td", isAbsent ? t("teach.tests.not_sat") : `${row.known}/${out_of}`);
    return h("tr", { key: row.pupil.id }, h("th", { scope: "row" }, row.label), score, marks);
  });
  const headings = [
    t("teach.pupil"),
    t(isTest ? "teach.try.right" : "teach.grid.known"),
    ...words,
  ].map((text, at) =>
    h(
      "th",
      { scope: "col" },
      text,
      at > 1 && former_words.includes(text) && h("small", t("teach.grid.former")),
    ),
  );
  const key = /** @type {(keyof typeof TICKS)[]} */ (Object.keys(TICKS)).map((state) =>
    h("li.signed", sign(state), t(`teach.grid.${state}`)),
  );
  return panel(
    t("teach.grid"),
    h("p", t(isTest ? "teach.grid.how_test" : "teach.grid.how")),
    h("ul.row", key),
    h(
      "div.marks-grid",
      { onkeydown: moveByArrow },
      h("table", h("thead", h("tr", headings)), h("tbody", body)),
    ),
  );
}
