// The referee's page, "Was that card legal?" The user taps in a trick and one player's hand, and is
// told what that player may play. Such a case is a `Dispute`. All of it is in the page's address,
// so that it can be shared.
//
// A dispute's `asked` is the place in the trick of the card in question, from 1. With 0, the
// question is which card may be played next. A card that is taken off the trick leaves a `GAP` in
// its place.

import { useLayoutEffect, useState } from "preact/hooks";
import { $, classes, redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import type { Card } from "../../cards/deck.ts";
import { DECK, SEATS, SUITS, inSuit, sorted } from "../../cards/deck.ts";
import type { Dispute } from "../../cards/dispute.ts";
import {
  GAP,
  askedPlace,
  closedUp,
  hasTooMany,
  rulingOn,
  toggled,
  verdict,
  whoseHand,
  withoutGaps,
} from "../../cards/dispute.ts";
import type { PlayRules } from "../../cards/tricks.ts";
import { PLAY_RULES, STANDARD_PLAY } from "../../cards/tricks.ts";
import { playRulesInForce, spoken } from "../../cards/words.ts";
import { Icon, usePage } from "../../parts/frame.tsx";
import { href, navigation, presentQuery } from "../../parts/navigation.ts";
import { _ } from "../../wording/language.ts";
import { SmallFace, SmallHand, smallLook } from "./art.tsx";
import { Tool } from "./table-page.tsx";
import { PlayRule, playRuleValues, playRulesIn } from "./rule-choices.tsx";

/** The play rules that bear on which card is legal. */
const RULES = ["trumping", "must_beat"];
/** The most letters that are quoted of something that is no card. */
const LONGEST_QUOTE = 20;

const tooMany = () => _("A hand has 13 cards at most. Tap one to take it out.");

/**
 * What is wrong with a dispute that was read from an address, or "". `hand` is as the address has
 * it, since the dispute's own hand has lost any repeated or unknown cards.
 */
function problemWith(dispute: Dispute, hand: Card[]) {
  const cards = [...dispute.trick.filter((card) => card !== GAP), ...hand];
  const unknown = cards.find((card) => !DECK.includes(card));
  const repeated = cards.find((card, index) => cards.indexOf(card) < index);
  const wrongRule = RULES.find((key) => dispute.rules[key as keyof PlayRules] === undefined);
  if (unknown)
    return _("“%(value)s” is no card. Write its rank and its suit, such as AS, 10H or 2C.", {
      value: unknown.slice(0, LONGEST_QUOTE),
    });
  if (repeated) return _("The card %(card)s is there twice.", { card: repeated });
  if (wrongRule)
    return _("The rule %(rule)s takes one of: %(values)s.", {
      rule: wrongRule,
      values: PLAY_RULES[wrongRule].join(", "),
    });
  if (dispute.trick.length > SEATS) return _("A trick has four cards at most.");
  return hasTooMany(dispute) ? tooMany() : "";
}

/** The cards in a list from the address, which may be parted by commas or spaces. */
const cardsIn = (text: string | null): Card[] => text?.toUpperCase().match(/[^\s,]+/g) ?? [];

/**
 * Read the dispute from the address. Rules that the address lacks are those last chosen on this
 * phone. If there is a `problem`, the dispute is an empty one.
 */
function fromTheAddress(): { dispute: Dispute; problem: string } {
  const query = presentQuery();
  const trick = cardsIn(query.get("trick"));
  const hand = cardsIn(query.get("hand"));
  // `redeal` is about poor hands. It has no bearing on a trick, so it is always off here.
  const rules = playRulesIn({
    ...store.get("referee")?.rules,
    ...Object.fromEntries(query),
    redeal: "false",
  });
  // The query's `of` gives `asked`, as a number or as "last".
  const asked = query.get("of") === "last" ? trick.length : Number(query.get("of")) || 0;
  const dispute = { trick, hand: sorted(hand), asked, rules };
  const problem = problemWith(dispute, hand);
  return {
    dispute: problem ? { trick: [], hand: [], asked: 0, rules: STANDARD_PLAY } : dispute,
    problem,
  };
}

function addressOf({ trick, hand, asked, rules }: Dispute) {
  const cards = `trick=${trick}&hand=${hand}`;
  const playRules = `trumping=${rules.trumping}&must_beat=${rules.must_beat}`;
  const place = asked ? `&of=${asked}` : "";
  return `/legal?${cards}&${playRules}${place}`;
}

type OnTheTableProps = { dispute: Dispute; onChange: (dispute: Dispute) => void };

/**
 * The trick's cards. A tap on one makes it the card in question, and a second tap undoes that. A
 * card that was taken off leaves a gap, which a tap closes.
 */
function OnTheTable({ dispute, onChange }: OnTheTableProps) {
  const asked = askedPlace(dispute);
  return (
    <span id="trick" class="cards">
      {dispute.trick.map((card, index) => {
        const place = index + 1;
        return card === GAP ? (
          <button
            class="card gap"
            aria-label={_("Close the empty place")}
            onClick={() => onChange(closedUp(dispute, place))}
          >
            ?
          </button>
        ) : (
          <button
            class={smallLook(card)}
            aria-label={spoken(card)}
            aria-pressed={asked === place}
            onClick={() => onChange({ ...dispute, asked: asked === place ? 0 : place })}
          >
            <SmallFace card={card} />
          </button>
        );
      })}
    </span>
  );
}

type DeckProps = { dispute: Dispute; onTap: (card: Card) => void };

/** All 52 cards as buttons. Those in the trick or in the hand are shown as pressed. */
const Deck = ({ dispute: { trick, hand }, onTap }: DeckProps) => (
  <div id="deck" role="group" aria-label={_("All the cards")}>
    {SUITS.map((suit) => (
      <>
        {inSuit(DECK, suit).map((card) => (
          <button
            class={smallLook(card)}
            value={card}
            aria-label={spoken(card)}
            aria-pressed={[...trick, ...hand].includes(card)}
            onClick={() => onTap(card)}
          >
            <SmallFace card={card} />
          </button>
        ))}
        <span />
      </>
    ))}
  </div>
);

/** The dispute's whole address, with a button that copies it. */
function Link({ address }: { address: string }) {
  const [copied, setCopied] = useState("");
  function copy() {
    ($("link") as HTMLInputElement).select();
    // navigator.clipboard does not exist on a plain-http page.
    if (document.execCommand("copy")) setCopied(address);
  }
  return (
    <p class="copy">
      <input
        id="link"
        readonly
        aria-label={_("Link to this trick")}
        value={new URL(href(address), location.href).href}
      />
      <button onClick={copy}>{copied === address ? _("Copied") : _("Copy")}</button>
    </p>
  );
}

export function Referee() {
  // The way back is not in the address, as that is shared and a match's link is a secret.
  // `cameFrom` is the address of the match that the last page belonged to, if any.
  const [state] = useState(() => {
    const opened = fromTheAddress();
    const back = history.state?.back ?? navigation.cameFrom;
    return { ...opened, back, isForTheHand: opened.dispute.hand.length > 0 };
  });
  const { dispute, problem, back } = state;
  const address = addressOf(dispute);
  const hasGap = dispute.trick.includes(GAP);
  // A tapped card goes where the user chose, unless the trick has a gap to fill or is full.
  const isForTheHand = !hasGap && (state.isForTheHand || dispute.trick.length === SEATS);
  // `rest` is the reason for the answer, or what to tap next.
  const [answer, rest] = problem ? [problem, ""] : verdict(dispute);
  usePage(_("Was that card legal?"), "playing");
  useLayoutEffect(() => {
    if (!problem) history.replaceState({ back }, "", href(address));
  }, [address, problem]);

  /** Show a changed dispute, unless its hand is too large. `toTheHand` is where taps go next. */
  function change(changed: Dispute, toTheHand = state.isForTheHand) {
    if (hasTooMany(changed)) {
      state.problem = tooMany();
    } else {
      state.dispute = changed;
      state.problem = "";
    }
    state.isForTheHand = toTheHand;
    redraw();
    $("case").scrollTop = 0;
  }

  /** Add a card of the deck, or take it away. Taking one from the hand sends later taps there. */
  function tapCard(card: Card) {
    const toTheHand = state.isForTheHand || dispute.hand.includes(card);
    change(toggled(dispute, card, isForTheHand), toTheHand);
  }

  function chooseRule(values: Record<string, string>) {
    const rules = { ...playRuleValues(dispute.rules), ...values };
    store.set("referee", { rules });
    change({ ...dispute, rules: playRulesIn(rules) });
  }

  /** The radio button that sends tapped cards to the table, or to the hand. */
  const place = (label: string, isTheHand: boolean) => (
    <label>
      <input
        type="radio"
        name="to"
        value={isTheHand ? "hand" : "trick"}
        checked={isForTheHand === isTheHand}
        onChange={() => change(withoutGaps(dispute), isTheHand)}
      />
      <b>{label}</b>
    </label>
  );

  return (
    <div id="referee" class="match">
      <header class="bar">
        {back ? (
          <Tool icon="back" label={_("Match")} to={back} />
        ) : (
          <Tool icon="spade" label={_("Home")} to="/" />
        )}
        <h1 tabindex={-1}>{_("Was that card legal?")}</h1>
        <button
          class="tool"
          onClick={() => change({ ...dispute, trick: [], hand: [], asked: 0 }, false)}
        >
          <Icon name="bin" />
          {_("Clear")}
        </button>
        <a class="tool" href="#table-rules">
          <Icon name="rules" />
          {_("Rules")}
        </a>
        <a class="tool" href="#address">
          <Icon name="share" />
          {_("Share")}
        </a>
      </header>
      <main>
        <section id="case">
          {/* This fills the first screen, so that no heading below it seems to be the deck's. */}
          <div id="dispute">
            <div class="place">
              {place(_("On the table"), false)}
              <OnTheTable
                dispute={dispute}
                onChange={(changed) => change(changed, state.isForTheHand || changed.asked > 0)}
              />
            </div>
            <div class="place" id="held">
              {place(_("In the hand"), true)}
              <SmallHand cards={dispute.hand} legal={rulingOn(dispute)?.legal} />
            </div>
            <p id="verdict" role="status" class={classes({ notice: problem })}>
              <b>{answer}</b> {rest} <small>{playRulesInForce(dispute.rules).join(". ")}</small>
            </p>
            <p id="whose" class="hint">
              {whoseHand(dispute)}
            </p>
          </div>
          <h2 id="table-rules">{_("Play rules")}</h2>
          {RULES.map((name) => (
            <PlayRule name={name} rules={dispute.rules} onChoice={chooseRule} />
          ))}
          <h2 id="address">{_("Share")}</h2>
          <Link address={address} />
          <p class="links">
            <a class="quiet" href={href("/rules")}>
              {_("How Callbreak is played")}
            </a>
          </p>
        </section>
        <Deck dispute={dispute} onTap={tapCard} />
      </main>
    </div>
  );
}
