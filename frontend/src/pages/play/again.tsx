// The page for playing a deal again, from the player's call or from a later move. The try does not
// count, and is kept in this tab alone.
//
// The other three seats are played by bots. A deal is one round's hands and moves: the four calls,
// and then the cards. The coach is the page that shows the player's mistakes in a deal.

import { useState } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import { tabStore } from "../../browser/store.ts";
import type { Deal } from "../../cards/deal.ts";
import { PLAYER, heard, isOver, ownMoves, tableOf, upTo } from "../../cards/deal.ts";
import { newId } from "../../keypad/ledger.ts";
import { href, presentQuery } from "../../parts/navigation.ts";
import type { Rules } from "../../scoring/match.ts";
import { isExact } from "../../scoring/match.ts";
import { scoreCall } from "../../scoring/result.ts";
import { _, showPoints } from "../../wording/language.ts";
import { Helps } from "./helps.tsx";
import type { OfADeal } from "./played.ts";
import { Practising } from "./practising.ts";
import { movesBefore, reviewOf } from "./reviews.ts";
import { TablePage, Tool } from "./table-page.tsx";
import { CardTable } from "./table.tsx";

/**
 * Make the sitting, which plays the try and shows its moves. `?from=N` says how many of the deal's
 * moves are kept. The try comes back after a reload, but not when the page is opened anew. Unless
 * move N is one of the player's own, the try starts at the player's call.
 */
function newSitting({ game, deal }: OfADeal) {
  const own = ownMoves(deal);
  const asked = Number(presentQuery().get("from"));
  const from = own.includes(asked) ? asked : own[0];
  // The browser's history keeps this id over a reload.
  const visit = history.state?.visit ?? newId();
  history.replaceState({ visit }, "");
  // The terms are the rules, the totals and the round's number, which the bots play by. They play
  // the try as a deal on its own, whatever the match's totals are by now.
  const terms = { ...game.terms, totals: undefined, round: undefined };
  // The sitting stores the deal with `put` after each move, and reads how things stand with `look`.
  const put = (tried: Deal) => tabStore.set("again", { visit, tried });
  const look = () => {
    const kept = tabStore.get("again");
    const tried = kept?.visit === visit ? kept.tried : upTo(deal, from);
    return { deal: tried, isInPlay: !isOver(tried), terms, level: game.level, put };
  };
  // Nothing needs to be told when the bots move, and Undo cannot go back beyond the move `from`.
  const sitting = new Practising(look, undefined, from);
  // If the coach found a better move here, the try opens with that as its hint.
  const advice = reviewOf(game, deal)?.find((mistake) => movesBefore(mistake, deal) === from);
  if (advice && look().deal.moves.length === from)
    sitting.said = { move: advice.better, reason: advice.reason };
  return sitting;
}

/** A row of the comparison: the player's call, tricks and score in one playing of the deal. */
function Row({ label, deal, rules }: { label: string; deal: Deal; rules: Rules }) {
  const table = tableOf(deal);
  // `heard` gives each seat's call as a number.
  const calls = heard(table);
  const won = table.won[PLAYER];
  // The 0 is for no penalty or bonus. A round is exact if its calls add up to so little that, by a
  // house rule, an extra trick is a miss.
  const { points } = scoreCall(rules, calls[PLAYER], won, 0, isExact(rules, calls));
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{calls[PLAYER]}</td>
      <td>{won}</td>
      <td>
        <b>{showPoints(points)}</b>
      </td>
    </tr>
  );
}

/**
 * What is shown when the try is over: how it went, beside how the deal went in the game. A try
 * `is_low` if its calls add up to too little for it to be played.
 */
function Outcome({ sitting, deal, back }: OfADeal & { sitting: Practising; back: string }) {
  const { deal: tried = deal, terms, put } = sitting.look();
  function again() {
    put(upTo(deal, sitting.first));
    redraw();
  }
  return (
    <main class="tried">
      <p id="said" class="headline">
        {tried.is_low
          ? _("Under these rules the calls are too low for the round to be played.")
          : _("That was only a try. The sheet stays as it was.")}
      </p>
      <table class="plain">
        <thead>
          <tr>
            <td />
            <th scope="col">{_("call")}</th>
            <th scope="col">{_("won")}</th>
            <th scope="col">{_("score")}</th>
          </tr>
        </thead>
        <tbody>
          <Row label={_("In the game")} deal={deal} rules={terms.rules} />
          {!tried.is_low && <Row label={_("This time")} deal={tried} rules={terms.rules} />}
        </tbody>
      </table>
      <div class="actions">
        <a class="button primary" href={href(back)}>
          {_("Back to the coach")}
        </a>
        <button onClick={again}>{_("Try it again")}</button>
      </div>
    </main>
  );
}

export function AgainPage(props: OfADeal) {
  const { game, round, home } = props;
  const [sitting] = useState(() => newSitting(props));
  const { players } = game.result.match;
  const back = `${home}/deals/${round}/coach`;
  // The sitting must read the stored deal before each drawing.
  sitting.catchUp();
  return (
    <TablePage
      sitting={sitting}
      players={players}
      title={_("Round %(round)s again", { round })}
      subtitle={_("It does not count")}
      first={<Tool icon="back" label={_("Coach")} to={back} />}
      last={<Helps sitting={sitting} />}
    >
      {sitting.isAtTheTable ? (
        <CardTable sitting={sitting} players={players} />
      ) : (
        <Outcome {...props} sitting={sitting} back={back} />
      )}
    </TablePage>
  );
}
