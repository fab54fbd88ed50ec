// Finding the match that an address names, and keeping it up to date while its pages are open.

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
  /** The one that it was opened by. */
  address: string;
  /** False through the link to watch. */
  mayEdit: boolean;
  /** What follows the address. */
  part: string;
};

const FOR_EDITING = /^\/(rounds|details|seats|rules|edit|choose|evening|play)/;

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

export const Unreached = () => (
  <Message
    title={_("No connection")}
    text={_(
      "This page needs the server. It opens by itself when the server answers. Meanwhile you can keep score on this phone.",
    )}
  />
);

export function bringBack(match: PhoneMatch) {
  match.setDeleted(false);
  redraw();
  flush();
}

/** One stay on one page of a match. */
class Visit {
  address: string;
  part: string;
  id: string;
  mayEdit: boolean;
  /** Why the server would not show it. */
  refusal: string;
  isAsked: boolean;

  constructor({ address, part }: Route) {
    this.address = address;
    this.part = part;
    this.id = "";
    this.mayEdit = true;
    this.refusal = "";
    this.isAsked = Boolean(startData.match);
    if (startData.match?.said && part) navigation.alert = startData.match.said;
    delete startData.match;
  }

  get isOnThePhone() {
    return this.address.startsWith("/phone/");
  }

  find() {
    const match = matchWithId(this.id) ?? matchAt(this.address);
    if (match && !this.id) [this.id, this.mayEdit] = [match.id, this.address !== match.about.watch];
    if (match && this.isOnThePhone) this.moveTo(match.address);
    return match;
  }

  moveTo(address: string) {
    if (address === this.address) return;
    history.replaceState(history.state, "", href(presentPath().replace(this.address, address)));
    this.address = address;
  }

  /** @param revision One that the stream has announced. */
  async refresh(revision?: number) {
    const match = this.find();
    if (this.isOnThePhone) return;
    if (this.isAsked && match) {
      const { code = "" } = (await match.sync.poll(this.address, revision)) ?? {};
      this.isAsked = !["unknown_key", "reseated"].includes(code);
      if (this.isAsked) return;
    }
    const [path, answer] = [presentPath(), await fetchMatch(this.address, match)];
    if (path !== presentPath()) return;
    this.isAsked = Boolean(answer);
    this.refusal = answer?.data.error?.message ?? "";
    if (answer?.data.address) this.moveTo(answer.data.address);
    if (answer?.data.said && this.part) navigation.alert = answer.data.said;
    redraw();
  }
}

/** A page's `refresh` fetches whatever else it shows. */
export function OfAMatch({
  route,
  Page,
  Gone,
}: {
  route: Route;
  /** It is drawn in place of `Page` if the match is deleted. */
  Gone: (props: Opened) => any;
  Page: ((props: Opened) => any) & { refresh?: (match?: PhoneMatch) => unknown };
}) {
  const [visit] = useState(() => new Visit(route));
  const match = visit.find();
  useLayoutEffect(() => match?.noteOpened(), [match]);
  useLayoutEffect(() => {
    const refresh = (revision?: number) =>
      visit.refresh(revision).then(() => Page.refresh?.(visit.find()));
    if (!visit.isAsked) refresh();
    return follow(
      () => (visit.isOnThePhone ? "" : `/api/v1/matches${visit.address.slice(2)}/stream`),
      (revision) => refresh(revision).then(() => !server.isAway && !visit.find()?.sync.trouble),
    );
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
  const { deleted, moved } = match.about;
  if (deleted && match.isUnknown && !match.ledger.changes.length)
    return <Message title={_("Not found")} text={match.about.refusal?.message} />;
  if (deleted && (moved || mayEdit) && part !== "/choose") return <Gone {...opened} />;
  return <Page key={match.id} {...opened} />;
}
