// How long the page waits between two of the bots' moves.

import { $ } from "../morph.js";

const DOUBLE_TAP = 300;
const KEY = "callbreak:speed";
/** @type {Record<string, number>} */
const PAUSES = { slow: 1100, normal: 550, fast: 220, instant: 0 };

const menu = /** @type {HTMLSelectElement} */ ($("pace").querySelector("select"));

export class Pace {
  constructor() {
    this.begunAt = 0;
    this.hurriedAt = 0;
    this.wake = () => {};
    menu.value = "normal";
    try {
      if (`${localStorage.getItem(KEY)}` in PAUSES) menu.value = `${localStorage.getItem(KEY)}`;
      menu.onchange = () => localStorage.setItem(KEY, menu.value);
    } catch {
      // The choice then lasts as long as the page.
    }
  }

  begin() {
    [this.begunAt, this.hurriedAt] = [performance.now(), 0];
  }

  /** Leave out the pauses that are still to come. The second half of a double tap does not. */
  hurry() {
    if (performance.now() < this.begunAt + DOUBLE_TAP) return;
    this.hurriedAt = performance.now();
    this.wake();
  }

  /** Whether a tap now would be the second of two, and land on whatever has just appeared. */
  get isTooSoon() {
    return performance.now() < Math.max(this.begunAt, this.hurriedAt) + DOUBLE_TAP;
  }

  /** @param {number} since When the scene appeared. @param {number} pauses @returns {Promise<void>} */
  wait(since, pauses) {
    const time = this.hurriedAt ? 0 : since + pauses * PAUSES[menu.value] - performance.now();
    return new Promise((resume) => {
      this.wake = resume;
      if (time > 0) setTimeout(resume, time);
      else resume();
    });
  }
}
