// The game's page, and its menu.

import { useState } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import { isOver, isPlayedOut } from "../../cards/deal.ts";
import { levelWords, playRulesInForce } from "../../cards/words.ts";
import { Frame } from "../../parts/frame.tsx";
import { Page } from "../../parts/items.tsx";
import { href, navigation } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { moving, news } from "../../phone/games/sending.ts";
import { Practice } from "../../phone/games/stored.ts";
import { flush } from "../../phone/outbox.ts";
import { _, joined, keepsNothing } from "../../wording/language.ts";
import { stage, titleOf } from "../../wording/results.ts";
import { inForce } from "../../wording/scores.ts";
import { Between } from "./between.tsx";
import { Room, Tool } from "./room.tsx";
import { hasSound, sound, speed } from "./settings.ts";
import { Sitting } from "./sitting.ts";
import { CardTable } from "./table.tsx";

function newSitting({ match }: Opened) {
  news.delete(match.id);
  navigation.fetchAhead();
  return new Sitting(
    () => new Practice(match),
    (isMoving) => {
      moving[isMoving ? "add" : "delete"](match.id);
      if (isMoving) news.delete(match.id);
      else flush();
    },
  );
}

function noticeOf({ match: { id, ledger, about } }: Opened) {
  const { isMoved, refusal = about.refusal?.message } = news.get(id) ?? {};
  return joined([
    isMoved && _("The game has moved on, on another phone."),
    refusal,
    ledger.aside.length &&
      _("Another phone’s numbers differ from yours. Choose between them under Sheet."),
    store.isFull && keepsNothing(),
  ]);
}

export function GamePage(opened: Opened) {
  const [sitting] = useState(() => newSitting(opened));
  const [practice, { address }] = [new Practice(opened.match), opened];
  const { result, game, deal } = practice;
  sitting.catchUp();
  const round =
    deal && isOver(deal) && (result.next || sitting.isBehind) && practice.shown.indexOf(deal) + 1;
  const [{ players }, notice] = [result.match, noticeOf(opened)];
  return (
    <Room
      {...{ sitting, players }}
      title={round ? _("Round %(round)s", { round }) : stage(result)}
      subtitle={levelWords()[game.level][0]}
      first={<Tool icon="spade" label={_("Home")} to="/" />}
      last={
        <>
          <Tool icon="grid" label={_("Sheet")} to={address} />
          <Tool icon="more" label={_("More")} to={`${address}/play/more`} />
        </>
      }
    >
      {sitting.isAtTheTable ? (
        <CardTable {...{ sitting, players, notice }}>
          {!result.rounds.length && (
            <a class="quiet" href={href(`${address}/play/rules`)}>
              {_("How to play")}
            </a>
          )}
        </CardTable>
      ) : (
        <Between {...{ ...opened, practice, notice }} />
      )}
    </Room>
  );
}

function Settings() {
  const speeds = { slow: _("Slow"), normal: _("Normal"), fast: _("Fast"), instant: _("At once") };
  function toggleSound() {
    store.set("sound", { isOn: !hasSound() });
    sound("card");
    redraw();
  }
  return (
    <>
      <div class="field">
        <label for="speed">{_("Speed")}</label>
        <select
          id="speed"
          value={speed()}
          onChange={({ currentTarget: { value } }) => store.set("speed", { name: value })}
        >
          {Object.entries(speeds).map(([name, label]) => (
            <option value={name}>{label}</option>
          ))}
        </select>
      </div>
      <label class="choice">
        <input type="checkbox" checked={hasSound()} onChange={toggleSound} /> {_("Sounds")}
      </label>
    </>
  );
}

export function GameMenu({ match, address }: Opened) {
  const [practice, here] = [new Practice(match), `${address}/play`];
  const { game, result } = practice;
  const [round, played] = [practice.lastRound(), practice.lastRound(isPlayedOut)];
  return (
    <Frame title={titleOf(result.match)} back={here}>
      {[inForce(result.match), ...playRulesInForce(game.play_rules)].map((line) => (
        <p class="hint">{line}</p>
      ))}
      <Settings />
      <div class="menu">
        <Page icon="plus" label={_("A new game, or other bots")} to="/play" />
        {played > 0 && (
          <Page icon="chart" label={_("Ask the coach")} to={`${here}/deals/${played}/coach`} />
        )}
        {round > 0 && (
          <Page icon="cards" label={_("See the cards")} to={`${here}/deals/${round}`} />
        )}
        <Page icon="book" label={_("How Callbreak is played")} to={`${here}/rules`} />
        <Page icon="question" label={_("Was that card legal?")} to={match.refereeAddress} />
        <Page icon="pen" label={_("Print, rename, stop or delete")} to={`${address}/more`} />
      </div>
    </Frame>
  );
}
