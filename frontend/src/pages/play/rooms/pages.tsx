// The pages of a room, which is a match that friends play online.
//
// They need the server, so a phone does not keep their code, and the app's router does not know
// them. `start` draws the one that the address names, and each link loads a new page.

import type { ComponentChildren } from "preact";
import { render } from "preact";
import { loadWords } from "../../../browser/game-texts.ts";
import { fileInLanguage } from "../../../browser/language.ts";
import { drawWith, redraw } from "../../../browser/page.ts";
import { CARDS, PLAIN, TABLE } from "../../../browser/routes.ts";
import { keepPolling } from "../../../browser/server.ts";
import { applyStyles, loadStyle } from "../../../browser/styles.ts";
import { isPlayedOut } from "../../../cards/deal.ts";
import { Frame } from "../../../parts/frame.tsx";
import { navigation } from "../../../parts/navigation.ts";
import { heldSeats } from "../../../phone/seats.ts";
import { _, addTexts } from "../../../wording/language.ts";
import { AgainPage } from "../again.tsx";
import { CardsPage } from "../cards-page.tsx";
import { CoachPage } from "../coach.tsx";
import type { Invitation } from "./entering.tsx";
import { Joining, Opening } from "./entering.tsx";
import { keepUp } from "./following.ts";
import { Lobby } from "./lobby.tsx";
import { RoomMenu } from "./menu.tsx";
import { Playing } from "./playing.tsx";
import { Seat, askTheApi } from "./seat.ts";

/** A page, and the names of its style sheets. Every page here also has `OWN_STYLE`. */
type Drawing = [page: ComponentChildren, styles: string[]];

const OWN_STYLE = "rooms";

function notice(text: string, back?: string): Drawing {
  const page = (
    <Frame title={_("Play with friends")} back={back}>
      <p role="status">{text}</p>
    </Frame>
  );
  return [page, PLAIN];
}

/** A page about one round. `page` is "coach", "again", or undefined for its cards. */
function ofADeal({ game, home }: Seat, round: number, page?: string): Drawing {
  const deal = game?.shown[round - 1];
  if (!game || !deal || (page && !isPlayedOut(deal)))
    return notice(_("The cards of a round are shown once it is over."), home);
  const props = { game, home, deal, round };
  if (page === "again") return [<AgainPage {...props} />, TABLE];
  return [page ? <CoachPage {...props} /> : <CardsPage {...props} />, CARDS];
}

/** A page of a seat. `parts` are those of the path after `/seat/KEY`. */
function ofASeat(seat: Seat, parts: string[]): Drawing {
  const { state, game, whyGone } = seat;
  const [first, round, page] = parts;
  if (whyGone || !state) return notice(whyGone || _("Opening the match…"));
  if (first === "more") return [<RoomMenu seat={seat} state={state} />, PLAIN];
  if (first === "deals") return ofADeal(seat, Number(round), page);
  if (!game) return [<Lobby seat={seat} state={state} />, PLAIN];
  return [<Playing seat={seat} state={state} game={game} />, TABLE];
}

/** Begin to fetch what the page at this address needs. Returns the function that draws it. */
function pageHere(): () => Drawing {
  const [, kind, key, ...parts] = location.pathname.split("/");
  if (kind === "friends") return () => [<Opening />, PLAIN];
  if (kind === "seat") {
    const seat = new Seat(key);
    seat.refresh().then(() => keepUp(seat));
    return () => ofASeat(seat, parts);
  }
  let room: Invitation | undefined;
  let whyNot = "";
  async function look() {
    // This phone may have had a seat here. Asking for it forgets it, if it has been freed since.
    const held = heldSeats().find(({ invite }) => invite === key);
    const [answer] = await Promise.all([
      askTheApi(`rooms/${key}`),
      held && new Seat(held.key).refresh(),
    ]);
    if (answer?.ok) room = answer.data;
    else if (answer) whyNot = answer.data.error.message;
    redraw();
  }
  look().then(() => keepPolling(() => whyNot || look())); // Seats fill, and are freed.
  return () =>
    room && !whyNot ? [<Joining invite={key} room={room} />, PLAIN] : notice(whyNot || "…");
}

async function loadAllWords() {
  const { lang } = document.documentElement;
  const [texts] = await Promise.all([fileInLanguage("rooms"), loadWords()]);
  addTexts(lang, texts);
}

export async function start() {
  const drawing = pageHere();
  const styles = new Set([...CARDS, ...TABLE, OWN_STYLE]);
  await Promise.all([loadAllWords(), ...[...styles].map(loadStyle)]);
  const root = document.createElement("div");
  root.style.display = "contents";
  document.body.replaceChildren(root);
  drawWith(() => {
    const [page, wanted] = drawing();
    applyStyles([...wanted, OWN_STYLE]);
    render(page, root);
  });
  navigation.reload = () => loadAllWords().then(redraw);
  redraw();
}
