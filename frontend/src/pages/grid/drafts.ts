// Keeping what is typed on an editable sheet, the grid of text boxes for a whole match, until it is
// saved or dropped. What is kept in the phone's store is called a draft.
//
// The page `/calculator` has one draft, which all tabs show. A stored match may have several, as
// one that was left unsaved must not be mixed into the next.
//
// A `Sheet` is all that is typed. Its `seen` is the state of the stored match that the typing began
// on, if there is one.

import { redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { State } from "../../keypad/cells.ts";
import { Form } from "../../parts/forms/form.tsx";
import { same } from "../../scoring/match.ts";
import type { Sheet } from "./sheet.ts";
import { inNotation, withValues, workOut } from "./sheet.ts";

/**
 * Convert a draft that release 1.1 stored. That release kept a checkbox or a radio button as
 * "name=value", and of the match that was seen only its file and its revision. `now` is the present
 * state of that match.
 */
function upgraded({ controls, rows, seen: match }: any, now?: State): Sheet {
  const entries = Object.entries(controls).filter(([, value]) => value !== false);
  const values = Object.fromEntries(
    entries.map(([key, value]) => (value === true ? key.split("=") : [key, value])),
  );
  // `base_revision` holds a revision's number, or else the whole state of the match. It is read as
  // 0 if the draft is of no stored match.
  const base = JSON.parse(values.base_revision || "0");
  if (!now || base instanceof Object) return { values, rows, seen: base || undefined };
  // The seating has the id of the player in each seat. Find those by name, if all are still there.
  const found = match.players.map((name: string) => now.seating[now.match.players.indexOf(name)]);
  const seating = found.includes(undefined) ? now.seating : found;
  // The numbering is the revision at which rounds were last removed or inserted. A draft from
  // before that gets 0, so that saving it is a conflict. `storedNumbering` is the server's, where
  // this phone has made up a numbering of its own.
  const numbering = base >= Number(now.storedNumbering ?? now.numbering) ? now.numbering : 0;
  return { values, rows, seen: { ...now, match, seating, numbering } };
}

/** Read the draft under a key of the store. `now` is the stored match that it is of, if any. */
export function readDraft(key: string, now?: State): Sheet | null {
  const draft = store.get(key);
  return draft?.controls ? upgraded(draft, now) : draft;
}

/** A copy of a value without its empty texts, so that those compare equal to missing ones. */
const withoutEmptyTexts = (data: unknown) =>
  JSON.parse(JSON.stringify(data, (_key, value) => (value === "" ? undefined : value)));

/**
 * Whether a sheet differs from the stored match that the typing began on. A sheet that is of no
 * stored match, or that has a mistake in it, counts as edited.
 */
export function isEdited(sheet: Sheet) {
  const { scored } = workOut(sheet);
  // `scored` is missing while a rule is wrong. It `isWhole` if no round has a problem.
  if (!sheet.seen || !scored?.isWhole) return true;
  return !same(withoutEmptyTexts(scored.result.match), withoutEmptyTexts(sheet.seen.match));
}

/** The sheet that a page shows, and the way back from what its buttons did. */
export class Draft {
  /** The key under which the store holds the sheet. */
  key: string;
  /** Makes the sheet that is shown while nothing is typed. */
  fresh: () => Sheet;
  /** The sheets that Undo brings back, the latest last. */
  earlier: Sheet[];
  /** What the page says above the boxes. */
  notice: string;
  /** Whether the sheet is a draft from an earlier visit, and has not been touched since. */
  isResumed: boolean;
  /** The form for all but the rounds: the names, the rules and the switches. */
  form: Form;

  constructor(key: string, fresh: () => Sheet) {
    this.key = key;
    this.fresh = fresh;
    this.earlier = [];
    this.notice = "";
    this.isResumed = false;
    this.form = new Form();
    // The switch "Scores only" is not just a value: it rewrites calls and tricks as scores, or
    // back.
    this.form.change = ({ scores_only, ...news }) => {
      const sheet = withValues(this.sheet, news);
      this.type(scores_only === undefined ? sheet : inNotation(sheet, Boolean(scores_only)));
    };
  }

  /** The sheet as it is now. It is read from the store each time, so all tabs agree. */
  get sheet() {
    const fresh = this.fresh();
    const draft = readDraft(this.key, fresh.seen);
    if (!draft) return fresh;
    const isOfAnOlderMatch = fresh.seen && !same(draft.seen?.match, fresh.seen.match);
    if (!isOfAnOlderMatch || isEdited(draft)) return draft;
    // A sheet that was only being looked at follows the match, and keeps just its two switches. The
    // second, `tools`, shows the penalties and the buttons for each round.
    const followed = inNotation(fresh, Boolean(draft.values.scores_only));
    return withValues(followed, { tools: draft.values.tools });
  }

  /**
   * Go on with the draft under another key. An earlier draft comes with a `notice`, and Undo then
   * leads to the fresh sheet. A new draft has the notice "".
   */
  resume(key: string, notice: string) {
    this.key = key;
    this.notice = notice;
    this.earlier = notice ? [this.fresh()] : [];
    this.isResumed = Boolean(notice);
  }

  /** Keep a sheet that was changed by typing. That ends Undo, and clears any message. */
  type(sheet: Sheet) {
    this.earlier = [];
    this.notice = "";
    this.form.fault = null;
    this.keep(sheet);
  }

  /** Run an action that replaces numbers, such as a paste, so that Undo can take it back. */
  undoably(action: (sheet: Sheet) => [Sheet, string]) {
    const before = this.sheet;
    const [sheet, notice] = action(before);
    this.earlier.push(before);
    this.notice = notice;
    this.keep(sheet);
  }

  /** Bring back the sheet from before the last action. Call this only if `earlier` has one. */
  undo() {
    this.notice = "";
    this.keep(this.earlier.pop() as Sheet);
  }

  /** Store the sheet, and draw the page again. */
  keep(sheet: Sheet) {
    this.isResumed = false;
    store.set(this.key, sheet);
    redraw();
  }
}
