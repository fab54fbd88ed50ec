// The pages that the phone draws by itself. The service worker reads this table too.
//
// Each is named with its folder and its styles. A match's pages are under /m/KEY, or under
// /phone/ID until a server has given it a key, and an evening's under /e/KEY or /phone/evening_ID.
// Any other address belongs to the server.

export type Route = {
  folder: string;
  page: string;
  styles: string[];
  /** The match's or the evening's, such as /m/KEY. "" for a page of neither. */
  address: string;
  /** What follows that, such as /rounds/2. */
  part: string;
};

const PLAIN = ["base", "pages"];
const CLUB = [...PLAIN, "club"];
const CARDS = [...PLAIN, "cards", "table", "play"];
const TABLE = ["base", "match", "cards", "table", "play"];

const ROUTES: [RegExp, string, string, string[]][] = [
  [/^\/$/, "home", "Home", [...PLAIN, "home"]],
  [/^\/rules$/, "home", "Guide", [...PLAIN, "cards"]],
  [/^\/calculator$/, "grid", "Calculator", [...PLAIN, "grid"]],
  [/^\/calculator\/sheet$/, "printing", "TypedSheet", ["sheet"]],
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

/** For a page of the server's that could not be fetched. */
export const UNREACHED: Route = {
  folder: "menu",
  page: "Unreached",
  styles: PLAIN,
  address: "",
  part: "",
};

export const isOfAnEvening = (address: string) => /^\/(e\/|phone\/evening_)/.test(address);

/** What the phone's cache holds if this /e/KEY is an evening's. It is too short to be a key. */
export const eveningMark = (address: string) => `/evening-mark${address.slice(2, 11)}`;

/** A game's address is /play/KEY. To the app it is one of its match's pages. */
export const ownPath = (path: string) => path.replace(/^\/play\/(\w+)/, "/m/$1/play");

/** The reverse. */
export const publicPath = (path: string) => path.replace(/^\/m\/(\w+)\/play/, "/play/$1");

export function routeOf(path: string): Route | undefined {
  const [, address = "", part] = /^(\/(?:m|e|phone)\/\w+)?([^?#]*)/.exec(ownPath(path)) ?? [];
  const kind = isOfAnEvening(address) ? "EVENING" : address && "MATCH";
  const found = ROUTES.find(([pattern]) => pattern.test(kind + part));
  return found && { folder: found[1], page: found[2], styles: found[3], address, part };
}

/**
 * An address of release 1.1, such as more-ne.html?match=ID. A phone that installed that release
 * still opens one from its home screen, and must reach its matches.
 */
export const EARLIER_PAGE = /\/\w+-(en|ne|hi|bn)(\.html)?$/;
