// The team game on the projector.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { edition } from "../edition.js";
import { alerts, FRAME_MS, show, toast, topBar } from "../frame.js";
import { change, page } from "../page.js";
import { button, note, pressSeatButton, quitDialog } from "../parts/controls.js";
import { confetti } from "../parts/disc.js";
import { scores } from "../parts/scores.js";
import { listed, t } from "../text.js";
import { round, steer, teamName } from "./round.js";
import { setup } from "./setup.js";

/** @import {TeamGame, TeamView} from "../protocol.js" */

const STAR = "M50 4l14 29 32 5-23 22 5 32-28-15-28 15 5-32L4 38l32-5z";

function view() {
  return /** @type {TeamView} */ (/** @type {unknown} */ (page.view));
}

/**
 * The list's words are on show without the PIN only until then.
 * @param {Event} event
 */
async function backToTheTeacher(event) {
  event.preventDefault();
  await send("close_team_game", {});
  edition.go("teach.html");
}

/** @param {TeamView} view */
function header({ game, name }) {
  const title = (game && name) || t("team.title");
  const link = { href: "teach.html", onclick: backToTheTeacher };
  if (!game?.round) return topBar(title, h("a.button.quiet", link, t("team.teacher")));
  return topBar(
    title,
    h("b.round", t("game.round_of", { round: game.round.number, turns: game.round.of })),
    button(t("team.quit"), () => change({ dialog: "quit" }), "quiet"),
  );
}

/** @param {TeamGame} game */
function teamScores(game) {
  const players = game.scores.map((score, team) => ({ name: teamName(team), score }));
  return scores(/** @type {import("../protocol.js").Table} */ ({ numbers: {}, players }));
}

/** @param {TeamGame} game */
function winners(game) {
  const teams = listed(game.winners.map(teamName));
  const isDraw = game.winners.length === game.scores.length;
  return h(
    "section.panel.stage.over-stage",
    confetti(),
    h("svg.trophy", { viewBox: "0 0 100 96", "aria-hidden": "true" }, h("path", { d: STAR })),
    h("h2", { tabindex: -1, focus: true }, isDraw ? t("team.draw") : t("team.wins", { teams })),
    button(t("over.rematch"), steer("quit"), "primary", { focus: false }),
  );
}

show("team", () => {
  document.title = `${t("team.title")} · ${t("app.name")}`;
  if (page.view.screen === "elsewhere")
    return [topBar(t("team.title")), h("main", note(t("team.elsewhere")))];
  const { game } = view();
  const stage = game?.round ? round(view(), game.round) : game ? winners(game) : setup(view());
  return [
    header(view()),
    alerts(),
    h("main.team.stack", { inert: !page.online }, game && teamScores(game), stage),
    page.dialog && quitDialog(steer("quit")),
    toast(),
  ];
});

addEventListener("keydown", (event) => {
  const { game } = view();
  if (!game || page.dialog || event.ctrlKey || event.metaKey || event.altKey) return;
  if (game.stage === "call" && event.key === "Escape") send("team_steer", { do: "cancel" });
  if (!/^[1-9]$/.test(event.key)) return;
  event.preventDefault(); // a second press must not land in the team's word
  pressSeatButton(event.key);
});

setInterval(() => view().game?.round?.clock?.running && page.redraw(), FRAME_MS);
