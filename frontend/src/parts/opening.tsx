// Finding the match that an address names, and keeping it up to date while its pages are open.
//
// A stored match has two addresses of the form /m/KEY: one to keep score, and one to watch. A match
// that only this phone has is at /phone/ID.
//
// A match's `about` is its record on the phone, where `watch` is the address to watch. Its `sync`
// makes its requests, and has a `trouble` if the last one failed. A revision is one stored version
// of it. What the server `said` is a message for the user.

import { useLayoutEffect, useState } from "preact/hooks";
import { redraw, startData } from "../browser/page.ts";
import type { Route } from "../browser/routes.ts";
import { server } from "../browser/server.ts";
import { follow } from "../browser/stream.ts";
import { fetchMatch, matchAt, matchWithId } from "../phone/matches.ts";
import { flush } from "../phone/outbox.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import { _ } from "../wording/language.ts";
import { Frame } from "./frame.tsx";
import { href, navigation, presentPath } from "./navigation.ts";

/** What each page of a match is given. */
export type Opened = {
  match: PhoneMatch;
  /** The address that the match was opened by. */
  address: string;
  /** False if that is the address to watch. */
  mayEdit: boolean;
  /** The rest of the path, such as "/details". It is "" for the match's main page. */
  part: string;
};

/** The pages of a match that the address to watch does not open. */
const FOR_EDITING = /^\/(rounds|details|seats|rules|edit|choose|evening|play)/;

/** A page with only a message, and a button that leads Home. */
export const Message = ({ title, text }: { title: string; text?: string }) => (
  <Frame title={title}>
    <p role="status">{text}</p>
    <p>
      <a class="button" href={href("/")}>
        {_("Home")}
      </a>
    </p>
  </Frame>
);

/** The page that stands in for one that needs the server, while that is out of reach. */
export const Unreached = () => (
  <Message
    title={_("No connection")}
    text={_(
      "This page needs the server. It opens by itself when the server answers. Meanwhile you can keep score on this phone.",
    )}
  />
);

/** Restore a deleted match, and tell the server. */
export function bringBack(match: PhoneMatch) {
  match.setDeleted(false);
  redraw();
  flush();
}

/** One stay on one page of a match. It finds the match, and follows it if its address changes. */
class Visit {
  address: string;
  part: string;
  /** The match's id, or "" until the match is found. */
  id: string;
  mayEdit: boolean;
  /** The server's message, if it would not show the match. */
  refusal: string;
  /** Whether the server has answered for this address. After that, only news is asked for. */
  isAsked: boolean;

  constructor({ address, part }: Route) {
    this.address = address;
    this.part = part;
    this.id = "";
    this.mayEdit = true;
    this.refusal = "";
    // A page that the server drew comes with the match in `startData`, and perhaps a message. The
    // match's main page shows that message by itself, and any other shows it as an alert.
    this.isAsked = Boolean(startData.match);
    if (startData.match?.said && part) navigation.alert = startData.match.said;
    delete startData.match;
  }

  get isOnThePhone() {
    return this.address.startsWith("/phone/");
  }

  /** The match, if this phone has it. Once the server has stored it, the page takes its address. */
  find() {
    const match = matchWithId(this.id) ?? matchAt(this.address);
    if (match && !this.id) {
      this.id = match.id;
      this.mayEdit = this.address !== match.about.watch;
    }
    if (match && this.isOnThePhone) this.moveTo(match.address);
    return match;
  }

  /** Put another address of the same match into the browser's address bar. */
  moveTo(address: string) {
    if (address === this.address) return;
    history.replaceState(history.state, "", href(presentPath().replace(this.address, address)));
    this.address = address;
  }

  /**
   * Bring the match up to date from the server.
   * @param revision The number of a new revision, if the server has just announced one.
   */
  async refresh(revision?: number) {
    const match = this.find();
    if (this.isOnThePhone) return;
    if (this.isAsked && match) {
      const { code = "" } = (await match.sync.poll(this.address, revision)) ?? {};
      // The match must be fetched anew if its link was replaced ("unknown_key"), or if it was
      // deleted because its event has seated its players elsewhere ("reseated").
      this.isAsked = !["unknown_key", "reseated"].includes(code);
      if (this.isAsked) return;
    }
    const path = presentPath();
    const answer = await fetchMatch(this.address, match);
    if (path !== presentPath()) return; // The user has gone elsewhere meanwhile.
    this.isAsked = Boolean(answer);
    this.refusal = answer?.data.error?.message ?? "";
    if (answer?.data.address) this.moveTo(answer.data.address);
    if (answer?.data.said && this.part) navigation.alert = answer.data.said;
    redraw();
  }
}

type OfAMatchProps = {
  route: Route;
  /** The page. If it has a `refresh`, that is called to fetch whatever else it shows. */
  Page: ((props: Opened) => any) & { refresh?: (match?: PhoneMatch) => unknown };
  /** What is drawn in place of `Page` if the match is deleted. */
  Gone: (props: Opened) => any;
};

/** Draws a page of the match that the route names, or else a message that says why it cannot. */
export function OfAMatch({ route, Page, Gone }: OfAMatchProps) {
  const [visit] = useState(() => new Visit(route));
  const match = visit.find();
  useLayoutEffect(() => match?.noteOpened(), [match]);
  useLayoutEffect(() => {
    const refresh = (revision?: number) =>
      visit.refresh(revision).then(() => Page.refresh?.(visit.find()));
    if (!visit.isAsked) refresh();
    // The server announces each new revision of /m/KEY on a stream.
    const streamAddress = () =>
      visit.isOnThePhone ? "" : `/api/v1/matches${visit.address.slice("/m".length)}/stream`;
    const isInTouch = () => !server.isAway && !visit.find()?.sync.trouble;
    // `follow` calls this whenever there may be news, and again later if it resolves to false.
    return follow(streamAddress, (revision) => refresh(revision).then(isInTouch));
  }, []);

  const { address, mayEdit, part, refusal } = visit;
  if (!match && (refusal || visit.isOnThePhone))
    return (
      <Message title={_("Not found")} text={refusal || _("That match is not on this phone.")} />
    );
  if (!match) return server.isAway ? <Unreached /> : <Message title={_("Opening the match…")} />;
  if (!mayEdit && FOR_EDITING.test(part))
    return (
      <Message
        title={_("That did not work")}
        text={_("This link is for watching. Ask the scorekeeper for the link to keep score.")}
      />
    );
  const opened = { match, address, mayEdit, part };
  // A match has `moved` if its table in an event was seated again. It is `isUnknown` if the server
  // no longer knows its link. On "/choose" the user decides what becomes of unsent changes.
  const { deleted, moved } = match.about;
  if (deleted && match.isUnknown && !match.ledger.changes.length)
    return <Message title={_("Not found")} text={match.about.refusal?.message} />;
  if (deleted && (moved || mayEdit) && part !== "/choose") return <Gone {...opened} />;
  return <Page key={match.id} {...opened} />;
}
