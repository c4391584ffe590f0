// The games' dialogs, and the buttons that open them.

import { ask, download, send, showRefusal, transfer } from "../connection.js";
import { settings } from "./settings.js";
import { h } from "../dom.js";
import { edition } from "../edition.js";
import { change, page, recall, remember } from "../page.js";
import { gameTitle } from "../parts/about_games.js";
import { button, choices, closeDialog, dialog, question, quitDialog } from "../parts/controls.js";
import { invitation } from "../parts/qr.js";
import { problemText, towerName } from "../parts/tower.js";
import { listed, locale, t } from "../text.js";

/** @typedef {() => import("../dom.js").Child[]} Contents */

/** What waits for the teacher's PIN. */
let guarded = { label: "", act: async () => /** @type {unknown} */ (null) };

/** @param {string} name */
export function dialogButton(name) {
  if (name === "phones" && !edition.hasServer) return null;
  const open = () => {
    if (name === "history") loadHistory();
    // A latecomer should cost nobody time.
    if (name === "phones" && page.view.game_is_on) send("pause", { on: true });
    change({ dialog: name, toast: null });
  };
  return button(t(`tools.${name}`), open, "quiet", { key: name });
}

/** @param {Contents} rules */
export function openDialog(rules) {
  if (page.dialog === "quit") return quitDialog(() => send("quit", {}));
  if (!page.dialog) return undefined;
  /** @type {Record<string, Contents>} */
  const contents = { phones, settings: familySettings, printing, history, rules, pin, towers };
  const close = h("div.row", button(t("tools.close"), closeDialog));
  return dialog(page.dialog, t(`tools.${page.dialog}`), contents[page.dialog](), close);
}

function familySettings() {
  const accepted = page.view.accepted.map((word) =>
    button(`${word} ×`, () => send("forget", { word }), "quiet", {
      key: word,
      "aria-label": t("settings.forget", { word }),
    }),
  );
  return [
    settings(
      (changes) => send("choose", changes),
      (file) => transfer("use_card", { name: file.name }, file),
      true,
    ),
    accepted.length > 0 &&
      h("fieldset", h("legend", t("settings.accepted")), h("div.row", accepted)),
  ];
}

/**
 * If there is a PIN, it is asked for, and opens only this one thing.
 * @param {string} label
 * @param {() => Promise<unknown>} act
 */
function asTheOwner(label, act) {
  guarded = { label, act };
  act().catch((refused) =>
    refused.notice.code === "teach_locked" ? change({ dialog: "pin" }) : showRefusal(refused),
  );
}

/** @param {string} tower */
export function calibrate(tower) {
  asTheOwner(t("live.calibrate"), () => ask("calibrate", { tower }));
}

/** @param {string} tower */
export function updateFirmware(tower) {
  asTheOwner(t("update.do"), () => ask("update_firmware", { tower }));
}

/** @param {import("../protocol.js").Tower | undefined} live */
export function updateOffer(live) {
  if (!live?.outdated) return [];
  if (!edition.hasServer) return [h("p.soft", t("notice.site_updates_by_file"))];
  const update = button(t("update.do"), () => updateFirmware(live.id));
  return [h("p.soft", t("update.offer")), h("div.row", update)];
}

/** In a game: each tower can be checked, left out or taken in. */
function towers() {
  const inPlay = page.view.table?.stands.map(({ tower }) => tower) ?? [];
  const rows = page.view.towers
    .filter(({ id, present, at_station }) => inPlay.includes(id) || (present && !at_station))
    .map((live) => {
      const [tower, on] = [live.id, !inPlay.includes(live.id)];
      /** @param {Promise<unknown>} sent */
      const closing = (sent) => sent.then((reply) => reply !== undefined && closeDialog());
      return h(
        "li.stack",
        { key: tower },
        h("p.label", towerName(live)),
        h("p", live.present ? problemText(live) : t("held.away")),
        h(
          "div.row",
          button(t("live.doctor"), () => closing(send("examine", { tower }))),
          button(t(on ? "towers.with" : "towers.without"), () =>
            closing(send("play_with", { tower, on })),
          ),
        ),
      );
    });
  return [h("ul.list", rows), h("p.soft", t("towers.how"))];
}

function pin() {
  /** @param {string} typed */
  async function unlock(typed) {
    await ask("unlock", { pin: typed });
    closeDialog();
    await guarded.act().finally(() => send("lock_up", {}));
  }
  const field = { type: "password", inputmode: "numeric" };
  return [
    question(t("pin.ask"), guarded.label, (typed) => unlock(typed).catch(showRefusal), field),
  ];
}

function phones() {
  const { network, seats } = page.view;
  const toggle = button(
    t(network ? "phones.off" : "phones.on"),
    () => send("phones", { on: !network }),
    network ? "quiet" : "primary",
    { key: "switch" },
  );
  if (!network) return [h("p", t("phones.why")), h("div.row", { key: "switch" }, toggle)];
  const joined = seats.map((player) =>
    h(
      "li.row.spread",
      { key: player },
      h("span", page.view.phones.includes(player) ? player : t("phones.asleep", { player })),
      button(t("phones.remove"), () => send("revoke", { player }), "quiet", {
        "aria-label": t("phones.remove_one", { player }),
      }),
    ),
  );
  return [
    invitation(network),
    h("ul.list", joined),
    h(
      "details",
      h("summary", t("phones.trouble")),
      h("p", t("phones.trouble_how", { urls: network.urls.join("  ") })),
    ),
    h("div.row", { key: "switch" }, toggle),
  ];
}

/** @returns {"a4" | "letter"} */
function chosenPaper() {
  return recall("paper", /-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
}

/** @param {string} replace such as "s=2" */
export function printSpareBand(replace) {
  const size = { paper: chosenPaper(), diameter_mm: Number(counterWidth) };
  download("sheet", { sheet: "letter_bands", replace, ...size }).catch(showRefusal);
}

function printing() {
  const paper = chosenPaper();
  const choosePaper = (/** @type {string} */ size) => remember("paper", size);
  const sheets = /** @type {const} */ (["cards", "race", "rules"]).map((sheet) =>
    button(t(`print.${sheet}`), () => download("sheet", { sheet, paper }).catch(showRefusal)),
  );
  return [
    choices(t("print.paper"), ["a4", "letter"], paper, choosePaper, (size) => t(`print.${size}`)),
    h("div.row", sheets),
    h("details", h("summary", t("print.making")), h("div.stack", making(paper))),
  ];
}

let counterWidth = recall("counter-width", "38");

/**
 * Bands for counters of any size, and the card tower that takes them.
 * @param {"a4" | "letter"} paper
 */
function making(paper) {
  /** @type {(sheet: "bands" | "letter_bands" | "weekend", more?: {replace: string}) => unknown} */
  const save = (sheet, more) =>
    download("sheet", { sheet, paper, diameter_mm: Number(counterWidth), ...more }).catch(
      showRefusal,
    );
  /** @param {{target: HTMLInputElement}} event */
  const oninput = (event) => {
    counterWidth = event.target.value;
    remember("counter-width", counterWidth);
  };
  const width = { type: "number", step: "any", value: counterWidth, oninput };
  const sheets = /** @type {const} */ (["bands", "letter_bands", "weekend"]).map((sheet) =>
    button(t(`print.${sheet}`), () => save(sheet)),
  );
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => save("letter_bands", { replace: event.target.letter.value });
  const letter = { name: "letter", autocomplete: "off", maxlength: 40 };
  return [
    h("label.row", t("print.diameter"), h("input.field", width)),
    h("div.row", sheets),
    h(
      "form.stack",
      { onsubmit },
      h("label.row", t("print.replace"), h("input.field", letter)),
      h("div.row", h("button.button", t("print.replace_go"))),
    ),
  ];
}

/** @type {import("../protocol.js").History | undefined} */
let loaded;

/** @param {import("../protocol.js").PastGame[]} [newer] those that are listed already */
async function loadHistory(newer = []) {
  const older = await send("past_games", { before: newer.at(-1)?.id });
  if (older) loaded = { ...older, games: [...newer, ...older.games] };
  page.redraw();
}

/** @param {import("../protocol.js").PastGame} past */
function howItEnded({ outcome, scores, winners, turns }) {
  if (outcome === "unfinished") return t("history.unfinished");
  if (outcome === "solved") return t("history.solved", { count: scores[0][1], turns });
  return t("history.won", { players: listed(winners) || t("own.nobody") });
}

function history() {
  if (!loaded) return [];
  const { games, more } = loaded;
  const rows = games.map((past) => {
    const { id, started, game, scores } = past;
    const when = new Date(started).toLocaleString(locale(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return h(
      "li.one-line.row.spread",
      { key: id },
      h(
        "div",
        h("p.label", `${gameTitle(game)}: ${howItEnded(past)}`),
        h("p", scores.map((pair) => pair.join(" ")).join(", ")),
        h("p.soft", when),
      ),
      button(
        t("history.export"),
        () => download("game_record", { game: id }).catch(showRefusal),
        "quiet",
      ),
    );
  });
  return [
    rows.length ? h("ul.list", rows) : h("p", t("history.none")),
    more && button(t("history.more"), () => loadHistory(games), "quiet"),
  ];
}
