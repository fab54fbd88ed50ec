// The cards, drawn here: a whole face for the table, and a small one for lists.

import SUIT_SHAPES from "../../../../templates/common/suits.json";
import type { Card } from "../../cards/deck.ts";
import { rankOf, suitOf } from "../../cards/deck.ts";
import { bestOf } from "../../cards/tricks.ts";
import { spoken } from "../../cards/words.ts";
import { Unless } from "../../parts/frame.tsx";
import { _, joined } from "../../wording/language.ts";
import { Court } from "./courts.tsx";

/** In a square of 24. */
const SHAPES: Record<string, string> = SUIT_SHAPES;

/** The heights of each number's pips, from 0 to 12: in the two outer columns, and in the middle one. */
const PIPS = [
  [[], [0, 12]],
  [[], [0, 6, 12]],
  [[0, 12], []],
  [[0, 12], [6]],
  [[0, 6, 12], []],
  [[0, 6, 12], [3]],
  [
    [0, 6, 12],
    [3, 9],
  ],
  [[0, 4, 8, 12], [6]],
  [
    [0, 4, 8, 12],
    [2, 10],
  ],
];

/** @param props By its centre. */
const Pip = ({
  suit,
  x,
  y,
  size,
  isTurned,
}: {
  suit: string;
  x: number;
  y: number;
  size: number;
  isTurned?: boolean;
}) => (
  <path
    d={SHAPES[suit]}
    transform={`translate(${x} ${y}) scale(${size / (isTurned ? -24 : 24)}) translate(-12 -12)`}
  />
);

function Middle({ card }: { card: Card }) {
  const [suit, rank] = [suitOf(card), rankOf(card)];
  if (card[0] === "A") return <Pip suit={suit} x={41} y={44} size={suit === "S" ? 34 : 29} />;
  if (rank > 10) return <Court rank={card[0]} suit={suit} />;
  const [outer, middle] = PIPS[rank - 2];
  const column: (x: number, heights: number[]) => unknown = (x, heights) =>
    heights.map((it) => <Pip suit={suit} x={x} y={14 + it * 4.7} size={11.5} isTurned={it > 6} />);
  return <>{[column(33, outer), column(42, middle), column(51, outer)]}</>;
}

/** In a fan only its left edge shows, so the rank and the suit are large there. */
export function Face({ card }: { card: Card }) {
  const [rank, suit] = [card.slice(0, -1), suitOf(card)];
  const narrow = rank === "10" && { textLength: 18, lengthAdjust: "spacingAndGlyphs" };
  const draw = () => (
    <svg class={`suit-${suit.toLowerCase()}`} viewBox="0 0 60 84" aria-hidden="true">
      <text x="11" y="20" {...narrow}>
        {rank}
      </text>
      <Pip suit={suit} x={11} y={31} size={16} />
      <Middle card={card} />
    </svg>
  );
  return <Unless of={card} draw={draw} />;
}

export const smallLook = (card: Card) => `card suit-${suitOf(card).toLowerCase()}`;

export const SmallFace = ({ card }: { card: Card }) => (
  <>
    <b>{card.slice(0, -1)}</b>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[suitOf(card)]} />
    </svg>
  </>
);

export const Small = ({ card, kind, remark }: { card: Card; kind?: unknown; remark?: unknown }) => (
  <span
    class={joined([smallLook(card), kind])}
    role="img"
    aria-label={joined([spoken(card), remark], ", ")}
  >
    <SmallFace card={card} />
  </span>
);

/** A card of a trick, with a ring if it takes it. */
export function InATrick({ card, trick }: { card: Card; trick: Card[] }) {
  const isBest = card === bestOf(trick);
  return <Small card={card} kind={isBest && "best"} remark={isBest && _("the best card")} />;
}

/** With `legal`, those cards stand out from the rest. */
export const SmallHand = ({ cards, legal }: { cards: Card[]; legal?: Card[] }) => (
  <span class={cards.length > 6 ? "cards fan" : "cards"}>
    {cards.map((card) =>
      legal?.includes(card) ? (
        <Small card={card} kind="legal" remark={_("may be played")} />
      ) : (
        <Small card={card} kind={legal && "barred"} remark={legal && _("may not be played")} />
      ),
    )}
  </span>
);
