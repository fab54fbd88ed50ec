// The bots' faces. Each bot is named after a bird, and is drawn as that bird in SVG.

import { botNames } from "../../cards/words.ts";

const Eye = ({ ring }: { ring: string }) => (
  <>
    <circle cx="27" cy="21" r="3.3" fill={ring} />
    <circle cx="27" cy="21" r="1.9" fill="#111" />
    <circle cx="27.7" cy="20.3" r=".7" fill="#fff" />
  </>
);

/** The outline of the head and breast, which all the birds share. */
const BODY = "M9 42c0-8 2-11 3-18 1-8 6-12 13-12s11 5 11 12c0 6-1 10 0 21a24 24 0 0 1-27-3z";

/** The drawing of each bird, in the order of `botNames`. */
const BIRDS = [
  () => (
    <>
      <circle cx="24" cy="24" r="24" fill="#fbe3a6" />
      <path d={BODY} fill="#7a4a2c" />
      <path d="M11 30c1-12 5-18 14-18 11 0 12 11 10.5 22-8 3-18 1-24.5-4z" fill="#23201f" />
      <path d="M34 20l11 4-11 3.5zM28 18l-10 4 10 3z" fill="#f7c11e" />
      <Eye ring="#f7c11e" />
    </>
  ),
  () => (
    <>
      <circle cx="24" cy="24" r="24" fill="#c9e4f5" />
      <path d={BODY} fill="#1d2747" />
      <path d="M13 42c1-6 4-10 9-11-1 5-2 10-1 16z" fill="#38508c" />
      <path d="M34 19.5c5 0 9 2 11 6l-11 1.5z" fill="#b9cf8e" />
      <Eye ring="#e0302b" />
    </>
  ),
  () => (
    <>
      <circle cx="24" cy="24" r="24" fill="#f8cfc6" />
      <path d={BODY} fill="#80634a" />
      <path d="M22 26h14c0 6-1 10 0 19a24 24 0 0 1-12 3c-2-7-3-15-2-22z" fill="#fff" />
      <path
        d="M12 25c0-8 5-10 7-13 2-3 4-7 8-10 0 5 0 8 2 11 5 2 7 6 7 12zM34 21l10 3-9 2.5z"
        fill="#23201f"
      />
      <ellipse cx="22.5" cy="26" rx="3.5" ry="2.2" fill="#e0302b" />
      <Eye ring="#6d5a4a" />
    </>
  ),
  () => (
    <>
      <circle cx="24" cy="24" r="24" fill="#dcefc4" />
      <path d={BODY} fill="#78879a" />
      <path d="M22 29h14c-.5 5-1 9 0 16a24 24 0 0 1-12 3z" fill="#eab48c" />
      <path d="M34 20c6 0 9 4 7 10-1-3-4-3-7-3z" fill="#2b2b30" />
      <Eye ring="#f28c1b" />
    </>
  ),
];

/**
 * The face of the bot with this name. A bot that has been renamed gets its seat's bird. The bots
 * have seats 1 to 3.
 */
export function Bird({ name, seat }: { name: string; seat: number }) {
  const Drawn = BIRDS[botNames().indexOf(name)] ?? BIRDS[seat - 1];
  return (
    <svg class="bird" viewBox="0 0 48 48" aria-hidden="true">
      <Drawn />
    </svg>
  );
}
