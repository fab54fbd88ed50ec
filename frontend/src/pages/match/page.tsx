// The match page: the score sheet, the messages under it, and the keypad.
//
// A match's `ledger` has the server's last state of it (`confirmed`), the `changes` that wait on
// this phone, the two together (`shown`), and the scores of that (`result`). `result.next` is null
// once the match is over. The worked example is a ready-made match whose scores are explained.
//
// `Unless` draws its part again only when its `of` has changed.

import { useLayoutEffect, useState } from "preact/hooks";
import { classes, redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import { can } from "../../keypad/undo.ts";
import { Alert, Icon, Unless, usePage } from "../../parts/frame.tsx";
import { href } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { HAS_CORRECTED, Notes, Sheet, useFollowing } from "../../parts/sheet.tsx";
import { heldSeats } from "../../phone/seats.ts";
import type { Result } from "../../scoring/result.ts";
import { _ } from "../../wording/language.ts";
import { spoken, stage, titleOf } from "../../wording/results.ts";
import { useExtras } from "./extras.ts";
import { listen } from "./listening.ts";
import { Messages } from "./messages.tsx";
import { useMoney } from "./money.ts";
import { Outcome } from "./outcome.tsx";
import { Pad } from "./pad.tsx";
import { Scorekeeper } from "./scorekeeper.ts";

/** Whether the screen has room for the chart beside the sheet. */
const wide = matchMedia("(min-width: 900px) and (min-height: 451px)");

let figures: typeof import("../../parts/figures/statistics.tsx") | undefined;

/** The chart and statistics beside the sheet. Only a screen that is wide enough fetches them. */
function Aside({ result }: { result: Result }) {
  useLayoutEffect(() => {
    if (!wide.matches || figures) return;
    import("../../parts/figures/statistics.tsx")
      .then((module) => (figures = module))
      .then(redraw, () => {});
  }, [wide.matches]);
  const Statistics = wide.matches && figures?.Statistics;
  return (
    <section id="aside" tabindex={0} aria-label={_("Chart and statistics")}>
      {Statistics && <Unless of={result.match} draw={() => <Statistics result={result} />} />}
    </section>
  );
}

/**
 * Tells a screen reader of each change to the result, but not of the result that the page opened
 * with.
 */
function Spoken({ result }: { result: Result }) {
  const words = spoken(result);
  const [opening] = useState({ words });
  if (words !== opening.words) opening.words = ""; // From the first change on, all is spoken.
  return (
    <p id="spoken" class="unseen" aria-live="polite">
      {!opening.words && words}
    </p>
  );
}

/**
 * The bar at the top: Home, the match's `stage` (such as "Round 4 of 5"), Undo and Redo, Share and
 * More. Redo comes before Undo, so that Undo stays under the thumb when Redo appears.
 */
function Bar({ match, address, scorekeeper }: Opened & { scorekeeper?: Scorekeeper }) {
  const { ledger, keypad } = match;
  // A match `isUnknown` if the server no longer knows its link, and so can undo nothing for it.
  const hasNothingToUndo = match.isUnknown && !ledger.changes.length;
  const labels = { undo: _("Undo"), redo: _("Redo") };
  return (
    <header class="bar">
      <a class="tool" href={href("/")}>
        <Icon name="spade" />
        {_("Home")}
      </a>
      <h1 id="heading" tabindex={-1}>
        {stage(ledger.result)} <small dir="auto">{ledger.shown.match.title}</small>
      </h1>
      {scorekeeper &&
        !hasNothingToUndo &&
        (["redo", "undo"] as const).map((direction) => (
          <button
            class="tool"
            id={direction}
            disabled={!can(keypad, direction)}
            hidden={direction === "redo" && !can(keypad, direction)}
            onClick={() => scorekeeper.act(() => scorekeeper.undoOrRedo(direction))}
          >
            <Icon name={direction} />
            {labels[direction]}
          </button>
        ))}
      <a class="tool" id="share" href={href(`${address}/share`)}>
        <Icon name="share" />
        {_("Share")}
      </a>
      <a class="tool" id="more" href={href(`${address}/more`)}>
        <Icon name="more" />
        {_("More")}
      </a>
    </header>
  );
}

/** The address of the card table that fills this sheet, if this phone has a seat at it. */
function gameOf({ match: { about, keypad }, address }: Opened) {
  if (keypad.isDealt) return !keypad.question && `${address}/play`;
  const seat = about.isOfARoom && heldSeats().find(({ watch }) => about.watch === `/m/${watch}`);
  return seat && `/seat/${seat.key}`;
}

/** The page of a match, for keeping its score or for watching it. */
export function MatchPage(opened: Opened) {
  const { match, address } = opened;
  const { ledger, keypad, about } = match;
  const { result } = ledger;
  // A game against the bots `hasCards`. It fills the sheet itself, so the keypad asks for no calls.
  keypad.isDealt = Boolean(opened.mayEdit && about.hasCards);
  // A tournament's match is locked once the organiser has closed its stage of the tournament.
  const isLocked = opened.mayEdit && ledger.confirmed.locked;
  const mayEdit = opened.mayEdit && !isLocked && !about.isOfARoom;
  keypad.keepsScore = mayEdit;
  // A scorekeeper turns taps into changes. The parts of the page get one only while the score can
  // be kept. The exception is `Clash`, the notice for a change that no longer fits: in a locked
  // match that change must still be discarded.
  const [ownScorekeeper] = useState(() => new Scorekeeper(match));
  const scorekeeper = mayEdit ? ownScorekeeper : undefined;
  // The worked example opens on a score with overtricks, which is the one that needs explaining.
  const [explained, explain] = useState({ round: 2, seat: 1 });
  const isExplaining = Boolean(about.isExample && !result.next && !keypad.correction);
  const extras = useExtras(Boolean(about.isExample || isLocked));
  const props = { ...opened, mayEdit, scorekeeper };
  const money = useMoney(match);

  usePage(titleOf(result.match), classes({ match: true, watching: !mayEdit }));
  useLayoutEffect(() => scorekeeper && listen(scorekeeper), [scorekeeper]);
  useLayoutEffect(() => scorekeeper?.drawn());
  // Keep the round that is asked about or explained in view. 0 means that none is being explained.
  useFollowing(keypad, isExplaining ? explained.round : 0);

  /** A tap on a score explains it in the worked example, and corrects it in any other match. */
  function pick(round: number, seat: number) {
    const isScored = result.rounds[round - 1]?.scores;
    if (isExplaining && isScored) return explain({ round, seat });
    if (isScored) store.set(HAS_CORRECTED, {});
    scorekeeper?.pick(round, seat);
  }

  const game = gameOf(opened);
  // The outcome, which says where the match stands, makes way for the keypad.
  const isOutcomeHidden = mayEdit && (keypad.correction || (keypad.question && !result.next));
  return (
    <>
      <Bar {...props} />
      <main>
        <section id="sheet" tabindex={0} aria-label={_("Score sheet")}>
          <Sheet
            {...props}
            money={money}
            onPick={pick}
            explained={isExplaining ? explained : undefined}
          />
          <Unless
            of={[
              result.match,
              mayEdit,
              match.isCarried,
              Boolean(extras),
              store.text(HAS_CORRECTED),
            ]}
            draw={() => (
              <Notes {...props}>
                {about.isExample && extras && <extras.AllExplained result={result} />}
              </Notes>
            )}
          />
        </section>
        <div id="desk">
          <section id="messages" tabindex={0} aria-label={_("Messages")}>
            <Alert />
            <Messages {...props} />
            {isLocked && extras && <extras.Closed match={match} />}
            {isLocked && extras && <extras.Clash scorekeeper={ownScorekeeper} />}
            {isExplaining && extras && (
              <extras.Explanation
                result={result}
                {...explained}
                onChange={scorekeeper && (() => scorekeeper.pick(explained.round, explained.seat))}
              />
            )}
            <div id="outcome" hidden={Boolean(isOutcomeHidden)}>
              <Outcome {...props} />
            </div>
          </section>
          {game && (
            <div class="actions">
              <a class={classes({ button: true, primary: result.next })} href={href(game)}>
                {_("Back to the game")}
              </a>
            </div>
          )}
          {scorekeeper && <Pad scorekeeper={scorekeeper} address={address} />}
          <Spoken result={result} />
        </div>
        <Aside result={result} />
      </main>
    </>
  );
}

/** The page of a match that is deleted, or whose table has been seated again. */
export function GonePage(opened: Opened) {
  const extras = useExtras(true);
  return extras ? <extras.Gone {...opened} /> : null;
}
