// Reports and worksheets to download.

import { h } from "../dom.js";
import { page, recall, remember } from "../page.js";
import { button, choices } from "../parts/controls.js";
import { t } from "../text.js";
import { saveFile, school, teacher } from "./state.js";
import { closeRow, openDialog } from "./widgets.js";

const USES_LETTER = /-(US|CA)$/;

/** While the answers are being read, and the file packed, it only shows that work goes on. */
function progressBar() {
  const percent = school().report_percent;
  const known = percent && percent < 100 ? { key: "known", max: 100, value: percent } : {};
  return h("progress.export-progress", { "aria-label": t("teach.working"), ...known });
}

/**
 * @param {number} list_id
 * @param {boolean} withReports
 */
export function exportAndPrint(list_id, withReports) {
  /** @type {"a4" | "letter"} */
  let paper = recall("teach-paper", USES_LETTER.test(navigator.language) ? "letter" : "a4");
  let scope = "one";
  const reports = /** @type {const} */ (["xlsx", "csv", "pdf"]).map((kind) =>
    button(t(`teach.export.${kind}`), () =>
      saveFile("report", {
        kind,
        paper,
        list_id: scope === "one" ? list_id : null,
        every_class: scope === "school",
      }),
    ),
  );
  const sheets = /** @type {const} */ (["home", "slide", "crack"]).map((kind) =>
    button(t(`teach.export.${kind}`), () => saveFile("worksheet", { kind, paper, list_id })),
  );
  /** @param {typeof paper} chosen */
  const choosePaper = (chosen) => {
    paper = chosen;
    remember("teach-paper", chosen);
    page.redraw();
  };
  /** @param {string} chosen */
  const chooseScope = (chosen) => {
    scope = chosen;
    page.redraw();
  };
  openDialog(t(withReports ? "teach.export" : "teach.print"), () => [
    choices(t("print.paper"), ["a4", "letter"], paper, choosePaper, (size) => t(`print.${size}`)),
    withReports && [
      choices(
        t("teach.tab.results"),
        ["one", "all", "school"].slice(0, school().classes.length > 1 ? 3 : 2),
        scope,
        chooseScope,
        (each) => t(`teach.export.${each}`),
      ),
      h("div.row", reports),
    ],
    h("h3", t("teach.export.sheets")),
    h("div.row", sheets),
    h("p", { role: "status" }, teacher.busy ? t("teach.working") : teacher.done),
    teacher.busy && progressBar(),
    closeRow(),
  ]);
}
