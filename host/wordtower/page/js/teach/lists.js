// The teacher's lists: adding, editing, recording, printing and deleting them.

import { ask, Refused } from "../connection.js";
import { h } from "../dom.js";
import { page } from "../page.js";
import { choices } from "../parts/controls.js";
import { noticeText, t } from "../text.js";
import { assign } from "./assignments.js";
import { drafts } from "./drafts.js";
import { exportAndPrint } from "./exports.js";
import * as draft from "./list_draft.js";
import { school, teacher } from "./state.js";
import { recordList } from "./voice.js";
import { confirmFirst, listOrNone, openForm, panel, rowButton, saveBar, tick } from "./widgets.js";

/** @import {WordList} from "../protocol.js" */

function isEditing() {
  return Boolean(draft.listOnShow()?.id);
}

function isAssigning() {
  return !isEditing() && (drafts.lists?.practise ?? true);
}

/** @param {"keep" | "delete"} [old_marks] of words that have been changed or removed */
async function save(old_marks) {
  const lists = (await draft.draftedLists(isAssigning())).map((list) => ({ ...list, old_marks }));
  try {
    await ask("save_class", { lists });
  } catch (error) {
    if (!(error instanceof Refused && error.notice.code === "teach_words_have_marks")) throw error;
    return askAboutMarks(noticeText(error.notice));
  }
  teacher.done = t(isAssigning() ? "teach.lists.assigned" : "teach.saved");
  draft.listSource.clear();
  window.scrollTo(0, 0);
}

/** @param {string} question */
function askAboutMarks(question) {
  let chosen = /** @type {"keep" | "delete"} */ ("keep");
  /** @param {typeof chosen} choice */
  const choose = (choice) => {
    chosen = choice;
    page.redraw();
  };
  /** @type {(typeof chosen)[]} */
  const options = ["keep", "delete"];
  const content = () => [
    choices(question, options, chosen, choose, (each) => t(`teach.marks.${each}`)),
    h("p.soft", t(`teach.marks.${chosen}.how`)),
  ];
  openForm(t("teach.marks"), content, t("teach.save"), () => save(chosen));
}

/** @param {WordList} list */
function edit(list) {
  draft.listSource.clear(draft.draftOfLists([list]));
  window.scrollTo(0, 0);
}

/** @param {WordList} list */
function savedList(list) {
  const { id, name, words } = list;
  const size = t("teach.words", { count: words.length });
  const remove = () =>
    confirmFirst(t("teach.delete.ask", { name }), t("teach.lists.delete"), t("teach.delete"), () =>
      ask("delete_list", { list_id: id }),
    );
  return h(
    "li.entry.row",
    { key: id },
    h("div.whole-row", h("b", name), h("span.soft", ` · ${size}`)),
    rowButton(t("teach.assign"), name, () => assign(id)),
    rowButton(t("teach.edit"), name, () => edit(list)),
    rowButton(t("teach.voice"), name, () => recordList(list)),
    rowButton(t("teach.print"), name, () => exportAndPrint(id, false)),
    rowButton(t("teach.delete"), name, remove),
  );
}

function turnsAtRisk() {
  const pupils = school().stations.filter(({ pupil }) => pupil);
  return (
    pupils.length > 0 && h("p.remark.flagged", t("teach.lists.in_use", { count: pupils.length }))
  );
}

export function lists() {
  const preview = draft.listPreview();
  if (isEditing())
    return [panel(t("teach.lists.edit"), preview), saveBar(draft.listSource, save, turnsAtRisk())];
  const list = draft.listToPractise();
  const assigning =
    list &&
    tick(t("teach.lists.practise", list), isAssigning(), (practise) => {
      drafts.lists = { ...drafts.lists, practise };
    });
  return [
    h(
      "div.columns.even",
      panel(t("teach.lists.add"), draft.listWays(), preview),
      panel(t("teach.lists.yours"), listOrNone(school().lists.map(savedList))),
    ),
    drafts.lists && saveBar(draft.listSource, save, assigning),
  ];
}
