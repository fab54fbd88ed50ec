// Finding the evening that an address names, keeping it up to date, and what its pages share.
//
// An evening is a series of matches among friends who take turns at one table. It has two links:
// the organiser's, which can change it, and one to watch. Until the server has stored it, its
// address begins with /phone/.
//
// `stored.about` is the phone's record of the evening. Its `watch` is the link to watch, and its
// `own` lists every organiser's link that the evening has had. Its `refusal` is the server's reason
// for not taking the evening or its changes. `stored.note` stores new values in that record.
// `stored.address` is the link with the most access that this phone has.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasServer, redraw } from "../../browser/page.ts";
import type { Route } from "../../browser/routes.ts";
import { ask, server } from "../../browser/server.ts";
import { store } from "../../browser/store.ts";
import { follow } from "../../browser/stream.ts";
import type { Change } from "../../events/changes.ts";
import { Frame } from "../../parts/frame.tsx";
import { go, href, presentPath } from "../../parts/navigation.ts";
import { Message } from "../../parts/opening.tsx";
import type { Report } from "../../phone/evenings/report.ts";
import { reportOf } from "../../phone/evenings/report.ts";
import { fetchEvening } from "../../phone/evenings/sending.ts";
import type { PhoneEvening, Refused as RefusedChange } from "../../phone/evenings/stored.ts";
import { eveningAt } from "../../phone/evenings/stored.ts";
import { eveningTitle, inWords } from "../../phone/evenings/words.ts";
import { flush } from "../../phone/outbox.ts";
import { held } from "../../phone/sender.ts";
import { _, keepsNothing } from "../../wording/language.ts";

/** What each page of an evening is given. */
export type Opened = {
  /** The evening as this phone stores it, with the changes that wait to be sent. */
  stored: PhoneEvening;
  /** All that follows from the evening: its matches, its standings and its payments. */
  report: Report;
  /** The address that the evening was opened by, such as /e/KEY. */
  address: string;
  /** What follows the address, such as /people. */
  part: string;
  mayEdit: boolean;
  /** Make changes to the evening, and start sending them. */
  change: (...changes: Change[]) => void;
};

/** The pages that the link to watch can open: the main page, Share and the printed sheet. */
const FOR_WATCHING = /^(\/share|\/sheet)?$/;
/** The lowest status that means a busy or failed server, which is worth asking again. */
const TOO_MANY_REQUESTS = 429;

/** Fetch the evening if it has changed. Resolves to false if the server should be asked again. */
async function refresh(stored: PhoneEvening | undefined, address: string) {
  // An evening has no link to watch until the server has stored it.
  if (!stored?.about.watch || stored.about.refusal) return true;
  // The pulse is a text that changes with the evening, or with any of its matches.
  let answer = await ask(`${address}/live/poll`);
  if (answer && answer.data.pulse !== stored.about.pulse) answer = await fetchEvening(address);
  return answer !== null && answer.status < TOO_MANY_REQUESTS;
}

/** The address of an evening's stream of changes, or "" if the evening is only on this phone. */
const streamAddress = (address: string) =>
  address.startsWith("/e/") ? `/api/v1/events${address.slice("/e".length)}/stream` : "";

type OfAnEveningProps = { route: Route; Page: (props: Opened) => ComponentChildren };

/**
 * Draws `Page` for the evening that the route names, or says why it cannot. The router wraps each
 * page of an evening in this.
 */
export function OfAnEvening({ route, Page }: OfAnEveningProps) {
  const [visit] = useState({ address: route.address });
  const stored = eveningAt(visit.address);
  const isWatching = Boolean(stored && visit.address === stored.about.watch);
  if (stored && !isWatching && stored.address !== visit.address) {
    // The evening has a newer address: the server has stored it, or its links were replaced. Move
    // there, unless this is an old link to watch, which must not turn into the organiser's.
    const isOurs = visit.address.startsWith("/phone/") || stored.about.own?.includes(visit.address);
    const address = isOurs ? stored.address : visit.address;
    history.replaceState(history.state, "", href(presentPath().replace(visit.address, address)));
    visit.address = address;
  }
  const { address } = visit;
  useLayoutEffect(() => {
    if (stored) {
      // Note when the evening was last opened.
      stored.note({ time: Date.now() });
      if (stored.about.watch) fetchEvening(address);
    }
    return follow(
      () => streamAddress(visit.address),
      () => refresh(eveningAt(visit.address), visit.address),
    );
  }, []);
  if (!stored)
    return <Message title={_("Not found")} text={_("That evening is not on this phone.")} />;
  const mayEdit = stored.mayEdit && address === stored.address;
  if (!mayEdit && !FOR_WATCHING.test(route.part))
    return (
      <Message
        title={_("That did not work")}
        text={_("This link is for watching. Only the organiser can do that.")}
      />
    );
  function change(...changes: Change[]) {
    stored?.change(...changes);
    flush();
  }
  return (
    <Page
      stored={stored}
      address={address}
      mayEdit={mayEdit}
      change={change}
      part={route.part}
      report={reportOf(stored)}
    />
  );
}

/** The notice for an evening that the server refuses, with the ways out of that. */
function Refused({ stored }: Opened) {
  // `secret` is the id of the request that is to store the evening, so only an evening that the
  // server has never stored has one.
  const { refusal, secret } = stored.about;
  function intoANewScorebook() {
    // A scorebook is a collection of matches on the server. `first` names the match that the
    // evening was begun from, if any.
    stored.note({ scorebook: "new", first: undefined, refusal: undefined });
    held.delete(stored.id);
    flush();
  }
  async function forget() {
    await go("/", { replace: true });
    stored.forget();
    redraw();
  }
  return (
    <div class="notice">
      <p>{refusal?.message}</p>
      <p>
        {_("The evening stays on this phone. If there is a new link, open it, and all is sent.")}
      </p>
      <div class="actions">
        {secret && <button onClick={intoANewScorebook}>{_("Put it in a new club")}</button>}
        <button class="danger" onClick={forget}>
          {_("Forget it, and keep its matches")}
        </button>
      </div>
    </div>
  );
}

/** The notice for one change that the server has refused. Later changes were sent without it. */
function NotSaved({
  stored,
  report,
  address,
  change,
  refused,
}: Opened & { refused: RefusedChange }) {
  const { refusal, ...unsaved } = refused;
  function tryAgain() {
    stored.discard(refused);
    change(unsaved);
  }
  return (
    <div class="notice not-saved">
      <p>
        <b>{_("Not saved:")}</b> {inWords(report.evening, unsaved)}
      </p>
      <p>{refusal.message}</p>
      <div class="actions">
        {unsaved.do === "match" ? (
          <a class="button" href={href(`${address}/add?match=${unsaved.match}`)}>
            {_("Choose who played")}
          </a>
        ) : (
          <button onClick={oneTap(tryAgain)}>{_("Try again")}</button>
        )}
        <button onClick={oneTap(() => stored.discard(refused))}>{_("Discard")}</button>
      </div>
    </div>
  );
}

/** The notices at the top of each page: a refusal, no connection, full storage, and any news. */
function Status(opened: Opened) {
  const { stored, mayEdit } = opened;
  // `notes` are messages that wait to be shown, such as what other phones have changed.
  const { notes = [], refusal } = stored.about;
  const isAway = hasServer && server.isAway;
  const offline = mayEdit
    ? _("No connection. Carry on: everything is kept on this phone.")
    : _("No connection. This may be out of date.");
  function dismissNews() {
    stored.note({ notes: [] });
    redraw();
  }
  return (
    <div role="status" class="narrow">
      {refusal && <Refused {...opened} />}
      {mayEdit &&
        stored.refused.map((each) => <NotSaved key={each.id} {...opened} refused={each} />)}
      {isAway && (
        <p id="connection" class="hint">
          {offline}
        </p>
      )}
      {store.isFull && <p class="notice">{keepsNothing()}</p>}
      {notes.length > 0 && (
        <div id="news" class="notice said">
          <p>{notes.join(" ")}</p>
          <button onClick={dismissNews}>{_("OK")}</button>
        </div>
      )}
    </div>
  );
}

/** What surrounds each page of an evening: its title, its tabs and its notices. */
export function EveningFrame({ children, ...opened }: Opened & { children: ComponentChildren }) {
  const { report, address, part, mayEdit } = opened;
  const title = eveningTitle(report.evening);
  const tabs = [
    ["", _("Matches")],
    ...(mayEdit ? [["/people", _("People")]] : []),
    ["/share", _("Share")],
  ];
  return (
    <Frame title={title} heading={false} width="wide">
      <div class="masthead">
        <h1 dir="auto" tabindex={-1}>
          {title}
        </h1>
        <nav class="tabs" aria-label={_("An evening")}>
          {tabs.map(([page, label]) => (
            <a href={href(address + page)} aria-current={page === part ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </div>
      <Status {...opened} />
      {children}
    </Frame>
  );
}

/**
 * Make a click handler that ignores the second tap of a double tap. Use it for a button whose place
 * another button takes.
 */
export const oneTap = (action: () => unknown) => (tap: MouseEvent) => {
  if (tap.detail < 2) action();
};
