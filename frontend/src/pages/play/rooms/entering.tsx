// The two ways into a room, which is a match that friends play online: opening one, and joining one
// by its link. Both end on the page of the player's own seat.
//
// `play_rules` say which cards may be played, and `rules` say how the match is scored.

import { reference } from "../../../browser/reference.ts";
import type { Answer } from "../../../browser/server.ts";
import { ask } from "../../../browser/server.ts";
import { store, tabStore } from "../../../browser/store.ts";
import { SEATS } from "../../../cards/deck.ts";
import { STANDARD_PLAY } from "../../../cards/tricks.ts";
import { newId } from "../../../keypad/ledger.ts";
import type { Form } from "../../../parts/forms/form.tsx";
import { FaultText, Field, instead, useForm } from "../../../parts/forms/form.tsx";
import { RuleBoxes } from "../../../parts/forms/rule-boxes.tsx";
import { ruleValues, underRules } from "../../../parts/forms/rules.ts";
import { Frame } from "../../../parts/frame.tsx";
import { whyNoServer } from "../../../parts/navigation.ts";
import { EXPERIENCE } from "../../../parts/starting-a-game.ts";
import { heldSeats } from "../../../phone/seats.ts";
import { same } from "../../../scoring/match.ts";
import { _, isolate, listed } from "../../../wording/language.ts";
import { PlayRuleBoxes, playRuleValues, playRulesIn } from "../rule-choices.tsx";
import { emptyMatch } from "./own-side.ts";
import { askTheApi } from "./seat.ts";

/** The store's key for the name and the rules that were last used in a room. */
const LAST = "last-room";

/** What anyone with a room's link may know of it. */
export type Invitation = { players: string[]; status: string };

/**
 * The secret id of a request for a seat. It stays the same while the request does, so a second tap
 * or a lost answer takes no second seat.
 */
function idOf(request: object) {
  const kept = tabStore.get("entering");
  const id = same(kept?.request, request) ? kept.id : newId();
  tabStore.set("entering", { request, id });
  return id;
}

/** Go to the seat that the server has given, or else show on the form why it has not. */
function sitDown(answer: Answer | null, form: Form) {
  if (answer?.ok) {
    store.set(LAST, { ...store.get(LAST), name: form.values.name });
    // The seat takes the form's place in the history, so that Back asks for no second one.
    addEventListener("pagehide", () => tabStore.remove("entering"));
    return location.replace(`/seat/${answer.data.seat_key}`);
  }
  const { code, message } = answer?.data.error ?? { message: whyNoServer() };
  const isOfTheName = ["no_name", "same_name", "too_long", "not_text"].includes(code);
  form.refuse({ box: isOfTheName ? "name" : "", message });
}

/** The rooms in which this phone has a seat. */
function YourRooms() {
  const seats = heldSeats();
  return seats.length ? (
    <>
      <h2>{_("Your rooms")}</h2>
      <ul class="matches">
        {seats.map(({ key, players, isOver }) => (
          <li>
            <a href={`/seat/${key}`}>
              <b>{listed(players.map(isolate))}</b>
              <span>{isOver ? _("Finished") : _("Back to the game")}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  ) : null;
}

/** The page `/friends`. Its form opens with the name and the rules of the last room. */
export function Opening() {
  const last = {
    name: "",
    rules: reference.presets.standard.rules,
    // Those who know the game are used to beating the trick.
    play_rules: { ...STANDARD_PLAY, must_beat: !store.get(EXPERIENCE)?.isNew },
    ...store.get(LAST),
  };
  const form = useForm(() => ({
    name: last.name,
    ...playRuleValues(last.play_rules),
    ...ruleValues(last.rules),
  }));

  async function open() {
    const { match, fault } = underRules(form.values, emptyMatch(last.rules));
    if (!match) return form.refuse(fault);
    const room = {
      name: form.values.name,
      rules: match.rules,
      play_rules: playRulesIn(form.values),
    };
    const address = `/offline/rooms?language=${document.documentElement.lang}`;
    const answer = await ask(address, { ...room, request_id: idOf(room) });
    if (answer?.ok) store.set(LAST, room);
    sitDown(answer, form);
  }

  return (
    <Frame title={_("Play with friends")}>
      <p class="hint">
        {_(
          "You get a link to send. Each friend plays on their own phone, and bots fill any empty seats.",
        )}
      </p>
      <form onSubmit={instead(open)}>
        <Field form={form} name="name" label={_("Your name")} />
        <FaultText form={form} of="" />
        <div class="actions">
          <button class="primary">{_("Open a room")}</button>
        </div>
        <PlayRuleBoxes form={form} />
        <details>
          <summary>{_("Scoring")}</summary>
          <RuleBoxes form={form} own={last.rules} ownLabel={_("As last time")} />
        </details>
      </form>
      <YourRooms />
    </Frame>
  );
}

function JoinForm({ invite }: { invite: string }) {
  const form = useForm(() => ({ name: store.get(LAST)?.name ?? "" }));
  async function join() {
    const { name } = form.values;
    const request_id = idOf({ invite, name });
    sitDown(await askTheApi(`rooms/${invite}/seats`, { name, request_id }), form);
  }
  return (
    <form onSubmit={instead(join)}>
      <Field form={form} name="name" label={_("Your name")} />
      <FaultText form={form} of="" />
      <div class="actions">
        <button class="primary">{_("Join")}</button>
      </div>
    </form>
  );
}

/** The page of a room's link. `invite` is the secret in that link. */
export function Joining({ invite, room }: { invite: string; room: Invitation }) {
  const { players, status } = room;
  const held = heldSeats().find((seat) => seat.invite === invite);
  // A request whose answer was lost may have taken the last seat, and a repeat of it finds that.
  const hasAsked = tabStore.get("entering")?.request.invite === invite;
  const isOpen = (status === "waiting" && players.length < SEATS) || hasAsked;
  const whyNot =
    status === "waiting"
      ? _("All four seats of this room are taken.")
      : _("This room's match has started.");
  return (
    <Frame title={_("%(name)s invites you to play Callbreak", { name: players[0] })}>
      <p>{_("At the table: %(names)s", { names: listed(players.map(isolate)) })}</p>
      {held && (
        <div class="actions">
          <a class="button primary" href={`/seat/${held.key}`}>
            {_("Back to your seat")}
          </a>
        </div>
      )}
      {!held && (isOpen ? <JoinForm invite={invite} /> : <p class="notice">{whyNot}</p>)}
    </Frame>
  );
}
