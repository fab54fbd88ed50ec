// All the matches on this phone: those begun here, and those that the server has told it of.
// This file finds them in the store, adds new ones, and clears old ones away.
//
// Each key of a match in the store begins with its id, such as `ID:about` or `ID:change:REQUEST`.
// The store is localStorage. `ID:match` has the last `state` that the server confirmed, and the
// `time` when the match was last opened, which is 0 if it never was.
//
// `ID:about` is the match's record, which `match.about` reads and `match.note` writes to. There
// `address` is its edit link, `former` are its earlier ones, and `watch` is its link for watching.
// `secret` is the id of the request that is to store a new match. `deletion` is the id of one that
// has yet to tell the server that `deleted` has changed.

import { redraw } from "../browser/page.ts";
import { ask } from "../browser/server.ts";
import { PREFIX, store } from "../browser/store.ts";
import type { State } from "../keypad/cells.ts";
import type { Change } from "../keypad/ledger.ts";
import { newId } from "../keypad/ledger.ts";
import type { Match } from "../scoring/match.ts";
import type { About, Deletion, Description, Links } from "./about.ts";
import { aboutOf, isEditLink, isOnlyHere, progressOf } from "./about.ts";
import { PhoneMatch } from "./phone-match.ts";

/**
 * What the server says of a match: see `record` in `calculator/web/common/records.py`.
 * `numbersOnly` marks a link that may enter only scores. `moved` says where the players now sit, if
 * their table was seated again.
 */
export type MatchRecord = Description &
  Pick<Links, "watch" | "numbersOnly"> &
  Pick<Deletion, "deleted" | "moved"> & {
    id: string;
    state: State;
    /** The edit link. It is null if the match was asked for by its link for watching. */
    address: string | null;
    /** A message for the user. */
    said?: string;
  };

/**
 * How long a match, or an evening (a series of matches), stays on the phone unopened: 30 days, in
 * milliseconds.
 */
export const KEPT_FOR = 30 * 24 * 3600 * 1000;

/**
 * Matches the store's keys that hold what the user has entered and the server lacks. Those are a
 * waiting `change`, what is typed on the editable score `sheet`, a `move` in a game against the
 * bots, and release 1.0's `entry` and `save`.
 */
const IS_TYPED = /:(change|sheet|entry|save|move)\b/;

/** The matches that this tab has read, by id. All its pages share one object for each match. */
const opened: Map<string, PhoneMatch> = new Map();

/** The ids of the matches that have a key of this kind in the store. Every match has an "about". */
export function idsWith(kind: "about" | "change" | "move") {
  const keys = store.keys().map((key) => key.split(":"));
  return [...new Set(keys.filter((parts) => parts[1] === kind).map(([id]) => id))];
}

/** Find the match with an id, or the match that has taken its place. */
export function matchWithId(id: unknown): PhoneMatch | undefined {
  if (typeof id !== "string") return undefined;
  const progress = progressOf(aboutOf(id));
  if (progress.is === "replaced") return matchWithId(progress.heir);
  if (!opened.has(id)) {
    const state = store.get(`${id}:match`)?.state;
    if (state) opened.set(id, new PhoneMatch(id, state));
  }
  return opened.get(id);
}

/** Find the match that an address leads to, such as /m/KEY or /phone/ID. */
export function matchAt(address: string) {
  if (address.startsWith("/phone/")) return matchWithId(address.split("/")[2]);
  const isIt = (id: string) => aboutOf(id).watch === address || isEditLink(aboutOf(id), address);
  return matchWithId([...opened.keys()].find(isIt) ?? idsWith("about").find(isIt));
}

/** Keep what the server says of a match, which may be new to this phone. Returns the match. */
export function takeIn({ id, state, said, address, deleted, ...about }: MatchRecord) {
  if (!matchWithId(id)) store.set(`${id}:match`, { time: 0, state });
  const match = matchWithId(id) as PhoneMatch;
  const known = match.about;

  if (address) {
    if (known.address && address !== known.address) {
      match.note({ former: [...(known.former ?? []), known.address] });
    }
    // With an edit link that works, the match is stored, and earlier troubles are over. It no
    // longer waits to be sent with its evening (`joins`), and no request for it is needed.
    match.note({
      ...about,
      address,
      joins: undefined,
      refusal: undefined,
      secret: undefined,
      isOutdated: undefined,
    });
    match.sync.noteFound();
  } else if (!known.address) {
    match.note(about);
  } else if (about.watch !== known.watch) {
    // A record for watchers says nothing of the edit link, but the two are replaced together. So a
    // new link for watching shows that the edit link is outdated.
    match.note({ watch: about.watch, isOutdated: Boolean(known.watch) });
  }

  if (!known.deletion) match.note({ deleted });
  match.sync.receive(state);
  if (said) match.keypad.tell(said);
  return match;
}

/**
 * Ask the server about a match, and keep what it says. If the link was replaced and this browser
 * has a right to the new one, the answer has that.
 */
export async function fetchMatch(address: string, known = matchAt(address)) {
  const before = known?.about ?? {};
  const mayEdit = known && isEditLink(before, address);
  // With the id, the server can find a match whose link has been replaced.
  const answer = await ask(`${address}/record${mayEdit ? `?id=${known.id}` : ""}`);
  if (answer?.ok) {
    const record: MatchRecord = answer.data;
    // This phone may have deleted the match, or brought it back, while the answer was on its way.
    const isOvertaken = known && (before.deletion || before.deleted !== known.about.deleted);
    takeIn(isOvertaken ? { ...record, deleted: known.about.deleted } : record);
  }
  // `sync.note` records how the request went. If a change could not be sent (`stalled`), a good
  // answer here must not hide the reason.
  if (!answer?.ok || !known?.sync.stalled) known?.sync.note(answer, address);
  redraw();
  return answer;
}

/** Remember the id of the scorebook (collection of matches) that new matches go into. */
export const noteScorebook = (id: string | undefined) => store.set("scorebook", { id });

/**
 * Begin a match on this phone. The outbox sends it to the server later.
 * @param more What else is known about the match.
 * @param changes Changes that already wait to be made to it.
 */
export function begin(match: Match, more: About = {}, changes: Change[] = []) {
  const id = newId();
  const file = { format: "callbreak-match", version: 1, ...match };
  // Revision 0 means that no server has stored it. Each player's id is their first seat. The
  // numbering starts at 1, and changes whenever a round is removed or inserted.
  const state: State = {
    revision: 0,
    match: file,
    seating: [...match.players.keys()],
    numbering: 1,
    rematch: null,
    undoTo: null,
    redoTo: null,
  };
  store.set(`${id}:match`, { time: Date.now(), state });
  const begun = matchWithId(id) as PhoneMatch;
  begun.ledger.changes = changes;
  begun.ledger.replay();
  begun.save();
  begun.note({
    begun: Date.now(),
    secret: newId(),
    scorebook: store.get("scorebook")?.id,
    ...more,
  });
  return begun;
}

/** Remove a match from this phone. If an `heir` takes its place, its id leads there from now on. */
export function forget(id: string, heir?: PhoneMatch) {
  for (const key of store.keys(`${id}:`)) store.remove(key);
  opened.delete(id);
  if (heir) store.set(`${id}:about`, { sameAs: heir.id });
}

/**
 * Clear away the matches that have not been opened for a month. One that the server has in full is
 * removed, and so is one that was discarded or replaced. Any other loses only its undo log.
 * @param spared The ids of matches to leave alone. An evening's matches are left alone too.
 */
export function makeRoom(spared: string[]) {
  const typedKeys = store.keys().filter((key) => IS_TYPED.test(key));
  const inUse = typedKeys.map((key) => key.split(":")[0]);
  for (const id of idsWith("about")) {
    const about = aboutOf(id);
    // A match that another has replaced (`sameAs`) is kept for as long as that other is used.
    const time = store.get(`${about.sameAs ?? id}:match`)?.time ?? 0;
    if (time > Date.now() - KEPT_FOR || spared.includes(id) || about.evening) continue;
    // A "discarded" match was deleted before any server had it.
    const isSpare = isOnlyHere(about)
      ? ["replaced", "discarded"].includes(progressOf(about).is)
      : !inUse.includes(id) && !about.deletion;
    if (isSpare) forget(id);
    else store.remove(`${id}:undo`);
  }
}

/** Whether closing the page would lose something that the browser has refused to store. */
export function wouldLoseSomething() {
  store.retry();
  // A record with a secret is that of a match or an evening which the server does not have yet.
  return [...store.unwritten.keys()].some(
    (key) => IS_TYPED.test(key) || Boolean(store.get(key).secret),
  );
}

/**
 * Keep this tab's matches up to date with what other tabs write to the store.
 * @param upgrade Converts old data, as a tab of an earlier release may still be writing it.
 */
export function watchOtherTabs(upgrade: () => Promise<void>) {
  /** Read one match from the store again, or all of them if no id is given. */
  async function reload(changedId?: string) {
    await upgrade().catch(() => {});
    for (const [id, match] of opened) {
      if (!store.text(`${id}:match`)) opened.delete(id);
      else if (!changedId || changedId === id) match.reload();
    }
    redraw();
  }
  addEventListener("storage", ({ key }) => {
    // A changed key is `callbreak:ID:…`. The stream keys only count the tabs' connections.
    if (key?.startsWith(PREFIX) && !key.includes(":stream:")) reload(key.split(":")[1]);
  });
  // A page that Back brings out of the browser's cache has missed every event meanwhile.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) reload();
  });
}
