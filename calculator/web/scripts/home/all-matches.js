// All the matches of this phone as one scorebook file, which a server can import too.

/** @import {PhoneMatch} from "../phone/phone-match.js" */
/** @import {Match} from "../scoring/match.js" */
import { downloadJson } from "../app/files.js";
import { redraw, today } from "../app/page.js";
import { eveningsToSave, isSoundEvening, openEvening } from "../evening/files.js";
import { readMatch } from "../forms/match-file.js";
import { keeping, noteKeeping } from "../phone/keeping.js";
import { begin, idsWith, matchWithId } from "../phone/matches.js";
import { same } from "../scoring/match.js";
import { _ } from "../wording/language.js";

const FORMAT = "callbreak-scorebook";
const [MOST_MEGABYTES, MEGABYTE] = [2, 1_000_000]; // A browser stores about five.

/** The oldest first. */
const allMatches = () =>
  [...new Set(idsWith("about").flatMap((id) => matchWithId(id) ?? []))]
    .filter(({ about }) => !about.deleted)
    .sort((one, other) => (one.about.begun ?? 0) - (other.about.begun ?? 0));

const gameFiles = () => import("../play/files.js");

export async function saveAll() {
  const all = allMatches();
  const games = all.some(({ about }) => about.hasCards) && (await gameFiles()).gamesToSave(all);
  const examples = all.flatMap(({ about }, position) => (about.isExample ? position : []));
  const matches = all.map(({ ledger }) => ledger.shown.match);
  const events = eveningsToSave(all);
  downloadJson(
    {
      format: FORMAT,
      version: 1,
      examples,
      matches,
      ...(events[0] && { events }),
      ...(games && { games }),
    },
    [today()],
  );
  noteKeeping({ savedAt: Date.now() });
  redraw();
}

/** Whether it is the other one, or that one played further. @param {Match} later @param {Match} earlier */
const continues = (later, earlier) =>
  same(
    [later.players, later.played_on, later.title],
    [earlier.players, earlier.played_on, earlier.title],
  ) &&
  earlier.rounds.every(({ calls, tricks, ...rest }, index) => {
    const round = later.rounds[index];
    return tricks ? same(round, { calls, tricks, ...rest }) : same(round?.calls, calls);
  });

/** One that the phone has is played on to the file's, or left alone. @param {Match} match @param {Set<PhoneMatch>} unclaimed */
function claim(match, unclaimed) {
  const tests = [same, continues, (/** @type {Match} */ own) => continues(match, own)];
  for (const test of tests) {
    const found = [...unclaimed].find(({ ledger }) => test(ledger.shown.match, match));
    if (!found) continue;
    unclaimed.delete(found);
    if (!continues(found.ledger.shown.match, match)) found.keypad.edit(match);
    found.save();
    return found;
  }
}

/** @param {any} data */
function matchesIn(data) {
  const listed = data?.format === FORMAT ? data.version === 1 && data.matches : [data];
  const matches = Array.isArray(listed) ? listed.map(readMatch) : [undefined];
  return matches.includes(undefined) ? undefined : /** @type {Match[]} */ (matches);
}

/** It takes all of the file or nothing. @param {File} file @returns {Promise<string>} What to tell the user. */
export async function openFile(file) {
  if (file.size > MOST_MEGABYTES * MEGABYTE)
    return _("That file is too large for a phone: %(most)s MB at most.", { most: MOST_MEGABYTES });
  const data = await new Response(file).json().catch(() => null);
  const [matches, events] = [matchesIn(data), [data?.events ?? []].flat()];
  const cards = data?.games && (await gameFiles());
  if (
    !matches ||
    !events.every((each) => isSoundEvening(each, matches)) ||
    (cards && !cards.areSoundGames(data.games, matches))
  )
    return _(
      "That is not a file that this site has saved, or it has been changed. Nothing was added.",
    );
  const [unclaimed, before] = [new Set(allMatches()), allMatches().length];
  const examples = Array.isArray(data.examples) ? data.examples : [];
  const opened = matches.map((match, position) => {
    // As they are in a file already, Home need not remind anyone to save them.
    const about = { isExample: examples.includes(position), begun: position + 1 };
    return claim(match, unclaimed) ?? begin(match, about);
  });
  for (const each of events) openEvening(each, opened);
  if (cards) cards.openGames(data.games, opened);
  const added = allMatches().length - before;
  noteKeeping({ savedAt: Math.max(keeping().savedAt, matches.length) });
  return _("Matches added: %(added)s. Already here: %(known)s.", {
    added,
    known: matches.length - added,
  });
}
