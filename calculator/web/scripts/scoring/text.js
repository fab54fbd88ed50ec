// Names, titles and notes: as `game/text.py` tidies them, and what is wrong with them.

/** @import {Match} from "./match.js" */

/** @typedef {{code: string, box: string, text: string, most?: number}} TextProblem */

const [LONGEST_NAME, LONGEST_TITLE, LONGEST_NOTE] = [40, 120, 200];

const INVISIBLE =
  /[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufeff]/g;

/** @param {string} text */
export function tidy(text) {
  const line = text
    .trim()
    .replace(INVISIBLE, "")
    .replace(/[\t\n\r\u2028\u2029]+/g, " ");
  return /^[\p{Cf}\p{Zs}]*$/u.test(line) ? "" : line.normalize().trim();
}

/** What two spellings of one name have in common. @param {string} name */
export const nameKey = (name) =>
  name
    .replace(INVISIBLE, "")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize()
    .split(/\s+/)
    .join(" ");

/** Whether it is only "Player 1" or the like, in any of our languages. @param {string} name */
export const isUnnamed = (name) => /^(player|खेलाडी|खिलाड़ी|খেলোয়াড়) [1-5]$/.test(nameKey(name));

/**
 * The match as the server would store it. `box` is the name of the form's box that is at fault.
 * @param {Match} typed @returns {{match: Match, problem?: TextProblem}}
 */
export function tidied(typed) {
  /** @type {TextProblem[]} */
  const problems = [];
  /** @param {string} typed @param {number} most @param {string} box */
  function checked(typed, most, box) {
    const text = tidy(typed);
    if ([...text].length > most) problems.push({ code: "too_long", box, text, most });
    if (/[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(text)) problems.push({ code: "not_text", box, text });
    return text;
  }
  const seen = new Set();
  const players = typed.players.map((name, seat) => {
    const box = `players-${seat}`;
    const text = checked(name, LONGEST_NAME, box);
    if (seen.has(nameKey(text))) problems.push({ code: "same_name", box, text });
    seen.add(nameKey(text));
    return text;
  });
  const title = checked(typed.title ?? "", LONGEST_TITLE, "title") || undefined;
  const rounds = typed.rounds.map((round, index) => {
    const note = checked(round.note ?? "", LONGEST_NOTE, `note-${index + 1}`) || undefined;
    return { ...round, note };
  });
  return { match: { ...typed, players, title, rounds }, problem: problems[0] };
}
