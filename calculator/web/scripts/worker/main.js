// The service worker. It keeps the shell, which is the same for everyone and holds no key, and
// answers with it when the server does not. It keeps nothing else, and asks no other host.

import { PATIENCE, isReachable, within } from "../common/waiting.js";
import { WAIT, standIn } from "../offline/addresses.js";

/**
 * `web/offline/shell.py` puts this ahead of the script.
 * @typedef {object} Shell
 * @property {string} name It changes when any file does.
 * @property {string} assets The folder of this release's styles and scripts.
 * @property {string} language
 * @property {boolean} hasServer
 * @property {string[]} files
 */

const worker = /** @type {ServiceWorkerGlobalScope & {shell: Shell}} */ (
  /** @type {unknown} */ (self)
);
const { shell, registration } = worker;
const [family, cacheName] = [
  `callbreak ${registration.scope} `,
  `callbreak ${registration.scope} ${shell.name}`,
];
const folder = new URL(".", location.href);

// Where the phone has the whole page, the server gets no longer than this to be ahead of it.
const HEAD_START = 500;
const OPEN_AT_ONCE = ["home", "match", "calculator", "rules"];
const [JUST_NOW, ASK_AGAIN_AFTER] = [1500, 3000];

/** When the server last showed that the next page is worth waiting for. */
let heardAt = 0;

/** @param {Cache} cache @param {string} file */
async function keep(cache, file) {
  const [address, isPage] = [new URL(file, folder).href, file.endsWith(".html")];
  const response = await fetch(address, { cache: isPage ? "no-cache" : "default" });
  // While a release is being put in place, a page may already be the next one's.
  if (!response.ok || (isPage && !(await response.clone().text()).includes(shell.assets))) {
    throw new Error(`${file} is missing, or of another release.`);
  }
  // Some hosts redirect to a name without ".html", and a page cannot be a redirected response.
  await cache.put(address, new Response(await response.blob(), response));
}

async function install() {
  const cache = await caches.open(cacheName);
  const outcomes = await Promise.allSettled(shell.files.map((file) => keep(cache, file)));
  const failed = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failed) return worker.skipWaiting();
  await caches.delete(cacheName);
  throw failed.reason;
}

/** The release before this one stays, for a page of it that is still open. */
async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} page */
const keptPage = (page) =>
  caches.match(new URL(`${page}-${shell.language}.html`, folder).href, { cacheName });

/** Null if the server did not answer, or a proxy did in its place. @param {Request} request */
async function fromServer(request) {
  const response = await fetch(request).catch(() => null);
  if (response?.type === "opaqueredirect") heardAt = Date.now();
  const isOurs = response?.headers.has("Content-Security-Policy");
  return response && (response.status < 502 || isOurs) ? response : null;
}

/** A slow answer is waited for as long as the server shows that it is there. @param {Promise<Response | null>} answer @param {number} [patience] */
async function whileReachable(answer, patience) {
  const sign = shell.hasServer ? "/healthz" : location.href;
  for (let time = HEAD_START; ; time = ASK_AGAIN_AFTER) {
    const response = await within(time, answer);
    if (response !== undefined) return response;
    const outcome = await Promise.race([answer, isReachable(sign, patience)]);
    if (outcome !== true) return outcome || null;
  }
}

/** The page that asked stays, with all that was typed, and is told. @param {Request} request */
async function refuseInPlace({ url, method, referrer }) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const asking = pages.filter(
    (page) => page.visibilityState === "visible" && page.url.split("#")[0] === referrer,
  );
  for (const page of asking) page.postMessage({ address: url, isPost: method === "POST" });
  return asking.length ? new Response(null, { status: 204 }) : undefined;
}

/** The page of the shell that an address names, and its language. @param {URL} url */
function named({ pathname }) {
  if (!pathname.startsWith(folder.pathname)) return [];
  const name = pathname.slice(folder.pathname.length).replace(/\.html$/, "");
  if (["", "index"].includes(name)) return ["home", shell.language];
  const [page, language] = name.split("-");
  return shell.files.includes(`${page}-${shell.language}.html`) ? [page, language] : [];
}

/** @param {Request} request */
async function navigate(request) {
  const url = new URL(request.url);
  const [own, language] = named(url);
  const page = request.method === "GET" ? (own ?? standIn(url.pathname).page) : "";
  const kept = page ? await keptPage(page) : undefined;
  if (kept && language === shell.language) return kept;
  const wasHeard = Date.now() - heardAt < JUST_NOW;
  const isHasty = kept && !own && OPEN_AT_ONCE.includes(page) && url.search !== WAIT;
  heardAt = 0;
  const answer = fromServer(request);
  const response = await (isHasty && !wasHeard
    ? within(HEAD_START, answer)
    : whileReachable(answer, wasHeard && !isHasty ? PATIENCE : undefined));
  if (response) return response;
  if (kept && (!own || url.search)) return kept; // A match opens in any language.
  return (await refuseInPlace(request)) ?? kept ?? (await keptPage("away")) ?? Response.error();
}

/** @param {Request} request */
async function probe(request) {
  const response = await fetch(request);
  if (response.ok) heardAt = Date.now();
  return response;
}

/** Each release's styles and scripts have addresses of their own. @param {Request} request */
const asset = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [{ request }, url] = [event, new URL(event.request.url)];
  if (url.origin !== location.origin) return;
  if (request.mode === "navigate") {
    if (shell.hasServer || named(url).length) event.respondWith(navigate(request));
  } else if (request.method === "HEAD") event.respondWith(probe(request));
  else if (/\/static\/\w+\/|\.webmanifest$/.test(url.pathname)) event.respondWith(asset(request));
});
