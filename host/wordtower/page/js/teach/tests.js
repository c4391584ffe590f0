// A list's tests, each with its date and every pupil's score, and the choice of what the grid shows.

import { ask } from "../connection.js";
import { h } from "../dom.js";
import { t } from "../text.js";
import { beginPaperTest } from "./paper_test.js";
import { attempt, dayName, look, school, teacher } from "./state.js";
import { confirmFirst, menu, panel, rowButton } from "./widgets.js";

/** @import {Results, TestRecord} from "../protocol.js" */

const [LATEST, PRACTICE] = [0, -1]; // beside the tests' ids

/** @param {TestRecord} test */
function testName({ id, is_paper, day, unsupervised }) {
  const when = { day: dayName(day, "short") };
  const name = t(is_paper ? "teach.tests.paper" : "teach.tests.test", when);
  const earlier = (school().results?.tests ?? []).filter(
    (each) => each.day === day && each.is_paper === is_paper && each.id < id,
  );
  const numbered = earlier.length ? `${name} (${earlier.length + 1})` : name;
  return unsupervised ? `${numbered} (${t("print.unsupervised")})` : numbered;
}

/** @param {Results} results */
export function shownPicker({ shown, tests }) {
  const options = [
    { id: LATEST, name: t("teach.shown.latest") },
    { id: PRACTICE, name: t("teach.shown.practice") },
    ...tests.map((test) => ({ id: test.id, name: testName(test) })),
  ];
  const chosen = shown === "latest" ? LATEST : shown === "practice" ? PRACTICE : shown;
  return menu(t("teach.shown"), options, chosen, (id) => {
    teacher.shown = id === LATEST ? "latest" : id === PRACTICE ? "practice" : id;
    attempt(look);
  });
}

/**
 * @param {number} listId
 * @param {TestRecord} test
 */
function heading(listId, test) {
  const name = testName(test);
  const remove = () =>
    confirmFirst(
      t("teach.tests.remove.ask", { name }),
      t("teach.tests.remove"),
      t("teach.remove"),
      () => ask("remove_paper", { test_id: test.id }),
    );
  return h(
    "th",
    { scope: "col" },
    name,
    test.with_tiles && h("p.soft", t("teach.tests.tiles")),
    test.is_open && h("p.soft", t("teach.tests.open")),
    test.is_paper &&
      h(
        "div.row.centred",
        rowButton(t("teach.tests.correct"), name, () =>
          attempt(() => beginPaperTest(listId, test.id, name)),
        ),
        rowButton(t("teach.remove"), name, remove),
      ),
  );
}

/**
 * @param {TestRecord} test
 * @param {number} pupilId
 */
function score({ scores, words }, pupilId) {
  if (!scores[pupilId]) return h("td");
  const { right, answered } = scores[pupilId];
  if (!answered) return h("td.soft", t("teach.tests.not_sat"));
  const left = words.length - answered;
  return h(
    "td",
    `${right}/${words.length}`,
    left > 0 && h("small", ` ${t("teach.tests.left", { count: left })}`),
  );
}

/**
 * @param {number} listId
 * @param {Results} results
 */
export function testScores(listId, { tests }) {
  if (!tests.length) return null;
  const rows = school()
    .pupils.filter(({ id }) => tests.some(({ scores }) => scores[id]))
    .map(({ id, label }) =>
      h(
        "tr",
        { key: id },
        h("th", { scope: "row" }, label),
        tests.map((test) => score(test, id)),
      ),
    );
  const head = [
    h("th", { scope: "col" }, t("teach.pupil")),
    ...tests.map((each) => heading(listId, each)),
  ];
  return panel(
    t("teach.tests"),
    h("p", t("teach.tests.how")),
    h(
      "div.marks-grid.of-tests",
      { tabindex: "0", role: "group", "aria-label": t("teach.tests") },
      h("table", h("thead", h("tr", head)), h("tbody", rows)),
    ),
  );
}
