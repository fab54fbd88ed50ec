// Saving all the matches of this phone as one "scorebook file", our JSON format for many matches
// and their evenings. An evening is a series of matches with one account of money, and the file
// calls it an event. A server can import the file too.

import { downloadJson } from "../../browser/files.ts";
import { redraw, today } from "../../browser/page.ts";
import { noteKeeping } from "../../phone/keeping.ts";
import { idsWith, matchWithId } from "../../phone/matches.ts";
import { eveningsToSave } from "./evenings.ts";
import { moneyMarksOf, noteFiled } from "./filed.ts";
import { fileIdOf, matchFile } from "./match-file.ts";

export const FORMAT = "callbreak-scorebook";

/**
 * Every match on this phone, also the deleted ones. The oldest comes first. Each match has a record
 * called `about`, whose `begun` is when it was begun here. Two ids can lead to one match, if that
 * has taken another's place.
 */
export const allMatches = () =>
  [...new Set(idsWith("about").flatMap((id) => matchWithId(id) ?? []))].sort(
    (one, other) => (one.about.begun ?? 0) - (other.about.begun ?? 0),
  );

/** Fetch the code for the cards of games against the bots, which few files need. */
export const gameFiles = () => import("./games.ts");

/**
 * Download the file, and note what is now safe in it. A deleted match is listed by its id alone.
 */
export async function saveAll() {
  const kept = allMatches().filter(({ about }) => !about.deleted);
  const deleted = allMatches().filter(({ about }) => about.deleted);
  // A match `hasCards` if it was played against the bots.
  const hasGames = kept.some(({ about }) => about.hasCards);
  const games = hasGames ? (await gameFiles()).gamesToSave(kept) : undefined;
  const events = eveningsToSave(kept);
  const file = {
    format: FORMAT,
    version: 1,
    // These are the positions of any copies of the sample match for newcomers.
    examples: kept.flatMap(({ about }, position) => (about.isExample ? position : [])),
    matches: kept.map(matchFile),
    // These three keys are left out if they would be empty.
    ...(events.length > 0 && { events }),
    ...(games && { games }),
    ...(deleted.length > 0 && { deleted: deleted.map(fileIdOf) }),
  };
  downloadJson(file, [today()]);
  // Remember each match as it is now, with its unsent changes, and each evening's payments.
  noteFiled([...kept.map(({ ledger }) => ledger.shown.match), ...events.flatMap(moneyMarksOf)]);
  noteKeeping({ savedAt: Date.now() });
  redraw();
}
