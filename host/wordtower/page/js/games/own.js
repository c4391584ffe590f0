// A maker's own game, drawn from stock parts: towers, a message, a history and buttons.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { handsOn } from "../hands.js";
import { page } from "../page.js";
import { faultReport } from "../parts/about_games.js";
import { button, note } from "../parts/controls.js";
import { codeOf, colourName, confetti, token } from "../parts/disc.js";
import { liveTower, tower } from "../parts/tower.js";
import { draftBy, draftHands, isOurs, whoMay } from "../seat.js";
import { tooMany } from "../stages/building.js";
import { held, rematchOrQuit, towerOf, troubleInGame } from "../stages/stage.js";
import { listed, t } from "../text.js";

/** @import {OwnTable, Table} from "../protocol.js" */
/** @import {Stage} from "../stages/stage.js" */

/**
 * @param {Table} table
 * @param {OwnTable} own
 * @returns {Stage}
 */
export function ownStage(table, own) {
  if (table.held) return held(table);
  const stage = table.stage === "over" ? ending(table) : turn(table, own);
  const { message } = own.scene;
  return { ...stage, content: [message && h("p.own-message", message), ...stage.content] };
}

/**
 * What stands below the stage.
 * @param {OwnTable} own
 */
export function ownParts({ scene: { towers, history }, fault }) {
  const standing = towers.map(([name, discs]) => h("li", h("b", name), lying(discs)));
  const rows = history.map(([discs, remark], index) =>
    h("li", { key: index }, h("b.own-number", index + 1), lying(discs), h("span", remark)),
  );
  const scrolls = { tabindex: 0, reversed: true, "aria-label": t("own.history") };
  return [
    faultReport(fault ?? page.view.own_trouble),
    standing.length + rows.length > 0 &&
      h(
        "section.own-parts.panel",
        standing.length > 0 && h("ul.own-towers.wrap.centred", standing),
        rows.length > 0 && h("ol.own-history", scrolls, rows.reverse()),
      ),
  ];
}

/** @param {string[]} discs */
function lying(discs) {
  const tokens = discs.map((disc) => {
    const code = codeOf(disc);
    return code ? token(code) : h("span.token.face-down", "?");
  });
  const label = discs.map((disc) => (codeOf(disc) ? colourName(disc) : t("slot.secret")));
  return (
    discs.length > 0 && h("span.own-discs", { role: "img", "aria-label": label.join(", ") }, tokens)
  );
}

/** @type {(table: Table) => Stage} */
function ending({ winners }) {
  const count = winners.length;
  return {
    name: "over",
    title: count ? t("over.wins", { players: listed(winners), count }) : t("own.nobody_wins"),
    towers: [],
    content: [count > 0 && confetti(), rematchOrQuit()],
  };
}

/** @type {(table: Table, own: OwnTable) => Stage} */
function turn(table, own) {
  const [mover] = whoMay(table, "lock_in");
  const player = mover.name;
  const { lockIn, advice, ...scene } = building(table, own, player);
  if (!isOurs(mover)) {
    const towers = table.stands.length ? scene.towers : [];
    return { name: "waiting", title: t("own.others_turn", { player }), towers, content: [] };
  }
  const buttons = own.scene.buttons.map((label) =>
    button(label, () => send("move", { player, do: "click", fields: { button: label } }), "", {
      key: `own ${label}`,
    }),
  );
  return {
    ...scene,
    name: "turn",
    title: t("own.turn", { player }),
    content: [...advice, h("div.row.centred", lockIn, buttons)],
  };
}

/**
 * @param {Table} table
 * @param {OwnTable} own
 * @param {string} player
 */
function building(table, { about, scene }, player) {
  const [, most] = about.discs;
  const [stand] = table.stands;
  const live = page.view.towers.find(({ id, present }) => id === stand?.tower && present);
  /** @param {() => void} act */
  const lockButton = (act) => button(t("build.lock"), act, "primary", { key: "lock" });
  if (!(most && scene.building)) return { towers: [], lockIn: null, advice: [] };
  if (live) {
    const hands = handsOn(live);
    const lockIn = stand.must_empty
      ? hands && button(t("clear.title"), hands.clear, "primary", { key: "clear" })
      : lockButton(() => send("lock", { tower: live.id }));
    const advice = [note(stand.must_empty && t("notice.empty_first")), ...troubleInGame(live)];
    return { towers: liveTower(live), hands, lockIn, advice };
  }
  const { discs } = draftBy(player);
  const hands = draftHands(player);
  const isHidden = scene.secret && !page.view.seat;
  const slots = Array.from({ length: Math.max(most, discs.length) }, (_, index) => {
    if (!discs[index]) return "empty";
    return isHidden ? "secret" : discs[index];
  });
  return {
    towers: [tower({ slots, name: towerOf(player), hands })],
    hands,
    lockIn: lockButton(() => send("build", { player, discs })),
    advice: [note(stand && t("own.tower_away")), tooMany(discs.length, most)],
  };
}
