// Who plays next, and starting their match.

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
import { dropUnplayed, ownUnplayed } from "./unplayed.ts";

const USUAL_TABLE = 4;

/**
 * Start always makes a new match.
 * @returns Why it cannot be played.
 */
function start(opened: Opened, people: number[]): string | undefined {
  const { stored, report } = opened;
  const { evening } = report;
  const earlier = report.rows.length - ownUnplayed(report).length;
  const { match, fault } = underRules(ruleValues(evening.rules), {
    ...{ players: people.map((person) => evening.players[person]), rounds: [], stopped: false },
    first_dealer: (earlier + people.length - 1) % people.length,
    played_on: playingDay(),
  });
  if (!match) return fault.message;
  enter(() => {
    dropUnplayed(opened);
    const begun = begin(match, { isNumbered: true });
    stored.change({ do: "match", match: begun.id, people: people.map((p) => who(evening, p)) });
    return begun;
  });
}

/** It follows the play. Names that were swapped by hand stay so until another match begins. */
export function Proposal({ isMain, ...opened }: Opened & { isMain: boolean }) {
  const { evening, played } = opened.report;
  const begun = played.filter(({ result }) => !isUntouched(result));
  const situation = JSON.stringify([begun.length, evening.ids, evening.away]);
  const [chosen, choose] = useState({ situation: "", order: [0] });
  const [size, setSize] = useState(0);
  const [makesWay, setMakesWay] = useState(false);
  const [problem, setProblem] = useState("");

  const [fair, last] = [queue(evening, played), begun[begun.length - 1]];
  const inTurn = makesWay && last ? withLastMakingWay(fair, last) : fair;
  const order = chosen.situation === situation ? chosen.order : inTurn;
  const count = Math.min(size || USUAL_TABLE, order.length);
  const [playing, waiting] = [order.slice(0, count), order.slice(count)].map((people) =>
    people.sort((one, other) => one - other),
  );
  if (count < 3) return <p class="notice">{_("Too few would be left for a table.")}</p>;

  function swap(person: number) {
    const others = order.filter((other) => other !== person);
    const swapped = playing.includes(person) ? [...others, person] : [person, ...others];
    choose({ situation, order: swapped });
  }
  function changeWay() {
    setMakesWay(!makesWay);
    choose({ situation, order: makesWay ? fair : withLastMakingWay(fair, last) });
  }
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
          <p class="hint">{_("Sitting out. Tap a name to swap them in or out.")}</p>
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
          <button class="quiet" onClick={changeWay}>
            {makesWay ? _("Everyone takes turns") : _("Last place makes way")}
          </button>
        )}
        {[3, 4, 5]
          .filter((other) => other !== count && other <= order.length)
          .map((other) => (
            <button class="quiet" onClick={() => setSize(other)}>
              {_("%(count)s players", { count: other })}
            </button>
          ))}
      </div>
    </section>
  );
}
