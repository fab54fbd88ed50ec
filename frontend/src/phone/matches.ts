// All the matches on this phone: those begun here, and those that the server has told it of.

import { redraw } from "../browser/page.ts";
import { ask } from "../browser/server.ts";
import { PREFIX, store } from "../browser/store.ts";
import type { State } from "../keypad/cells.ts";
import type { Change } from "../keypad/ledger.ts";
import { newId } from "../keypad/ledger.ts";
import type { Match } from "../scoring/match.ts";
import type { About } from "./about.ts";
import { aboutOf, isEditLink, isOnlyHere } from "./about.ts";
import { PhoneMatch } from "./phone-match.ts";

const KEPT_FOR = 30 * 24 * 3600 * 1000;
/** The keys of what the user has entered and the server lacks. */
const IS_TYPED = /:(change|sheet|entry|save|move)\b/;

/** All the pages of a tab share one object for each match. */
const opened: Map<string, PhoneMatch> = new Map();

/** The ids of the matches that have a key of this kind. */
export function idsWith(kind: "about" | "change" | "move") {
  const keys = store.keys().map((key) => key.split(":"));
  return [...new Set(keys.filter((parts) => parts[1] === kind).map(([id]) => id))];
}

export function matchWithId(id: unknown): PhoneMatch | undefined {
  if (typeof id !== "string") return undefined;
  const { sameAs } = aboutOf(id);
  if (sameAs) return matchWithId(sameAs);
  const state = !opened.has(id) && store.get(`${id}:match`)?.state;
  if (state) opened.set(id, new PhoneMatch(id, state));
  return opened.get(id);
}

/** @param address Such as /m/KEY or /phone/ID. */
export function matchAt(address: string) {
  if (address.startsWith("/phone/")) return matchWithId(address.split("/")[2]);
  const isIt = (id: string) => aboutOf(id).watch === address || isEditLink(aboutOf(id), address);
  return matchWithId([...opened.keys()].find(isIt) ?? idsWith("about").find(isIt));
}

/** Keep what the server says of a match: `record` in `web/common/records.py`. */
export function takeIn({
  id,
  state,
  said,
  address,
  deleted,
  ...about
}: About & { id: string; state: State; said?: string }) {
  if (!matchWithId(id)) store.set(`${id}:match`, { time: 0, state });
  const match = matchWithId(id) as PhoneMatch;
  const known = match.about;
  if (address && known.address && address !== known.address)
    match.note({ former: [...(known.former ?? []), known.address] });
  const settled = {
    joins: undefined,
    refusal: undefined,
    secret: undefined,
    isOutdated: undefined,
  };
  // The link to watch says nothing of what the other may do, but the two are replaced together.
  if (address) match.note({ ...about, address, ...settled });
  else if (!known.address) match.note(about);
  else if (about.watch !== known.watch)
    match.note({ watch: about.watch, isOutdated: Boolean(known.watch) });
  if (!known.deletion) match.note({ deleted });
  if (address) match.sync.isGone = false;
  match.sync.receive(state);
  if (said) match.keypad.tell(said);
  return match;
}

/**
 * Ask the server about a match. If its link was replaced and this browser has a right to the new
 * one, the answer has that.
 */
export async function fetchMatch(address: string, known = matchAt(address)) {
  const before = known?.about ?? {};
  const mayEdit = known && isEditLink(before, address);
  const answer = await ask(`${address}/record${mayEdit ? `?id=${known.id}` : ""}`);
  // This phone may have deleted the match, or brought it back, while the answer was on its way.
  const isOvertaken = known && (before.deletion || before.deleted !== known.about.deleted);
  if (answer?.ok) takeIn({ ...answer.data, ...(isOvertaken && { deleted: known.about.deleted }) });
  if (!answer?.ok || !known?.sync.stalled) known?.sync.note(answer, address);
  redraw();
  return answer;
}

/** @param id Of the scorebook that this browser's new matches go into. */
export const noteScorebook = (id: string | undefined) => store.set("scorebook", { id });

/** @param changes Those that wait on it. */
export function begin(match: Match, more: About = {}, changes: Change[] = []) {
  const [id, file] = [newId(), { format: "callbreak-match", version: 1, ...match }];
  const pointers = { numbering: 1, rematch: null, undoTo: null, redoTo: null };
  const state = { revision: 0, match: file, seating: [...match.players.keys()], ...pointers };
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

/** @param heir The match that takes its place. */
export function forget(id: string, heir?: PhoneMatch) {
  for (const key of store.keys(`${id}:`)) store.remove(key);
  opened.delete(id);
  if (heir) store.set(`${id}:about`, { sameAs: heir.id });
}

/** After a month unopened, what the server has goes, and the rest loses its Undo. */
export function makeRoom(spared: string[]) {
  const inUse = store.keys().flatMap((key) => (IS_TYPED.test(key) ? key.split(":", 1) : []));
  for (const id of idsWith("about")) {
    const about = aboutOf(id);
    const time = store.get(`${about.sameAs ?? id}:match`)?.time ?? 0;
    if (time > Date.now() - KEPT_FOR || spared.includes(id) || about.evening) continue;
    const isSpare = isOnlyHere(about)
      ? about.sameAs || (about.deleted && !about.sent)
      : !inUse.includes(id) && !about.deletion;
    if (isSpare) forget(id);
    else store.remove(`${id}:undo`);
  }
}

/** Whether closing the page would lose something that the browser has refused to store. */
export function wouldLoseSomething() {
  store.retry();
  return [...store.unwritten.keys()].some(
    (key) => IS_TYPED.test(key) || Boolean(store.get(key).secret),
  );
}

/** @param upgrade A tab of an earlier release may still be writing in its format. */
export function watchOtherTabs(upgrade: () => void) {
  /** @param changed The id of a match. Without it, any may have changed. */
  function reload(changed?: string) {
    upgrade();
    for (const [id, match] of opened) {
      if (!store.text(`${id}:match`)) opened.delete(id);
      else if (!changed || changed === id) match.reload();
    }
    redraw();
  }
  addEventListener(
    "storage",
    ({ key }) => key?.startsWith(PREFIX) && !key.includes(":stream:") && reload(key.split(":")[1]),
  );
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
}
