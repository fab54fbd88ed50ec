// The game page. It sends the page's own form, and shows the answer's scenes one by one.

import { $ } from "../app/page.js";
import { showHtml } from "../served/html.js";
import { fetched, fieldsOf, noAnswer } from "./asking.js";
import { Pace } from "./pace.js";

/** @typedef {{html: string, news: string, endsTrick: boolean}} Frame */

const [DOUBLE_TAP, A_THUMB] = [350, 24];
const SECOND_DIGIT = 800;
const KEPT_FOR_A_READER = 20;
const CHOICES = "#hand button, #keys button:enabled";

const form = /** @type {HTMLFormElement} */ ($("game"));
const pace = new Pace();
let [isBusy, usesKeys] = [false, false];
/** @type {MouseEvent | undefined} */
let lastTap;
/** Undo or Hint, if it was pressed while the bots' cards were appearing. */
let wanted = "";
let deafUntil = 0;

/** @param {string} selector */
const all = (selector) => /** @type {HTMLButtonElement[]} */ ([...form.querySelectorAll(selector)]);

/** @param {string | null} text */
function speak(text) {
  if (text) $("spoken").append(Object.assign(document.createElement("p"), { textContent: text }));
  while ($("spoken").childElementCount > KEPT_FOR_A_READER) $("spoken").firstElementChild?.remove();
}

/** @param {string} text */
function tell(text) {
  Object.assign($("said"), { className: "notice", textContent: text });
  speak(text);
}

function settle() {
  $("pace").hidden = !$("hand");
  const newest = all(".sheet .running").pop();
  newest?.scrollIntoView({ block: "nearest" });
}

/** The focus may be on a card that has gone. A thumb needs none. */
function focusOnAChoice() {
  const [first] = [...all(".hinted, .offered"), ...all("#hand .legal, #keys :enabled, .primary")];
  first?.focus({ preventScroll: true });
}

/** @param {{frames: Frame[], page: string}} answer */
async function show({ frames, page }) {
  for (const [index, { html, news, endsTrick }] of frames.entries()) {
    showHtml($("scene"), html);
    settle();
    speak(news);
    // The time that the bots took counts toward the first pause. The last card needs none.
    if (endsTrick || index < frames.length - 1)
      await pace.wait(index || endsTrick ? performance.now() : pace.begunAt, endsTrick ? 2 : 1);
  }
  showHtml(form, page);
  settle();
  // A tap that was meant to hurry the last trick would land on "Next round".
  if (frames.length && !$("hand")) deafUntil = performance.now() + pace.pause;
  speak($("said").textContent);
  if (usesKeys) focusOnAChoice();
}

/** @param {string} address @param {RequestInit} options @param {() => void} [takeBack] */
async function ask(address, options, takeBack) {
  isBusy = true;
  form.setAttribute("aria-busy", "true");
  const answer = await fetched(address, { ...options, headers: { Accept: "application/json" } });
  if (answer?.isJson) await show(JSON.parse(answer.text));
  else if (answer) location.reload();
  else {
    takeBack?.();
    tell(noAnswer());
  }
  form.removeAttribute("aria-busy");
  isBusy = false;
  const [control] = wanted ? all(wanted) : [];
  wanted = "";
  if (control?.matches("[href], :enabled")) press(control);
}

/** Lay a card on the table before the server has answered. @param {HTMLElement} card */
function lay(card) {
  const look = card.className.replace(/ (legal|hinted)/g, "");
  const laid = Object.assign(document.createElement("span"), { className: look });
  laid.append(...card.cloneNode(true).childNodes);
  all(".trick .at-0")[0].append(laid);
  card.style.visibility = "hidden";
  return () => {
    laid.remove();
    card.removeAttribute("style");
  };
}

/** @param {HTMLButtonElement | HTMLAnchorElement} button */
function press(button) {
  if (button instanceof HTMLAnchorElement) return void ask(button.href, {});
  if (button.dataset.why) return tell(button.dataset.why);
  pace.begin();
  $("undo").removeAttribute("disabled");
  const takeBack = button.name === "card" ? lay(button) : undefined;
  ask(form.action, { method: "POST", body: fieldsOf(form, button) }, takeBack);
}

/** The second of two would land on whatever has just appeared there. @param {MouseEvent} tap */
function isDoubleTap(tap) {
  const last = lastTap;
  lastTap = tap;
  if (!last?.detail || !tap.detail || tap.timeStamp - last.timeStamp > DOUBLE_TAP) return false;
  return Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < A_THUMB;
}

form.addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest("a, button");
  const isOurs = control?.matches("#hint[href], button:not([formaction])");
  usesKeys = event.detail === 0; // A screen reader's press counts as a key.
  const isEarly = !usesKeys && event.timeStamp < deafUntil && control?.closest("main");
  if (isDoubleTap(event) || isEarly) return event.preventDefault();
  if (isOurs) event.preventDefault();
  if (isBusy && isOurs && control?.id) wanted = `#${control.id}`;
  if (isBusy) pace.hurry();
  else if (isOurs) press(/** @type {HTMLButtonElement} */ (control));
});

/** @param {number} step */
function moveFocus(step) {
  const choices = all(CHOICES);
  const place = choices.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  if (place < 0) focusOnAChoice();
  else choices[(place + step + choices.length) % choices.length].focus();
}

let [digits, timer] = ["", 0];

/** A 1 waits a moment, as it may be the start of 10. @param {string} digit */
function typeACall(digit) {
  const call = () => {
    all(`#keys [value="${digits}"]`)[0]?.click();
    digits = "";
  };
  clearTimeout(timer);
  digits += digit;
  if (digits === "1") timer = window.setTimeout(call, SECOND_DIGIT);
  else call();
}

addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  if (ctrlKey || metaKey || altKey || event.repeat || target instanceof HTMLSelectElement) return;
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  const tool = { h: "hint", u: "undo" }[key];
  if (step && $("hand")) {
    event.preventDefault();
    moveFocus(step);
  } else if (tool) $(tool).click();
  else if (/^\d$/.test(key)) typeACall(key);
});

// After Back, the browser may show the page as it was left, and the game may have moved on.
addEventListener("pageshow", ({ persisted }) => persisted && ask(form.action, {}));
history.replaceState(null, "", form.action);
settle();
