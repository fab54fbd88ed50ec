// The table of the pages that the phone draws by itself. The service worker reads it too.
//
// A match's pages are under /m/KEY, where KEY is the secret in its link, or under /phone/ID until a
// server has given it a key. An evening is a series of matches, and its pages are under /e/KEY or
// /phone/evening_ID. A game is the cards of a match against the bots. Any address that is not here
// is the server's.

/** The folders of `src/pages` that hold the app's pages. */
export type Folder = "evening" | "grid" | "home" | "match" | "menu" | "play" | "printing";

/** What a path leads to. */
export type Route = {
  folder: Folder;
  /** The name under which the folder exports the page's component. */
  page: string;
  /** The names of the page's style sheets. */
  styles: string[];
  /** The address of the match or the evening, such as /m/KEY. It is "" for a page of neither. */
  address: string;
  /** The rest of the path, such as /rounds/2. */
  part: string;
};

// The sets of style sheets that several pages share.
export const PLAIN = ["base", "pages"];
const CLUB = [...PLAIN, "club"];
export const CARDS = [...PLAIN, "cards", "table", "play"];
export const TABLE = ["base", "match", "cards", "table", "play"];

/** In a pattern, MATCH stands for the address of a match, and EVENING for that of an evening. */
const ROUTES: [pattern: RegExp, folder: Folder, page: string, styles: string[]][] = [
  [/^\/$/, "home", "Home", [...PLAIN, "home"]],
  [/^\/rules$/, "home", "Guide", [...PLAIN, "cards"]],
  [/^\/calculator$/, "grid", "Calculator", [...PLAIN, "grid"]],
  [/^\/calculator\/sheet$/, "printing", "TypedSheet", ["sheet"]],
  [/^\/calculator\/totals$/, "grid", "NewTotals", PLAIN],
  [/^MATCH$/, "match", "MatchPage", ["base", "match"]],
  [/^MATCH\/more$/, "menu", "More", PLAIN],
  [/^MATCH\/share$/, "menu", "Share", PLAIN],
  [/^MATCH\/print$/, "menu", "Print", PLAIN],
  [/^MATCH\/figures$/, "menu", "Figures", PLAIN],
  [/^MATCH\/choose$/, "menu", "Choose", PLAIN],
  [/^MATCH\/rounds\/\d+$/, "menu", "RoundForm", PLAIN],
  [/^MATCH\/details$/, "menu", "DetailsForm", PLAIN],
  [/^MATCH\/seats$/, "menu", "SeatsForm", PLAIN],
  [/^MATCH\/rules$/, "menu", "RulesForm", PLAIN],
  [/^MATCH\/edit$/, "grid", "Editor", [...PLAIN, "grid"]],
  [/^MATCH\/totals$/, "grid", "MatchTotals", PLAIN],
  [/^MATCH\/sheet$/, "printing", "MatchSheet", ["sheet"]],
  [/^MATCH\/evening$/, "evening", "FromAMatch", PLAIN],
  [/^\/legal$/, "play", "Referee", ["base", "match", "cards", "referee"]],
  [/^\/play$/, "play", "NewGame", PLAIN],
  [/^MATCH\/play(\/hint)?$/, "play", "Game", TABLE],
  [/^MATCH\/play\/more$/, "play", "Menu", PLAIN],
  [/^MATCH\/play\/rules$/, "home", "Guide", [...PLAIN, "cards"]],
  [/^MATCH\/play\/deals\/\d+$/, "play", "Cards", CARDS],
  [/^MATCH\/play\/deals\/\d+\/coach$/, "play", "Coach", CARDS],
  [/^MATCH\/play\/deals\/\d+\/again$/, "play", "Again", TABLE],
  [/^\/events\/evening$/, "evening", "NewEvening", PLAIN],
  [/^EVENING$/, "evening", "EveningPage", CLUB],
  [/^EVENING\/people$/, "evening", "People", CLUB],
  [/^EVENING\/share$/, "evening", "Share", CLUB],
  [/^EVENING\/rules$/, "evening", "Rules", CLUB],
  [/^EVENING\/add$/, "evening", "Add", CLUB],
  [/^EVENING\/matches\/\w+$/, "evening", "Mend", CLUB],
  [/^EVENING\/sheet$/, "evening", "Sheet", ["sheet"]],
];

/** The "No connection" page, which stands in for a page of the server's that did not come. */
export const UNREACHED: Route = {
  folder: "menu",
  page: "Unreached",
  styles: PLAIN,
  address: "",
  part: "",
};

export const isOfAnEvening = (address: string) => /^\/(e\/|phone\/evening_)/.test(address);

/**
 * The name under which the phone's cache marks an /e/KEY as an evening's. Tournaments have such
 * addresses too, but the server draws them. The name has only the slash and the key's first eight
 * characters, so the cache holds no key.
 */
export const eveningMark = (address: string) => `/evening-mark${address.slice(2, 11)}`;

/** Turn a game's address, /play/KEY, into /m/KEY/play: to the app it is a page of its match. */
export const ownPath = (path: string) => path.replace(/^\/play\/(\w+)/, "/m/$1/play");

/** Turn /m/KEY/play back into /play/KEY, which is what the address bar shows. */
export const publicPath = (path: string) => path.replace(/^\/m\/(\w+)\/play/, "/play/$1");

/** Find the route of a path, ignoring any query. It is undefined for a page of the server's. */
export function routeOf(path: string): Route | undefined {
  const [, address = "", part] = /^(\/(?:m|e|phone)\/\w+)?([^?#]*)/.exec(ownPath(path)) ?? [];
  let placeholder = "";
  if (address) placeholder = isOfAnEvening(address) ? "EVENING" : "MATCH";
  for (const [pattern, folder, page, styles] of ROUTES) {
    if (pattern.test(placeholder + part)) return { folder, page, styles, address, part };
  }
  return undefined;
}

/**
 * Matches the path of a page of release 1.1, such as /more-ne.html. A phone that installed that
 * release still opens one from its home screen, and must reach its matches.
 */
export const EARLIER_PAGE = /\/\w+-(en|ne|hi|bn)(\.html)?$/;
