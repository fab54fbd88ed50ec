// How long the page waits between two of the bots' moves.

import { $ } from "../app/page.js";
import { store } from "../phone/store.js";

/** @type {Record<string, number>} */
const PAUSES = { slow: 1100, normal: 550, fast: 220, instant: 0 };

const menu = /** @type {HTMLSelectElement} */ ($("pace").querySelector("select"));

export class Pace {
  constructor() {
    this.begunAt = 0;
    this.isHurried = false;
    this.wake = () => {};
    const { name } = store.get("speed") ?? {};
    menu.value = name in PAUSES ? name : "normal";
    menu.onchange = () => store.set("speed", { name: menu.value });
  }

  get pause() {
    return PAUSES[menu.value];
  }

  begin() {
    this.begunAt = performance.now();
    this.isHurried = false;
  }

  /** Leave out the pauses that are still to come. */
  hurry() {
    this.isHurried = true;
    this.wake();
  }

  /** @param {number} since When the scene appeared. @param {number} pauses @returns {Promise<void>} */
  wait(since, pauses) {
    const time = this.isHurried ? 0 : since + pauses * this.pause - performance.now();
    return new Promise((resume) => {
      this.wake = resume;
      if (time > 0) setTimeout(resume, time);
      else resume();
    });
  }
}
