// "Was that card legal?" The whole case is in the address, so that it can be shared.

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
import { PLAY_RULES, STANDARD_PLAY } from "../../cards/tricks.ts";
import { playRulesInForce, spoken } from "../../cards/words.ts";
import { Icon, usePage } from "../../parts/frame.tsx";
import { href, navigation, presentQuery } from "../../parts/navigation.ts";
import { _ } from "../../wording/language.ts";
import { SmallFace, SmallHand, smallLook } from "./art.tsx";
import { Tool } from "./room.tsx";
import { PlayRule, playRuleValues, playRulesIn } from "./rule-choices.tsx";

const RULES = ["trumping", "must_beat"];

const tooMany = () => _("A hand has 13 cards at most. Tap one to take it out.");

/** @param hand As the address has it. */
function problemWith(dispute: Dispute, hand: Card[]) {
  const cards = [...dispute.trick.filter((card) => card !== GAP), ...hand];
  const value = cards.find((card) => !DECK.includes(card))?.slice(0, 20);
  const card = cards.find((it, n) => cards.indexOf(it) < n);
  const rule = RULES.find((key) => Object(dispute.rules)[key] === undefined);
  if (value)
    return _("“%(value)s” is no card. Write its rank and its suit, such as AS, 10H or 2C.", {
      value,
    });
  if (card) return _("The card %(card)s is there twice.", { card });
  if (rule)
    return _("The rule %(rule)s takes one of: %(values)s.", {
      rule,
      values: PLAY_RULES[rule].join(", "),
    });
  if (dispute.trick.length > SEATS) return _("A trick has four cards at most.");
  return hasTooMany(dispute) ? tooMany() : "";
}

/** Rules that the address lacks are those last chosen here. */
function fromTheAddress(): { dispute: Dispute; problem: string } {
  const query = presentQuery();
  const [trick, hand] = ["trick", "hand"].map(
    (key) =>
      query
        .get(key)
        ?.toUpperCase()
        .match(/[^\s,]+/g) ?? [],
  );
  const rules = playRulesIn({
    ...store.get("referee")?.rules,
    ...Object.fromEntries(query),
    redeal: "false",
  });
  const asked = query.get("of") === "last" ? trick.length : Number(query.get("of")) || 0;
  const dispute = { trick, hand: sorted(hand), asked, rules };
  const problem = problemWith(dispute, hand);
  return {
    dispute: problem ? { trick: [], hand: [], asked: 0, rules: STANDARD_PLAY } : dispute,
    problem,
  };
}

const addressOf = ({ trick, hand, asked, rules: { trumping, must_beat } }: Dispute) =>
  `/legal?trick=${trick}&hand=${hand}&trumping=${trumping}&must_beat=${must_beat}${asked ? `&of=${asked}` : ""}`;

function OnTheTable({
  dispute,
  onChange,
}: {
  dispute: Dispute;
  onChange: (dispute: Dispute) => void;
}) {
  const asked = askedPlace(dispute);
  return (
    <span id="trick" class="cards">
      {dispute.trick.map((card, n) =>
        card === GAP ? (
          <button
            class="card gap"
            aria-label={_("Close the empty place")}
            onClick={() => onChange(closedUp(dispute, n + 1))}
          >
            ?
          </button>
        ) : (
          <button
            class={smallLook(card)}
            aria-label={spoken(card)}
            aria-pressed={asked === n + 1}
            onClick={() => onChange({ ...dispute, asked: asked === n + 1 ? 0 : n + 1 })}
          >
            <SmallFace card={card} />
          </button>
        ),
      )}
    </span>
  );
}

const Deck = ({
  dispute: { trick, hand },
  onTap,
}: {
  dispute: Dispute;
  onTap: (card: Card) => void;
}) => (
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

function Link({ address }: { address: string }) {
  const [copied, setCopied] = useState("");
  function copy() {
    ($("link") as HTMLInputElement).select();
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
  const [own] = useState(() => {
    const opened = fromTheAddress();
    const back = history.state?.back ?? navigation.cameFrom;
    return { ...opened, back, isForTheHand: opened.dispute.hand.length > 0 };
  });
  const { dispute, problem, back } = own;
  const [address, hasGap] = [addressOf(dispute), dispute.trick.includes(GAP)];
  const isForTheHand = !hasGap && (own.isForTheHand || dispute.trick.length === SEATS);
  const [answer, rest] = problem ? [problem, ""] : verdict(dispute);
  usePage(_("Was that card legal?"), "playing");
  useLayoutEffect(
    () => void (problem || history.replaceState({ back }, "", href(address))),
    [address, problem],
  );

  function change(changed: Dispute, toTheHand = own.isForTheHand) {
    const news = hasTooMany(changed) ? { problem: tooMany() } : { dispute: changed, problem: "" };
    Object.assign(own, news, { isForTheHand: toTheHand });
    redraw();
    $("case").scrollTop = 0;
  }

  function chooseRule(values: Record<string, string>) {
    const rules = { ...playRuleValues(dispute.rules), ...values };
    store.set("referee", { rules });
    change({ ...dispute, rules: playRulesIn(rules) });
  }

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
          <div class="place">
            {place(_("On the table"), false)}
            <OnTheTable
              dispute={dispute}
              onChange={(it) => change(it, own.isForTheHand || it.asked > 0)}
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
        <Deck
          dispute={dispute}
          onTap={(card) =>
            change(
              toggled(dispute, card, isForTheHand),
              own.isForTheHand || dispute.hand.includes(card),
            )
          }
        />
      </main>
    </div>
  );
}
