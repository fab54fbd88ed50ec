// A room before its start: who is there, the link that invites more, and for the owner the button
// that starts. A room is a match that friends play online.

import { useState } from "preact/hooks";
import { server } from "../../../browser/server.ts";
import { ALL_SEATS } from "../../../cards/deal.ts";
import { SEATS } from "../../../cards/deck.ts";
import { levelWords } from "../../../cards/words.ts";
import { Frame } from "../../../parts/frame.tsx";
import { warn, whyNoServer } from "../../../parts/navigation.ts";
import { _ } from "../../../wording/language.ts";
import { Code, Invite, useLink } from "./link.tsx";
import { RulesInForce } from "./menu.tsx";
import type { SeatState } from "./own-side.ts";
import type { Seat } from "./seat.ts";
import { OfferToTell } from "./telling.tsx";

/** The seat of whoever opened the room. */
const OWNER = 0;
/** After a seat is freed, the next person's button moves under the finger for this long. */
const DOUBLE_TAP = 700;

type Props = { seat: Seat; state: SeatState };

/** Send one of the owner's requests, and say why if it fails. */
async function act(seat: Seat, path: string, body: object) {
  const answer = await seat.request(path, body);
  warn(answer?.ok ? "" : (answer?.data.error.message ?? whyNoServer()));
}

function Seats({ seat, state }: Props) {
  const [last] = useState({ tapAt: 0 });
  function free(number: number) {
    if (performance.now() < last.tapAt + DOUBLE_TAP) return;
    last.tapAt = performance.now();
    // Until the room changes, the id stays the same. So a repeat frees no second seat.
    act(seat, "/free", { seat: number, request_id: `${state.revision} ${number}` });
  }
  return (
    <ol id="seats">
      {ALL_SEATS.map((number) => {
        const name = state.players[number];
        if (!name) return <li class="empty">{_("Empty seat")}</li>;
        return (
          <li>
            <bdi>{name}</bdi>
            {number === state.seat && <small>{_("You")}</small>}
            {state.seat === OWNER && number !== OWNER && (
              <button
                class="quiet"
                aria-label={_("Remove %(name)s", { name })}
                onClick={() => free(number)}
              >
                {_("Remove")}
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Starting({ seat, state }: Props) {
  const [level, setLevel] = useState("steady");
  const needsBots = state.players.length < SEATS;
  return (
    <div id="starting">
      {needsBots && (
        <div class="field">
          <label for="level">{_("In the empty seats")}</label>
          <select
            id="level"
            value={level}
            onChange={({ currentTarget }) => setLevel(currentTarget.value)}
          >
            {Object.entries(levelWords()).map(([name, [label]]) => (
              <option value={name}>{label}</option>
            ))}
          </select>
        </div>
      )}
      <button class="primary" onClick={() => act(seat, "/start", { level })}>
        {_("Start")}
      </button>
    </div>
  );
}

export function Lobby(props: Props) {
  const { seat, state } = props;
  const isOwner = state.seat === OWNER;
  const drawn = useLink(seat, "invite");
  const isFull = state.players.length === SEATS;
  const invitation = !isFull && (
    <>
      <Code drawn={drawn} />
      <Invite drawn={drawn} />
    </>
  );
  const waiting = _("Waiting for %(name)s to start…", { name: state.players[OWNER] });
  const ownersTitle = isFull ? _("Everyone is here") : _("Invite your friends");
  return (
    <Frame title={isOwner ? ownersTitle : waiting} kind="lobby">
      {server.isAway && <p class="notice">{whyNoServer()}</p>}
      {isOwner && invitation}
      <div aria-live="polite">
        <Seats {...props} />
      </div>
      {isOwner ? <Starting {...props} /> : invitation}
      <RulesInForce state={state} />
      <OfferToTell />
    </Frame>
  );
}
