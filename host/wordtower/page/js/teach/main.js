// The teacher's view.

import { h } from "../dom.js";
import { alerts, show, toast, topBar } from "../frame.js";
import { page } from "../page.js";
import { button, note } from "../parts/controls.js";
import { t } from "../text.js";
import { classes, classPicker } from "./classes.js";
import { data, dateDoubt, downloadReminder } from "./data.js";
import { door, recoveryCode } from "./door.js";
import { firstLesson } from "./first_lesson.js";
import { lesson } from "./lesson.js";
import { links } from "./links.js";
import { lists } from "./lists.js";
import { patterns } from "./patterns.js";
import { pupils } from "./pupils.js";
import { results } from "./results.js";
import { endSession, leaveFor, lock } from "./session.js";
import { openTab, school, teacher, update } from "./state.js";

/** @import {Child} from "../dom.js" */

/** @type {Record<string, () => Child | Child[]>} */
const TABS = {
  lesson: () => (school().lists.length || school().pupils.length ? lesson() : firstLesson()),
  lists,
  pupils,
  links,
  results,
  patterns,
  classes,
  data,
};

/** @param {boolean} isOpen */
function header(isOpen) {
  const tabs = Object.keys(TABS).map((tab) =>
    button(t(`teach.tab.${tab}`), () => openTab(tab), "quiet", {
      "aria-current": tab === teacher.tab && "page",
    }),
  );
  const games = button(t("teach.games"), () => leaveFor("./"), "quiet");
  const bar = topBar(t("teach.title"), games, isOpen && button(t("teach.lock"), lock, "quiet"));
  if (isOpen) bar.children.splice(1, 0, h("nav.row.teach-tabs", tabs, classPicker()));
  return bar;
}

function messages() {
  const done = teacher.busy ? t("teach.working") : teacher.done;
  const status = done && h("p.done-note", { key: done, class: { slow: teacher.busy } }, done);
  const problem = !page.dialog && note(teacher.problem);
  return h("div.messages", problem, h("div", { role: "status" }, status));
}

/** They lie over the page, so they go as soon as the teacher moves on. */
function clearMessages() {
  const isShown = teacher.unlocked && !page.dialog && (teacher.problem || teacher.done);
  if (isShown) update({ problem: "", done: "" });
}

function entrance() {
  if (page.view.screen === "elsewhere") return note(t("notice.teach_elsewhere"));
  return teacher.unlocked ? recoveryCode() : door();
}

show("teacher", () => {
  if (teacher.unlocked && !(page.online && page.view.screen === "teacher")) endSession();
  const isOpen = teacher.unlocked && !teacher.recovery;
  document.title = t("teach.title");
  return [
    header(isOpen),
    alerts(),
    isOpen
      ? h(
          "main.stack",
          { key: `${teacher.tab} ${school().class_id}` },
          dateDoubt(),
          downloadReminder(),
          TABS[teacher.tab](),
          messages(),
        )
      : h("main.door", { key: `online ${page.online}`, inert: !page.online }, entrance()),
    isOpen && page.dialog && teacher.dialog(),
    toast(),
  ];
});

for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, clearMessages);
