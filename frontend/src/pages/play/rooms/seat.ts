// This phone's seat in a room, which is a match that friends play online: what the server last said
// of it, and the player's moves that are on their way.
//
// A move is stored on the phone before it is sent, and is sent again until the server answers. It
// names the `step` that it answers, so the server makes it only once.

import { redraw } from "../../../browser/page.ts";
import { ask, isDecided } from "../../../browser/server.ts";
import { store } from "../../../browser/store.ts";
import type { Deal, Move } from "../../../cards/deal.ts";
import { after, asARound } from "../../../cards/deal.ts";
import type { HeldSeat } from "../../../phone/seats.ts";
import { heldSeats } from "../../../phone/seats.ts";
import { score } from "../../../scoring/result.ts";
import type { Played } from "../played.ts";
import type { Past, SeatState } from "./own-side.ts";
import { ownDeal, ownMatch, ownPastDeal, ownSitters, ownTerms } from "./own-side.ts";

/** The phone forgets all but so many of its newest seats. */
const MOST_HELD = 10;
const NOT_FOUND = 404;

/** Ask the API, with its messages in the page's language. */
export const askTheApi = (path: string, body?: object) =>
  ask(`/api/v1/${path}?language=${document.documentElement.lang}`, body);

function forget(key: string) {
  store.remove(`seat:${key}`);
  store.remove(`room-${key}:reviews`);
}

export class Seat {
  key: string;
  /** What the server last said. It is undefined until the first answer. */
  state: SeatState | undefined;
  past: Past;
  unsent: HeldSeat["unsent"];
  /** When this phone first saw the room as it is now. */
  seenAt: number;
  /** Why the seat is no longer there, or "" while it is. */
  whyGone: string;
  /** Why the server last refused a move, and when. */
  refusal: { message: string; time: number } | undefined;
  isSending: boolean;

  constructor(key: string) {
    this.key = key;
    this.state = undefined;
    this.past = { deals: [], match: null };
    this.unsent = store.get(`seat:${key}`)?.unsent ?? [];
    this.seenAt = 0;
    this.whyGone = "";
    this.refusal = undefined;
    this.isSending = false;
  }

  /** The address of the seat's page. */
  get home() {
    return `/seat/${this.key}`;
  }

  /** The deal in play, with the player's moves that the server has yet to confirm. */
  get deal(): Deal | undefined {
    const { state, unsent } = this;
    if (!state) return undefined;
    let deal = ownDeal(state);
    const coming = unsent.filter(({ step }) => step >= state.step);
    for (const { move } of coming) deal &&= after(deal, move, state.rules);
    return deal;
  }

  /** The deal with this number, counted from 0, if it is over. */
  pastDeal(number: number) {
    const deal = this.past.deals[number];
    return this.state && deal && ownPastDeal(this.state, deal);
  }

  /** The game so far, from the player's side of the table. There is none before the start. */
  get game(): Played | undefined {
    const { state, past } = this;
    if (!state || !past.match) return undefined;
    // A deal whose calls were too low may have been dealt again, and then made no round.
    const ofRounds = past.deals.filter((deal) => asARound(deal, state.rules));
    return {
      id: `room-${this.key}`,
      result: score(ownMatch(state, past.match)),
      terms: ownTerms(state),
      level: state.level,
      shown: ofRounds.map((deal) => ownPastDeal(state, deal)),
      sitters: ownSitters(state),
    };
  }

  /** Store what must outlast a reload, and what leads this phone back to the room. */
  keep() {
    const { key, state, unsent } = this;
    if (!state) return;
    const { invite_key: invite, watch_key: watch, players, revision, status } = state;
    const before: HeldSeat | null = store.get(`seat:${key}`);
    this.seenAt = before?.revision === revision ? before.seenAt : Date.now();
    const isOver = status === "finished";
    const held = { key, invite, watch, players, isOver, revision, seenAt: this.seenAt, unsent };
    store.set(`seat:${key}`, held);
    if (!before) for (const old of heldSeats().slice(MOST_HELD)) forget(old.key);
  }

  /** Fetch the past deals and the sheet, if this state has news of them. Resolves to whether we have them. */
  async fetchThePast({ status, past_deals }: SeatState) {
    const isKnown = this.state?.status === status && this.past.deals.length >= past_deals;
    if (isKnown || status === "waiting") return true;
    const answer = await askTheApi(`seats/${this.key}/deals`);
    if (answer?.ok) this.past = answer.data;
    return Boolean(answer?.ok);
  }

  /** Make a request that is answered with the seat, and take that in. Null means "try again". */
  async request(path: string, body?: object) {
    const before = this.state;
    const answer = await askTheApi(`seats/${this.key}${path}`, body);
    if (answer?.ok) {
      const state: SeatState = answer.data;
      // Two requests may cross, and then the older answer is dropped. Otherwise even a lower
      // revision is believed, as the server may have been restored from a backup.
      const isOvertaken = () =>
        this.state !== before && Number(this.state?.revision) > state.revision;
      if (!isOvertaken() && !(await this.fetchThePast(state))) return null;
      if (!isOvertaken()) this.state = state;
      this.whyGone = "";
      this.keep();
    } else if (answer?.status === NOT_FOUND) {
      this.whyGone = answer.data.error.message;
      // A deleted match can be brought back, but a freed seat cannot.
      if (answer.data.error.code === "unknown_key") forget(this.key);
    }
    redraw();
    return answer;
  }

  /** Ask for news. Resolves to whether the server answered. */
  async refresh() {
    return isDecided(await this.request(""));
  }

  /** Make the player's move, which the card table has checked. */
  move(move: Move) {
    const { state, unsent } = this;
    if (!state) return;
    const coming = unsent.filter(({ step }) => step >= state.step);
    unsent.push({ move, step: state.step + coming.length });
    this.refusal = undefined;
    this.keep();
    this.send();
  }

  /** Send the waiting moves in their order, until none is left or the server is out of reach. */
  async send() {
    if (this.isSending) return;
    this.isSending = true;
    while (this.unsent.length) {
      const answer = await this.request("/moves", this.unsent[0]);
      if (!isDecided(answer)) break;
      // A later move was chosen with the refused one on the table, so it goes too.
      this.unsent = answer.ok ? this.unsent.slice(1) : [];
      this.keep();
      if (!answer.ok) {
        this.refusal = { message: answer.data.error.message, time: Date.now() };
        await this.refresh();
      }
    }
    this.isSending = false;
  }
}
