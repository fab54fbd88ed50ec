// The section "Next match" of an evening's page, which proposes who plays and starts their match.
//
// An evening is a series of matches among friends who take turns at one table. A `person` is an
// index into its list of names, and `who` gives the name and the id by which a change names them.

import { useState } from "preact/hooks";
import { classes } from "../../browser/page.ts";
import { isUntouched, queue, withLastMakingWay } from "../../events/account.ts";
import { who } from "../../events/changes.ts";
import { ruleValues, underRules } from "../../parts/forms/rules.ts";
import { enter } from "../../parts/starting.ts";
import { playingDay } from "../../phone/evenings/report.ts";
import { begin } from "../../phone/matches.ts";
import { _ } from "../../wording/language.ts";
import type { Opened } from "./frame.tsx";
import { USUAL_TABLE } from "./names.ts";
import { dropUnplayed, ownUnplayed } from "./unplayed.ts";

const SMALLEST_TABLE = 3;
const TABLE_SIZES = [3, 4, 5];

const inListOrder = (people: number[]) => [...people].sort((one, other) => one - other);

/**
 * Begin a new match among these people, and open it. Any match that this phone started and left
 * empty is dropped. If the evening's rules do not suit this many players, the result says why.
 */
function start(opened: Opened, people: number[]): string | undefined {
  const { stored, report } = opened;
  const { evening } = report;
  // The report has a row for each match. `ownUnplayed` are the empty ones that will be dropped.
  const earlierMatches = report.rows.length - ownUnplayed(report).length;
  const { match, fault } = underRules(ruleValues(evening.rules), {
    players: people.map((person) => evening.players[person]),
    rounds: [],
    stopped: false,
    // The last seat deals first in the first match, and the deal moves on a seat with each match.
    first_dealer: (earlierMatches + people.length - 1) % people.length,
    played_on: playingDay(),
  });
  if (!match) return fault.message;
  enter(() => {
    dropUnplayed(opened);
    // A match that `isNumbered` gets its number in the evening as its title.
    const begun = begin(match, { isNumbered: true });
    stored.change({
      do: "match",
      match: begun.id,
      people: people.map((person) => who(evening, person)),
    });
    return begun;
  });
}

/**
 * The proposal for the next match, which changes as matches are played. Names that were swapped by
 * hand stay so until another match begins, or someone comes or goes. `isMain` says whether Start is
 * the page's main button.
 */
export function Proposal({ isMain, ...opened }: Opened & { isMain: boolean }) {
  const { evening, played } = opened.report;
  // A match `isUntouched` while it is open and has no round.
  const begun = played.filter(({ result }) => !isUntouched(result));
  // An order that was chosen by hand holds only in the situation that it was chosen in. `ids` has
  // an entry for each person, and `away` lists those who have left.
  const situation = JSON.stringify([begun.length, evening.ids, evening.away]);
  const [chosen, choose] = useState({ situation: "", order: [] as number[] });
  const [size, setSize] = useState(USUAL_TABLE);
  // Either everyone takes turns, or the table stays and only its last place makes way.
  const [makesWay, setMakesWay] = useState(false);
  const [problem, setProblem] = useState("");

  // Each order lists everyone who is present. Those at its front play. The `fair` order puts first
  // those who have played the fewest matches.
  const fair = queue(evening, played);
  const last = begun[begun.length - 1];
  const inTurn = makesWay && last ? withLastMakingWay(fair, last) : fair;
  const order = chosen.situation === situation ? chosen.order : inTurn;
  const count = Math.min(size, order.length);
  const playing = inListOrder(order.slice(0, count));
  const waiting = inListOrder(order.slice(count));
  if (count < SMALLEST_TABLE)
    return <p class="notice">{_("Too few would be left for a table.")}</p>;

  /** Send someone who plays to the back of the order, or someone who sits out to its front. */
  function swap(person: number) {
    const others = order.filter((other) => other !== person);
    const swapped = playing.includes(person) ? [...others, person] : [person, ...others];
    choose({ situation, order: swapped });
  }
  function toggleMakingWay() {
    setMakesWay(!makesWay);
    choose({ situation, order: makesWay ? fair : withLastMakingWay(fair, last) });
  }
  /** A group of names, each of which is a button that swaps that person in or out. */
  const chips = (label: string, people: number[], kind = "") => (
    <div class={`chips ${kind}`} role="group" aria-label={label}>
      {people.map((person) => (
        <button key={person} dir="auto" onClick={() => swap(person)}>
          {evening.players[person]}
        </button>
      ))}
    </div>
  );
  return (
    <section class="proposal">
      <h2>{_("Next match")}</h2>
      {chips(_("Playing"), playing, "plays")}
      {waiting.length > 0 && (
        <>
          <p class="hint">{_("These sit out. Tap a name to swap them in or out:")}</p>
          {chips(_("Sitting out"), waiting)}
        </>
      )}
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
      <div class="actions">
        <button
          class={classes({ primary: isMain })}
          onClick={() => setProblem(start(opened, playing) ?? "")}
        >
          {_("Start")}
        </button>
      </div>
      <div class="links">
        {waiting.length > 0 && last && (
          <button class="quiet" onClick={toggleMakingWay}>
            {makesWay ? _("Let everyone take turns") : _("Let last place sit out")}
          </button>
        )}
        {TABLE_SIZES.filter((other) => other !== count && other <= order.length).map((other) => (
          <button class="quiet" onClick={() => setSize(other)}>
            {_("%(count)s players", { count: other })}
          </button>
        ))}
      </div>
    </section>
  );
}
