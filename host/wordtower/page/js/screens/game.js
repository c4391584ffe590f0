// A game's screen: a word game's towers and stage, or a board game's own drawing.

import { send } from "../connection.js";
import { dialogButton } from "../dialogs/index.js";
import { h } from "../dom.js";
import { ogels } from "../games/ogels/index.js";
import { ownParts, ownStage } from "../games/own.js";
import { powerTower } from "../games/power_tower/index.js";
import { handsOn } from "../hands.js";
import { page } from "../page.js";
import { button, note } from "../parts/controls.js";
import { codeOf, colourName, token } from "../parts/disc.js";
import { awardText, offers, result } from "../parts/result.js";
import { scores } from "../parts/scores.js";
import { liveTower } from "../parts/tower.js";
import { isOurs } from "../seat.js";
import { soundButton } from "../sounds.js";
import { adding, building, countdown, dealing } from "../stages/building.js";
import {
  answering,
  enteringPapers,
  guessing,
  naming,
  solving,
  writing,
} from "../stages/guessing.js";
import { held, troubleInGame, winner } from "../stages/stage.js";
import { noticeText, t } from "../text.js";

/** @import {Child} from "../dom.js" */
/** @import {Screen} from "../frame.js" */
/** @import {Code, Stacking, Table} from "../protocol.js" */
/** @import {Stage} from "../stages/stage.js" */

/** @type {Record<string, (table: Table) => Stage>} */
const STAGES = {
  build: building,
  deal: dealing,
  countdown,
  guess: guessing,
  answer: answering,
  solve: solving,
  name: naming,
  write: writing,
  enter_papers: enteringPapers,
  add: adding,
  over: winner,
};

/**
 * @param {Table} table
 * @returns {Screen}
 */
export function game(table) {
  const stage = (table.held ? held : STAGES[table.stage])(table);
  const isNewWord = table.stage === "add" && (table.shown.at(0)?.discs.length ?? 0) < 2;
  const lastRound =
    isNewWord || ["build", "deal", "over"].includes(table.stage) ? table.last_round : null;
  const panel = stagePanel(table, stage, { key: `${stage.name} ${stage.title}` }, offers(table));
  const standing = stage.towers.filter(
    (part) => typeof part === "object" && part?.tag === "figure",
  ).length;
  return {
    ...stage,
    headline: [...(lastRound?.awards.map(awardText) ?? []), stage.title].join(" "),
    layout: ["no-towers", "", "two-towers"][standing] ?? "many-towers",
    scores: scores(table),
    middle: [lastRound && result(lastRound), panel],
    tools: gameTools(table),
  };
}

/**
 * @typedef {object} BoardGame
 * @property {(table: Table) => {headline: string, content: Child[]}} draw
 * @property {() => Child[]} [help] for How to play, below its three steps
 * @property {(event: KeyboardEvent, table: Table) => void} [onKey]
 * @property {boolean} [ownScores] it draws the scores itself
 */

/** @type {Record<string, BoardGame>} */
export const BOARD_GAMES = { "power-tower": powerTower, ogels };

/** @param {Table} table */
function interruption(table) {
  if (table.winners.length) return winner(table);
  if (table.held) return held(table);
  return table.stacking ? stacking(table, table.stacking) : undefined;
}

/**
 * @param {Table} table
 * @returns {Screen}
 */
export function boardGame(table) {
  const game = BOARD_GAMES[table.game];
  const stage = interruption(table);
  const panel = stage && stagePanel(table, stage, { key: stage.name, mount: bringIntoView });
  const screen = { scores: !game.ownScores && scores(table), tools: gameTools(table) };
  if (stage?.name === "stack")
    return { ...screen, ...stage, headline: stage.title, middle: [panel] };
  const { headline, content } = game.draw(table);
  const drawing = h(
    "div.board-game.stack",
    { "data-stage": !stage && "play", inert: table.held },
    content,
  );
  return {
    ...screen,
    headline: stage?.title ?? headline,
    layout: "full-width",
    onKey: (event) => game.onKey?.(event, table),
    towers: [],
    middle: [panel || noticeOf(table), drawing],
  };
}

/** @type {(table: Table, own: import("../protocol.js").OwnTable) => Screen} */
export function ownGame(table, own) {
  const stage = ownStage(table, own);
  return {
    ...stage,
    headline: [own.scene.history.at(-1)?.[1], stage.title, own.scene.message].join(" "),
    layout: stage.towers.length ? "own-game" : "own-game no-towers",
    scores: scores(table),
    middle: [stagePanel(table, stage, { key: stage.name }), ...ownParts(own)],
    tools: gameTools(table),
  };
}

/** @type {(table: Table, stage: Stage, props: Record<string, unknown>, below?: Child[]) => Child} */
function stagePanel(table, { name, above, title, content }, props, below = []) {
  const parts = [above, h("h2", title), noticeOf(table), ...content, ...below];
  return h(`section.stage.panel.${name}-stage`, { ...props, "data-stage": name }, parts);
}

/** @param {Table} table */
function noticeOf({ notice }) {
  return note(notice && noticeText(notice));
}

/** @param {HTMLElement} panel */
function bringIntoView(panel) {
  panel.scrollIntoView({ block: "nearest" });
}

/** @type {(table: Table, waiting: Stacking) => Stage} */
function stacking(table, { discs, ...move }) {
  const { player } = move;
  const [stand] = table.stands;
  const live = page.view.towers.find(({ id, present }) => id === stand.tower && present);
  const shared = { name: "stack", towers: liveTower(live) };
  if (!table.players.some((each) => each.name === player && isOurs(each)))
    return { ...shared, title: t("stack.watch", { player }), content: [wanted(discs)] };
  const hands = handsOn(live);
  const next = stand.must_empty
    ? hands && button(t("clear.title"), hands.clear, "primary", { key: "clear" })
    : button(t("stack.check"), () => send("lock", { tower: stand.tower }), "primary");
  return {
    ...shared,
    title: t("stack.title", { player }),
    hands,
    content: [
      live && h("p", t(stand.must_empty ? "stack.empty_first" : "stack.how")),
      wanted(discs),
      ...(live ? troubleInGame(live) : [note(t("stack.away"))]),
      live && next,
      h(
        "div.row.centred",
        button(t("stack.without"), () => send("move", move), "quiet"),
        button(t("stack.cancel"), () => send("stop_stacking", { player }), "quiet"),
      ),
    ],
  };
}

/** @param {string[]} discs */
function wanted(discs) {
  const items = discs.map((colour) =>
    h("li", token(/** @type {Code} */ (codeOf(colour))), colourName(colour)),
  );
  return h("ol.wanted", items);
}

/** @param {Table} table */
function hasTowerToManage({ stands, takes_towers }) {
  const isFree = page.view.towers.some(({ present, at_station }) => present && !at_station);
  return stands.length > 0 || (takes_towers && isFree);
}

/** @param {Table} table */
function gameTools(table) {
  const inPlay = table.stage !== "over";
  const { turns } = table.numbers;
  const round =
    inPlay &&
    table.round > 0 &&
    h("span.round", t(turns ? "game.round_of" : "game.round", { round: table.round, turns }));
  if (page.view.seat) return [round, dialogButton("rules"), soundButton()];
  return [
    round,
    button(t("tools.undo"), () => send("undo", {}), "quiet", {
      key: "undo",
      disabled: !table.can_undo,
    }),
    inPlay &&
      button(t("tools.pause"), () => send("pause", { on: true }), "quiet", {
        key: "pause",
        disabled: table.paused,
      }),
    inPlay && hasTowerToManage(table) && dialogButton("towers"),
    dialogButton("rules"),
    dialogButton("phones"),
    soundButton(),
    inPlay && dialogButton("quit"),
  ];
}
