// Care of the data: backups, a date that may be wrong, a new school year and the PIN.

import { ask, transfer } from "../connection.js";
import { h } from "../dom.js";
import { edition } from "../edition.js";
import { button } from "../parts/controls.js";
import { locale, t } from "../text.js";
import { newYear } from "./classes.js";
import { changePin } from "./door.js";
import { drafts, keepDraftsAfresh } from "./drafts.js";
import { attempt, saveFile, school, teacher } from "./state.js";
import { confirmFirst, fileButton, listOrNone, nextStep, panel, rowButton } from "./widgets.js";

const OCCASIONS = ["before-restore", "before-new-year", "before-new-date", "unconfirmed"];

/**
 * @param {string} name
 * @param {() => Promise<number>} restoring gives how many recordings were not found
 */
function restore(name, restoring) {
  const question = t("teach.data.restore.ask", { name });
  confirmFirst(question, t("teach.data.restore.how"), t("teach.data.restore"), async () => {
    const count = await restoring();
    drafts.lists = null; // a list being edited may have another's id by now
    keepDraftsAfresh();
    if (count) teacher.problem = t("notice.voices_missing", { count });
    else teacher.done = t("teach.data.restored");
  });
}

/** @param {import("../protocol.js").Backup} backup */
function backupRow({ name, made }) {
  const when = new Date(made).toLocaleString(locale(), { dateStyle: "full", timeStyle: "short" });
  const occasion = OCCASIONS.find((kind) => name.startsWith(kind));
  return h(
    "li.entry.row",
    { key: name },
    h("div", when, occasion && h("p.soft", t(`teach.data.${occasion}`))),
    rowButton(t("teach.data.restore"), when, () => restore(when, () => ask("restore", { name }))),
  );
}

/** @param {string} day */
function written(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(locale(), { dateStyle: "full" });
}

/** Asks the teacher about a clock that has jumped. */
export function dateDoubt() {
  const { date_doubt: doubt, kept_days: days } = school();
  if (!doubt) return null;
  const { today, last_day, went_back, is_possible } = doubt;
  const question = t("care.date.ask", { today: written(today) });
  if (!is_possible) return panel(question, h("p", t("notice.date_impossible")));
  const confirm = () => attempt(() => ask("confirm_date", { today }));
  return panel(
    question,
    h("p", t(went_back ? "care.date.back" : "care.date.ahead", { last: written(last_day), days })),
    h("div.row", button(t("care.date.confirm"), confirm)),
  );
}

export function downloadReminder() {
  if (!school().download_is_due || teacher.tab !== "lesson") return null;
  const save = button(t("site.download_now"), () => saveFile("backup", {}));
  return h("section.note.row.spread", { key: "download" }, h("p", t("site.download_due")), save);
}

export function data() {
  const made = school().backups;
  const backups = panel(
    t("teach.data.backups"),
    h("p", t("teach.data.backups.how")),
    edition.aboutStorage(),
    h(
      "div.row",
      nextStep(t("teach.data.download"), () => saveFile("backup", {})),
      fileButton(t("teach.data.file"), "", (file) =>
        restore(file.name, async () => (await transfer("restore_file", {}, file)).json()),
      ),
    ),
    h("h3", t("teach.data.automatic")),
    made && listOrNone(made.map(backupRow)),
  );
  return h(
    "div.columns",
    backups,
    h(
      "div.stack",
      panel(
        t("teach.pin"),
        h("p", t("teach.data.locks", { minutes: school().idle_ms / 60_000 })),
        h("div.row", button(t("teach.pin.change"), changePin)),
      ),
      panel(
        t("teach.data.year"),
        h("p", t("teach.data.year.why")),
        h("div.row", button(t("teach.data.year.start"), newYear)),
      ),
    ),
  );
}
