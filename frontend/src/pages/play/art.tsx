// The playing cards, drawn in SVG: a whole face for the table, and a small one for lists. A card is
// a text of its rank and suit, such as "10H".

import SUIT_SHAPES from "../../../../templates/common/suits.json";
import type { Card } from "../../cards/deck.ts";
import { rankOf, suitOf } from "../../cards/deck.ts";
import { bestOf } from "../../cards/tricks.ts";
import { spoken } from "../../cards/words.ts";
import { Unless } from "../../parts/frame.tsx";
import { _, joined } from "../../wording/language.ts";
import { Court } from "./courts.tsx";

/** The outline of each suit's symbol, as a path in a square of `SHAPE_SIZE`. */
const SHAPES: Record<string, string> = SUIT_SHAPES;
const SHAPE_SIZE = 24;

/**
 * Where each number's pips are, on levels from 0 at the top to 12 at the foot. The left and right
 * columns both have the `outer` ones.
 */
const PIPS: Record<number, { outer: number[]; middle: number[] }> = {
  2: { outer: [], middle: [0, 12] },
  3: { outer: [], middle: [0, 6, 12] },
  4: { outer: [0, 12], middle: [] },
  5: { outer: [0, 12], middle: [6] },
  6: { outer: [0, 6, 12], middle: [] },
  7: { outer: [0, 6, 12], middle: [3] },
  8: { outer: [0, 6, 12], middle: [3, 9] },
  9: { outer: [0, 4, 8, 12], middle: [6] },
  10: { outer: [0, 4, 8, 12], middle: [2, 10] },
};
/** Pips below this level are upside down. */
const MIDDLE_LEVEL = 6;
/** A small hand with more cards than this is drawn as a fan, with its cards overlapping. */
const MOST_SIDE_BY_SIDE = 6;

type PipProps = { suit: string; x: number; y: number; size: number; isTurned?: boolean };

/** A suit's symbol, with its centre at `x` and `y`. One that `isTurned` is upside down. */
function Pip({ suit, x, y, size, isTurned }: PipProps) {
  const scale = (isTurned ? -size : size) / SHAPE_SIZE;
  const centre = SHAPE_SIZE / 2;
  return (
    <path
      d={SHAPES[suit]}
      transform={`translate(${x} ${y}) scale(${scale}) translate(-${centre} -${centre})`}
    />
  );
}

/** The picture on a card's face: an ace's one large pip, a court figure, or a number's pips. */
function Middle({ card }: { card: Card }) {
  const suit = suitOf(card);
  const rank = rankOf(card);
  if (card[0] === "A") return <Pip suit={suit} x={41} y={44} size={suit === "S" ? 34 : 29} />;
  // Ranks 11 to 13 are the jack, the queen and the king.
  if (rank > 10) return <Court rank={card[0]} suit={suit} />;
  const { outer, middle } = PIPS[rank];
  const column = (x: number, levels: number[]) =>
    levels.map((level) => (
      <Pip suit={suit} x={x} y={14 + level * 4.7} size={11.5} isTurned={level > MIDDLE_LEVEL} />
    ));
  return <>{[column(33, outer), column(42, middle), column(51, outer)]}</>;
}

/**
 * A card's whole face. In a fan only its left edge shows, so the rank and the suit are large there.
 * The face is 60 by 84 units, and `Unless` draws it again only if the card changes.
 */
export function Face({ card }: { card: Card }) {
  const rank = card.slice(0, -1);
  const suit = suitOf(card);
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

/** The classes of the element that holds a `SmallFace`. */
export const smallLook = (card: Card) => `card suit-${suitOf(card).toLowerCase()}`;

/** The inside of a small card: its rank and its suit. */
export const SmallFace = ({ card }: { card: Card }) => (
  <>
    <b>{card.slice(0, -1)}</b>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[suitOf(card)]} />
    </svg>
  </>
);

type SmallProps = {
  card: Card;
  /** One more class, if any. */
  kind?: string | false;
  /** What a screen reader says after the card's name, if anything. */
  remark?: string | false;
};

/** A small card that is only a picture. */
export const Small = ({ card, kind, remark }: SmallProps) => (
  <span
    class={joined([smallLook(card), kind])}
    role="img"
    aria-label={joined([spoken(card), remark], ", ")}
  >
    <SmallFace card={card} />
  </span>
);

/** A small card of a trick, with a ring if it is the one that takes the trick. */
export function InATrick({ card, trick }: { card: Card; trick: Card[] }) {
  const isBest = card === bestOf(trick);
  return <Small card={card} kind={isBest && "best"} remark={isBest && _("the best card")} />;
}

/** A hand of small cards. If `legal` is given, those cards stand out from the rest. */
export const SmallHand = ({ cards, legal }: { cards: Card[]; legal?: Card[] }) => (
  <span class={cards.length > MOST_SIDE_BY_SIDE ? "cards fan" : "cards"}>
    {cards.map((card) =>
      legal?.includes(card) ? (
        <Small card={card} kind="legal" remark={_("may be played")} />
      ) : (
        <Small card={card} kind={legal && "barred"} remark={legal && _("may not be played")} />
      ),
    )}
  </span>
);
