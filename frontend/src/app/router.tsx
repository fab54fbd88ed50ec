// Drawing the page that the address names.

import { render } from "preact";
import { $, assetAddress, drawWith, startData } from "../browser/page.ts";
import type { Route } from "../browser/routes.ts";
import { EARLIER_PAGE, UNREACHED, isOfAnEvening } from "../browser/routes.ts";
import { isSecondTap } from "../browser/taps.ts";
import { loadExtras } from "../pages/match/extras.ts";
import { loadKeyboard } from "../pages/match/listening.ts";
import { GonePage, MatchPage } from "../pages/match/page.tsx";
import { href, listenForLinks, navigation, presentPath } from "../parts/navigation.ts";
import { OfAMatch } from "../parts/opening.tsx";
import { routeHere } from "../phone/evenings/addresses.ts";
import { fetchMatch, matchAt } from "../phone/matches.ts";
import { retryRefused } from "../phone/outbox.ts";
import { takeOver } from "./takeover.ts";

const DOUBLE_TAP = 500;
const AFTER_THE_TAPS = 3000;

const FOLDERS: Record<string, () => Promise<any>> = {
  evening: () => import("../pages/evening/pages.tsx"),
  grid: () => import("../pages/grid/pages.tsx"),
  home: () => import("../pages/home/pages.tsx"),
  match: async () => ({ MatchPage }),
  menu: () => import("../pages/menu/pages.tsx"),
  play: () => import("../pages/play/pages.tsx"),
  printing: () => import("../pages/printing/pages.tsx"),
};

const root = Object.assign(document.createElement("div"), { id: "app" });
root.style.display = "contents";

let shown: { route: Route; pages: any; visit: number };
let visits = 0;
let last: { tap: MouseEvent; visit: number } | undefined;

function draw() {
  const { route, pages, visit } = shown;
  const Page = pages[route.page];
  const Of = isOfAnEvening(route.address) ? pages.OfAnEvening : OfAMatch;
  render(
    route.address ? (
      <Of key={visit} route={route} Page={Page} Gone={GonePage} />
    ) : (
      <Page key={visit} />
    ),
    root,
  );
}

const styleLinks = () => [...document.querySelectorAll("[rel=stylesheet]")] as HTMLLinkElement[];

/** It has no effect until `applyStyles`. */
function loadStyle(name: string) {
  const address = assetAddress(`${name}.css`);
  if (styleLinks().some((link) => link.href === address && link.sheet)) return;
  const link = document.createElement("link");
  return new Promise((onload, onerror) => {
    Object.assign(link, { rel: "stylesheet", media: "not all", href: address, onload, onerror });
    document.head[name === "base" ? "prepend" : "append"](link);
  }).catch((error) => {
    link.remove();
    throw error;
  });
}

function applyStyles({ styles }: Route) {
  const wanted = styles.map((name) => assetAddress(`${name}.css`));
  for (const link of styleLinks()) link.media = wanted.includes(link.href) ? "all" : "not all";
}

/** A folder's `prepare` fetches what its pages need in the present language. */
async function load({ folder, page, styles, address }: Route) {
  const about = address ? matchAt(address)?.about : undefined;
  const extras = (about?.isExample || about?.deleted) && loadExtras().catch(() => {});
  const [pages] = await Promise.all([FOLDERS[folder](), extras, ...styles.map(loadStyle)]);
  await pages.prepare?.(page);
  return pages;
}

/** @param how Neither, after Back. */
async function open(path: string, how?: "pushState" | "replaceState") {
  const [route, visit] = [routeHere(path) ?? UNREACHED, ++visits];
  const pages = await load(route).catch(() => null);
  if (!pages || visit !== visits) return Boolean(pages);
  if (how) history[how](null, "", href(path));
  const cameFrom = shown.route.address + (shown.route.part.startsWith("/play") ? "/play" : "");
  Object.assign(navigation, { alert: "", leaveFor: "", cameFrom });
  shown = { route, pages, visit };
  retryRefused();
  applyStyles(route);
  draw();
  if (how) scrollTo(0, 0);
  root.querySelector("h1")?.focus({ preventScroll: true });
  return true;
}

/** Then a table under `--lan` can still add a penalty, or print, when its Wi-Fi drops. */
function fetchAhead() {
  navigation.fetchAhead = () => {};
  const paths = ["/", "/calculator", "/calculator/sheet", "/phone/any/more", "/phone/evening_any"];
  function fetchAll() {
    for (const path of paths) load(routeHere(path) ?? UNREACHED).catch(() => {});
    loadKeyboard().catch(() => {});
    loadExtras().catch(() => {});
  }
  if (!navigator.serviceWorker) setTimeout(fetchAll, AFTER_THE_TAPS);
}

/** The second tap of two would land on whatever the next page has there. */
function dropSecondTap(tap: MouseEvent) {
  const first = last?.visit === shown.visit ? undefined : last?.tap;
  last = { tap, visit: shown.visit };
  if (!isSecondTap(first, tap, DOUBLE_TAP)) return;
  tap.preventDefault();
  tap.stopImmediatePropagation();
}

/** @returns False if the page is the server's own, and stays. */
export async function startRouter(): Promise<boolean> {
  const isBlank = Boolean($("blank"));
  if (isBlank && EARLIER_PAGE.test(location.pathname) && !location.hash) {
    const id = new URLSearchParams(location.search).get("match");
    history.replaceState(null, "", href(id ? `/phone/${id}` : "/"));
  }
  const route = routeHere(presentPath()) ?? (isBlank && UNREACHED);
  // A plain form that has been sent comes back with what was typed, and stays plain.
  if (!route || "sent" in document.documentElement.dataset) return false;
  const mustAsk =
    !isBlank && route.address.startsWith("/m/") && !startData.match && !matchAt(route.address);
  const [pages] = await Promise.all([load(route), mustAsk && fetchMatch(route.address)]);
  shown = { route, pages, visit: 0 };
  takeOver(root, () => {
    applyStyles(route);
    drawWith(draw);
    draw();
  });
  if (isBlank) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  Object.assign(navigation, { open, fetchAhead, reload: () => load(shown.route).then(draw) });
  addEventListener("popstate", async () => (await open(presentPath())) || location.reload());
  addEventListener("click", dropSecondTap, true);
  listenForLinks();
  return true;
}
