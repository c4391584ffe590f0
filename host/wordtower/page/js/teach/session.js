// Unlocking and locking the view. It is open for as long as its socket is.

import { send } from "../connection.js";
import { edition } from "../edition.js";
import { page } from "../page.js";
import { drafts, edited, keepDrafts, takeDrafts } from "./drafts.js";
import { openPaperTest } from "./paper_test.js";
import { school, teacher, update } from "./state.js";

const KEEP_ALIVE_MS = 20_000;

let activeMs = 0;
let keptAliveMs = 0;

/** It opens at whatever was left half written. */
export function beginSession() {
  if (page.view.screen !== "teacher") return;
  activeMs = keptAliveMs = Date.now();
  takeDrafts();
  const isFirstLesson = !school().lists.length && !school().pupils.length;
  const kinds = /** @type {const} */ (["lists", "pupils"]);
  const unfinished = !isFirstLesson && kinds.find((kind) => drafts[kind]);
  update({ unlocked: true, tab: unfinished || "lesson" }); // never Results: it may be projected
  if (drafts.paper?.words) openPaperTest(drafts.paper);
  edited();
  dispatchEvent(new Event("unlocked"));
}

export function endSession() {
  page.dialog = "";
  update({ unlocked: false, recovery: "", problem: "", done: "" });
  dispatchEvent(new Event("locked"));
}

export async function lock() {
  if (!teacher.unlocked) return;
  keepDrafts();
  endSession();
  await send("lock_up", {});
}

/** @param {string} address a page that pupils will use */
export async function leaveFor(address) {
  await lock();
  edition.go(address);
}

/** By the wall clock, which also runs while the laptop sleeps. */
function lockIfIdle() {
  if (teacher.unlocked && Date.now() - activeMs > school().idle_ms) lock();
}

export function noteActivity() {
  lockIfIdle();
  activeMs = Date.now();
  const isDue = Math.abs(activeMs - keptAliveMs) > KEEP_ALIVE_MS; // the clock may have gone back
  if (teacher.unlocked && isDue) {
    keptAliveMs = activeMs;
    send("stay_unlocked", {});
  }
}

for (const kind of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(kind, noteActivity, { capture: true, passive: true });
}
addEventListener("pagehide", lock); // or Back could bring the page back as it was
setInterval(lockIfIdle, 1000);
