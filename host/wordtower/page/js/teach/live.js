// Every station as it is now, and letting tablets join.

import { ask } from "../connection.js";
import { h } from "../dom.js";
import { edition } from "../edition.js";
import { button, note } from "../parts/controls.js";
import { invitation } from "../parts/qr.js";
import { t } from "../text.js";
import { attempt, className, school } from "./state.js";
import { panel, rowButton } from "./widgets.js";

/** @param {import("../protocol.js").StationNow} station */
function stationCard(station) {
  const { id, pupil, activity, word, done, of, tries, stuck } = station;
  const name = t(station.is_tablet ? "teach.live.tablet" : "teach.live.station", { id });
  const remove = () => attempt(() => ask("remove_station", { station: id }));
  return h(
    "li.live-station.framed",
    { key: id, class: { "needs-help": Boolean(stuck) } },
    h("p.soft", name, " · ", t(`teach.live.tower_${station.tower}`)),
    h("h3", pupil ?? t("teach.live.free")),
    activity && h("p", t(`teach.activity.${activity}`), word && [": ", h("b", word)]),
    of > 0 && h("p", t("teach.live.done", { done, of })),
    stuck && h("p.help-flag", t(`teach.live.stuck_${stuck}`, { tries })),
    station.online &&
      station.is_mute &&
      school().unrecorded > 0 &&
      h("p.remark.flagged", { key: "mute" }, t("teach.live.mute")),
    !station.online && h("p.remark.flagged", t("teach.live.offline")),
    station.is_tablet && rowButton(t("teach.remove"), name, remove),
  );
}

function anotherClass() {
  const { classes, class_id, taught_id } = school();
  const [shown, taught] = [class_id, taught_id].map((key) => classes.find(({ id }) => id === key));
  if (!shown || !taught || shown === taught) return null;
  const hand = button(t("teach.live.hand_over", { name: className(shown) }), () =>
    attempt(() => ask("teach_class", {})),
  );
  return h(
    "div.row",
    { key: "class" },
    h("p", t("teach.live.other_class", { name: className(taught) })),
    hand,
  );
}

export function stationsNow() {
  const { stations, paused } = school();
  const pause = button(t(paused ? "teach.live.resume" : "teach.live.pause"), () =>
    attempt(() => ask("pause_lesson", { on: !paused })),
  );
  const stuck = stations.filter((station) => station.stuck).map((station) => station.pupil);
  return panel(
    t("teach.live"),
    anotherClass(),
    note(paused && t("teach.live.paused")),
    h("p.unseen", { role: "status" }, stuck.length > 0 && `${t("teach.results.help")}: ${stuck}`),
    stations.length
      ? h("ul.live-stations", stations.map(stationCard))
      : h("p.soft", { key: "none" }, t("teach.live.none")),
    (paused || stations.length > 0) && h("div.row", pause),
  );
}

/** @param {import("../protocol.js").Invitation} network */
function howToJoin(network) {
  const advice = h("p", t("teach.tablets.trouble_how", { urls: network.urls.join("  ") }));
  const trouble = h("details", h("summary", t("teach.tablets.trouble")), advice);
  return [invitation(network), trouble];
}

export function tablets() {
  if (!edition.hasServer) return h("p", t("site.no_server"));
  const { network } = school();
  const toggle = button(t(network ? "teach.tablets.off" : "teach.tablets.on"), () =>
    attempt(async () => {
      if (!network) await ask("teach_class", {});
      await ask("tablets", { on: !network });
    }),
  );
  return panel(
    t("teach.tablets"),
    network ? howToJoin(network) : h("p", t("teach.tablets.why")),
    h("div.row", { key: "switch" }, toggle),
  );
}
