// The keypad on the screen: its question, its keys, and what it has to say about a tap.
//
// This file only draws. `keypad/keypad.ts` decides what to ask, and what a tap does. A question
// names a round, a field (calls or tricks) and a player's id. Its player is null when the tricks do
// not add up, and the user must first say whose number is wrong.
//
// `keypad.ledger.shown` is the match as the screen shows it, and its `seating` has the id of the
// player in each seat. A `correction` changes a round that was entered earlier. `picked` is a
// number that the user has chosen to enter next, in the calls or tricks that are being entered.

import { classes } from "../../browser/page.ts";
import { BLANK, FIELDS } from "../../keypad/cells.ts";
import type { Keypad, Question } from "../../keypad/keypad.ts";
import { Unless } from "../../parts/frame.tsx";
import { href } from "../../parts/navigation.ts";
import type { Count } from "../../scoring/match.ts";
import { dealer, isAllowed, isLow, sum, tricksPerRound } from "../../scoring/match.ts";
import { isBig } from "../../scoring/result.ts";
import { worded } from "../../wording/changes.ts";
import { _, joined, showCount } from "../../wording/language.ts";
import { bigCallStakes } from "../../wording/scores.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

type Asking = { scorekeeper: Scorekeeper; question: Question };

const KEY_ROWS = 3;
/** The most readings of typed digits that are offered to choose from. */
const MOST_CHOICES = 4;

/**
 * The buttons above the keys during a correction: the player's call, their tricks, the form for the
 * whole round, and Cancel.
 */
function Tabs({ scorekeeper, question, address }: Asking & { address: string }) {
  const { round, field, player } = question;
  const { keypad } = scorekeeper;
  const { match, seating } = keypad.ledger.shown;
  const [calls, tricks] = FIELDS.map((field) => keypad.values({ round, field }));
  const seat = player === null ? -1 : seating.indexOf(player);
  // A round is not played if its calls add up to too little. `ledger.step` names the round that is
  // being entered now.
  const isPlayed = !isLow(match.rules, calls as number[]);
  const hasTricks =
    isPlayed && (tricks.some((won) => won !== BLANK) || keypad.ledger.step?.round === round);
  const [call, won] = [calls, tricks].map((values) => (seat < 0 ? "" : showCount(values[seat])));
  const props = (tab: "calls" | "tricks") => ({
    id: `to-${tab}`,
    "aria-pressed": tab === field,
    onClick: () => scorekeeper.act(() => keypad.pick(round, player ?? seating[0], tab)),
  });
  return (
    <div id="tabs" class="actions">
      <button {...props("calls")}>{_("Call %(call)s", { call })}</button>
      {hasTricks && <button {...props("tricks")}>{_("Won %(won)s", { won })}</button>}
      <a class="button" id="whole-round" href={href(`${address}/rounds/${round}`)}>
        {_("Whole round")}
      </a>
      <button id="cancel" onClick={() => scorekeeper.act(() => keypad.cancel())}>
        {_("Cancel")}
      </button>
    </div>
  );
}

/** The small line under the question, such as who deals or how many tricks are left. */
function hint(keypad: Keypad, question: Question) {
  const { match, seating } = keypad.ledger.shown;
  // The offer is the count that would make the round's tricks add up, and whose it would be.
  const { offer } = keypad;
  const total = sum(keypad.values(question));
  if (keypad.correction) return _("Correcting round %(round)s", question);
  if (question.player === null) {
    const name = offer && match.players[seating.indexOf(offer.player)];
    return offer && _("Or tap %(count)s for %(name)s", { count: offer.count, name });
  }
  // The ledger is overtaken if another phone has entered these calls or tricks meanwhile.
  if (keypad.ledger.isOvertaken) return _("Round %(round)s", question);
  const name = match.players[dealer(match, question.round)];
  const tricks = tricksPerRound(match);
  if (question.field === "calls")
    return _("Calls so far: %(sum)s · %(name)s deals", { sum: total, name });
  return _("%(left)s of %(tricks)s tricks left", { left: Math.max(0, tricks - total), tricks });
}

/** A row of small cards, one for each trick. Those that have been given to a player are empty. */
function TricksLeft({ scorekeeper: { keypad }, question }: Asking) {
  const tricks = tricksPerRound(keypad.ledger.shown.match);
  const left = tricks - sum(keypad.values(question));
  const cards = [...Array(tricks).keys()].map((card) => <i class={card < left ? "left" : ""} />);
  return <span id="tricks-left">{cards}</span>;
}

/** The question, such as "How many did Asha win?", followed by any digits that have been typed for it. */
function QuestionText({
  scorekeeper: { keypad, digits },
  question: { round, field, player },
}: Asking) {
  if (player === null) return <>{_("Which number is wrong?")}</>;
  const { match, seating } = keypad.ledger.shown;
  // A line break stands in for the name, so that the translation can be split where the name goes.
  const mark = { name: "\n" };
  const isChanging = keypad.correction || keypad.picked;
  const hasNumber = keypad.values({ round, field })[seating.indexOf(player)] !== BLANK;
  const [ofCall, ofTricks] =
    isChanging && hasNumber
      ? [_("Change %(name)s’s call", mark), _("Change %(name)s’s tricks", mark)]
      : [_("What does %(name)s call?", mark), _("How many did %(name)s win?", mark)];
  const words = field === "calls" ? ofCall : ofTricks;
  const [before, after] = words.split("\n");
  return (
    <>
      {before}
      <b>
        <bdi>{match.players[seating.indexOf(player)]}</bdi>
      </b>
      {after}
      {digits && ` ${digits}…`}
    </>
  );
}

/**
 * The keys. Each number is in the same place for calls as for tricks, so one that cannot be used
 * now is dimmed and not removed. The value null means "missed, count unknown".
 */
function Keys({ scorekeeper, question: { field, player } }: Asking) {
  const { ledger, offer } = scorekeeper.keypad;
  const { match } = ledger.shown;
  const values: Count[] = [...Array(tricksPerRound(match) + 1).keys(), null];
  if (isAllowed(match, "tricks", "made")) values.push("made");
  // These are each key's classes. An `absent` key is invisible, and an `idle` one is dimmed.
  const marks = values.map((value) => {
    const offered = value === offer?.count; // The count that would complete the round's tricks.
    const isBarred = !isAllowed(match, field, value);
    return classes({
      absent: isBarred && typeof value !== "number",
      offered,
      idle: isBarred || (player === null && !offered),
    });
  });
  function key(value: Count, index: number) {
    const ifMissed = value === null ? [_("Missed, count unknown"), _("Missed")] : [];
    const [label, word] = value === "made" ? [_("Made, count unknown"), _("Made")] : ifMissed;
    return (
      <button
        class={marks[index]}
        data-number={`${value}`}
        aria-label={label}
        onClick={(tap) => scorekeeper.tap(tap, value)}
      >
        {showCount(value)}
        {word && <small>{word}</small>}
      </button>
    );
  }
  return (
    <div
      id="keys"
      role="group"
      aria-labelledby="question"
      style={{ "--columns": Math.ceil(values.length / KEY_ROWS) }}
    >
      <Unless of={marks} draw={() => values.map(key)} />
    </div>
  );
}

/**
 * What is wrong with the last tap or with the numbers so far. If nothing is, it says what is at
 * stake in a big call, or is empty. A big call is one so high that the house rules reward it. The
 * `complaint` is about the last tap, and the `problem` is about the numbers.
 */
function problemText({ ledger, complaint, problem, correction }: Keypad) {
  const { match } = ledger.shown;
  const advice = problem?.code === "tricks_sum" && _("Tap a player’s number to change it.");
  if (complaint.text || problem)
    return joined([problem && worded(match, problem), complaint.text || advice]);
  // `ledger.open` has the numbers that are being entered. Once all the calls are in, the score
  // sheet itself points out a big one.
  const calls = ledger.open?.cells.filter(({ field }) => field === "calls") ?? [];
  const isAnyBig = !correction && calls.some(({ to }) => isBig(match.rules, Number(to)));
  return isAnyBig ? bigCallStakes(match.rules) : "";
}

/**
 * The readings to choose from, when digits from a keyboard could mean more than one thing. A
 * reading is one way to split them into `numbers`, and `rest` is any digits that it leaves over.
 */
function Choices({ scorekeeper }: { scorekeeper: Scorekeeper }) {
  const { typing, digits } = scorekeeper;
  const choices = typing?.choices.slice(0, MOST_CHOICES) ?? [];
  return (
    <div id="choices" class="notice" role="alert" hidden={!digits}>
      <p>
        {choices.length ? _("Which do you mean?") : digits && _("Enter or Space ends a number.")}
      </p>
      <div class="actions" hidden={!choices.length}>
        {choices.map((choice) => (
          <button onClick={() => scorekeeper.act(() => typing?.choose(choice))}>
            {joined([choice.numbers.join(", "), choice.rest && `(${choice.rest}…)`])}
          </button>
        ))}
      </div>
    </div>
  );
}

/**
 * The whole keypad, or nothing if there is no question. The keys come last, so that no message ever
 * moves them.
 */
export function Pad({ scorekeeper, address }: { scorekeeper: Scorekeeper; address: string }) {
  scorekeeper.dropStaleDigits();
  const { keypad, digits } = scorekeeper;
  const { ledger, question, correction, picked, complaint } = keypad;
  if (!question) return null;
  const asking = { scorekeeper, question };
  const problem = problemText(keypad);
  // Someone who tries to call 1 where the rules forbid it is offered a change of that rule. A
  // tournament table's link is `numbersOnly`, and cannot change a rule.
  const wantsOne =
    complaint.offersOne || (digits === "1" && !isAllowed(ledger.shown.match, question.field, 1));
  const offersOne = wantsOne && !scorekeeper.match.about.numbersOnly;
  // Another phone has finished the calls or tricks that this one is still entering.
  const offersSkip = ledger.isOvertaken && !correction;
  return (
    <div id="pad" class={classes({ [question.field]: true, correcting: correction })}>
      <p id="problem" class="notice" role="alert" hidden={!problem}>
        {problem}
      </p>
      <div id="offers" class="actions" hidden={!offersOne && !offersSkip}>
        {offersOne && (
          <button id="allow-one" onClick={() => scorekeeper.act(() => scorekeeper.allowOne())}>
            {_("Allow calls of 1")}
          </button>
        )}
        {offersSkip && (
          <button id="skip" onClick={() => scorekeeper.act(() => keypad.skip())}>
            {_("Skip the rest of mine")}
          </button>
        )}
      </div>
      <Choices scorekeeper={scorekeeper} />
      {(correction || picked?.field === "tricks") && <Tabs {...asking} address={address} />}
      <div class="ask" aria-live="polite" aria-atomic="true">
        <p id="question">
          <QuestionText {...asking} />
        </p>
        <p id="hint" class="hint">
          {question.field === "tricks" && !correction && <TricksLeft {...asking} />}
          <span>{hint(keypad, question)}</span>
        </p>
      </div>
      <Keys {...asking} />
    </div>
  );
}
