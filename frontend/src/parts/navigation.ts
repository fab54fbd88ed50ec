// Going to another page: one that the phone draws, or one of the server's. Before the app is left
// for a page of the server's, unsent changes are sent. If the server is out of reach, the user
// stays here and is told so.

import { hasServer, redraw, today } from "../browser/page.ts";
import { ownPath, publicPath } from "../browser/routes.ts";
import { ask, isReachable, server } from "../browser/server.ts";
import { newId } from "../keypad/ledger.ts";
import { routeHere } from "../phone/evenings/addresses.ts";
import { matchAt, wouldLoseSomething } from "../phone/matches.ts";
import { flush } from "../phone/outbox.ts";
import { _, joined, keepsNothing } from "../wording/language.ts";

/** A form that is sent again within so many milliseconds is taken for a double tap. */
const SECOND_TAP_WITHIN = 3000;

/**
 * The `href` for a link to one of our paths. The static site is one file with no server, so there
 * the path follows a #. `publicPath` only turns a game's /m/KEY/play into /play/KEY.
 */
export const href = (path: string) => (hasServer ? publicPath(path) : `#${path}`);

/** The path and query of the page that is open. It is the reverse of `href`. */
export const presentPath = () =>
  hasServer ? ownPath(location.pathname + location.search) : location.hash.slice(1) || "/";

export const presentQuery = () => new URLSearchParams(presentPath().split("?")[1]);

/** Draws the app's page at a path, and puts it in the history. It resolves to whether it could. */
type Open = (path: string, how: "pushState" | "replaceState") => Promise<boolean>;

/**
 * What the pages share with the router. The router imports the pages, so they cannot import it.
 * Instead it puts its three functions here when it starts.
 */
export const navigation = {
  /** A message for the top of the page. It usually says why the last tap led nowhere. */
  alert: "",
  /** The path that the alert's "Leave" button goes to, or "" for no such button. */
  leaveFor: "",
  /** The address of the match or the game that the last page belonged to. */
  cameFrom: "",
  open: (async () => false) as Open,
  /** Draws the same page in a newly chosen language. */
  reload: async () => {},
  /** Fetches the other pages' scripts, in case no service worker keeps them. */
  fetchAhead: () => {},
};

/** Show an alert, or with "" remove it. With `leaveFor`, it offers to go there all the same. */
export function warn(text: string, leaveFor = "") {
  navigation.alert = text;
  navigation.leaveFor = leaveFor;
  redraw();
  document.getElementById("alert")?.scrollIntoView({ block: "nearest" });
}

export const whyNoServer = () =>
  hasServer ? _("That needs the server, which is out of reach.") : _("That needs a server.");

/** The phone's own page to open if the server's page that was last asked for does not come. */
let fallback = "";
/** Whether the user has chosen to leave in spite of a warning. */
let isLeaving = false;
/** When a form was last sent, by `performance.now()`. */
let submittedAt = -Infinity;

/**
 * What to say when the service worker reports that a page did not come. Its message is "unanswered
 * form" or "unanswered link".
 */
export function whyNoPage({ data }: MessageEvent) {
  const doubt = _("If you were changing something, the change may have been made.");
  return joined([whyNoServer(), data === "unanswered form" && doubt]);
}

/** Give up on a page of the server's: open the fallback if there is one, or else say why. */
function giveUp(why = whyNoServer()) {
  if (fallback) go(fallback);
  else warn(why);
  fallback = "";
  submittedAt = -Infinity;
}

/**
 * Whether the server can show this path now. Unsent changes are sent first, as the server's page
 * would lack them. If the path's match still has some after that, the answer is no.
 */
async function isServerReadyFor(path: string) {
  if (server.isAway) return false;
  await flush();
  const address = path.split("/", 3).join("/"); // Such as /m/KEY.
  const match = matchAt(address);
  // The server has nothing under /phone/. `ledger.ready` are the changes that still wait for it.
  if (server.isAway || path.startsWith("/phone/") || match?.ledger.ready.length) return false;
  // Without a service worker, nothing stands between a link and the browser's error page.
  return Boolean(navigator.serviceWorker?.controller) || isReachable();
}

/**
 * Whether this is a file that the app, installed on an iPhone, would open with no way back. Only
 * there is `navigator.standalone` true.
 */
export const isDeadEnd = (address: string) =>
  Boolean((navigator as any).standalone) && /[./](pdf|csv|xlsx|json)(\?|$)/.test(address);

/** Fetch a file and offer it to the phone's share sheet, in place of opening it. */
export const shareFile = (address: string, body?: URLSearchParams) =>
  import("../browser/share-sheet.ts").then((it) => it.shareFileAt(address, body));

/** Leave the app for a page of the server's. If that is out of reach, open `instead`, or say so. */
async function leave(path: string, instead: string) {
  const from = presentPath();
  const isReady = await isServerReadyFor(path);
  if (presentPath() !== from) return; // The user has gone elsewhere meanwhile.
  fallback = instead;
  if (!isReady) return giveUp();
  if (isDeadEnd(path) && (await shareFile(path))) return;
  // If the browser's storage is full or off, leaving would lose what is held only in memory.
  if (wouldLoseSomething()) warn(keepsNothing(), path);
  else location.assign(path);
}

type GoOptions = {
  /** A page of the phone's own to open if the path needs the server, and that is out of reach. */
  instead?: string;
  /** Whether the new page takes the place of this one in the history. */
  replace?: boolean;
};

/** Go to a path. The app draws the page if it can, and otherwise the server is asked for it. */
export async function go(path: string, { instead = "", replace = false }: GoOptions = {}) {
  const how = replace ? "replaceState" : "pushState";
  const isOpened = routeHere(path) && (await navigation.open(path, how));
  if (!isOpened) await leave(path, instead);
}

/** Go where the alert warned against going. */
export function leaveAnyway() {
  isLeaving = true;
  location.assign(navigation.leaveFor);
}

/**
 * Post one of the server's forms, so that the browser shows the server's answer as a page.
 * @param instead A page of the phone's own to open if the server is out of reach.
 * @returns Whether the form is on its way.
 */
export async function submit(
  action: string,
  fields: Record<string, string> = {},
  instead = "",
): Promise<boolean> {
  if (performance.now() - submittedAt < SECOND_TAP_WITHIN) return false;
  submittedAt = performance.now();
  const isReady = await isServerReadyFor(action);
  const answer = isReady ? await ask("/offline/token") : undefined;
  fallback = instead;
  if (!answer?.ok) {
    giveUp(answer?.data.error.message);
    return false;
  }
  const all = { csrf_token: answer.data.token, request_id: newId(), today: today(), ...fields };
  if (isDeadEnd(action) && (await shareFile(action, new URLSearchParams(all)))) return true;
  const form = document.createElement("form");
  form.method = "post";
  form.action = action;
  for (const [name, value] of Object.entries(all)) {
    const input = document.createElement("input");
    input.type = "hidden";
    input.name = name;
    input.value = value;
    form.append(input);
  }
  document.body.append(form);
  form.submit();
  return true;
}

/** Remove the alert at the next tap that is not on it. */
function clearAlert({ target }: MouseEvent) {
  if (navigation.alert && !(target as Element).closest("#alert")) warn("");
}

/** Send a tap on a link through `go`. A download or a tap for a new tab is left to the browser. */
function followLink(event: MouseEvent) {
  const link = (event.target as Element).closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || link.download) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const target = `${link.getAttribute("href")}`;
  // "#name" is a place on this page, but "#/path" is a page of the static site.
  if (/^#\w/.test(target)) document.getElementById(target.slice(1))?.scrollIntoView();
  else go(target.replace(/^#/, ""), { instead: link.dataset.instead });
}

/** Take charge of the page's links, and ask before the page is closed if that would do harm. */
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
