// Stacking discs: a secret tower that is locked in and counted down to, or Bluff's shared one.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { handsOn } from "../hands.js";
import { page } from "../page.js";
import { secondsLeft } from "../parts/clock.js";
import { button, note } from "../parts/controls.js";
import { colourName } from "../parts/disc.js";
import { liveTower, tower, towerName } from "../parts/tower.js";
import { draftBy, draftHands, isOurs, sitsHere, whoMay } from "../seat.js";
import { shownTowers, towerOf, troubleInGame, waiting } from "./stage.js";
import { listed, t } from "../text.js";

/** @import {Player, Stand, Table, Timer, Tower} from "../protocol.js" */
/** @import {Stage} from "./stage.js" */

const USUAL_LENGTH = 4;

/** The build whose discs are face up on the shared screen. */
let peekedAt = "";

/** @param {Table} table */
function unbuilt(table) {
  const slots = Array(table.numbers.length ?? USUAL_LENGTH).fill("empty");
  return [tower({ slots, name: t("tower.coming"), look: "absent" })];
}

/** @type {(table: Table) => Stage} */
export function building(table) {
  const builders = whoMay(table, "build");
  /** @param {Player} player */
  const standOf = (player) => table.stands.find(({ builder }) => builder === player.name);
  const ready = builders.filter((player) =>
    table.stands.length ? standOf(player) && isOurs(player) : sitsHere(player),
  );
  const player = ready.find(({ doubt }) => doubt) ?? ready.at(0);
  if (!player) {
    const queue = builders.filter((each) => table.stands.length && !each.bot && !standOf(each));
    const atWork = builders.filter((each) => !queue.includes(each));
    const stage = waiting("build", atWork, table.shown.length ? ownTower(table) : unbuilt(table));
    const players = listed(queue.map(({ name }) => name));
    if (queue.length) stage.content.push(h("p", t("build.queue", { players })));
    return stage;
  }
  const stand = standOf(player);
  const stage = stand ? atTheTower(table, player.name, stand) : onTheScreen(table, player.name);
  const others = table.stands
    .filter((other) => other.builder && other !== stand)
    .map(whoBuildsWhere);
  if (others.length)
    stage.content.push(h("p.soft", t("build.meanwhile", { others: listed(others) })));
  return player.doubt ? { ...stage, hands: undefined, ...doubt(player, table.is_blind) } : stage;
}

/** @param {Table} table */
function ownTower({ shown: [{ builder, discs }] }) {
  return [tower({ slots: discs, name: towerOf(builder) })];
}

/** @param {Stand} stand */
function whoBuildsWhere(stand) {
  const live = page.view.towers.find(({ id }) => id === stand.tower);
  return t(stand.must_empty ? "build.empties" : "build.builds", {
    player: stand.builder,
    tower: live ? towerName(live) : "",
  });
}

/**
 * @param {string} player
 * @param {Tower} live
 * @returns {Stage}
 */
function clearing(player, live) {
  const hands = handsOn(live);
  const content = [
    h("p", t("clear.next", { player })),
    ...troubleInGame(live),
    hands && button(t("clear.title"), hands.clear, "primary"),
  ];
  return { name: "clear", title: t("clear.title"), towers: liveTower(live), hands, content };
}

/** @type {(table: Table, player: string, stand: Stand) => Stage} */
function atTheTower(table, player, stand) {
  const live = /** @type {Tower} */ (page.view.towers.find(({ id }) => id === stand.tower));
  if (stand.must_empty) return clearing(player, live);
  const { length } = table.numbers;
  return {
    name: "build",
    title: t(length ? "build.title" : "build.blind_title", { player }),
    towers: liveTower(live),
    hands: handsOn(live),
    content: [
      tooMany(live.count, length ?? live.count) ||
        h("p", t(length ? "build.how" : "build.blind_how", { length })),
      discCount(live.count, length ?? Math.max(USUAL_LENGTH, live.count)),
      ...troubleInGame(live),
      button(t("build.lock"), () => send("lock", { tower: live.id }), "primary"),
    ],
  };
}

/** @type {(table: Table, player: string) => Stage} */
function onTheScreen(table, player) {
  const { length } = table.numbers;
  const { discs } = draftBy(player);
  const hands = draftHands(player);
  const build = `${table.round} ${player}`;
  const peeking = peekedAt === build;
  const togglePeek = () => {
    peekedAt = peeking ? "" : build;
    page.redraw();
  };
  const lockIn = () => {
    peekedAt = "";
    send("build", { player, discs });
  };
  const isPrivate = Boolean(page.view.seat);
  const slots = Array.from({ length: Math.max(length, discs.length) }, (_, index) => {
    if (!discs[index]) return "empty";
    return isPrivate || peeking ? discs[index] : "secret";
  });
  return {
    name: "build",
    title: t("build.title", { player }),
    towers: [tower({ slots, name: towerOf(player), hands })],
    hands,
    content: [
      tooMany(discs.length, length) ||
        h("p", t(isPrivate ? "build.phone_how" : "build.screen_how", { length })),
      discCount(discs.length, length),
      h(
        "div.row.centred",
        button(t("build.lock"), lockIn, "primary"),
        !isPrivate &&
          button(t(peeking ? "build.hide" : "build.peek"), togglePeek, "", { key: "peek" }),
      ),
    ],
  };
}

/**
 * @param {number} count
 * @param {number} wanted
 */
export function tooMany(count, wanted) {
  return count > wanted && note(t("build.too_many", { count: count - wanted }));
}

/**
 * @param {Player} builder
 * @param {boolean} isBlind then no word was meant
 */
function doubt({ name: player, doubt: cause }, isBlind) {
  const answers = [
    button(t("doubt.change"), () => send("insist", { player, insist: false }), "primary"),
    button(t("doubt.insist"), () => send("insist", { player, insist: true })),
  ];
  return {
    name: "doubt",
    title: t(`doubt.${cause}`),
    content: [
      h("p", isBlind ? t("doubt.blind") : t("doubt.how", { player })),
      h("div.row.centred", answers),
    ],
  };
}

/**
 * @param {number} count
 * @param {number} length
 */
function discCount(count, length) {
  const marks = Array.from({ length: Math.max(count, length) }, (_, index) =>
    h("span", { key: index, class: { in: index < count, extra: index >= length } }),
  );
  return h(
    "div.count.row.centred",
    { role: "status" },
    marks,
    h("p.unseen", t("build.count", { count, length })),
  );
}

/** @type {(table: Table) => Stage} */
export function dealing(table) {
  const [{ name: player }] = table.players;
  const label = t(table.options.way === "dealt" ? "deal.deal" : "deal.shake");
  return {
    name: "deal",
    title: t("deal.title", { player }),
    towers: unbuilt(table),
    content: [
      h("p", t(`way.${table.options.way ?? "dealt"}_how`)),
      button(label, () => send("deal", { player }), "primary"),
    ],
  };
}

/** @type {(table: Table) => Stage} */
export function countdown(table) {
  const count = Math.max(1, secondsLeft(/** @type {Timer} */ (table.countdown)));
  return {
    name: "countdown",
    title: t("countdown.title"),
    towers: shownTowers(table),
    content: [h("div.countdown", { key: count }, count)],
  };
}

const FEWEST_SHELVES = 5;

/**
 * @param {string[]} discs
 * @param {import("../hands.js").Hands} [hands]
 */
function sharedTower(discs, hands) {
  const slots = Array.from(
    { length: Math.max(FEWEST_SHELVES, discs.length + 1) },
    (_, at) => discs[at] ?? "empty",
  );
  return [tower({ slots, name: towerOf(""), hands })];
}

/** @type {(table: Table) => Stage} Bluff: add one disc underneath, or challenge */
export function adding(table) {
  const [mover] = whoMay(table, "add", "challenge");
  const soFar = table.shown.at(0)?.discs ?? [];
  if (!isOurs(mover)) return waiting("think", [mover], sharedTower(soFar));
  const player = mover.name;
  const mayAdd = mover.moves.includes("add");
  const [stand] = table.stands;
  const live = page.view.towers.find(({ id }) => id === stand?.tower);
  const challenge =
    mover.moves.includes("challenge") &&
    button(
      t("bluff.challenge", { player: table.facts.last }),
      () => send("challenge", { player }),
      mayAdd ? "" : "primary",
      { key: "challenge" },
    );
  if (live && stand.must_empty && mayAdd) {
    const stage = clearing(player, live);
    const news = soFar.length > 0 && h("p.soft", t("bluff.so_far", { colours: named(soFar) }));
    return { ...stage, content: [...stage.content, news, challenge] };
  }
  const { submit, first, trouble, ...scene } = live
    ? addingAtTheTower(live, soFar)
    : addingOnTheScreen(player, soFar);
  const how = h("p", t(soFar.length ? "bluff.how" : "bluff.first_how"));
  return {
    ...scene,
    name: "add",
    title: t("bluff.title", { player }),
    content: [
      ...(mayAdd ? [first || how, ...trouble] : [h("p", t("bluff.full"))]),
      h("div.row.centred", mayAdd && button(t("bluff.add"), submit, "primary"), challenge),
    ],
  };
}

/** @param {string[]} discs */
function named(discs) {
  return discs.map(colourName).join(", ");
}

/**
 * `first` is what must be done before a disc is added. It is said in place of the usual prompt.
 * @param {Tower} live
 * @param {string[]} soFar
 */
function addingAtTheTower(live, soFar) {
  // A computer player has no hands, and an undo moves no discs: people make the tower match.
  const present = live.slots.filter((content) => content !== "empty" && content !== "fault");
  const matches = soFar.every((colour, at) => present[at] === colour);
  return {
    towers: liveTower(live),
    hands: handsOn(live),
    submit: () => send("lock", { tower: live.id }),
    first: matches
      ? tooMany(present.length, soFar.length + 1)
      : note(t("bluff.match", { colours: named(soFar) })),
    trouble: troubleInGame(live),
  };
}

/**
 * @param {string} player
 * @param {string[]} soFar
 */
function addingOnTheScreen(player, soFar) {
  const { discs } = draftBy(player);
  const hands = draftHands(player, soFar.length);
  return {
    towers: sharedTower([...soFar, ...discs], hands),
    hands,
    submit: () => send("build", { player, discs: [...soFar, ...discs] }),
    first: tooMany(discs.length, 1),
    trouble: [],
  };
}
