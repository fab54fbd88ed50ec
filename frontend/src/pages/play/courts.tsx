// The pictures of the king, the queen and the jack, in SVG. Each is half a figure in a square of
// 36, which a card shows twice, once upside down.

import type { ComponentChildren } from "preact";

const INK = "#2a2320";
const GOLD = "#eab93d";
const SKIN = "#f3c9a0";
const RED = "#c2302a";
const BLUE = "#27509b";
const WHITE = "#fff";

/** The two colours of a figure's clothes. */
type Dress = { robe: string; trim: string };

const Head = () => (
  <>
    <ellipse cx="18" cy="16.5" rx="5.3" ry="6.3" fill={SKIN} />
    <path d="M15.3 15.3h1.3m2.8 0h1.3" stroke-width="1.2" />
  </>
);

const King = ({ robe, trim }: Dress) => (
  <>
    <path d="M31 33V6l1.3-3 1.3 3v27z" fill="#d9dde2" />
    <path d="M2 36c0-8 5-11 11-12h10c6 1 11 4 11 12z" fill={robe} />
    <path d="M9 25l9 11 9-11-4-1.5h-10z" fill={WHITE} />
    <path d="M14 27l4 9 4-9z" fill={trim} />
    <path d="M11.5 10c-2 5-2.5 9-1 12h15c1.5-3 1-7-1-12z" fill="#b9b4aa" />
    <Head />
    <path
      d="M12.7 18c1 2 3 .5 5.3.5s4.3 1.5 5.3-.5c.5 5-2 8-5.3 10.5-3.3-2.5-5.8-5.5-5.3-10.5z"
      fill="#b9b4aa"
    />
    <path d="M16.5 21.3h3M29.5 24h5.5" />
    <path d="M11.5 11.5L9.5 3l5 3.7L18 1.5l3.5 5.2 5-3.7-2 8.5z" fill={GOLD} />
    <circle cx="18" cy="8.5" r="1.2" fill={RED} />
  </>
);

const Queen = ({ robe, trim }: Dress) => (
  <>
    <path d="M12 9C8 14 9 21 6 27h24c-3-6-2-13-6-18z" fill={INK} />
    <path d="M3 36c0-7 5-10 11-11.5h8c6 1.5 11 4.5 11 11.5z" fill={robe} />
    <path d="M9.5 26L23 36h7L14 24.5z" fill={GOLD} />
    <path d="M15.5 21v3.5L18 28l2.5-3.5V21z" fill={SKIN} />
    <Head />
    <path d="M16.7 19.7q1.3 1 2.6 0" stroke={RED} stroke-width="1.2" />
    <path d="M12 11.5L11 6l3.5 2L18 3.5 21.5 8 25 6l-1 5.5q-6-2-12 0z" fill={GOLD} />
    <path d="M31.5 29V17" stroke="#2f7d46" stroke-width="1.2" />
    <circle cx="31.5" cy="15" r="3" fill={trim} />
    <circle cx="31.5" cy="15" r="1.1" fill={GOLD} />
  </>
);

const Jack = ({ robe, trim }: Dress) => (
  <>
    <path d="M4.5 33V3" stroke-width="1.1" />
    <path d="M4.5 5c3 0 3.5 1 4.5 3-1 2-1.5 3-4.5 3z" fill="#d9dde2" />
    <path d="M3 36c0-8 5-10.5 11-12h8c6 1.5 11 4 11 12z" fill={robe} />
    <path d="M14 24v12h8V24z" fill={GOLD} />
    <path d="M18 28v.1m0 3v.1m0 3v.1" stroke-width="1.5" />
    <path d="M12 10c-2 4-2 8-.5 11h13c1.5-3 1.5-7-.5-11z" fill="#a5602a" />
    <path d="M12.5 22.5l5.5 4 5.5-4z" fill={WHITE} />
    <Head />
    <path d="M16.5 19.7q1.5.9 3 0" fill="none" />
    <path d="M22 7c3-5 7-6 10-5-1 4-4 7-9 7z" fill={WHITE} />
    <path d="M11 12c-1-5 3-7 7-7s8 2 7 7q-7-2.5-14 0z" fill={trim} />
  </>
);

const FIGURES: Record<string, (dress: Dress) => ComponentChildren> = { K: King, Q: Queen, J: Jack };

/**
 * The framed picture of a court card. `rank` is "K", "Q" or "J", and `suit` is the suit's letter.
 */
export function Court({ rank, suit }: { rank: string; suit: string }) {
  const isRedSuit = suit === "H" || suit === "D";
  const robe = isRedSuit ? RED : BLUE;
  const trim = isRedSuit ? BLUE : RED;
  const Figure = FIGURES[rank];
  return (
    <g
      transform="translate(21 6)"
      stroke={INK}
      stroke-width=".5"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <rect width="36" height="72" rx="2" fill="#fdf4dc" stroke={robe} />
      <Figure robe={robe} trim={trim} />
      <g transform="rotate(180 18 36)">
        <Figure robe={robe} trim={trim} />
      </g>
    </g>
  );
}
