// What each stage hands to the game's screen, and the stages of every game: waiting, held and over.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { handsOn } from "../hands.js";
import { page } from "../page.js";
import { bestTimes } from "../parts/about_games.js";
import { button, note } from "../parts/controls.js";
import { confetti } from "../parts/disc.js";
import { liveTower, problemText, tower } from "../parts/tower.js";
import { listed, t } from "../text.js";

/** @import {Child} from "../dom.js" */
/** @import {Table} from "../protocol.js" */

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string} title
 * @property {Child[]} content
 * @property {Child[]} towers
 * @property {Child} [above] the title
 * @property {import("../hands.js").Hands} [hands]
 */

/**
 * Somebody else is busy.
 * @param {string} what a key under "waiting" in the catalogue
 * @param {{name: string}[]} players
 * @param {Child[]} towers
 * @returns {Stage}
 */
export function waiting(what, players, towers) {
  const names = listed(players.map(({ name }) => name));
  const dots = h("div.dots", { "aria-hidden": "true" }, h("span"), h("span"), h("span"));
  return {
    name: "waiting",
    title: t(`waiting.${what}`, { players: names, count: players.length }),
    towers,
    content: [dots],
  };
}

/** @param {string} builder */
export function towerOf(builder) {
  return builder ? t("tower.of", { player: builder }) : t("tower.shared");
}

/** @param {Table} table */
export function shownTowers(table) {
  const { disc, player } = table.notice?.details ?? {};
  const several = table.shown.length > 1;
  return table.shown
    .filter(({ builder }) => !several || builder !== page.view.seat)
    .map(({ builder, discs, hint }) =>
      tower({
        slots: discs,
        name: towerOf(builder),
        hint,
        pointAt: several && builder === player ? [] : [disc],
        look: "revealed",
      }),
    );
}

/** Those that moving a disc may not cure. */
const NEEDS_MENDING = ["too_bright", "glare", "no_light", "fault"];

/**
 * What is wrong with a tower that is being played on, and the two ways out.
 * @param {import("../protocol.js").Tower} live
 */
export function troubleInGame(live) {
  const { id: tower, calibrated, problem, faulty_slots } = live;
  const isBroken =
    !calibrated || faulty_slots.length > 0 || NEEDS_MENDING.includes(problem?.cause ?? "");
  const waysOut = h(
    "div.row.centred",
    { key: "ways out" },
    button(t("live.doctor"), () => send("examine", { tower }), "quiet"),
    button(t("towers.without"), () => send("play_with", { tower, on: false }), "quiet"),
  );
  return [note(problemText(live)), isBroken && !page.view.seat && waysOut];
}

export function hintButton() {
  const ask = () => {
    send("hint", {});
    /** @type {HTMLElement | null} */ (document.querySelector(".word-form input"))?.focus();
  };
  return !page.view.seat && button(t("tools.hint"), ask, "quiet", { key: "hint" });
}

/** @type {(table: Table) => Stage} */
export function held(table) {
  const isHost = !page.view.seat;
  const stand = table.stands.find((each) => each.away || each.changed_slots.length);
  if (table.paused || !stand) {
    const content = [
      h("p", t("held.paused_how")),
      isHost && button(t("held.unpause"), () => send("pause", { on: false }), "primary"),
    ];
    return { name: "paused", title: t("held.paused"), towers: shownTowers(table), content };
  }
  const live = page.view.towers.find(({ id }) => id === stand.tower);
  const carryOn =
    isHost && button(t(stand.away ? "held.without" : "held.carry_on"), () => send("carry_on", {}));
  if (stand.away) {
    const check = isHost && button(t("live.doctor"), () => send("examine", { tower: stand.tower }));
    return {
      name: "away",
      title: t("held.away"),
      towers: liveTower(live),
      content: [h("p", t("held.away_how")), h("div.row.centred", carryOn, check)],
    };
  }
  const slots = stand.changed_slots;
  return {
    name: "changed",
    title: t("held.changed"),
    towers: liveTower(live, slots),
    hands: isHost ? handsOn(live) : undefined,
    content: [
      h("p", t("held.changed_how", { count: slots.length, slots: listed(slots.map(String)) })),
      carryOn,
    ],
  };
}

export function rematchOrQuit() {
  const next = [
    button(t("over.rematch"), () => send("rematch", {}), "primary"),
    button(t("over.done"), () => send("quit", {})),
  ];
  return !page.view.seat && h("div.row.centred", next);
}

const CUP =
  "M28 10h44v8h17c0 19-8 28-21 30-3 6-8 10-13 11v14h14v15H31V73h14V59c-5-1-10-5-13-11-13-2-21-11-21-30h17z";

/** @type {(table: Table) => Stage} */
export function winner(table) {
  const { seat } = page.view;
  const last = table.last_round?.towers.at(0);
  const isSolo = table.players.length === 1;
  const [{ name: player, score: count }] = table.players;
  const hasWon = !isSolo || count > 0;
  return {
    name: "over",
    title: isSolo
      ? t("over.solo", { player, count, turns: table.numbers.turns })
      : t("over.wins", { players: listed(table.winners), count: table.winners.length }),
    towers: [last && tower({ slots: last.discs, name: towerOf(last.builder), look: "revealed" })],
    above:
      hasWon &&
      h("svg.trophy", { viewBox: "0 0 100 95", "aria-hidden": "true" }, h("path", { d: CUP })),
    content: [
      hasWon && confetti(),
      isSolo && !seat && bestTimes(table.options.way ?? "dealt"),
      rematchOrQuit(),
    ],
  };
}
