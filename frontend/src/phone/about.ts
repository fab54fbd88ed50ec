// What the phone knows about a match apart from its numbers: its links, and how far it is stored.
//
// All of it is kept in one flat record, under the key `ID:about`. That is user data, so its fields
// keep their names. `progressOf` says in one word what their combinations mean.
//
// A link ends in a secret key, and can be replaced by a new one. A scorebook is a collection of
// matches on the server. An evening is a series of matches with one account of money.

import { store } from "../browser/store.ts";

/** Why the server would not do something: a code for the app, and a message for the user. */
export type Refusal = { code: string; message: string };

/** What only the server can tell about a match: see `Menu` in `calculator/web/match/menu.py`. */
type Menu = {
  /** The address of the match's evening, if this browser has a link to that. */
  evening?: string | null;
  /** For the organiser of a locked match, the address to post to, which reopens its stage. */
  reopening?: string | null;
  /** The address of a blank sheet to print, with the match's names and rules. */
  blankSheet: string;
  /** A warning about letters that the printed sheet has no font for, or "". */
  fontNotice: string;
  /** Remarks on house rules that have no effect in this match. */
  remarks: string[];
  /** The match's scorebook, if this browser has a link to it. */
  book: { id: string; name: string; address: string; mayEdit: boolean } | null;
  /** The other scorebooks that this browser may add the match to. */
  otherBooks: { id: string; name: string }[];
};

/** What the match is, and what it belongs to. */
export type Description = {
  /** The id that names the match in saved files. If there is none, files use the phone's id. */
  fileId?: string;
  /** The day that the match is listed under, as YYYY-MM-DD. */
  day?: string;
  /** Whether the match is a copy of the worked example, the sample that newcomers are shown. */
  isExample?: boolean;
  /** Whether the match's numbers come from a game against the bots. */
  hasCards?: boolean;
  /** Whether friends play it online, so that nobody can change its rounds, seats or rules. */
  isOfARoom?: boolean;
  menu?: Menu;
  /** The id of its evening, if this phone has that. */
  evening?: string;
};

/** The match's links. It has none until a server has stored it. */
export type Links = {
  /** The match's address with its edit key, such as /m/KEY. */
  address?: string;
  /** The match's address with its key for watching. */
  watch?: string;
  /** The values that `address` had before the links were replaced. */
  former?: string[];
  /**
   * Whether `address` is known not to work. The two links are replaced together, so that is so if a
   * new `watch` has come since.
   */
  isOutdated?: boolean;
  /** Whether `address` is a tournament table's link, which can change nothing but numbers. */
  numbersOnly?: boolean;
  /** Why the server would not store the match, or no longer takes changes through its link. */
  refusal?: Refusal;
};

/** How the match was begun on this phone, and the request that is to store it. */
type Beginning = {
  /** When it was begun, in milliseconds. See also `cameInAFile`. */
  begun?: number;
  /**
   * The id of the request that stores the match. It is secret, because the server gives the edit
   * key to whoever repeats that request.
   */
  secret?: string;
  /** Whether that request has been sent. It may then have arrived, with only the answer lost. */
  sent?: boolean;
  /** The id of the scorebook that it goes into, or "new". */
  scorebook?: string;
  /** Whether its evening sends it, as one of the evening's changes, in place of that request. */
  joins?: boolean;
  /** Whether its title is only its number in its evening, such as "Match 2". */
  isNumbered?: boolean;
  /** The id of the match whose rematch it is. */
  follows?: string;
  /** Whether the match that it follows was known to have a rematch already. */
  isAnother?: boolean;
  /** Whether it turned out that another phone had begun that rematch first. */
  hasRival?: boolean;
  /** The id of the match that has taken its place, such as another phone's rematch. */
  sameAs?: string;
};

/** Whether the match is deleted, and whether the server knows. */
export type Deletion = {
  deleted?: boolean;
  /** The id of the request that has yet to tell the server that `deleted` has changed. */
  deletion?: string;
  /** Where its players are now, if it was deleted because its tournament was seated again. */
  moved?: { name: string; where: string; address: string }[] | null;
};

/** All that is known of a match but its numbers, as it is stored. */
export type About = Description & Links & Beginning & Deletion;

/** How far a match has got on its way to a server. */
type Progress =
  /** The match was begun on this phone, and is not sent yet. `secret` is its request's id. */
  | { is: "only here"; secret?: string }
  /** The match was sent, but no answer came. Only sending it again tells whether it is stored. */
  | { is: "being sent"; secret?: string }
  /** The server would not store it. The request is tried again on the next page. */
  | { is: "refused"; secret?: string }
  /** The match will be sent as one of its evening's changes. */
  | { is: "waiting for its evening" }
  /** The match was deleted before any server could have it, so it is never sent. */
  | { is: "discarded" }
  /** Another match has taken its place, and only a pointer to that `heir` is left. */
  | { is: "replaced"; heir: string }
  /** A server has it, and this phone has a link to it. */
  | { is: "stored" }
  /** A server had it, but no longer knows the link: that was replaced, or the match erased. */
  | { is: "unknown" };

/** Read what is known of the match with this id. The record is empty if nothing is. */
export const aboutOf = (id: string): About => store.get(`${id}:about`) ?? {};

/** Whether no server is known to have the match. */
export const isOnlyHere = ({ address, watch }: About) => !address && !watch;

/** Work out from a match's stored record how far it has got on its way to a server. */
export function progressOf(about: About): Progress {
  const { sameAs, refusal, deleted, sent, joins, secret } = about;
  if (sameAs) return { is: "replaced", heir: sameAs };
  if (!isOnlyHere(about)) return { is: refusal?.code === "unknown_key" ? "unknown" : "stored" };
  if (deleted && !sent) return { is: "discarded" };
  if (joins) return { is: "waiting for its evening" };
  if (sent) return { is: "being sent", secret };
  return { is: refusal ? "refused" : "only here", secret };
}

/** A match that came in a file has its position there as `begun`. Any real time is far larger. */
const LAST_POSITION = 1_000_000;

export const cameInAFile = ({ begun }: About) => Number(begun) < LAST_POSITION;

/** Whether a link is the match's edit link, or once was. */
export const isEditLink = ({ address, former = [] }: About, link: string) =>
  [address, ...former].includes(link);
