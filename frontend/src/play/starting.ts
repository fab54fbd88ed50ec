// Beginning a game against the bots.

/** @import {Game} from "../cards/game.js" */
/** @import {PhoneMatch} from "../phone/phone-match.js" */
/** @import {Match} from "../scoring/match.js" */
import { go } from "../app/navigation.js";
import { today } from "../app/page.js";
import { reference } from "../app/reference.js";
import { server, within } from "../app/server.js";
import { ALL_SEATS, PLAYER } from "../cards/deal.js";
import { SEATS } from "../cards/deck.js";
import { STANDARD_PLAY } from "../cards/tricks.js";
import { botNames, levelWords } from "../cards/words.js";
import { practiceMatches } from "../phone/listing.js";
import { begin } from "../phone/matches.js";
import { enter } from "../phone/starting.js";
import { _ } from "../wording/language.js";
import { fetchGame } from "./sending.js";
import { Practice, kept, putGame } from "./stored.js";
import { loadWords } from "./texts.js";

/** @typedef {Pick<Game, "level" | "play_rules"> & {name: string, rules: Match["rules"]}} Choices */

const A_MOMENT = 2000;

/** What was chosen for a game, or else what suits a first one. @param {PhoneMatch} [match] @returns {Choices} */
export function choicesOf(match) {
  if (!match || !kept(match).game)
    return {
      level: "easy",
      play_rules: STANDARD_PLAY,
      name: "",
      rules: reference.presets.standard.rules,
    };
  const { game, result } = new Practice(match);
  const rules = { ...match.ledger.plannedRules, stake: null };
  return {
    level: game.level,
    play_rules: game.play_rules,
    name: result.match.players[PLAYER],
    rules,
  };
}

/** The player calls first. @param {Choices} choices @returns {Match} */
export function practiceMatch({ name: typed, level, rules }) {
  const name = typed.trim() || _("Player");
  const bots = botNames().filter((bot) => bot.toLowerCase() !== name.toLowerCase());
  return {
    ...{ players: [name, ...bots.slice(0, SEATS - 1)], first_dealer: SEATS - 1, rules },
    title: _("Practice: %(level)s", { level: levelWords()[level][0] }),
    ...{ played_on: today(), rounds: [], stopped: false, practice: true },
  };
}

/** @param {Choices} choices */
export const startGame = (choices, sheet = practiceMatch(choices)) =>
  enter(() => {
    const [match, { level, play_rules }] = [begin(sheet), choices];
    putGame(match, { level, play_rules, players: ALL_SEATS, deals: [] });
    new Practice(match).dealAgain();
    return { address: `${match.address}/play` };
  });

/** Its game may have been played on another phone. @param {PhoneMatch} [match] */
export async function fetchChoices(match) {
  if (match && !kept(match).game && !server.isAway) await within(A_MOMENT, fetchGame(match));
}

/** A new game like that one. @param {PhoneMatch} [match] */
export async function playAgain(match) {
  await Promise.all([loadWords(), fetchChoices(match)]);
  await startGame(choicesOf(match));
}

/** Go on with the last game, or deal one like it. */
export function playTheBots() {
  const [last] = practiceMatches();
  return last?.ledger.result.next ? go(`${last.address}/play`) : playAgain(last);
}
