// The service worker. It keeps the app's files, which are the same for everyone and hold no key.
// It opens the app's pages from them at once, and leaves every other address to the server.

import { EARLIER_PAGE, eveningMark, routeOf } from "../browser/routes.ts";

/** `web/phone/shell.py` puts this ahead of the script. */
export type Release = {
  /** It changes when any file does. */
  name: string;
  /** The folder of its styles and scripts. */
  assets: string;
  hasServer: boolean;
  /** The first is the blank page that the app draws on. */
  files: string[];
};

const worker = self as unknown as ServiceWorkerGlobalScope & { release: Release };
const { release, registration } = worker;
const family = `callbreak ${registration.scope} `;
const cacheName = family + release.name;
const [blankPage] = release.files;

// A slow page is waited for as long as the server gives a sign of life within this time.
const [HANGS_AFTER, ASK_EVERY] = [8000, 2000];
// While the server works, the worker checks this often that the page which asked is still open.
const LOOK_EVERY = 500;

async function keep(cache: Cache, file: string) {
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

const after = (time: number): Promise<undefined> =>
  new Promise((resolve) => setTimeout(resolve, time));

/** Null if the server did not answer, or a proxy did in its place. */
async function fromServer(request: RequestInfo, options?: RequestInit) {
  const response = await fetch(request, options).catch(() => null);
  const isOurs = response?.headers.has("Content-Security-Policy");
  return response && (response.status < 502 || isOurs) ? response : null;
}

async function unlessItHangs(answer: Promise<Response | null>) {
  for (;;) {
    const response = await Promise.race([answer, after(ASK_EVERY)]);
    if (response !== undefined) return response;
    const sign = fromServer("/healthz").then(Boolean);
    const outcome = await Promise.race([answer, sign, after(HANGS_AFTER)]);
    if (outcome !== true) return outcome || null;
  }
}

const openPages = () => worker.clients.matchAll({ type: "window" });

/** Only Chrome says which page a navigation came from, so we take those that are in view. */
async function pagesInView() {
  const pages = await openPages();
  return pages.filter((page) => page.visibilityState === "visible");
}

/** Whether one of the pages that are now in view is closed before the answer comes. */
async function isPageClosedBefore(answer: Promise<Response | null>) {
  const asking = await pagesInView();
  while ((await Promise.race([answer, after(LOOK_EVERY)])) === undefined) {
    const open = (await openPages()).map((page) => page.id);
    if (asking.some((page) => !open.includes(page.id))) return true;
  }
  return false;
}

/**
 * Pass on a request of one of our pages, and drop it if that page is closed. The server then
 * cancels its export or print. No browser drops a worker's request by itself.
 */
async function whileItsPageIsOpen(request: Request) {
  const stop = new AbortController();
  const answer = fromServer(request, { signal: stop.signal });
  const isClosed = await Promise.race([answer.then(() => false), isPageClosedBefore(answer)]);
  if (!isClosed) return answer;
  stop.abort();
  // The answer may be meant for another tab, which is still open. This makes that tab ask again.
  return Response.redirect(request.url, 307);
}

/** The page that asked stays, with all that was typed, and is told. */
async function refuseInPlace({ referrer, url, method }: Request) {
  const asking = referrer ? await pagesInView() : [];
  if (!asking.length || (method === "GET" && asking.some((page) => page.url === url))) return null;
  const what = method === "POST" ? "unanswered form" : "unanswered link";
  for (const page of asking) page.postMessage(what);
  return new Response(null, { status: 204 });
}

async function isOfTheApp({ pathname }: URL) {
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

async function navigate(request: Request) {
  const kept = await caches.match(blankPage, { cacheName });
  if (kept && request.method === "GET" && (await isOfTheApp(new URL(request.url)))) return kept;
  if (!release.hasServer) return fetch(request);
  // A request that is given a signal counts as our own, so one from another site must get none.
  const isFromOurPage = request.referrer.startsWith(registration.scope);
  const answer = isFromOurPage ? whileItsPageIsOpen(request) : fromServer(request);
  const response = await unlessItHangs(answer);
  return response ?? (await refuseInPlace(request)) ?? kept ?? Response.error();
}

/** Each release's files have addresses of their own. */
const asset = async (request: Request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [{ request }, url] = [event, new URL(event.request.url)];
  if (url.origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  else if (/\/static\/\w+\/|\.webmanifest$/.test(url.pathname)) event.respondWith(asset(request));
});
