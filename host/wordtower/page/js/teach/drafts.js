// What the teacher has half written. The page edits it in place, and the host keeps a copy.

import { ask } from "../connection.js";
import { edition } from "../edition.js";
import { page } from "../page.js";
import { school, teacher } from "./state.js";

/** @import {Notice, PupilRead, WordRead} from "../protocol.js" */
/** @typedef {WordRead & {key: number, written: string, split?: string, split_of?: string}} DraftWord */
/** @typedef {{id?: number, name: string, source?: string, rule?: string, words: DraftWord[], keep: boolean, lower: boolean}} DraftList */
/** @typedef {{text?: string, unread?: boolean, notes?: Notice[]}} Pasted */
/**
 * @typedef {object} Paper
 * @property {number} list_id
 * @property {number | null} test_id
 * @property {number} pupil_id
 * @property {string[]} words
 * @property {Record<number, Record<string, string>>} wrong each pupil's, with what they wrote
 * @property {number[]} saved the pupils whose papers the host has
 * @property {string} [corrects] the test's name, if only its papers are gone through
 */

const FORMAT = 1; // the host stores drafts as they are
const PAUSE_MS = 300;
const MOST_BYTES = 2_000_000; // the host hangs up on a message of 2 MiB
const NAMES = /** @type {const} */ (["lists", "pupils", "paper"]);

/**
 * @type {{
 *   lists: Pasted & {lists?: DraftList[], shown?: number, credit?: string, practise?: boolean} | null,
 *   pupils: Pasted & {pupils?: (PupilRead & {key: number})[]} | null,
 *   paper: Paper | null,
 * }}
 */
export const drafts = { lists: null, pupils: null, paper: null };

/** What the host was last sent. */
const sent = new Map(NAMES.map((name) => [name, "null"]));
let timer = 0;
let onTheirWay = 0;

/** Call this after any change to a draft. */
export function edited() {
  timer ||= setTimeout(keepDrafts, PAUSE_MS);
  page.redraw();
}

export function keepDrafts() {
  clearTimeout(timer);
  timer = 0;
  if (!teacher.unlocked) return;
  for (const name of NAMES) {
    const text = JSON.stringify(drafts[name]);
    if (sent.get(name) === text || new Blob([text]).size > MOST_BYTES) continue;
    sent.set(name, text);
    const value = drafts[name] && { format: FORMAT, draft: drafts[name] };
    onTheirWay += 1;
    ask("keep_draft", { name, value })
      .catch(({ notice }) => {
        sent.delete(name);
        if (notice.code === "stale") edited();
      })
      .finally(() => onTheirWay--);
  }
  dispatchEvent(new Event("edited"));
}

// A host in this browser goes with the page. It stores the last edit while the browser asks.
addEventListener("beforeunload", (event) => {
  keepDrafts();
  if (onTheirWay && !edition.hasServer) event.preventDefault();
});

/** After a command that replaces the host's copies, what is on show counts. */
export function keepDraftsAfresh() {
  sent.clear();
  keepDrafts();
}

/** An edit that never reached the host outranks the host's copy. */
export function takeDrafts() {
  for (const name of NAMES.filter((each) => sent.get(each) === JSON.stringify(drafts[each]))) {
    const kept = school().drafts[name];
    drafts[name] = kept?.format === FORMAT ? structuredClone(kept.draft) : null;
    sent.set(name, JSON.stringify(drafts[name]));
  }
}
