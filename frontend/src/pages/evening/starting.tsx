// The form that starts an evening: from Home, or from a match that has been played.

import { useLayoutEffect, useState } from "preact/hooks";
import { reference } from "../../browser/reference.ts";
import { ask, server, within } from "../../browser/server.ts";
import { who } from "../../events/changes.ts";
import { Destination } from "../../parts/forms/destination.tsx";
import { FaultText, Field, instead, useForm } from "../../parts/forms/form.tsx";
import { RuleBoxes, Stake } from "../../parts/forms/rule-boxes.tsx";
import { ruleValues, underRules } from "../../parts/forms/rules.ts";
import { Frame } from "../../parts/frame.tsx";
import { Page } from "../../parts/items.tsx";
import { fetchListing, listedMatches } from "../../parts/listing.ts";
import { go } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { lastPlayed, recentNames } from "../../parts/recent.ts";
import { enter } from "../../parts/starting.ts";
import { eveningAddress } from "../../phone/evenings/addresses.ts";
import { playingDay } from "../../phone/evenings/report.ts";
import { allEvenings, beginEvening } from "../../phone/evenings/stored.ts";
import { eveningTitle } from "../../phone/evenings/words.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { nameKey } from "../../scoring/text.ts";
import { _, isolate, joined } from "../../wording/language.ts";
import { mayJoin } from "./mending.tsx";
import { checkedRoster } from "./names.ts";

const READ_WITHIN = 1500;
/** What a list from a chat or a spreadsheet has, and a plain name does not. */
const NEEDS_TIDYING = /[,;\t@]|^\s*[\d•*-]|\d{6}/m;

const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);

function StartForm({ first, back }: { first?: PhoneMatch; back?: string }) {
  const played = first?.ledger.shown.match;
  const own = first?.ledger.plannedRules ?? lastPlayed(listedMatches()).rules;
  const form = useForm(() => ruleValues(played ? own : reference.presets.standard.rules));
  const [found, setFound] = useState({ text: "", leftOut: [""] });
  useLayoutEffect(() => void fetchListing(), []);
  const typed = linesOf(form.values.players ?? "");
  const names = [...(played?.players ?? []), ...typed];
  const recent = recentNames(listedMatches()).filter(
    (name) => !names.map(nameKey).includes(nameKey(name)),
  );

  /** The server's reader has the last word on a pasted list, and the user on what it found. */
  async function isListSettled() {
    const text = typed.join("\n");
    if (text === found.text) return true;
    const needsTidying = NEEDS_TIDYING.test(text);
    const asking = ask("/offline/entrants", { text });
    // Plain names can do without the server's reader, so they do not wait long for it.
    const mustWait = needsTidying && !server.isAway;
    const answer = await (mustWait ? asking : within(server.isAway ? 0 : READ_WITHIN, asking));
    if (!answer?.ok && needsTidying) {
      const unanswered = _("Reading a pasted list needs the server. Type one name a line.");
      return void form.refuse({
        box: "players",
        message: answer?.data.error.message ?? unanswered,
      });
    }
    const tidy = answer?.data.names?.join("\n") || text;
    if (tidy === text) return true;
    form.set({ players: tidy });
    setFound({ text: tidy, leftOut: answer?.data.leftOut });
  }

  async function start() {
    if (!(await isListSettled())) return;
    const roster = checkedRoster(form, "players", names, form.values.name);
    if (!roster) return;
    const table = { players: names.slice(0, 4), first_dealer: 0, rounds: [], stopped: false };
    const { match, fault } = underRules(form.values, table);
    if (!match) return form.refuse(fault);
    await enter(() => {
      const details = { ...roster, day: played?.played_on ?? playingDay(), rules: match.rules };
      const evening = beginEvening(details, { first: first?.id });
      const { seating = [] } = first?.ledger.shown ?? {};
      const people = seating.map((_id, player) => who(evening.shown, seating.indexOf(player)));
      if (first) evening.change({ do: "match", match: first.id, people });
      return { address: eveningAddress(evening.id) };
    }, true);
  }

  const going = first ? allEvenings().filter(({ mayEdit, shown }) => mayEdit && !shown.ended) : [];
  return (
    <Frame title={_("An evening")} back={back}>
      <p class="hint">
        {_(
          "Friends take turns at one table. It proposes who plays next, and adds up the whole evening.",
        )}
      </p>
      <div class="menu" hidden={!going.length}>
        {going.slice(0, 3).map(({ address, shown }) => (
          <Page
            icon="plus"
            label={_("Add this match to: %(name)s", { name: eveningTitle(shown) })}
            to={`${address}/add?match=${first?.id}`}
          />
        ))}
      </div>
      <form id="form" onSubmit={instead(start)}>
        {played ? <p>{played.players.map(isolate).join(", ")}</p> : <Destination />}
        {found.text && found.text === typed.join("\n") && !form.fault && (
          <p class="notice" role="status">
            {joined([
              _("Names found: %(count)s. Check them, then tap Start.", { count: typed.length }),
              found.leftOut.length &&
                _("“%(value)s” is left out.", { value: found.leftOut.slice(0, 12).join(", ") }),
            ])}
          </p>
        )}
        <div class="field">
          <label for="players">
            {played ? _("Who else? One name a line") : _("Names, one a line")}
          </label>
          <textarea {...form.box("players")} rows={6} dir="auto" autocapitalize="words" />
          <FaultText form={form} of="players" />
          <p class="chips" role="group" aria-label={_("Recent names")} hidden={!recent.length}>
            {recent.map((name) => (
              <button
                key={name}
                type="button"
                dir="auto"
                onClick={() => form.set({ players: `${[...typed, name].join("\n")}\n` })}
              >
                {name}
              </button>
            ))}
          </p>
        </div>
        <Field form={form} name="name" label={_("Title (optional)")} />
        {!played && <Stake form={form} />}
        {!played && (
          <details>
            <summary>{_("Rules")}</summary>
            <RuleBoxes form={form} own={own} ownLabel={_("As last time")} />
          </details>
        )}
        <button class="primary">{_("Start")}</button>
      </form>
    </Frame>
  );
}

export const NewEvening = () => <StartForm />;

export function FromAMatch({ match, address }: Opened) {
  const [isFree] = useState(() => mayJoin(match));
  const { evening } = match.about;
  const onward = evening ? eveningAddress(evening) : address;
  useLayoutEffect(() => void (isFree || go(onward, { replace: true })), []);
  return isFree ? <StartForm first={match} back={address} /> : null;
}
