// The router: drawing the page that the address names, and moving from one page to another.
//
// `browser/routes.ts` says which component and which styles each path has. The code of each folder
// of pages is fetched when it is first needed, except for the match page, which is always there.
//
// In a route, `address` is that of a match or an evening (a series of matches), such as /m/KEY, or
// "" for a page of neither. `part` is the rest of the path. A "plain" page is one that the server
// drew. `UNREACHED` is the route of the "No connection" page.

import type { ComponentProps, FunctionComponent } from "preact";
import { render } from "preact";
import { $, drawWith, startData } from "../browser/page.ts";
import type { Folder, Route } from "../browser/routes.ts";
import { EARLIER_PAGE, UNREACHED, isOfAnEvening } from "../browser/routes.ts";
import { applyStyles, loadStyle } from "../browser/styles.ts";
import { isSecondTap } from "../browser/taps.ts";
import { loadExtras } from "../pages/match/extras.ts";
import { loadKeyboard } from "../pages/match/listening.ts";
import { GonePage, MatchPage } from "../pages/match/page.tsx";
import { href, listenForLinks, navigation, presentPath } from "../parts/navigation.ts";
import { OfAMatch } from "../parts/opening.tsx";
import { routeHere } from "../phone/evenings/addresses.ts";
import { fetchMatch, matchAt } from "../phone/matches.ts";
import { held } from "../phone/sender.ts";
import { takeOver } from "./takeover.ts";

/** What a folder of pages exports: a component for each page, under the name that its route has. */
type Pages = {
  /** Fetches what a page needs, in the present language, before it is drawn. */
  prepare?: (page: string) => unknown;
  [name: string]: unknown;
};

/** The component of a page that belongs to a match, or to an evening. */
type InnerPage = ComponentProps<typeof OfAMatch>["Page"];

/** The longest time between the two taps of a double tap, in milliseconds. */
const DOUBLE_TAP = 500;
/** How long fetching ahead waits, so that it does not slow the user's first taps. */
const AFTER_THE_TAPS = 3000;

const FOLDERS: Record<Folder, () => Promise<Pages>> = {
  evening: () => import("../pages/evening/pages.tsx"),
  grid: () => import("../pages/grid/pages.tsx"),
  home: () => import("../pages/home/pages.tsx"),
  match: async () => ({ MatchPage }),
  menu: () => import("../pages/menu/pages.tsx"),
  play: () => import("../pages/play/pages.tsx"),
  printing: () => import("../pages/printing/pages.tsx"),
};

const root = document.createElement("div");
root.id = "app";
root.style.display = "contents";

/** The page on the screen. Each opening of a page is a new visit, which starts with fresh state. */
let shown: { route: Route; pages: Pages; visit: number };
/** The number of the newest visit, whose page may still be loading. */
let newestVisit = 0;
/** The last tap, and the visit in which it was made. */
let last: { tap: MouseEvent; visit: number } | undefined;

function draw() {
  const { route, pages, visit } = shown;
  if (route.address) {
    // The wrapper finds the match or the evening that the address names, and gives it to the page.
    const Wrapper = isOfAnEvening(route.address)
      ? (pages.OfAnEvening as typeof OfAMatch)
      : OfAMatch;
    const Page = pages[route.page] as InnerPage;
    render(<Wrapper key={visit} route={route} Page={Page} Gone={GonePage} />, root);
  } else {
    const Page = pages[route.page] as FunctionComponent;
    render(<Page key={visit} />, root);
  }
}

/** Fetch all that a route's page needs: its code, its styles and its texts. */
async function load({ folder, page, styles, address }: Route) {
  const about = address ? matchAt(address)?.about : undefined;
  // The worked example (the sample match for newcomers) and a deleted match need some code of their
  // own. `about` is the match's record on the phone. A page can open without that code.
  const needsExtras = about?.isExample || about?.deleted;
  const extras = needsExtras && loadExtras().catch(() => {});
  const [pages] = await Promise.all([FOLDERS[folder](), extras, ...styles.map(loadStyle)]);
  await pages.prepare?.(page);
  return pages;
}

/**
 * Go to one of the app's pages. Resolves to false if its code or its styles could not be fetched.
 * @param how How to put the path in the history. After Back it is there already, so none is given.
 */
async function open(path: string, how?: "pushState" | "replaceState") {
  const route = routeHere(path) ?? UNREACHED;
  newestVisit += 1;
  const visit = newestVisit;
  const pages = await load(route).catch(() => null);
  if (!pages) return false;
  if (visit !== newestVisit) return true; // The user has asked for another page meanwhile.

  if (how) history[how](null, "", href(path));
  const { address, part } = shown.route;
  // Note which match or game the last page was of. Then clear its alert and that one's button.
  navigation.cameFrom = part.startsWith("/play") ? `${address}/play` : address;
  navigation.alert = "";
  navigation.leaveFor = "";
  shown = { route, pages, visit };
  // Each new page lets whatever the server has refused as a whole be sent once more.
  held.clear();
  applyStyles(route.styles);
  draw();
  if (how) scrollTo(0, 0);
  root.querySelector("h1")?.focus({ preventScroll: true });
  return true;
}

/**
 * Fetch the other pages soon, if no service worker can keep them, as on a home network's plain
 * http. The players can then still add a penalty, or print, when their Wi-Fi drops.
 */
function fetchAhead() {
  navigation.fetchAhead = () => {}; // Once is enough.
  // There is one path for each folder of pages, apart from "play", the game against the bots. "any"
  // stands in for an id.
  const paths = ["/", "/calculator", "/calculator/sheet", "/phone/any/more", "/phone/evening_any"];
  function fetchAll() {
    for (const path of paths) load(routeHere(path) ?? UNREACHED).catch(() => {});
    loadKeyboard().catch(() => {});
    loadExtras().catch(() => {});
  }
  if (!navigator.serviceWorker) setTimeout(fetchAll, AFTER_THE_TAPS);
}

/** Drop the second half of a double tap that opened a page: it would hit whatever is there now. */
function dropSecondTap(tap: MouseEvent) {
  const tapOnTheLastPage = last?.visit === shown.visit ? undefined : last?.tap;
  last = { tap, visit: shown.visit };
  if (!isSecondTap(tapOnTheLastPage, tap, DOUBLE_TAP)) return;
  tap.preventDefault();
  tap.stopImmediatePropagation();
}

/** Draw the first page, and take over the links. Returns false if the server's page is to stay. */
export async function startRouter(): Promise<boolean> {
  // A blank page is one that is sent only for the app to draw on, and has nothing to show. One
  // that names a script of its own is left to that script.
  const isBlank = Boolean($("blank")) && !document.documentElement.dataset.script;
  if (isBlank && EARLIER_PAGE.test(location.pathname) && !location.hash) {
    // This is an address of release 1.1, which named its match in the query.
    const id = new URLSearchParams(location.search).get("match");
    history.replaceState(null, "", href(id ? `/phone/${id}` : "/"));
  }
  const route = routeHere(presentPath()) ?? (isBlank && UNREACHED);
  // A plain form that has been sent comes back with what was typed, and stays plain.
  if (!route || "sent" in document.documentElement.dataset) return false;

  // The server's page of a match stays on the screen until the app has that match to show.
  // `startData` is what the server put in the page, and `matchAt` looks on the phone.
  const lacksItsMatch =
    !isBlank && route.address.startsWith("/m/") && !startData.match && !matchAt(route.address);
  const [pages] = await Promise.all([load(route), lacksItsMatch && fetchMatch(route.address)]);
  shown = { route, pages, visit: 0 };
  takeOver(root, () => {
    applyStyles(route.styles);
    drawWith(draw);
    draw();
  });
  if (isBlank) document.getElementById(location.hash.slice(1))?.scrollIntoView();

  navigation.open = open;
  navigation.fetchAhead = fetchAhead;
  navigation.reload = () => load(shown.route).then(draw);
  addEventListener("popstate", async () => {
    const isOpened = await open(presentPath());
    if (!isOpened) location.reload();
  });
  addEventListener("click", dropSecondTap, true);
  listenForLinks();
  return true;
}
