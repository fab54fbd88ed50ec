// The page around the card table: its bar, what a screen reader hears, and guards against stray
// taps. It also drives the `Sitting`, which shows the others' moves one by one.
//
// The sitting's `shown` is how many moves of the deal are on the screen. It `isAtTheTable` while a
// deal is being shown, and `isAsking` while it waits for the player. Its `said` is a hint, which
// has a `move`, or else the reason why a tap did nothing.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { $, redraw } from "../../browser/page.ts";
import { isSecondTap } from "../../browser/taps.ts";
import { tableOf } from "../../cards/deal.ts";
import { SEATS } from "../../cards/deck.ts";
import { spoken } from "../../cards/words.ts";
import type { IconName } from "../../parts/frame.tsx";
import { Icon, usePage } from "../../parts/frame.tsx";
import { href } from "../../parts/navigation.ts";
import { _, joined } from "../../wording/language.ts";
import { nameAt } from "./felt.tsx";
import { focusOnAChoice, listenToKeys } from "./keyboard.ts";
import { pause } from "./settings.ts";
import type { Sitting } from "./sitting.ts";
import { takes } from "./table.tsx";

/** How long a double tap can take, in milliseconds. */
const DOUBLE_TAP = 350;
/** How many lines the screen reader's log keeps. */
const KEPT_FOR_A_READER = 20;

/** The move that was shown last, in words. If it ended a trick, this says who takes that. */
function lastMove({ deal, shown }: Sitting, players: string[]) {
  if (!deal || !shown) return "";
  const name = nameAt(players, tableOf(deal, shown - 1).turn);
  const move = deal.moves[shown - 1];
  // The first four moves are the calls, and each four after those are a trick.
  if (shown <= SEATS) return _("%(name)s: call %(call)s.", { name, call: move });
  const endedTrick = shown % SEATS === 0 && tableOf(deal, shown).tricks.pop();
  return joined([`${name}: ${spoken(`${move}`)}.`, endedTrick && takes(players, endedTrick)]);
}

/** Have a screen reader say a text, by adding it to the page's unseen log. */
function speak(text: string | null | undefined) {
  const log = $("spoken");
  if (text) {
    const line = document.createElement("p");
    line.textContent = text;
    log.append(line);
  }
  while (log.childElementCount > KEPT_FOR_A_READER) log.firstElementChild?.remove();
}

/** A link in the bar. */
export const Tool = ({ icon, label, to }: { icon: IconName; label: string; to: string }) => (
  <a class="tool" href={href(to)}>
    <Icon name={icon} />
    {label}
  </a>
);

type TablePageProps = {
  sitting: Sitting;
  players: string[];
  title: string;
  subtitle: string;
  /** What the browser's tab says before the title, if anything. */
  flag?: string;
  /** The tool at the start of the bar. */
  first: ComponentChildren;
  /** The tools at the end of the bar. */
  last?: ComponentChildren;
  children: ComponentChildren;
};

export function TablePage(props: TablePageProps) {
  const { sitting, players, title, subtitle, flag, first, last, children } = props;
  // This remembers the last click, and whether a key made it. Changing it draws nothing.
  const [input] = useState<{ lastTap?: MouseEvent; usesKeys: boolean }>({ usesKeys: false });
  const { isAtTheTable, isAsking, shown, said } = sitting;
  // The table is busy while it shows or awaits the others' moves, and the player has nothing to do.
  const isBusy = isAtTheTable && !isAsking;
  usePage(joined([flag, title, subtitle], " · "), "playing");

  useLayoutEffect(() => {
    const stop = listenToKeys();
    document.addEventListener("visibilitychange", redraw);
    return () => {
      document.removeEventListener("visibilitychange", redraw);
      sitting.leave();
      stop();
    };
  }, []);
  // After each drawing, let the bots move and set the timer that shows the next move.
  useLayoutEffect(() => sitting.goOn());
  useLayoutEffect(() => speak(isAtTheTable ? lastMove(sitting, players) : ""), [shown]);
  useLayoutEffect(() => {
    if (isBusy) return;
    speak(document.getElementById("said")?.textContent);
    // After a card that was refused, the focus stays where it is. A hint moves it.
    if (input.usesKeys && (!said || "move" in said)) focusOnAChoice();
  }, [isBusy, isAtTheTable, shown, said]);

  /**
   * See each tap before its button does. The second tap of a double tap is dropped, as it would
   * land on whatever has just appeared there, and so is a tap just after the deal has ended. A tap
   * on a busy table hurries the bots. The bar is not guarded, so Undo may be tapped quickly. Links,
   * offers and the button "Cards gone" work even on a busy table.
   */
  function guard(tap: MouseEvent) {
    const before = input.lastTap;
    const target = tap.target as Element;
    input.lastTap = tap;
    input.usesKeys = !tap.detail; // A screen reader's press counts as a key.
    if (!target.closest("main")) return;
    // `pause()` is the time between two moves at the chosen speed.
    const isEarly = !isAtTheTable && sitting.hasJustEnded(Math.max(pause(), DOUBLE_TAP));
    if (isSecondTap(before, tap, DOUBLE_TAP) || (isEarly && !input.usesKeys)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (isBusy && !target.closest("#show-gone, a, .offer")) {
      tap.stopPropagation();
      sitting.hurry();
    }
  }

  return (
    <>
      <div id="game" class="match" aria-busy={isBusy || undefined} onClickCapture={guard}>
        <header class="bar">
          {first}
          <h1 tabindex={-1}>
            {title} <small>{subtitle}</small>
          </h1>
          {last}
        </header>
        {children}
      </div>
      {/* A screen reader says nothing of what is marked as busy, so its log stands outside. */}
      <div id="spoken" class="unseen" role="log" />
    </>
  );
}
