// The editable sheet: `/calculator`, and a stored match's `/edit`.

import { useLayoutEffect, useState } from "preact/hooks";
import { classes, redraw } from "../../browser/page.ts";
import { loadReference, reference } from "../../browser/reference.ts";
import { server } from "../../browser/server.ts";
import { store } from "../../browser/store.ts";
import { newId } from "../../keypad/ledger.ts";
import { describeEdit } from "../../keypad/news.ts";
import { Destination } from "../../parts/forms/destination.tsx";
import { TableSize, seated } from "../../parts/forms/seats.tsx";
import { Frame } from "../../parts/frame.tsx";
import { fetchListing } from "../../parts/listing.ts";
import { go, presentPath, submit } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { saveEdit } from "../../parts/saving.ts";
import { joinEdit } from "../../scoring/editing.ts";
import { same } from "../../scoring/match.ts";
import { tidied } from "../../scoring/text.ts";
import { _ } from "../../wording/language.ts";
import { clear, fillInTheExample, isTheExample } from "./actions.ts";
import { Draft, isEdited, readDraft } from "./drafts.ts";
import { Editable, wholeMatch } from "./editable.tsx";
import { isChangedSinceKept, keepAsAMatch } from "./keeping.ts";
import type { Sheet } from "./sheet.ts";
import { sheetOf, withValues, workOut } from "./sheet.ts";

export const prepare = loadReference;

export function Calculator() {
  const { rules } = reference.presets.standard;
  const blank = () =>
    withValues(
      sheetOf({ players: [], first_dealer: 0, rules, rounds: [], stopped: false }),
      seated(4),
    );
  const [draft] = useState(() => new Draft("calculator:sheet", blank));
  useLayoutEffect(() => void fetchListing(), []);

  function print(kind: "pdf" | "picture" | "page") {
    const match = wholeMatch(draft);
    if (!match) return;
    store.set("calculator:printed", { match });
    if (kind === "page") go("/calculator/sheet");
    else
      submit(
        `/calculator/${kind}`,
        { match: JSON.stringify(match) },
        kind === "pdf" ? "/calculator/sheet" : "",
      );
  }

  function keep() {
    const match = wholeMatch(draft);
    if (match) keepAsAMatch(match, isTheExample(draft.sheet));
  }

  const title = _("Type a sheet");
  const isAnother = isChangedSinceKept(workOut(draft.sheet).scored?.result.match);
  return (
    <Frame title={title} heading={false} kind="calculator" width="wide">
      <Editable
        {...{ draft, title, rules }}
        above={
          <div class="actions">
            <TableSize form={draft.form} />
            <button type="button" onClick={() => draft.undoably(fillInTheExample)}>
              {_("Fill in the example")}
            </button>
            <button type="button" onClick={({ detail }) => detail < 2 && draft.undoably(clear)}>
              {_("Clear")}
            </button>
          </div>
        }
        actions={[
          <button type="button" class="primary" onClick={() => print("pdf")}>
            {_("Print the score sheet")}
          </button>,
          <button type="button" onClick={keep}>
            {isAnother ? _("Keep it as another match") : _("Keep it as a match")}
          </button>,
        ]}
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
        ]}
        below={<Destination />}
      />
    </Frame>
  );
}

/** The number that each round had in the stored match. */
const originsOf = ({ rows }: Sheet, count: number) =>
  rows.slice(0, count).map(({ origin }) => Number(origin) || null);

/** What saving a draft would do, if it is whole. */
function editOf(sheet: Sheet) {
  const [{ seen }, { scored }] = [sheet, workOut(sheet)];
  if (!seen || !scored?.isWhole) return undefined;
  const { match: mine } = tidied(scored.result.match);
  return {
    seen: seen.match,
    mine,
    seating: seen.seating,
    origins: originsOf(sheet, mine.rounds.length),
  };
}

/** The drafts that were left unsaved, and that the match does not have by now. */
function leftDrafts({ id, ledger: { shown } }: Opened["match"]) {
  const keys = store.keys(`${id}:`).filter((key) => key.includes(":sheet"));
  return keys.flatMap((key) => {
    const sheet = readDraft(key, shown) as Sheet;
    const edit = editOf(sheet);
    const isIn =
      edit &&
      (same(edit.mine, shown.match) ||
        (sheet.seen?.numbering === shown.numbering &&
          same(joinEdit(edit, shown.match, shown.seating).match, shown.match)));
    return isEdited(sheet) && !isIn ? { key, sheet, edit } : (store.remove(key) ?? []);
  });
}

/** An edit that was refused becomes a draft again. */
function reopenRefused(match: Opened["match"]) {
  const { id, ledger, keypad } = match;
  const [change] = ledger.aside;
  if (!change?.edit) return undefined;
  const { mine, seen, seating, origins } = change.edit;
  const { numbering = ledger.shown.numbering } = change;
  const { values, rows } = withValues(sheetOf(mine), { tools: "y" });
  const originOf = (index: number) =>
    origins ? origins[index] : index < seen.rounds.length && index + 1;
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

export function Editor(opened: Opened) {
  const { id, ledger } = opened.match;
  const fresh = () => ({
    ...withValues(sheetOf(ledger.shown.match), { tools: "y" }),
    seen: ledger.shown,
  });
  const [[draft, left, ownKey]] = useState(() => {
    const key = `${id}:sheet:${newId()}`;
    const refused = presentPath().endsWith("?refused") && reopenRefused(opened.match);
    const [opening, drafts] = [new Draft(key, fresh), leftDrafts(opened.match)];
    if (drafts.length)
      opening.resume(
        refused || drafts[0].key,
        _("These are your edits from earlier. They are not saved yet."),
      );
    return [opening, drafts, key] as const;
  });
  // A draft opens by itself only on the match that it was typed on, as after a reload. The server
  // may tell of a newer one a moment later.
  if (draft.isResumed && !same(draft.sheet.seen?.match, ledger.shown.match))
    draft.resume(ownKey, "");
  // A sheet that was only looked at leaves nothing behind.
  useLayoutEffect(() => () => void (isEdited(draft.sheet) || store.remove(draft.key)), []);
  const [offered] = left.filter(({ key }) => key !== draft.key && store.text(key));

  function resume() {
    if (!isEdited(draft.sheet)) store.remove(draft.key);
    draft.resume(
      offered.key,
      _("The match has changed since. Save keeps both; Undo shows the match as it is now."),
    );
    draft.isResumed = false;
    redraw();
  }

  function discard() {
    store.remove(offered.key);
    redraw();
  }

  function save() {
    const [{ sheet }, mine] = [draft, wholeMatch(draft)];
    if (!mine) return;
    saveEdit(opened, mine, sheet.seen, { origins: originsOf(sheet, mine.rounds.length) });
    store.remove(draft.key); // The outbox has it now, until the server confirms it.
  }

  const title = _("Edit the whole sheet");
  return (
    <Frame title={title} heading={false} back={opened.address} width="wide">
      <Editable
        {...{ draft, title, rules: ledger.shown.match.rules }}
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
