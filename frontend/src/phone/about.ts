// What the phone knows about a match apart from its numbers: its links, and how far it is stored.

import { store } from "../browser/store.ts";

/** All that is known of a match but its numbers. */
export type About = {
  /** With its edit key. */
  address?: string;
  /** Its address with its watch key. */
  watch?: string;
  /** Its id in files, unless that is the id that this phone has for it. */
  fileId?: string;
  /** What `address` was, before the links were replaced. */
  former?: string[];
  /** Whether `watch` has been replaced since `address` was learnt. */
  isOutdated?: boolean;
  /** The one that it is listed under. */
  day?: string;
  isExample?: boolean;
  /** Whether a game against the bots fills it. */
  hasCards?: boolean;
  /** Whether `address` is a tournament table's. */
  numbersOnly?: boolean;
  deleted?: boolean;
  /** The id of the request that has yet to tell the server of that. */
  deletion?: string;
  /** Why the server would not take it. */
  refusal?: { code: string; message: string };
  menu?: Menu;
  /** The id of its evening, if this phone has that. */
  evening?: string;
  /**
   * Where its players
   * are now, if its table was seated again.
   *
   * For a match that was begun on this phone:
   */
  moved?: { name: string; where: string; address: string }[] | null;
  /** When. */
  begun?: number;
  /** The id of the request that stores it. */
  secret?: string;
  /** That request may have arrived, with only the answer lost. */
  sent?: boolean;
  /** The id of the one that it goes into, or "new". */
  scorebook?: string;
  /** Whether its evening sends it, as one of its changes. */
  joins?: boolean;
  /** Whether its title is its number in its evening. */
  isNumbered?: boolean;
  /** The id of the match whose rematch it is. */
  follows?: string;
  /** Whether that match was known to have a rematch already. */
  isAnother?: boolean;
  /** Whether another phone had begun that rematch first. */
  hasRival?: boolean;
  /** The id of that phone's rematch, if this one has given way to it. */
  sameAs?: string;
};

/** What only the server can tell about it: see `web/phone/views.py`. */
export type Menu = {
  /** Its evening's address. */
  evening?: string | null;
  blankSheet: string;
  fontNotice: string;
  remarks: string[];
  book: { id: string; name: string; address: string; mayEdit: boolean } | null;
  otherBooks: { id: string; name: string }[];
};

export const aboutOf = (id: string): About => store.get(`${id}:about`) ?? {};

/** Whether no server is known to have it. */
export const isOnlyHere = ({ address, watch }: About) => !address && !watch;

/** A match that came in a file has its position there as `begun`. Any real time is far larger. */
const LAST_POSITION = 1_000_000;

export const cameInAFile = ({ begun }: About) => Number(begun) < LAST_POSITION;

export const isEditLink = ({ address, former = [] }: About, link: string) =>
  [address, ...former].includes(link);
