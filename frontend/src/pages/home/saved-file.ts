// Opening a file that a phone has saved. It adds what this phone lacks. Where the two differ, the
// user chooses, and until then nothing is changed.
//
// A file has matches, and may have evenings, which are series of matches among friends. A match has
// two ids: the `id` that this phone stores it under, and the one that names it in files
// (`fileIdOf`). Every `id` here is of the second kind.
//
// For a match on this phone, `ledger.shown.match` is its names and numbers, and `about` is whatever
// else is known of it. `about.fileId` is its id in files, where that differs from the phone's.

import { describeEdit } from "../../keypad/news.ts";
import { FORMAT, allMatches, gameFiles } from "../../parts/files/all-matches.ts";
import type { Difference, SavedEvening } from "../../parts/files/evenings.ts";
import { eveningDifferences, isSoundEvening, openEvening } from "../../parts/files/evenings.ts";
import { areFiled, moneyMarksOf, noteFiled } from "../../parts/files/filed.ts";
import { fileIdOf, isFileId, readMatch } from "../../parts/files/match-file.ts";
import type { About } from "../../phone/about.ts";
import { cameInAFile } from "../../phone/about.ts";
import { eveningTitle } from "../../phone/evenings/words.ts";
import { begin } from "../../phone/matches.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import type { Match } from "../../scoring/match.ts";
import { same } from "../../scoring/match.ts";
import { areAlike, continues, isAnotherMatch, placesAmong } from "../../scoring/versions.ts";
import { _ } from "../../wording/language.ts";
import { titleOf } from "../../wording/results.ts";

/** Whose version is kept. */
export type Answer = "file" | "phone" | "both";

/** A difference between the file and this phone, on which the user must decide. */
export type Question = {
  /** The title of the match or the evening that differs. */
  title: string;
  /** What differs. */
  text: string;
  /** The two versions of a match, to show side by side. */
  versions?: { phone: Match; file: Match };
  mayKeepBoth?: boolean;
  answer?: Answer;
};

/** One match of the file. */
type SavedMatch = {
  match: Match;
  /** The id that names the match in every file. Files from before version 3.0 have none. */
  id?: string;
  /** The same match on this phone, if the phone has it. */
  own?: PhoneMatch;
  question?: Question;
};

/** A match that this phone has, and that the file lists as deleted. */
type Deletion = { own: PhoneMatch; question: Question };

/** One evening of the file. It has a question only if it differs from this phone's. */
type ComparedEvening = { saved: SavedEvening; differences: Difference[]; question?: Question };

/** A way to tell that a match of the file is `own`, whose names and numbers are `ours`. */
type PairingTest = (saved: SavedMatch, own: PhoneMatch, ours: Match) => boolean;

/** The size of the largest file that is opened. A browser stores about five megabytes. */
const MOST_MEGABYTES = 2;
const MEGABYTE = 1_000_000;
/** Two different matches never have the very same numbers for this many rounds. */
const ROUNDS_NEVER_ALIKE = 3;

/** Whether a match on this phone came in a file from before files had ids. */
const cameWithoutAnId = ({ about }: PhoneMatch) => !about.fileId && cameInAFile(about);

/**
 * Find each of the file's matches on this phone, and note it as `own`. The surest tests come first,
 * and no match is paired twice.
 */
function pair(saved: SavedMatch[]) {
  const unpaired = new Set(allMatches());
  const lacksAnId = (each: SavedMatch, own: PhoneMatch) =>
    !own.about.deleted && (!each.id || cameWithoutAnId(own));
  // Different matches can share an id, if a file was copied as a template. `isAnotherMatch` tells.
  const tests: PairingTest[] = [
    ({ id, match }, own, ours) => id === fileIdOf(own) && !isAnotherMatch(ours, match),
    (each, own, ours) => lacksAnId(each, own) && same(ours, each.match),
    (each, own, ours) => lacksAnId(each, own) && areAlike(ours, each.match),
    // One match that was scored on two phones has two ids, but the very same numbers.
    ({ match }, own, ours) =>
      !own.about.deleted && match.rounds.length >= ROUNDS_NEVER_ALIKE && same(ours, match),
  ];
  for (const test of tests) {
    for (const each of saved.filter(({ own }) => !own)) {
      each.own = [...unpaired].find((own) => test(each, own, own.ledger.shown.match));
      if (each.own) unpaired.delete(each.own);
    }
  }
}

/**
 * The edit that turns this phone's match (`seen`) into the file's (`mine`). `seating` and `seats`
 * are the players' ids in their seats, before and after.
 */
function editTo({ ledger, about }: PhoneMatch, match: Match) {
  const { match: seen, seating } = ledger.shown;
  // For each of the file's players, this is their seat in this phone's match.
  const places = placesAmong(match.players, seen.players);
  // The names in an evening's match are the evening's, and change with it.
  const players = about.evening ? places.map((seat) => seen.players[seat]) : match.players;
  return { seen, mine: { ...match, players }, seating, seats: places.map((seat) => seating[seat]) };
}

/** What the user must be asked about a match of the file, if anything. */
function questionAbout({ id, match, own }: SavedMatch): Question | undefined {
  if (!own) return undefined;
  const title = titleOf(own.ledger.shown.match);
  if (own.about.deleted)
    return { title, text: _("This match was deleted here. The file still has it.") };
  const edit = editTo(own, match);
  const versions = { phone: edit.seen, file: match };
  const hasItsId = id === fileIdOf(own);
  const isUnchanged = same(edit.seen, edit.mine);
  if (isUnchanged && (hasItsId || !id || cameWithoutAnId(own))) return undefined;
  // No question is needed if either version `continues` the other, by only having more numbers. But
  // `wasHere` says that this phone has saved or opened the file's very version before. If the phone
  // now has less than that, someone has undone those numbers here, and the user is asked.
  const wasHere = areFiled([match]);
  if (hasItsId && !wasHere && continues(edit.mine, edit.seen)) return undefined;
  if (wasHere && continues(edit.seen, edit.mine)) return undefined;
  const changes = isUnchanged ? "" : describeEdit(own.ledger.shown, edit);
  const text = hasItsId
    ? _("The file has another version of this match.")
    : _("The file has a match very like this one. It may be the same.");
  return { title, text: `${text} ${changes}`, versions, mayKeepBoth: true };
}

/** Add a match of the file, or bring this phone's up to date. A new match is given `about`. */
function openMatch({ id, match, own, question }: SavedMatch, about: About): PhoneMatch {
  const isTaken = id && allMatches().some((other) => fileIdOf(other) === id);
  if (!own || question?.answer === "both")
    return begin(match, { ...about, fileId: isTaken ? undefined : id });
  if (id && !isTaken) own.note({ fileId: id });
  const { seen, mine, seats } = editTo(own, match);
  const usesTheFile = question ? question.answer === "file" : continues(mine, seen);
  if (usesTheFile) {
    if (own.about.deleted) own.setDeleted(false);
    // The keypad makes every change to a match. `hush` clears the notice that it would show.
    own.keypad.edit(mine, own.ledger.shown, { seats });
    own.keypad.hush();
    own.save();
  }
  return own;
}

/** A file that has been read and checked, and compared with what this phone has. */
export class SavedFile {
  /** The file's JSON. */
  data: any;
  matches: SavedMatch[];
  deletions: Deletion[];
  evenings: ComparedEvening[];

  constructor(data: any, matches: SavedMatch[]) {
    this.data = data;
    this.matches = matches;
    pair(matches);
    for (const each of matches) each.question = questionAbout(each);
    this.deletions = allMatches()
      .filter((own) => !own.about.deleted && data.deleted?.includes(fileIdOf(own)))
      .map((own) => {
        const text = _("This match was deleted on the phone that saved the file.");
        const question = { title: titleOf(own.ledger.shown.match), text };
        return { own, question };
      });
    const evenings: SavedEvening[] = data.events ?? [];
    this.evenings = evenings.map((saved) => {
      const differences = eveningDifferences(saved, matches);
      const text = differences.map(({ line }) => line).join(" ");
      const question = { title: eveningTitle(saved), text };
      return { saved, differences, question: text ? question : undefined };
    });
  }

  /** All the questions. Each must have its answer before `open` is called. */
  get questions() {
    const all = [...this.evenings, ...this.matches, ...this.deletions];
    return all.flatMap(({ question }) => question ?? []);
  }

  /** Add the file's contents to this phone, as the answers say. Returns what to tell the user. */
  async open(): Promise<string> {
    const { data, matches } = this;
    // The code for practice games is fetched only if the file has some.
    const gameReader = data.games ? await gameFiles() : undefined;
    const examples = Array.isArray(data.examples) ? data.examples : [];
    // A match from a file has its position there in place of the time at which it was begun.
    const opened = matches.map((each, position) =>
      openMatch(each, { isExample: examples.includes(position), begun: position + 1 }),
    );
    for (const { own, question } of this.deletions)
      if (question.answer === "file") own.setDeleted(true);
    // A second copy of a match stays out of the evening, which has the first.
    const joining = opened.map((match, position) => (matches[position].own ? undefined : match));
    for (const { saved, differences, question } of this.evenings)
      openEvening(saved, joining, question?.answer === "file" ? differences : []);
    gameReader?.openGames(data.games, opened);
    // All this is now known to be in a file, so Home need not remind the user to save it.
    noteFiled([
      ...matches.map(({ match }) => match),
      ...this.evenings.flatMap(({ saved }) => moneyMarksOf(saved)),
    ]);
    const added = opened.filter((match, position) => match !== matches[position].own).length;
    return _("Matches added: %(added)s. Already here: %(known)s.", {
      added,
      known: matches.length - added,
    });
  }
}

/**
 * The matches of a scorebook file, which holds many, or the one match of a match file. If any is
 * wrong, there is no result.
 */
function matchesIn(data: any): SavedMatch[] | undefined {
  const isScorebook = data?.format === FORMAT;
  if (isScorebook && data.version !== 1) return undefined;
  const listed = isScorebook ? data.matches : [data];
  if (!Array.isArray(listed)) return undefined;
  const matches = listed.map((file) => ({ id: file?.id, match: readMatch(file) }));
  return matches.every(({ match }) => match) ? (matches as SavedMatch[]) : undefined;
}

/** Whether the file's evenings, deletions and practice games are as this program writes them. */
async function isTheRestSound({ events = [], deleted = [], games }: any, saved: SavedMatch[]) {
  const matches = saved.map(({ match }) => match);
  return (
    Array.isArray(deleted) &&
    deleted.every(isFileId) &&
    Array.isArray(events) &&
    events.every((each) => isSoundEvening(each, matches)) &&
    (!games || (await gameFiles()).areSoundGames(games, matches))
  );
}

/** Read and check a file. If it cannot be opened, the result is a message that says why. */
export async function readFile(file: File): Promise<SavedFile | string> {
  if (file.size > MOST_MEGABYTES * MEGABYTE)
    return _("That file is too large for a phone: %(most)s MB at most.", { most: MOST_MEGABYTES });
  const data = await new Response(file).json().catch(() => null);
  const matches = matchesIn(data);
  if (matches && (await isTheRestSound(data, matches))) return new SavedFile(data, matches);
  return _(
    "That is not a file that this site has saved, or it has been changed. Nothing was added.",
  );
}
