// The server will not take a match where it was meant to go. The user chooses another place.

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
import { saveFile } from "./share.tsx";

/** It becomes a new match with all its numbers, and with the changes that do not fit yet. */
function beginAnew(
  { id, ledger: { changes, ready, shown }, about: { isExample } }: PhoneMatch,
  about: About,
) {
  const seat = (player: number) => shown.seating.indexOf(player);
  const left = changes
    .filter((change) => !ready.includes(change))
    .map(({ id, cells, edit, aside }) => ({
      ...{ id, aside, numbering: 1 },
      cells: cells.map((cell) => ({ ...cell, player: seat(cell.player) })),
      edit: edit && { ...edit, seating: edit.seating.map(seat), seats: edit.seats?.map(seat) },
    }));
  const { game } = store.get(`${id}:game`) ?? {};
  const begun = begin(shown.match, { isExample, hasCards: Boolean(game), ...about }, left);
  if (game) {
    store.set(`${begun.id}:game`, {
      revision: 0,
      game: { ...game, players: game.players.map(seat) },
    });
    store.set(`${begun.id}:move`, {});
  }
  forget(id, begun);
  return begun;
}

export function Choose({ match, address }: Opened) {
  const [books, setBooks] = useState([] as { id: string; name: string }[]);
  const [{ result }, { refusal, deleted }] = [match.ledger, match.about];
  const reason = refusal?.message ?? (deleted && !match.isOnlyHere && _("This match is deleted"));
  useLayoutEffect(
    () => void ask("/offline/scorebooks").then((answer) => setBooks(answer?.data.scorebooks ?? [])),
    [],
  );
  useLayoutEffect(() => void (reason || go(address, { replace: true })), [reason]);
  const choices = [
    ...books.map(({ id, name }) => [id, _("Put it in %(name)s", { name })]),
    ["new", _("Put it in a new scorebook")],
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
