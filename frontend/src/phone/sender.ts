// The sender: the one way in which anything that waits on this phone gets to the server.
//
// A match, an evening and a game each have a line, which hands over one request after another. The
// answer decides what happens next:
//
// - No answer, or a busy or failed server: the same request is sent again later.
// - The link does not work, or the thing itself cannot be stored: the whole line is held. It is
//   tried again on the next page, or once the link works.
// - Any other refusal is about that one change. It is set aside and explained, and the next goes.
//
// Every request has an id, so it can be sent again, and by any tab, with no harm.

import { redraw } from "../browser/page.ts";
import type { Answer } from "../browser/server.ts";
import { ask, isDecided } from "../browser/server.ts";
import type { Refusal } from "./about.ts";

const NOT_FOUND = 404;

/** One request, and what to do with its answer. */
export type Parcel = {
  address: string;
  body?: object;
  /** Take in what the server has answered, now that it has stored the change. */
  stored(data: Answer["data"]): void;
  /**
   * Set the refused change aside, and tell the user why. It gives false if that has to wait. A
   * parcel has none if nothing can be sent without it, such as a new match.
   */
  setAside?(refusal: Refusal): Promise<boolean> | void;
};

/** The requests of one match, evening or game, in their order. */
export type Line = {
  id: string;
  /** The request to send now, if any waits. */
  next(): Parcel | undefined;
  /** Note why a request has not gone: with null if there was no answer. */
  stopped?(answer: Answer | null): void;
};

/** The ids of the lines that are held. */
export const held: Set<string> = new Set();

/** Send one request of a line, and return whether the next can follow. */
async function send(line: Line, parcel: Parcel) {
  const answer = await ask(parcel.address, parcel.body);
  if (answer?.ok) {
    parcel.stored(answer.data);
    return true;
  }
  if (isDecided(answer)) {
    if (parcel.setAside && answer.status !== NOT_FOUND)
      return (await parcel.setAside(answer.data.error)) !== false;
    held.add(line.id);
  }
  line.stopped?.(answer);
  return false;
}

/** Send a line's requests one by one, and return whether all have gone. */
export async function sendAll(line: Line) {
  if (held.has(line.id)) return false;
  for (let parcel = line.next(); parcel; parcel = line.next()) {
    const goesOn = await send(line, parcel);
    redraw();
    if (!goesOn) return false;
  }
  return true;
}
