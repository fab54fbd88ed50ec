// The page "Choose where it goes". The server will not take a match's numbers where they were meant
// to go, as when the match was deleted or its link replaced. The user chooses another place.
//
// That place is a scorebook, a collection of matches on the server. A match's `ledger` has the
// `changes` that wait on this phone. Those that are `ready` fit the match, and `shown` is the match
// with them applied. Any other may be `aside`, which means that it waits for the user's decision.

import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../../browser/server.ts";
import { store } from "../../browser/store.ts";
import { Frame } from "../../parts/frame.tsx";
import { go, href } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { bringBack } from "../../parts/opening.tsx";
import { enter } from "../../parts/starting.ts";
import type { About } from "../../phone/about.ts";
import { begin, forget } from "../../phone/matches.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _ } from "../../wording/language.ts";
import { headline, titleOf } from "../../wording/results.ts";
import { saveFile } from "./saving-a-file.ts";

type Scorebook = { id: string; name: string };

/**
 * Replace a match with a new one that has all its numbers, its cards if it is a practice game, and
 * the waiting changes that do not fit it yet. `about` says where the new match goes.
 */
function beginAnew(match: PhoneMatch, about: About) {
  const { id } = match;
  const { changes, ready, shown } = match.ledger;
  const { isExample } = match.about;
  // Changes name players by id, and `seating` has the id in each seat. In a new match each player's
  // id is their seat. Its `numbering`, which changes when a round is removed or inserted, is 1.
  const seat = (player: number) => shown.seating.indexOf(player);
  const waiting = changes
    .filter((change) => !ready.includes(change))
    .map(({ id, cells, edit, aside }) => ({
      id,
      aside,
      numbering: 1,
      cells: cells.map((cell) => ({ ...cell, player: seat(cell.player) })),
      edit: edit && { ...edit, seating: edit.seating.map(seat), seats: edit.seats?.map(seat) },
    }));
  // A game's cards are stored beside its match. Revision 0 says that no server has them yet.
  const { game } = store.get(`${id}:game`) ?? {};
  const begun = begin(shown.match, { isExample, hasCards: Boolean(game), ...about }, waiting);
  if (game) {
    store.set(`${begun.id}:game`, {
      revision: 0,
      game: { ...game, players: game.players.map(seat) },
    });
    store.set(`${begun.id}:move`, {}); // This key marks the game as one that must be sent.
  }
  // The old match is removed, and its id leads to the new one from now on.
  forget(id, begun);
  return begun;
}

/** The page itself. It goes back to the match as soon as there is no reason left to choose. */
export function Choose({ match, address }: Opened) {
  const [books, setBooks] = useState<Scorebook[]>([]);
  const { result } = match.ledger;
  // `refusal` is the server's reason for not taking the numbers. A match `isOnlyHere` if no server
  // is known to have it. It has `about.moved` if its tournament's table was seated again.
  const { refusal, deleted } = match.about;
  const reason = refusal?.message ?? (deleted && !match.isOnlyHere && _("This match is deleted"));
  useLayoutEffect(() => {
    ask("/offline/scorebooks").then((answer) => setBooks(answer?.data.scorebooks ?? []));
  }, []);
  useLayoutEffect(() => {
    if (!reason) go(address, { replace: true });
  }, [reason]);
  const choices = [
    ...books.map(({ id, name }) => [id, _("Put it in %(name)s", { name })]),
    ["new", _("Put it in a new club")],
  ];
  return (
    <Frame title={_("Choose where it goes")} back={address}>
      <p>
        <b dir="auto">{titleOf(result.match)}</b> {headline(result)}
      </p>
      <p class="notice">{reason}</p>
      <p>
        {_(
          "The numbers are still on this phone. They stay here until you choose, and are sent by themselves if the way opens again.",
        )}
      </p>
      {(deleted || refusal?.code === "deleted") && !match.about.moved && (
        <div class="actions">
          <button class="primary" onClick={() => bringBack(match)}>
            {_("Bring it back")}
          </button>
        </div>
      )}
      <div class="menu">
        {choices.map(([scorebook, label]) => (
          <button onClick={() => enter(() => beginAnew(match, { scorebook }))}>{label}</button>
        ))}
      </div>
      <div class="actions">
        <button onClick={() => saveFile(match)}>{_("Save the match file")}</button>
        <button class="danger" onClick={() => enter(() => beginAnew(match, { deleted: true }))}>
          {_("Delete it from this phone")}
        </button>
      </div>
      <div class="links">
        <a class="quiet" href={href(address)}>
          {_("Play on, on this phone")}
        </a>
      </div>
    </Frame>
  );
}
