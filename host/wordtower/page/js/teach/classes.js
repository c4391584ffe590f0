// The school's classes: choosing, naming and comparing them, and moving up at a new year.

import { ask } from "../connection.js";
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { t } from "../text.js";
import { percent } from "./charts.js";
import { drafts, keepDraftsAfresh } from "./drafts.js";
import { attempt, className, openTab, school, teacher } from "./state.js";
import { confirmFirst, field, labelled, menu, openForm, panel, rowButton } from "./widgets.js";

/** @import {ClassName} from "../protocol.js" */

const LEAVE = 0;

export function classOptions() {
  return school().classes.map((each) => ({ id: each.id, name: className(each) }));
}

/** A school of one class never meets it. */
export function classPicker() {
  const { classes, class_id } = school();
  return classes.length > 1 && menu(t("teach.class"), classOptions(), class_id, showClass);
}

/** @param {number} class_id */
function showClass(class_id) {
  attempt(async () => {
    await ask("show_class", { class_id });
    drafts.paper = null;
    Object.assign(teacher, { listId: 0, shown: "latest" });
    openTab(teacher.tab);
  });
}

/** @param {ClassName} [named] with none, a class is added */
function nameClass(named) {
  const given = { class_id: named?.id ?? null, name: named?.name ?? "" };
  const content = () => [
    labelled(t("teach.class.name"), field(given, "name", { required: true, focus: true })),
  ];
  openForm(
    t(named ? "teach.class.rename" : "teach.class.add"),
    content,
    t("teach.save"),
    async () => {
      await ask("name_class", given);
      if (!named) openTab("pupils");
    },
  );
}

export function newYear() {
  const { classes, kept_days: days } = school();
  const targets = new Map(classes.map(({ id }) => [id, id]));
  /** @param {ClassName} each */
  const move = (each) => {
    const options = [
      { id: LEAVE, name: t("teach.year.leave") },
      ...classOptions().map(({ id, name }) => ({
        id,
        name: id === each.id ? t("teach.year.stay") : t("teach.year.move", { name }),
      })),
    ];
    const label = `${className(each)} (${t("teach.pupils.count", { count: each.pupils })})`;
    return menu(label, options, targets.get(each.id) ?? LEAVE, (id) => targets.set(each.id, id));
  };
  const content = () => [h("p", t("teach.data.year.how", { days })), classes.map(move)];
  openForm(t("teach.data.year.ask"), content, t("teach.data.year.do"), async () => {
    await ask("new_year", { moves: [...targets].filter(([, target]) => target !== LEAVE) });
    drafts.paper = null;
    keepDraftsAfresh();
    teacher.done = t("teach.data.year.done");
  });
}

/** @param {ClassName} each */
function classRow(each) {
  const name = className(each);
  const summary = school().overview?.find(({ id }) => id === each.id);
  const remove = () =>
    confirmFirst(t("teach.delete.ask", { name }), t("teach.class.delete"), t("teach.delete"), () =>
      ask("delete_class", { class_id: each.id }),
    );
  const figures = summary
    ? [
        summary.active,
        summary.total.tried,
        percent(summary.total),
        summary.weeks.map(percent).join(" → "),
        summary.struggling,
      ]
    : Array(5).fill("");
  return h(
    "tr",
    { key: each.id },
    h("th", { scope: "row" }, name),
    [each.pupils, ...figures].map((figure) => h("td", figure)),
    h(
      "td",
      rowButton(t("teach.class.rename"), name, () => nameClass(each)),
      !each.pupils && school().classes.length > 1 && rowButton(t("teach.delete"), name, remove),
    ),
  );
}

export function classes() {
  const columns = ["class", "pupils", "active", "tries", "right", "weeks", "struggling", "change"];
  const head = columns.map((column) => h("th", { scope: "col" }, t(`teach.overview.${column}`)));
  return panel(
    t("teach.tab.classes"),
    h("p", t("teach.overview")),
    h(
      "div.marks-grid.of-classes",
      h("table", h("thead", h("tr", head)), h("tbody", school().classes.map(classRow))),
    ),
    h(
      "div.row",
      button(t("teach.class.add"), () => nameClass()),
      button(t("teach.data.year.start"), newYear),
    ),
  );
}
