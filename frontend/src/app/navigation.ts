// Going to another page: one that the phone draws, or one of the server's.

import { routeHere } from "../phone/evenings.js";
import { matchAt, wouldLoseSomething } from "../phone/matches.js";
import { flush } from "../phone/outbox.js";
import { newId } from "../keypad/ledger.js";
import { _, joined, keepsNothing } from "../wording/language.js";
import { hasServer, redraw, today } from "./page.js";
import { ownPath, publicPath } from "./routes.js";
import { ask, isReachable, server } from "./server.js";

const SECOND_TAP_WITHIN = 3000;

/** The static site is one file, so there the path follows a #. @param {string} path */
export const href = (path) => (hasServer ? publicPath(path) : `#${path}`);

export const presentPath = () =>
  hasServer ? ownPath(location.pathname + location.search) : location.hash.slice(1) || "/";

export const presentQuery = () => new URLSearchParams(presentPath().split("?")[1]);

/**
 * `alert` says why the last tap led nowhere, and `leaveFor` is where it may lead all the same.
 * `open` is the router's. It resolves to whether the page could be drawn.
 */
export const navigation = {
  alert: "",
  leaveFor: "",
  /** The match or the game that the last page belonged to. */
  cameFrom: "",
  /** @type {(path: string, how: "pushState" | "replaceState") => Promise<boolean>} */
  open: async () => false,
  /** Draws the same page in a newly chosen language. */
  reload: async () => {},
  /** Fetches the other pages, for where no service worker keeps them. */
  fetchAhead: () => {},
};

/** @param {string} text */
export function warn(text, leaveFor = "") {
  Object.assign(navigation, { alert: text, leaveFor });
  redraw();
  document.getElementById("alert")?.scrollIntoView({ block: "nearest" });
}

export const whyNoServer = () =>
  hasServer ? _("That needs the server, which is out of reach.") : _("That needs a server.");

/** The phone's own page to open if the server's page that was last asked for does not come. */
let fallback = "";
let isLeaving = false;
let submittedAt = -Infinity;

/** What to say when the service worker reports that a page did not come. @param {MessageEvent} message */
export function whyNoPage({ data }) {
  const doubt = _("If you were changing something, the change may have been made.");
  return joined([whyNoServer(), data === "unanswered form" && doubt]);
}

function giveUp(why = whyNoServer()) {
  if (fallback) go(fallback);
  else warn(why);
  [fallback, submittedAt] = ["", -Infinity];
}

/** What waits is sent first, as the server's page would lack it. @param {string} path */
async function isServerReadyFor(path) {
  if (server.isAway) return false;
  await flush();
  const match = matchAt(path.split("/", 3).join("/"));
  if (server.isAway || path.startsWith("/phone/") || match?.ledger.ready.length) return false;
  // Without a service worker, nothing stands between a link and the browser's error page.
  return Boolean(navigator.serviceWorker?.controller) || isReachable();
}

/** Whether an installed iPhone app would open this with no way back. @param {string} address */
export const isDeadEnd = (address) =>
  Boolean(/** @type {any} */ (navigator).standalone) &&
  /[./](pdf|csv|xlsx|json)(\?|$)/.test(address);

/** @param {string} address @param {URLSearchParams} [body] */
export const shareFile = (address, body) =>
  import("../served/share-sheet.js").then((it) => it.shareFileAt(address, body));

/** @param {string} path @param {string} instead */
async function leave(path, instead) {
  const from = presentPath();
  const isReady = await isServerReadyFor(path);
  if (presentPath() !== from) return;
  fallback = instead;
  if (!isReady) return giveUp();
  if (isDeadEnd(path) && (await shareFile(path))) return;
  if (wouldLoseSomething()) warn(keepsNothing(), path);
  else location.assign(path);
}

/** @param {string} path @param {{instead?: string, replace?: boolean}} how */
export async function go(path, { instead = "", replace = false } = {}) {
  const isOpened =
    routeHere(path) && (await navigation.open(path, replace ? "replaceState" : "pushState"));
  if (!isOpened) await leave(path, instead);
}

export function leaveAnyway() {
  isLeaving = true;
  location.assign(navigation.leaveFor);
}

/**
 * Send one of the server's forms.
 * @param {string} action @param {Record<string, string>} fields @returns {Promise<boolean>} Whether it is on its way.
 */
export async function submit(action, fields = {}, instead = "") {
  if (performance.now() - submittedAt < SECOND_TAP_WITHIN) return false;
  submittedAt = performance.now();
  const answer = (await isServerReadyFor(action)) && (await ask("/offline/token"));
  fallback = instead;
  if (!answer || !answer.ok) {
    giveUp(answer ? answer.data.error.message : undefined);
    return false;
  }
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  const all = { csrf_token: answer.data.token, request_id: newId(), today: today(), ...fields };
  if (isDeadEnd(action) && (await shareFile(action, new URLSearchParams(all)))) return true;
  for (const [name, value] of Object.entries(all))
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.appendChild(form).submit();
  return true;
}

/** An alert lasts until the next tap elsewhere. @param {MouseEvent} event */
function clearAlert({ target }) {
  if (navigation.alert && !(/** @type {Element} */ (target).closest("#alert"))) warn("");
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || link.download) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const target = `${link.getAttribute("href")}`;
  if (/^#\w/.test(target)) document.getElementById(target.slice(1))?.scrollIntoView();
  else go(target.replace(/^#/, ""), { instead: link.dataset.instead });
}

export function listenForLinks() {
  addEventListener("click", clearAlert, { capture: true }); // Before the tap can raise its own.
  addEventListener("click", followLink);
  addEventListener("pageshow", () => (submittedAt = -Infinity));
  navigator.serviceWorker?.addEventListener("message", (message) => giveUp(whyNoPage(message)));
  addEventListener("beforeunload", (event) => {
    // With no service worker, the page could not be opened again until the server is back.
    const isStranding = hasServer && server.isAway && !navigator.serviceWorker?.controller;
    if (isLeaving || !(isStranding || wouldLoseSomething())) return;
    // Chrome before 119 asks only if `returnValue` is set. An iPhone never asks.
    event.preventDefault();
    event.returnValue = true;
  });
}
