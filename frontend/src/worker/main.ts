// The service worker. It keeps the app's files, which are the same for everyone and hold no secret.
// It opens the app's pages from them at once, and leaves every other address to the server.

import { EARLIER_PAGE, eveningMark, routeOf } from "../browser/routes.ts";

/** One version of the app's files. `calculator/web/phone/shell.py` puts it ahead of this script. */
type Release = {
  /** A digest that changes when any file does. */
  name: string;
  /** The folder of its styles and scripts. */
  assets: string;
  /**
   * Whether there is a server. The static site, which is the app hosted as plain files, has none.
   */
  hasServer: boolean;
  /** The addresses of the files to keep. The first is the blank page that the app draws on. */
  files: string[];
};

const worker = self as unknown as ServiceWorkerGlobalScope & { release: Release };
const { release, registration } = worker;
/** Each release has a cache of its own. The names of all this site's caches begin with this. */
const family = `callbreak ${registration.scope} `;
const cacheName = family + release.name;
const [blankPage] = release.files;

// All times are in milliseconds.
/** While a page is slow to come, the server is asked this often for a sign of life. */
const ASK_EVERY = 2000;
/** If the server gives no sign of life within this time, the page is given up. */
const HANGS_AFTER = 8000;
/** While the server works, the worker checks this often that the page which asked is still open. */
const LOOK_EVERY = 500;

/** From this status up, a response may be a proxy's way of saying that the server is down. */
const BAD_GATEWAY = 502;

/** Fetch one of this release's files, and put it in the cache. */
async function keep(cache: Cache, file: string) {
  const response = await fetch(file, { cache: file === blankPage ? "no-cache" : "default" });
  // While a release is being put in place, the page may already be the next one's.
  const isOurs = file !== blankPage || (await response.clone().text()).includes(release.assets);
  if (!response.ok || !isOurs) throw new Error(`${file} is missing, or of another release.`);
  // Some hosts redirect to a name without ".html", and a page cannot be a redirected response.
  await cache.put(file, new Response(await response.blob(), response));
}

/** Keep all of this release's files, or none of them if any cannot be fetched. */
async function install() {
  const cache = await caches.open(cacheName);
  const outcomes = await Promise.allSettled(release.files.map((file) => keep(cache, file)));
  const failed = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failed) return worker.skipWaiting();
  await caches.delete(cacheName);
  throw failed.reason;
}

/** Delete old caches. The release before this one stays, for a page of it that is still open. */
async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Resolve to undefined after some time. */
const after = (time: number): Promise<undefined> =>
  new Promise((resolve) => setTimeout(resolve, time));

/** Fetch from the server. The result is null if it did not answer, or a proxy did in its place. */
async function fromServer(request: RequestInfo, options?: RequestInit) {
  const response = await fetch(request, options).catch(() => null);
  if (!response) return null;
  // All the server's own responses have this header.
  const isOurs = response.headers.has("Content-Security-Policy");
  return response.status < BAD_GATEWAY || isOurs ? response : null;
}

/** Wait for an answer for as long as the server shows signs of life. After that, give null. */
async function unlessItHangs(answer: Promise<Response | null>) {
  for (;;) {
    const response = await Promise.race([answer, after(ASK_EVERY)]);
    if (response !== undefined) return response;
    const isAlive = fromServer("/healthz").then(Boolean);
    const outcome = await Promise.race([answer, isAlive, after(HANGS_AFTER)]);
    if (outcome === true) continue;
    return outcome || null; // Either the answer has come meanwhile, or the server is gone.
  }
}

const openPages = () => worker.clients.matchAll({ type: "window" });

/** The pages that may have begun a navigation: those in view. Only Chrome says which one did. */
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

/**
 * Answer a navigation that the server did not, so that the page which asked stays, with all that
 * was typed, and is told. The result is null if none of our pages asked, or if it is a reload.
 */
async function refuseInPlace({ referrer, url, method }: Request) {
  const asking = referrer ? await pagesInView() : [];
  const isReload = method === "GET" && asking.some((page) => page.url === url);
  if (!asking.length || isReload) return null;
  const what = method === "POST" ? "unanswered form" : "unanswered link";
  for (const page of asking) page.postMessage(what);
  return new Response(null, { status: 204 }); // After "No Content" a browser stays where it is.
}

/** Whether an address is one of the pages that the app draws by itself. */
async function isOfTheApp({ pathname }: URL) {
  if (release.hasServer) {
    // An evening is a series of matches, which the app draws. A tournament and a league have the
    // same kind of address, and are the server's. So the app leaves a mark in a cache for each
    // evening that it knows.
    if (pathname.startsWith("/e/") && !(await caches.match(eveningMark(pathname)))) return false;
    // The blank page is under /offline/, and so were release 1.1's pages.
    return Boolean(routeOf(pathname)) || /^\/offline\/.*html$/.test(pathname);
  }
  // The static site has only its index, and the addresses of release 1.1's pages beside that.
  const folder = new URL(registration.scope).pathname;
  const name = pathname.slice(folder.length);
  return !name.includes("/") && (/^(index(\.html)?)?$/.test(name) || EARLIER_PAGE.test(pathname));
}

/**
 * Answer a request for a page. One of the app's pages is the kept blank page, at once. Any other
 * comes from the server. If that fails, the blank page is the last resort, and says so.
 */
async function navigate(request: Request) {
  const kept = await caches.match(blankPage, { cacheName });
  if (kept && request.method === "GET" && (await isOfTheApp(new URL(request.url)))) return kept;
  if (!release.hasServer) return fetch(request);
  // Back asks for the answer to a form from the browser's cache, which a worker cannot reach. An
  // import's preview stores nothing, so it is simply asked for again.
  if (request.cache === "only-if-cached" && new URL(request.url).pathname === "/import")
    request = new Request(request, { cache: "no-store" });
  // Passing a request on with an abort signal makes it count as coming from our own site. So one
  // from another site must be passed on as it is.
  const isFromOurPage = request.referrer.startsWith(registration.scope);
  const answer = isFromOurPage ? whileItsPageIsOpen(request) : fromServer(request);
  const response = await unlessItHangs(answer);
  return response ?? (await refuseInPlace(request)) ?? kept ?? Response.error();
}

/** Answer with a file from any cache. Each release's files have addresses of their own. */
const asset = async (request: Request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

/** Bring up the page whose notification was tapped. The notification's data is its address. */
async function show(notification: Notification) {
  notification.close();
  const page = (await openPages()).find(({ url }) => url === notification.data);
  await (page ? page.focus() : worker.clients.openWindow(notification.data));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("notificationclick", (event) => event.waitUntil(show(event.notification)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (url.origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  else if (/\/static\/\w+\/|\.webmanifest$/.test(url.pathname)) event.respondWith(asset(request));
});
