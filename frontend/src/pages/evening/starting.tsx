// The form that starts an evening, which is a series of matches among friends who take turns at one
// table. It is opened from Home, or from a match that then becomes the evening's first.

import { useLayoutEffect, useState } from "preact/hooks";
import { ask, server, within } from "../../browser/server.ts";
import { who } from "../../events/changes.ts";
import { Destination } from "../../parts/forms/destination.tsx";
import { FaultText, Field, instead, useForm } from "../../parts/forms/form.tsx";
import { RuleBoxes, Stake } from "../../parts/forms/rule-boxes.tsx";
import { ruleValues, underRules } from "../../parts/forms/rules.ts";
import { Frame } from "../../parts/frame.tsx";
import { Page } from "../../parts/items.tsx";
import { fetchListing, listedMatches } from "../../parts/listing.ts";
import { go, presentPath } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { fetchMembers, knownNames } from "../../parts/members.tsx";
import { lastPlayed, standardRules } from "../../parts/recent.ts";
import { enter } from "../../parts/starting.ts";
import { eveningAddress } from "../../phone/evenings/addresses.ts";
import { playingDay } from "../../phone/evenings/report.ts";
import { allEvenings, beginEvening } from "../../phone/evenings/stored.ts";
import { eveningTitle } from "../../phone/evenings/words.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { nameKey } from "../../scoring/text.ts";
import { _, isolate, joined } from "../../wording/language.ts";
import { mayJoin } from "./mending.tsx";
import { checkedRoster, sampleTable } from "./names.ts";

/** How long a list of plain names waits for the server to read it, in milliseconds. */
const READ_WITHIN = 1500;
/** The most unfinished evenings that a match is offered to. */
const MOST_OFFERED = 3;
/** The most pieces that are quoted of what the server left out of a pasted list. */
const MOST_LEFT_OUT = 12;
/** What a list from a chat or a spreadsheet has, and a plain name does not. */
const NEEDS_TIDYING = /[,;\t@]|^\s*[\d•*-]|\d{6}/m;

/** A text's lines, trimmed, without the empty ones. */
const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** The form offers at most this many known names, each as a button. */
const MOST_NAMES = 30;

type StartFormProps = {
  /** The match that the evening goes on from. It gives the first names, and the rules. */
  first?: PhoneMatch;
  /** The address of that match. */
  back?: string;
};

/** The form itself. In its values, `players` is the list of names and `name` is the title. */
function StartForm({ first, back }: StartFormProps) {
  const played = first?.ledger.shown.match;
  // `plannedRules` are the match's rules as they were agreed, before any "One more round".
  const lastRules = first?.ledger.plannedRules ?? lastPlayed(listedMatches()).rules;
  // A club's page "Who is here tonight?" gives the ticked names in the address.
  const ticked = new URLSearchParams(presentPath().split("?")[1]).getAll("name");
  const form = useForm(() => ({
    ...ruleValues(played ? lastRules : standardRules(listedMatches())),
    players: ticked.join("\n"),
  }));
  // The names that the server last found in a pasted list, and what it left out.
  const [found, setFound] = useState({ text: "", leftOut: [] as string[] });
  useLayoutEffect(() => {
    fetchListing().then(fetchMembers);
  }, []);
  const typed = linesOf(form.values.players ?? "");
  const names = [...(played?.players ?? []), ...typed];
  const recent = knownNames(listedMatches()).filter(
    (name) => !names.map(nameKey).includes(nameKey(name)),
  );

  /**
   * Have the server read the list of names, and return whether the evening can start with it. If
   * the server tidies the list, its version is put in the box for the user to check first.
   */
  async function isListSettled(): Promise<boolean> {
    const text = typed.join("\n");
    if (text === found.text) return true;
    const needsTidying = NEEDS_TIDYING.test(text);
    const asking = ask("/offline/entrants", { text });
    // Plain names can do without the server's reader, so they do not wait long for it.
    const mustWait = needsTidying && !server.isAway;
    const patience = server.isAway ? 0 : READ_WITHIN;
    const answer = await (mustWait ? asking : within(patience, asking));
    if (!answer?.ok && needsTidying) {
      const unanswered = _("Reading a pasted list needs the server. Type one name a line.");
      form.refuse({ box: "players", message: answer?.data.error.message ?? unanswered });
      return false;
    }
    const tidy = answer?.data.names?.join("\n") || text;
    if (tidy === text) return true;
    form.set({ players: tidy });
    setFound({ text: tidy, leftOut: answer?.data.leftOut });
    return false;
  }

  async function start() {
    if (!(await isListSettled())) return;
    const roster = checkedRoster(form, "players", names, form.values.name);
    if (!roster) return;
    const { match, fault } = underRules(form.values, sampleTable(names));
    if (!match) return form.refuse(fault);
    const { rules } = match;
    const begin = () => {
      const details = { ...roster, day: played?.played_on ?? playingDay(), rules };
      const evening = beginEvening(details, { first: first?.id });
      if (first) {
        // The evening's list of names begins with the match's players, in the order of their seats.
        // `seating` has the number that the match gives to the player in each seat, which outlasts
        // a change of seats. The change must list the people in the order of those numbers, and
        // `who` gives the name and the evening's id of each.
        const { seating } = first.ledger.shown;
        const people = seating.map((_id, player) => who(evening.shown, seating.indexOf(player)));
        evening.change({ do: "match", match: first.id, people });
      }
      return { address: eveningAddress(evening.id) };
    };
    // `enter` runs `begin` and opens the evening. With `true`, that replaces this page in the
    // history.
    await enter(begin, true);
  }

  // A match can also be added to an evening that is going on already. `shown` is an evening as this
  // phone has it, with its unsent changes.
  const going = first ? allEvenings().filter(({ mayEdit, shown }) => mayEdit && !shown.ended) : [];
  return (
    <Frame title={_("An evening")} back={back}>
      <p class="hint">
        {_(
          "Friends take turns at one table. It proposes who plays next, and adds up the whole evening.",
        )}
      </p>
      <div class="menu" hidden={!going.length}>
        {going.slice(0, MOST_OFFERED).map(({ address, shown }) => (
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
                _("“%(value)s” is left out.", {
                  value: found.leftOut.slice(0, MOST_LEFT_OUT).join(", "),
                }),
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
            {recent.slice(0, MOST_NAMES).map((name) => (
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
            <RuleBoxes form={form} own={lastRules} ownLabel={_("As last time")} />
          </details>
        )}
        <button class="primary">{_("Start")}</button>
      </form>
    </Frame>
  );
}

/** The page that starts an evening from nothing. */
export const NewEvening = () => <StartForm />;

/**
 * The page that starts an evening from a match. If the match cannot join one, the page goes on to
 * the evening that it is in, or else back to the match.
 */
export function FromAMatch({ match, address }: Opened) {
  const [isFree] = useState(() => mayJoin(match));
  // This is the id of the match's evening, if it is in one that this phone has.
  const { evening } = match.about;
  const onward = evening ? eveningAddress(evening) : address;
  useLayoutEffect(() => {
    if (!isFree) go(onward, { replace: true });
  }, []);
  return isFree ? <StartForm first={match} back={address} /> : null;
}
