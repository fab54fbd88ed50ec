// The page around a sitting: its bar, what a screen reader hears, and guards against stray taps.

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

const DOUBLE_TAP = 350;
const KEPT_FOR_A_READER = 20;

/** The move that was shown last. */
function lastMove({ deal, shown }: Sitting, players: string[]) {
  if (!deal || !shown) return "";
  const [name, move] = [nameAt(players, tableOf(deal, shown - 1).turn), deal.moves[shown - 1]];
  if (shown <= SEATS) return _("%(name)s: call %(call)s.", { name, call: move });
  const whole = shown % SEATS === 0 && tableOf(deal, shown).tricks.pop();
  return joined([`${name}: ${spoken(`${move}`)}.`, whole && takes(players, whole)]);
}

function speak(text: string | null | undefined) {
  const log = $("spoken");
  if (text) log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.childElementCount > KEPT_FOR_A_READER) log.firstElementChild?.remove();
}

export const Tool = ({ icon, label, to }: { icon: IconName; label: string; to: string }) => (
  <a class="tool" href={href(to)}>
    <Icon name={icon} />
    {label}
  </a>
);

/** @param props `first` and `last` are the bar's outer tools. */
export function Room({
  sitting,
  players,
  title,
  subtitle,
  first,
  last,
  children,
}: {
  sitting: Sitting;
  players: string[];
  title: string;
  subtitle: string;
  first: ComponentChildren;
  last?: ComponentChildren;
  children: ComponentChildren;
}) {
  const [own] = useState({
    tap: undefined as MouseEvent | undefined,
    usesKeys: false,
  });
  const { isAtTheTable, isAsking, shown, said } = sitting;
  const isBusy = isAtTheTable && !isAsking;
  usePage(`${title} · ${subtitle}`, "playing");

  useLayoutEffect(() => {
    const stop = listenToKeys();
    document.addEventListener("visibilitychange", redraw);
    return () => {
      document.removeEventListener("visibilitychange", redraw);
      sitting.leave();
      stop();
    };
  }, []);
  useLayoutEffect(() => sitting.goOn());
  useLayoutEffect(() => speak(isAtTheTable ? lastMove(sitting, players) : ""), [shown]);
  useLayoutEffect(() => {
    if (!isBusy) speak(document.getElementById("said")?.textContent);
    if (!isBusy && own.usesKeys && (!said || "move" in said)) focusOnAChoice();
  }, [isBusy, isAtTheTable, shown, said]);

  /** A second tap would land on whatever has just appeared there. Undo may be tapped quickly. */
  function guard(tap: MouseEvent) {
    const [before, target] = [own.tap, tap.target as Element];
    [own.tap, own.usesKeys] = [tap, !tap.detail]; // A screen reader's press counts as a key.
    if (!target.closest("main")) return;
    const isEarly = !isAtTheTable && sitting.hasJustEnded(Math.max(pause(), DOUBLE_TAP));
    if (isSecondTap(before, tap, DOUBLE_TAP) || (isEarly && !own.usesKeys)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (isBusy && !target.closest("#show-gone, a")) {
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
          <button
            class="tool"
            id="undo"
            disabled={sitting.lastOwnMove === undefined}
            onClick={() => sitting.undo()}
          >
            <Icon name="undo" />
            {_("Undo")}
          </button>
          <button class="tool" id="hint" disabled={!isAtTheTable} onClick={() => sitting.hint()}>
            <Icon name="question" />
            {_("Hint")}
          </button>
          {last}
        </header>
        {children}
      </div>
      {/* A reader says nothing of what is busy, so this stands outside it. */}
      <div id="spoken" class="unseen" role="log" />
    </>
  );
}
