// Conveniences that need a translation or a choice by lot. Each page works without them.

import { loadOffline } from "./offline.js";
import { showProgress } from "./progress.js";

showProgress();
loadOffline(document.body.matches(".home"));

/** @param {string} selector */
const all = (selector) =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {number} count */
const byLot = (count) => Math.floor(Math.random() * count);

// A browser knows the months in few of our languages, so the page brings its own.
for (const time of all("time[data-utc]")) {
  const months = JSON.parse(time.closest("[data-months]")?.getAttribute("data-months") ?? "[]");
  const then = new Date(`${time.dataset.utc}`);
  const clock = then.toTimeString().slice(0, 5);
  time.textContent = `${then.getDate()} ${months[then.getMonth()]} ${then.getFullYear()}, ${clock}`;
}

for (const button of all("[data-print]")) {
  button.hidden = false;
  button.onclick = () => print();
}

for (const button of all("[data-drawn]")) {
  button.onclick = () => {
    const form = /** @type {HTMLFormElement} */ (button.form);
    const boxes = all(".seat [name^=players]").slice(0, form.seats.value);
    const names = boxes.map(({ value }) => value);
    for (const box of boxes) [box.value] = names.splice(byLot(names.length), 1);
    form.first_dealer.value = boxes.length - 1;
    all("#drawn")[0].textContent = `${button.dataset.drawn}`;
  };
}
