// What every page has round it: the top bar, alerts and messages. Games add the tower and the card.

import { connect, send } from "./connection.js";
import { draw, h } from "./dom.js";
import { edition } from "./edition.js";
import { onKey } from "./keys.js";
import { page } from "./page.js";
import { button, note } from "./parts/controls.js";
import { codeCard } from "./parts/disc.js";
import { noticeText, t } from "./text.js";

/** @import {Child} from "./dom.js" */

/**
 * @typedef {object} Screen
 * @property {string} headline read out by screen readers when it changes
 * @property {Child[]} towers
 * @property {Child[]} middle
 * @property {Child} [scores]
 * @property {Child[]} [tools] for the top bar
 * @property {Child} [dialog]
 * @property {string} [layout] a class of .board in base.css
 * @property {import("./hands.js").Hands} [hands]
 * @property {(event: KeyboardEvent) => void} [onKey] takes all keys, in place of the usual uses
 */

export const FRAME_MS = 100;
const USUAL_NAME_LENGTH = 12;

/**
 * Connect, and draw the page whenever anything changes.
 * @param {Parameters<typeof connect>[0]} name
 * @param {() => Child[] | undefined} contents
 */
export function show(name, contents) {
  const root = /** @type {HTMLElement} */ (document.getElementById("page"));
  addEventListener("submit", (event) => event.preventDefault()); // forms send commands instead
  edition.open(() => {
    page.name = name;
    page.redraw = () => {
      const parts = page.view.screen && contents();
      if (parts) draw(root, parts);
    };
    connect(name);
  });
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} tools
 */
export function topBar(title, ...tools) {
  const brand = h("h1.brand", h("img", { src: "icon.svg", alt: "" }), title);
  return h("header.top.row.spread", brand, h("div.row", ...tools));
}

/** That the host is away, or else whatever it is worried about. */
export function alerts() {
  const { alarm, troubles = [] } = page.view;
  const worries = troubles.map((trouble) => t(`trouble.${trouble.cause}`, trouble));
  const texts = page.online ? [alarm && noticeText(alarm), ...worries] : [t("app.offline")];
  const isAtTheHost = Reflect.get(page.view, "at_the_host") ?? true;
  const rescue =
    page.online &&
    alarm?.code === "store_moved" &&
    isAtTheHost &&
    h(
      "div.row",
      button(t("care.put_back"), () => send("put_data_back", {})),
    );
  const region = { role: "region", "aria-label": t("app.alerts") };
  return h("div.alerts", region, texts.map(note), rescue, edition.alerts());
}

export function toast() {
  const text = page.toast && !page.dialog && noticeText(page.toast); // a dialog shows it itself
  return h("div.toast", { role: "region", "aria-label": t("app.messages") }, note(text));
}

/**
 * The games' page and the emulator's.
 * @param {() => Screen | undefined} chooseScreen
 */
export function run(chooseScreen) {
  /** @type {Screen | undefined} */
  let screen;
  addEventListener("keydown", (event) => page.name === "table" && screen && onKey(event, screen));
  setInterval(() => {
    const { table } = page.view;
    if (table?.countdown || table?.clock || table?.elapsed.running) page.redraw();
  }, FRAME_MS);
  show("table", () => {
    screen = chooseScreen();
    if (!screen?.dialog) page.dialog = "";
    return screen && frame(screen);
  });
}

/** @param {Screen} screen */
function frame({ tools, headline, layout = "", scores, middle, towers, hands, dialog }) {
  const players = page.view.table?.players ?? [];
  const hasLongNames = players.some(({ name }) => name.length > USUAL_NAME_LENGTH);
  const kinds = { [layout]: layout, "in-game": players.length, "long-names": hasLongNames };
  return [
    topBar(t("app.name"), tools),
    alerts(),
    h(
      "main.board",
      { class: kinds, inert: !page.online },
      h("p.unseen", { "aria-live": "polite" }, headline),
      scores,
      h("div.middle.stack", middle),
      h("div.towers.stack", towers),
      page.view.card && layout !== "full-width" && codeCard(hands),
    ),
    dialog,
    toast(),
  ];
}
