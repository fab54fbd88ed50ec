// Saving all the matches of this phone as one scorebook file, which a server can import too.

import { downloadJson } from "../../browser/files.ts";
import { redraw, today } from "../../browser/page.ts";
import { noteKeeping } from "../../phone/keeping.ts";
import { idsWith, matchWithId } from "../../phone/matches.ts";
import { eveningsToSave } from "./evenings.ts";
import { moneyMarksOf, noteFiled } from "./filed.ts";
import { fileIdOf, matchFile } from "./match-file.ts";

export const FORMAT = "callbreak-scorebook";

/** Every match on this phone, also the deleted ones. The oldest comes first. */
export const allMatches = () =>
  [...new Set(idsWith("about").flatMap((id) => matchWithId(id) ?? []))].sort(
    (one, other) => (one.about.begun ?? 0) - (other.about.begun ?? 0),
  );

export const gameFiles = () => import("./games.ts");

export async function saveAll() {
  const kept = allMatches().filter(({ about }) => !about.deleted);
  const deleted = allMatches().filter(({ about }) => about.deleted);
  const games = kept.some(({ about }) => about.hasCards) && (await gameFiles()).gamesToSave(kept);
  const events = eveningsToSave(kept);
  const file = {
    format: FORMAT,
    version: 1,
    examples: kept.flatMap(({ about }, position) => (about.isExample ? position : [])),
    matches: kept.map(matchFile),
    ...(events.length > 0 && { events }),
    ...(games && { games }),
    ...(deleted.length > 0 && { deleted: deleted.map(fileIdOf) }),
  };
  downloadJson(file, [today()]);
  noteFiled([...kept.map(({ ledger }) => ledger.shown.match), ...events.flatMap(moneyMarksOf)]);
  noteKeeping({ savedAt: Date.now() });
  redraw();
}
