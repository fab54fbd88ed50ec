// The service worker. It keeps the app's files, which are the same for everyone and hold no key.
// It opens the app's pages from them at once, and leaves every other address to the server.

import { EARLIER_PAGE, eveningMark, routeOf } from "../app/routes.js";

/**
 * `web/phone/shell.py` puts this ahead of the script.
 * @typedef {object} Release
 * @property {string} name It changes when any file does.
 * @property {string} assets The folder of its styles and scripts.
 * @property {boolean} hasServer
 * @property {string[]} files The first is the blank page that the app draws on.
 */

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
const { release, registration } = worker;
const family = `callbreak ${registration.scope} `;
const cacheName = family + release.name;
const [blankPage] = release.files;

// A slow page is waited for as long as the server gives a sign of life within this time.
const [HANGS_AFTER, ASK_EVERY] = [8000, 2000];

/** @param {Cache} cache @param {string} file */
async function keep(cache, file) {
  const response = await fetch(file, { cache: file === blankPage ? "no-cache" : "default" });
  // While a release is being put in place, the page may already be the next one's.
  const isOurs = file !== blankPage || (await response.clone().text()).includes(release.assets);
  if (!response.ok || !isOurs) throw new Error(`${file} is missing, or of another release.`);
  // Some hosts redirect to a name without ".html", and a page cannot be a redirected response.
  await cache.put(file, new Response(await response.blob(), response));
}

async function install() {
  const cache = await caches.open(cacheName);
  const outcomes = await Promise.allSettled(release.files.map((file) => keep(cache, file)));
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

/** @param {number} time @returns {Promise<undefined>} */
const after = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** Null if the server did not answer, or a proxy did in its place. @param {RequestInfo} request */
async function fromServer(request) {
  const response = await fetch(request).catch(() => null);
  const isOurs = response?.headers.has("Content-Security-Policy");
  return response && (response.status < 502 || isOurs) ? response : null;
}

/** @param {Promise<Response | null>} answer */
async function unlessItHangs(answer) {
  for (;;) {
    const response = await Promise.race([answer, after(ASK_EVERY)]);
    if (response !== undefined) return response;
    const sign = fromServer("/healthz").then(Boolean);
    const outcome = await Promise.race([answer, sign, after(HANGS_AFTER)]);
    if (outcome !== true) return outcome || null;
  }
}

/** The page that asked stays, with all that was typed, and is told. @param {Request} request */
async function refuseInPlace({ referrer, url, method }) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const asking = pages.filter((page) => page.visibilityState === "visible" && referrer);
  if (!asking.length || (method === "GET" && asking.some((page) => page.url === url))) return null;
  for (const page of asking) page.postMessage("unreached");
  return new Response(null, { status: 204 });
}

/** @param {URL} url */
async function isOfTheApp({ pathname }) {
  // A tournament and a league have addresses like an evening's, and are the server's.
  if (
    release.hasServer &&
    pathname.startsWith("/e/") &&
    !(await caches.match(eveningMark(pathname)))
  )
    return false;
  if (release.hasServer) return Boolean(routeOf(pathname)) || /^\/offline\/.*html$/.test(pathname);
  const folder = new URL(registration.scope).pathname;
  const name = pathname.slice(folder.length);
  return !name.includes("/") && (/^(index(\.html)?)?$/.test(name) || EARLIER_PAGE.test(pathname));
}

/** @param {Request} request */
async function navigate(request) {
  const kept = await caches.match(blankPage, { cacheName });
  if (kept && request.method === "GET" && (await isOfTheApp(new URL(request.url)))) return kept;
  if (!release.hasServer) return fetch(request);
  const response = await unlessItHangs(fromServer(request));
  return response ?? (await refuseInPlace(request)) ?? kept ?? Response.error();
}

/** Each release's files have addresses of their own. @param {Request} request */
const asset = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [{ request }, url] = [event, new URL(event.request.url)];
  if (url.origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  else if (/\/static\/\w+\/|\.webmanifest$/.test(url.pathname)) event.respondWith(asset(request));
});
