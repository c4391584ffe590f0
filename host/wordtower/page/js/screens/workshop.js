// Calibration, with a picture of each fill to copy, and then a live view of any object.

import { send } from "../connection.js";
import { calibrate, printSpareBand } from "../dialogs/index.js";
import { h } from "../dom.js";
import { handsOn } from "../hands.js";
import { page } from "../page.js";
import { button, choices, note } from "../parts/controls.js";
import { codeOf, colourName, token } from "../parts/disc.js";
import { liveTower, tower } from "../parts/tower.js";
import { t } from "../text.js";

/** @import {Screen} from "../frame.js" */
/** @import {Child} from "../dom.js" */
/** @import {Alike, Calibration, Finding, Look, Tower, Workshop} from "../protocol.js" */

const MOST_COMPLAINTS = 3;

const leave = () => send("leave_workshop", {});

/**
 * @param {Workshop} workshop
 * @param {Calibration} progress
 * @returns {Screen}
 */
export function calibration(workshop, progress) {
  const { fills, step, findings, reference } = progress;
  const live = page.view.towers.find(({ id }) => id === workshop.tower);
  if (workshop.looks) return tryingOut(live, progress, workshop.looks);
  const shown = Math.min(step, fills.length - 1);
  const fill = fills[shown];
  const hands = handsOn(live);
  const copyFill = () => {
    for (const [index, colour] of fill.entries()) hands?.set(index + 1, colour);
  };
  const steps = fills.map((_, index) => h("span", { class: { reached: index <= shown } }));
  const complaints = [...new Set(findings.map(findingText))];
  const pointAt = findings.map(({ details }) => details.slot);
  return {
    headline: instruction(fill, reference),
    towers: [
      tower({ slots: fill.map((disc) => disc ?? "empty"), name: t("calibrate.picture"), pointAt }),
    ],
    tools: [
      button(t("calibrate.restart"), () => calibrate(workshop.tower), "quiet", { key: "restart" }),
      button(t("calibrate.cancel"), leave, "quiet"),
    ],
    middle: [
      h(
        "section.stage.panel",
        { "data-stage": `fill-${shown + 1}`, "aria-busy": String(workshop.busy) },
        h("div.steps", steps),
        h("p.soft", t("calibrate.title", { step: shown + 1, steps: fills.length })),
        step === 0 && discChooser(progress, live),
        h("h2", instruction(fill, reference)),
        note(!live?.present && t("held.away")),
        complaints.slice(0, MOST_COMPLAINTS).map(note),
        complaints.length > MOST_COMPLAINTS && h("p", t("calibrate.more")),
        h("p", t(fill.some(Boolean) ? "calibrate.how" : "calibrate.empty_how")),
        h(
          "div.row.centred",
          step === 0 &&
            live?.calibrated &&
            button(t("calibrate.try"), () => send("try_objects", {}), "", { key: "try" }),
          hands && button(t("calibrate.fill"), copyFill, "", { key: "fill" }),
          button(
            t(workshop.busy ? "calibrate.reading" : "calibrate.next"),
            () => send("read_fill", {}),
            "primary",
          ),
        ),
      ),
    ],
  };
}

/** @type {(fill: (string | null)[], reference: string) => string} */
function instruction(fill, reference) {
  const discs = [...new Set(fill.filter(Boolean))];
  if (!discs.length) return t("calibrate.empty");
  if (discs.length > 1 || discs[0] !== reference || reference !== "white")
    return t("calibrate.mixed");
  return t("calibrate.white", {
    first: fill.indexOf("white") + 1,
    last: fill.lastIndexOf("white") + 1,
  });
}

/** @type {(progress: Calibration, live: Tower | undefined) => Child} */
function discChooser({ discs, colours, all_colours, can_choose }, live) {
  if (!can_choose) return live?.outdated && h("p.soft", t("notice.calibrate_update_first"));
  /** @param {string} colour */
  const box = (colour) => {
    const checked = colours.includes(colour);
    const chosen = checked ? colours.filter((each) => each !== colour) : [...colours, colour];
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault(); // the host's answer ticks it
      send("choose_discs", { discs, colours: chosen });
    };
    const input = h("input", { type: "checkbox", checked, onclick });
    const code = codeOf(colour);
    return h("label.colour-tick", { key: colour }, input, code && token(code), colourName(colour));
  };
  return h(
    "div.disc-chooser",
    choices(
      t("calibrate.which"),
      /** @type {const} */ (["colours", "letters"]),
      discs,
      (set) => send("choose_discs", { discs: set, colours }),
      (set) => t(set === "letters" ? "calibrate.set_letters" : "calibrate.set_colours"),
    ),
    discs === "letters"
      ? h("p.soft", t("calibrate.letters_how"))
      : h(
          "fieldset",
          h("legend", t("calibrate.have")),
          h("div.colour-ticks", all_colours.map(box)),
        ),
  );
}

/** @type {(live: Tower | undefined, progress: Calibration, looks: Look[]) => Screen} */
function tryingOut(live, { stored, discs, alike }, looks) {
  const done = discs === "letters" ? t("calibrate.done_letters") : t("calibrate.done");
  const headline = stored ? done : t("calibrate.try");
  const content = [
    stored && h("p", t("calibrate.stored")),
    ...(stored ? alike.map(replacement) : []),
    button(t("calibrate.play"), leave, "primary"),
    h("p.soft", t("calibrate.try_how")),
    looks.length > 0 && lookTable(looks),
  ];
  return {
    headline,
    towers: liveTower(live),
    hands: handsOn(live),
    middle: [h("section.stage.panel.trying", { key: "stored" }, h("h2", headline), content)],
  };
}

/** @param {Alike} pair */
function replacement({ letter, other, spare }) {
  const names = {
    letter: letter.toUpperCase(),
    other: other.toUpperCase() || t("calibrate.empty_slot"),
  };
  return h(
    "div.stack",
    { key: letter },
    note(t("calibrate.alike", names)),
    h(
      "div.row.centred",
      button(t("calibrate.print_spare", names), () => printSpareBand(`${letter}=${spare}`)),
      button(t("calibrate.read_again", names), () => send("read_again", { letter })),
    ),
  );
}

/** @param {Look[]} looks */
function lookTable(looks) {
  const head = [t("doctor.slot"), t("calibrate.nearest"), t("calibrate.rival"), t("doctor.margin")];
  /** @param {string} disc */
  const name = (disc) => h("td", disc === "empty" ? t("slot.empty") : discName(disc));
  const rows = looks.map(({ slot, nearest, rival, margin }) =>
    h(
      "tr",
      h("th", { scope: "row" }, slot),
      name(nearest),
      name(rival),
      h(
        "td",
        margin
          ? [h("meter", { max: 100, value: margin, "aria-hidden": "true" }), margin]
          : t("calibrate.not_named"),
      ),
    ),
  );
  const headings = head.map((title) => h("th", { scope: "col" }, title));
  return h("table", h("thead", h("tr", headings)), h("tbody", rows));
}

/** @param {string} disc */
function discName(disc) {
  return disc in page.view.letter_inks ? disc.toUpperCase() : colourName(disc);
}

/** @param {Finding} finding */
export function findingText({ code, details }) {
  return t(`finding.${code}`, {
    ...details,
    colour: details.colour && discName(details.colour),
    other_colour: details.other_colour && discName(details.other_colour),
  });
}
