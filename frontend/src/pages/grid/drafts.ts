// Keeping what is typed on an editable sheet until it is saved or dropped.
//
// The calculator has one sheet, which all tabs show. A stored match may have several drafts, as
// one that was left unsaved must not be mixed into the next.

import { redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { State } from "../../keypad/cells.ts";
import { Form } from "../../parts/forms/form.tsx";
import { same } from "../../scoring/match.ts";
import type { Sheet } from "./sheet.ts";
import { inNotation, withValues, workOut } from "./sheet.ts";

/** Release 1.1 kept a tick as "name=value", and of the match that was seen only its file and revision. */
function upgraded({ controls, rows, seen: match }: any, now?: State): Sheet {
  const entries = Object.entries(controls).filter(([, value]) => value !== false);
  const values = Object.fromEntries(
    entries.map(([key, value]) => (value === true ? key.split("=") : [key, value])),
  );
  const base = JSON.parse(values.base_revision || "0");
  if (!now || base instanceof Object) return { values, rows, seen: base || undefined };
  const found = match.players.map((name: string) => now.seating[now.match.players.indexOf(name)]);
  const seating = found.includes(undefined) ? now.seating : found;
  const numbering = base >= Number(now.storedNumbering ?? now.numbering) ? now.numbering : 0;
  return { values, rows, seen: { ...now, match, seating, numbering } };
}

/** @param now The stored match that it is of. */
export function readDraft(key: string, now?: State): Sheet | null {
  const draft = store.get(key);
  return draft?.controls ? upgraded(draft, now) : draft;
}

/** Whether it would save anything. */
export function isEdited(sheet: Sheet) {
  const { scored } = workOut(sheet);
  /** Nothing, an empty text and a missing key are the same. */
  const bare = (match: unknown) =>
    JSON.parse(JSON.stringify(match, (_key, value) => (value === "" ? undefined : value)));
  return (
    !sheet.seen || !scored?.isWhole || !same(bare(scored.result.match), bare(sheet.seen.match))
  );
}

/** The sheet that a page shows, and the way back from what its buttons did. */
export class Draft {
  key: string;
  fresh: () => Sheet;
  /** What Undo brings back, the latest last. */
  earlier: Sheet[];
  notice: string;
  /** Whether it shows an earlier draft, which has not been touched since. */
  isResumed: boolean;
  form: Form;

  /** @param fresh What is shown while nothing is typed. */
  constructor(key: string, fresh: () => Sheet) {
    this.key = key;
    this.fresh = fresh;
    this.earlier = [];
    this.notice = "";
    this.isResumed = false;
    this.form = new Form();
    this.form.change = ({ scores_only, ...news }) => {
      const sheet = withValues(this.sheet, news);
      this.type(scores_only === undefined ? sheet : inNotation(sheet, Boolean(scores_only)));
    };
  }

  get sheet() {
    const fresh = this.fresh();
    const draft = readDraft(this.key, fresh.seen);
    if (!draft) return fresh;
    // Until something is edited, the sheet follows the match, as it was being looked at.
    if (!fresh.seen || same(draft.seen?.match, fresh.seen.match) || isEdited(draft)) return draft;
    return withValues(inNotation(fresh, Boolean(draft.values.scores_only)), {
      tools: draft.values.tools,
    });
  }

  /**
   * Go on with another draft.
   * @param notice "" if it is a new one.
   */
  resume(key: string, notice: string) {
    Object.assign(this, {
      key,
      notice,
      earlier: notice ? [this.fresh()] : [],
      isResumed: Boolean(notice),
    });
  }

  type(sheet: Sheet) {
    [this.earlier, this.notice, this.form.fault] = [[], "", null];
    this.keep(sheet);
  }

  /** Do something that replaces numbers. */
  undoably(action: (sheet: Sheet) => [Sheet, string]) {
    const before = this.sheet;
    const [sheet, notice] = action(before);
    this.earlier.push(before);
    this.notice = notice;
    this.keep(sheet);
  }

  undo() {
    this.notice = "";
    this.keep(this.earlier.pop() as Sheet);
  }

  keep(sheet: Sheet) {
    this.isResumed = false;
    store.set(this.key, sheet);
    redraw();
  }
}
