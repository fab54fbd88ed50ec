// Going to another page: one that the phone draws, or one of the server's.

import { hasServer, redraw, today } from "../browser/page.ts";
import { ownPath, publicPath } from "../browser/routes.ts";
import { ask, isReachable, server } from "../browser/server.ts";
import { newId } from "../keypad/ledger.ts";
import { routeHere } from "../phone/evenings/addresses.ts";
import { matchAt, wouldLoseSomething } from "../phone/matches.ts";
import { flush } from "../phone/outbox.ts";
import { _, joined, keepsNothing } from "../wording/language.ts";

const SECOND_TAP_WITHIN = 3000;

/** The static site is one file, so there the path follows a #. */
export const href = (path: string) => (hasServer ? publicPath(path) : `#${path}`);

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
  open: (async () => false) as (
    path: string,
    how: "pushState" | "replaceState",
  ) => Promise<boolean>,
  /** Draws the same page in a newly chosen language. */
  reload: async () => {},
  /** Fetches the other pages, for where no service worker keeps them. */
  fetchAhead: () => {},
};

export function warn(text: string, leaveFor = "") {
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

/** What to say when the service worker reports that a page did not come. */
export function whyNoPage({ data }: MessageEvent) {
  const doubt = _("If you were changing something, the change may have been made.");
  return joined([whyNoServer(), data === "unanswered form" && doubt]);
}

function giveUp(why = whyNoServer()) {
  if (fallback) go(fallback);
  else warn(why);
  [fallback, submittedAt] = ["", -Infinity];
}

/** What waits is sent first, as the server's page would lack it. */
async function isServerReadyFor(path: string) {
  if (server.isAway) return false;
  await flush();
  const match = matchAt(path.split("/", 3).join("/"));
  if (server.isAway || path.startsWith("/phone/") || match?.ledger.ready.length) return false;
  // Without a service worker, nothing stands between a link and the browser's error page.
  return Boolean(navigator.serviceWorker?.controller) || isReachable();
}

/** Whether an installed iPhone app would open this with no way back. */
export const isDeadEnd = (address: string) =>
  Boolean((navigator as any).standalone) && /[./](pdf|csv|xlsx|json)(\?|$)/.test(address);

export const shareFile = (address: string, body?: URLSearchParams) =>
  import("../browser/share-sheet.ts").then((it) => it.shareFileAt(address, body));

async function leave(path: string, instead: string) {
  const from = presentPath();
  const isReady = await isServerReadyFor(path);
  if (presentPath() !== from) return;
  fallback = instead;
  if (!isReady) return giveUp();
  if (isDeadEnd(path) && (await shareFile(path))) return;
  if (wouldLoseSomething()) warn(keepsNothing(), path);
  else location.assign(path);
}

export async function go(
  path: string,
  { instead = "", replace = false }: { instead?: string; replace?: boolean } = {},
) {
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
 * @returns Whether it is on its way.
 */
export async function submit(
  action: string,
  fields: Record<string, string> = {},
  instead = "",
): Promise<boolean> {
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

/** An alert lasts until the next tap elsewhere. */
function clearAlert({ target }: MouseEvent) {
  if (navigation.alert && !(target as Element).closest("#alert")) warn("");
}

function followLink(event: MouseEvent) {
  const link = (event.target as Element).closest("a[href]");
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
