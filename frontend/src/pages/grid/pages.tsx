// The two pages that have an editable sheet, which is a grid of text boxes for a whole match.
// `/calculator` adds up a sheet that was kept on paper, and `/edit` changes a stored match.
//
// What is typed is kept on the phone as a draft until it is saved: see `drafts.ts`.
//
// A `Sheet` is all that is typed. `workOut(sheet).scored` has its scores, and `isWhole` if no round
// has a problem. `ledger.shown` is a stored match's state on this phone, and a sheet's `seen` is
// the state that the typing began on. A state's `seating` is the id of the player in each seat.

import { useLayoutEffect, useState } from "preact/hooks";
import { classes, redraw } from "../../browser/page.ts";
import { loadReference } from "../../browser/reference.ts";
import { server } from "../../browser/server.ts";
import { store } from "../../browser/store.ts";
import type { State } from "../../keypad/cells.ts";
import { newId } from "../../keypad/ledger.ts";
import { describeEdit } from "../../keypad/news.ts";
import { Destination } from "../../parts/forms/destination.tsx";
import { TableSize, seated } from "../../parts/forms/seats.tsx";
import { Frame, ServerLink } from "../../parts/frame.tsx";
import { fetchListing, listedMatches } from "../../parts/listing.ts";
import { go, href, presentPath, submit } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { standardRules } from "../../parts/recent.ts";
import { saveEdit } from "../../parts/saving.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { joinEdit } from "../../scoring/editing.ts";
import { same } from "../../scoring/match.ts";
import { tidied } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";
import { clear, fillInTheExample, isTheExample } from "./actions.ts";
import { Draft, isEdited, readDraft } from "./drafts.ts";
import { Editable, wholeMatch } from "./editable.tsx";
import { isChangedSinceKept, keepAsAMatch } from "./keeping.ts";
import { eveningWithId } from "../../phone/evenings/stored.ts";
import type { Sheet } from "./sheet.ts";
import { sheetOf, withValues, workOut } from "./sheet.ts";

export { MatchTotals, NewTotals } from "./totals.tsx";

const USUAL_TABLE = 4;

/** Fetch the rules' descriptions and other texts. The router calls this before it draws a page. */
export const prepare = loadReference;

/**
 * The page `/calculator`, "Type a sheet". With `?evening=ID` the sheet is for that evening, which
 * is a series of matches among friends.
 */
export function Calculator() {
  const evening = /[?&]evening=(\w+)/.exec(presentPath())?.[1];
  const rules = eveningWithId(evening)?.shown.rules ?? standardRules(listedMatches());
  function blank() {
    const nobody = sheetOf({ players: [], first_dealer: 0, rules, rounds: [], stopped: false });
    return withValues(nobody, seated(USUAL_TABLE));
  }
  // An evening's sheet is kept apart, as it has that evening's rules.
  const draftKey = evening ? `calculator:sheet:${evening}` : "calculator:sheet";
  const [draft] = useState(() => new Draft(draftKey, blank));
  useLayoutEffect(() => {
    // This asks which scorebook a kept match would go into, so that `Destination` can name it.
    fetchListing();
  }, []);

  /** Print the sheet as the server's PDF or picture, or as a page for the browser to print. */
  function print(kind: "pdf" | "picture" | "page") {
    const match = wholeMatch(draft);
    if (!match) return;
    // The page `/calculator/sheet` reads the match from this key.
    store.set("calculator:printed", { match });
    if (kind === "page") {
      go("/calculator/sheet");
      return;
    }
    // If the server is out of reach, the browser's page will do in place of the PDF.
    const fallback = kind === "pdf" ? "/calculator/sheet" : "";
    submit(`/calculator/${kind}`, { match: JSON.stringify(match) }, fallback);
  }

  /** Clear the sheet. The second tap of a double tap is ignored, so one Undo brings it all back. */
  function clearOnce(tap: MouseEvent) {
    if (tap.detail < 2) draft.undoably(clear);
  }

  function keep() {
    const match = wholeMatch(draft);
    if (match) keepAsAMatch(match, isTheExample(draft.sheet), evening);
  }

  const title = _("Type a sheet");
  const isAnother = isChangedSinceKept(workOut(draft.sheet).scored?.result.match);
  return (
    <Frame title={title} heading={false} kind="calculator" width="wide">
      <Editable
        draft={draft}
        title={title}
        rules={rules}
        above={
          <div class="actions">
            <TableSize form={draft.form} />
            <button type="button" onClick={() => draft.undoably(fillInTheExample)}>
              {_("Fill in the example")}
            </button>
            <button type="button" onClick={clearOnce}>
              {_("Clear")}
            </button>
          </div>
        }
        actions={
          evening ? (
            <button type="button" class="primary" onClick={keep}>
              {_("Add it to the evening")}
            </button>
          ) : (
            <>
              <button type="button" class="primary" onClick={() => print("pdf")}>
                {_("Print the score sheet")}
              </button>
              <button type="button" onClick={keep}>
                {isAnother ? _("Save as another match") : _("Save as a match")}
              </button>
            </>
          )
        }
        links={[
          <button
            type="button"
            class={classes({ quiet: true, dimmed: server.isAway })}
            onClick={() => print("picture")}
          >
            {_("As a picture")}
          </button>,
          <button type="button" class="quiet" onClick={() => print("page")}>
            {_("Print from the browser")}
          </button>,
          <a class="quiet" href={href(`/calculator/totals${evening ? `?evening=${evening}` : ""}`)}>
            {_("Type only the totals")}
          </a>,
          <ServerLink class="quiet" to="/blank">
            {_("A blank sheet")}
          </ServerLink>,
        ]}
        below={<Destination />}
      />
    </Frame>
  );
}

/**
 * The number that each of the first `count` rounds had in the stored match. A new round has null.
 */
const originsOf = ({ rows }: Sheet, count: number) =>
  rows.slice(0, count).map(({ origin }) => Number(origin) || null);

/**
 * The edit that saving a sheet would make: the match as it was `seen`, and as `mine` has it. A
 * sheet with a mistake in it makes none.
 */
function editOf(sheet: Sheet) {
  const { seen } = sheet;
  const { scored } = workOut(sheet);
  if (!seen || !scored?.isWhole) return undefined;
  const { match: mine } = tidied(scored.result.match);
  return {
    seen: seen.match,
    mine,
    seating: seen.seating,
    origins: originsOf(sheet, mine.rounds.length),
  };
}

/** Whether the match, as it is `shown` now, already has all that saving this sheet would change. */
function isAlreadyIn(sheet: Sheet, shown: State) {
  const edit = editOf(sheet);
  if (!edit) return false;
  if (same(edit.mine, shown.match)) return true;
  // The numbering changes when rounds are removed or inserted, and then the two cannot be joined.
  if (sheet.seen?.numbering !== shown.numbering) return false;
  return same(joinEdit(edit, shown.match, shown.seating).match, shown.match);
}

/** The match's drafts that were left unsaved. Any that would change nothing by now are removed. */
function leftDrafts({ id, ledger: { shown } }: PhoneMatch) {
  const keys = store.keys(`${id}:`).filter((key) => key.includes(":sheet"));
  const left = [];
  for (const key of keys) {
    const sheet = readDraft(key, shown) as Sheet;
    if (isEdited(sheet) && !isAlreadyIn(sheet, shown)) left.push({ key, edit: editOf(sheet) });
    else store.remove(key);
  }
  return left;
}

/**
 * Turn an edit that could not be saved back into a draft, and return that draft's key. The edit is
 * the oldest of the changes that are set aside because they no longer fit the match. It holds the
 * match before (`seen`) and after (`mine`), and has `origins` only if it removes or inserts rounds.
 */
function reopenRefused(match: PhoneMatch) {
  const { id, ledger, keypad } = match;
  const [change] = ledger.aside;
  if (!change?.edit) return undefined;
  const { mine, seen, seating, origins } = change.edit;
  const { numbering = ledger.shown.numbering } = change;
  // The value `tools` is the switch "Penalties and rounds", and "y" turns it on.
  const { values, rows } = withValues(sheetOf(mine), { tools: "y" });
  /** The number that a row's round had before the edit, or null if the edit added it. */
  function originOf(index: number) {
    if (origins) return origins[index];
    return index < seen.rounds.length ? index + 1 : null;
  }
  const key = `${id}:sheet:${change.id}`;
  store.set(key, {
    values,
    rows: rows.map((row, index) => ({ ...row, origin: `${originOf(index) || ""}` })),
    seen: { ...ledger.shown, match: seen, seating, numbering },
  });
  keypad.discard([change]);
  match.save();
  return key;
}

/**
 * The page `/edit` of a stored match, "Edit the whole sheet". With `?refused` it opens on an edit
 * that could not be saved.
 */
export function Editor(opened: Opened) {
  const { id, ledger } = opened.match;
  const fresh = () => ({
    ...withValues(sheetOf(ledger.shown.match), { tools: "y" }),
    seen: ledger.shown,
  });
  // `left` are the drafts of earlier visits, and `ownKey` is the key for this visit's own draft.
  const [{ draft, left, ownKey }] = useState(() => {
    const ownKey = `${id}:sheet:${newId()}`;
    const draft = new Draft(ownKey, fresh);
    const refusedKey = presentPath().endsWith("?refused") ? reopenRefused(opened.match) : undefined;
    const left = leftDrafts(opened.match);
    if (left.length)
      draft.resume(
        refusedKey ?? left[0].key,
        _("These are your edits from earlier. They are not saved yet."),
      );
    return { draft, left, ownKey };
  });
  // A draft opens by itself only on the match that it was typed on, as after a reload. The server
  // may tell of a newer one a moment later.
  if (draft.isResumed && !same(draft.sheet.seen?.match, ledger.shown.match))
    draft.resume(ownKey, "");
  // A sheet that was only looked at leaves nothing behind.
  useLayoutEffect(() => {
    return () => {
      if (!isEdited(draft.sheet)) store.remove(draft.key);
    };
  }, []);
  // Another draft that is still in the store is offered above the sheet.
  const [offered] = left.filter(({ key }) => key !== draft.key && store.text(key));

  function resume() {
    if (!isEdited(draft.sheet)) store.remove(draft.key);
    draft.resume(
      offered.key,
      _("The match has changed since. Save keeps both; Undo shows the match as it is now."),
    );
    draft.isResumed = false; // The user chose it, so it stays open though the match has changed.
    redraw();
  }

  function discard() {
    store.remove(offered.key);
    redraw();
  }

  function save() {
    const { sheet } = draft;
    const mine = wholeMatch(draft);
    if (!mine) return;
    saveEdit(opened, mine, sheet.seen, { origins: originsOf(sheet, mine.rounds.length) });
    store.remove(draft.key); // The match keeps the edit now, until the server confirms it.
  }

  const title = _("Edit the whole sheet");
  return (
    <Frame title={title} heading={false} back={opened.address} width="wide">
      <Editable
        draft={draft}
        title={title}
        rules={ledger.shown.match.rules}
        above={
          offered && (
            <div id="left" class="notice" role="status">
              <p>
                {_("You left edits unsaved. The match has changed since.")}{" "}
                {offered.edit && describeEdit(ledger.shown, offered.edit)}
              </p>
              <div class="actions">
                <button type="button" onClick={resume}>
                  {_("Open those edits")}
                </button>
                <button type="button" onClick={discard}>
                  {_("Discard")}
                </button>
              </div>
            </div>
          )
        }
        actions={
          <button type="button" class="primary" onClick={save}>
            {_("Save")}
          </button>
        }
      />
    </Frame>
  );
}
