// Beginning a game against the bots. The game holds the cards, and an ordinary match, marked as
// practice, holds its scores.
//
// `kept(match).game` is a match's game, if this phone has it. A `Practice` is a game together with
// its match's scores. `rules` say how calls are scored, and `play_rules` which cards may be played.

import { loadWords } from "../browser/game-texts.ts";
import { today } from "../browser/page.ts";
import { reference } from "../browser/reference.ts";
import { server, within } from "../browser/server.ts";
import { store } from "../browser/store.ts";
import { ALL_SEATS, PLAYER } from "../cards/deal.ts";
import { SEATS } from "../cards/deck.ts";
import type { Game } from "../cards/game.ts";
import { STANDARD_PLAY } from "../cards/tricks.ts";
import { botNames, levelWords } from "../cards/words.ts";
import { fetchGame } from "../phone/games/sending.ts";
import { Practice, kept, putGame } from "../phone/games/stored.ts";
import { begin } from "../phone/matches.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import type { Match } from "../scoring/match.ts";
import { _ } from "../wording/language.ts";
import { practiceMatches } from "./listing.ts";
import { go } from "./navigation.ts";
import { enter } from "./starting.ts";

/** What the player chooses for a game: the bots' level, their own name, and the rules. */
export type Choices = Pick<Game, "level" | "play_rules"> & { name: string; rules: Match["rules"] };

/** The longest wait, in milliseconds, for the server to send an earlier game. */
const A_MOMENT = 2000;

/** The store's key for the answer to "Are you new to Callbreak?", which is `{ isNew }`. */
export const EXPERIENCE = "experience";

/** The choices that suit a first game. Those who know the game are used to beating the trick. */
function firstChoices(): Choices {
  const isNew = store.get(EXPERIENCE)?.isNew ?? true;
  return {
    level: isNew ? "easy" : "strong",
    play_rules: { ...STANDARD_PLAY, must_beat: !isNew },
    name: "",
    rules: reference.presets.standard.rules,
  };
}

/** The choices of this match's game, or those for a first game if the phone has no such game. */
export function choicesOf(match?: PhoneMatch): Choices {
  if (!match || !kept(match).game) return firstChoices();
  const { game, result } = new Practice(match);
  // The planned rules leave out any rounds that were added after the match had ended.
  const rules = { ...match.ledger.plannedRules, stake: null };
  return {
    level: game.level,
    play_rules: game.play_rules,
    name: result.match.players[PLAYER],
    rules,
  };
}

/** The empty match for a new game. The last bot deals, so that the player calls first. */
export function practiceMatch({ name: typed, level, rules }: Choices): Match {
  const name = typed.trim() || _("Player");
  const bots = botNames().filter((bot) => bot.toLowerCase() !== name.toLowerCase());
  return {
    players: [name, ...bots.slice(0, SEATS - 1)],
    first_dealer: SEATS - 1,
    rules,
    // Each level has two texts: its name, and a description.
    title: _("Practice: %(level)s", { level: levelWords()[level][0] }),
    played_on: today(),
    rounds: [],
    stopped: false,
    practice: true,
  };
}

/**
 * Store a new match and its game, deal the cards, and open the card table. `sheet` is the empty
 * match. `enter` opens the address that its function returns.
 */
export const startGame = (
  choices: Choices,
  sheet = practiceMatch(choices),
  { replace = false } = {},
) =>
  enter(() => {
    const match = begin(sheet);
    const { level, play_rules } = choices;
    // The game names its players by their ids in the match, which in a new match are their seats.
    putGame(match, { level, play_rules, players: ALL_SEATS, deals: [] });
    new Practice(match).dealAgain();
    return { address: `${match.address}/play` };
  }, replace);

/** Fetch a match's game for `choicesOf`, if this phone lacks it because another phone played it. */
export async function fetchChoices(match?: PhoneMatch) {
  if (match && !kept(match).game && !server.isAway) await within(A_MOMENT, fetchGame(match));
}

/** Begin a new game with the same choices as this match's game. */
export async function playAgain(match?: PhoneMatch) {
  await Promise.all([loadWords(), fetchChoices(match)]);
  await startGame(choicesOf(match));
}

/** Go on with the last game, or deal one like it. Before the very first, ask one question. */
export function playTheBots() {
  const [last] = practiceMatches();
  if (!last && !store.get(EXPERIENCE)) return go("/play?first");
  // A match's result has a `next` until the match is finished.
  return last?.ledger.result.next ? go(`${last.address}/play`) : playAgain(last);
}
