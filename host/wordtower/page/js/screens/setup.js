// The form that starts a game.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { page, recall, remember } from "../page.js";
import { bestTimes, gameTitle, rules } from "../parts/about_games.js";
import { button, choices, seatColour } from "../parts/controls.js";
import { hasSentence, t } from "../text.js";

/** @typedef {{name: string, bot: string}} Entry `bot` is a level, or empty for a person */

/** @type {Record<string, number[]>} */
const OFFERED = { seconds: [15, 30, 60, 90, 120], turns: [1, 3, 5, 10] };

const draft = recall("table", {
  game: "basic",
  entries: /** @type {Entry[]} */ ([]),
  numbers: /** @type {Record<string, number>} */ ({ length: 4, seconds: 60, turns: 5 }),
  options: /** @type {Record<string, string>} */ ({ way: "dealt", level: "easy" }),
  useTowers: true,
});
let newSeat = -1;
/** @type {string[]} */
let seatedPhones = [];

/** @param {Partial<typeof draft>} changes */
function edit(changes) {
  remember("table", Object.assign(draft, changes));
}

/**
 * As the host compares names: capitals and spare spaces make no difference.
 * @param {string[]} names
 * @param {string} name
 */
function isAmong(names, name) {
  /** @param {string} text */
  const plain = (text) => text.normalize().trim().replace(/\s+/g, " ").toUpperCase();
  return names.map(plain).includes(plain(name));
}

/** Whoever joins by phone, and is not listed, takes the first place that has no name yet. */
function seatNewPhones() {
  const joined = page.view.seats;
  for (const name of joined.filter((each) => !isAmong(seatedPhones, each))) {
    if (draft.entries.some((entry) => isAmong([entry.name], name))) continue;
    const free = draft.entries.findIndex((entry) => !entry.name && !entry.bot);
    draft.entries[free < 0 ? draft.entries.length : free] = { name, bot: "" };
  }
  seatedPhones = joined;
}

/** What the chosen game takes of the draft. The rest is kept for the next game. */
function agreed() {
  const { players, numbers, lengths, options, levels } = page.view.games[draft.game];
  const [fewest, most] = players;
  const blanks = Array.from({ length: fewest - draft.entries.length }, () => ({
    name: "",
    bot: "",
  }));
  /** @type {Record<string, number[]>} */
  const offered = { length: lengths, ...OFFERED };
  const dials = numbers
    .filter((name) => offered[name])
    .map((name) => ({
      name,
      offered: offered[name],
      value: offered[name].includes(draft.numbers[name]) ? draft.numbers[name] : offered[name][0],
    }));
  const picks = Object.entries(options).map(([name, values]) => ({
    name,
    values,
    value: values.includes(draft.options[name]) ? draft.options[name] : values[0],
  }));
  const entries = [...draft.entries, ...blanks]
    .slice(0, most)
    .map((entry) =>
      !entry.bot || levels.includes(entry.bot) ? entry : { ...entry, bot: levels[0] },
    );
  return { fewest, most, picks, dials, entries };
}

/**
 * @param {Entry} entry
 * @param {number} seat
 */
function standIn(entry, seat) {
  return t(entry.bot ? "setup.robot" : "setup.player", { number: seat + 1 });
}

function start() {
  const { entries, dials, picks } = agreed();
  const named = entries.map((entry, seat) => ({
    ...entry,
    name: entry.name.trim() || standIn(entry, seat),
  }));
  send("start", {
    game: draft.game,
    players: named.map(({ name }) => name),
    bots: Object.fromEntries(named.filter(({ bot }) => bot).map(({ name, bot }) => [name, bot])),
    numbers: Object.fromEntries(dials.map(({ name, value }) => [name, value])),
    options: Object.fromEntries(picks.map(({ name, value }) => [name, value])),
    use_towers: draft.useTowers,
  });
}

/** @param {import("../protocol.js").Tower[]} towers those that are free for a game */
export function setupForm(towers) {
  if (!page.view.games[draft.game]) draft.game = "basic"; // a maker's own may be gone
  seatNewPhones();
  const { fewest, most, entries, dials, picks } = agreed();
  /** @param {Entry[]} changed */
  const seat = (changed) => {
    // Names that this game has no seat for are kept, but must not slide into one that is freed.
    const unseated = changed.length < entries.length ? [] : draft.entries.slice(entries.length);
    edit({ entries: [...changed, ...unseated] });
  };
  const add = () => {
    newSeat = entries.length;
    seat([...entries, { name: "", bot: "" }]);
    newSeat = -1;
  };
  const places = ["tower", "screen"];
  const hasPhones = entries.some(({ name }) => isAmong(page.view.phones, name));
  const hasTower = towers.some(({ suits_phones }) => suits_phones || !hasPhones);
  const isDealt = picks.some(({ value }) => value === "dealt");
  return h(
    "form.setup.panel",
    { onsubmit: start },
    choices(
      t("setup.title"),
      Object.keys(page.view.games),
      draft.game,
      (game) => edit({ game }),
      gameTitle,
    ),
    rules(draft.game),
    h(
      "fieldset",
      h("legend", t(most > 1 ? "setup.players" : "setup.alone")),
      h(
        "ul.names",
        entries.map((_, index) => playerRow(entries, index, entries.length > fewest, seat)),
        entries.length < most && h("li", { key: "add" }, button(t("setup.add"), add, "quiet")),
      ),
    ),
    h(
      "div.numbers.row",
      dials.map(({ name, offered, value }) =>
        choices(t(`setup.${name}`), offered, value, (chosen) =>
          edit({ numbers: { ...draft.numbers, [name]: chosen } }),
        ),
      ),
      picks.map(({ name, values, value }) =>
        choices(
          t(`setup.${name}`),
          values,
          value,
          (chosen) => edit({ options: { ...draft.options, [name]: chosen } }),
          (each) => t(`${name}.${each}`),
        ),
      ),
      hasTower &&
        page.view.games[draft.game].uses_tower &&
        !isDealt &&
        choices(
          t("setup.place"),
          places,
          places[draft.useTowers ? 0 : 1],
          (place) => edit({ useTowers: place === "tower" }),
          (place) => t(`place.${place}`),
        ),
    ),
    picks
      .map(({ name, value }) => `${name}.${value}_how`)
      .filter(hasSentence)
      .map((key) => h("p.soft", t(key))),
    picks.map(({ name, value }) => name === "way" && bestTimes(value)),
    h("button.button.primary", t("setup.play")),
  );
}

/**
 * @param {Entry[]} entries
 * @param {number} index
 * @param {boolean} removable
 * @param {(entries: Entry[]) => void} save
 */
function playerRow(entries, index, removable, save) {
  const entry = entries[index];
  const number = index + 1;
  /** @param {keyof Entry} field */
  const set =
    (field) =>
    (/** @type {{target: HTMLInputElement}} */ { target }) =>
      save(entries.map((other) => (other === entry ? { ...entry, [field]: target.value } : other)));
  const remove = () => save(entries.filter((other) => other !== entry));
  const onPhone = isAmong(page.view.phones, entry.name);
  const { levels } = page.view.games[draft.game];
  const kinds = ["", ...levels].map((level) =>
    h(
      "option",
      { value: level, selected: level === entry.bot, key: `${level} ${level === entry.bot}` },
      level
        ? t("setup.computer", { level: t(`level.${level}`) })
        : t(onPhone ? "setup.on_phone" : "setup.person"),
    ),
  );
  return h(
    "li",
    { key: index, style: seatColour(index) },
    h("input.field", {
      value: entry.name,
      placeholder: standIn(entry, index),
      "aria-label": t("setup.player", { number }),
      maxlength: page.view.longest_name,
      autocomplete: "off",
      focus: index === newSeat,
      oninput: set("name"),
    }),
    levels.length > 0 &&
      h(
        "select.kind.framed",
        { "aria-label": t("setup.kind", { number }), onchange: set("bot") },
        kinds,
      ),
    removable &&
      h(
        "button.remove.button.quiet",
        { type: "button", onclick: remove, "aria-label": t("setup.remove", { number }) },
        "×",
      ),
  );
}
