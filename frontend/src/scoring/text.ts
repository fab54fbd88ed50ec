// Tidying, comparing and checking the names, titles and notes that people type. This is the twin of
// `calculator/scoring/text.py`: the same logic, held equal by tests.

import type { Match } from "./match.ts";

/** What is wrong with a typed text. */
export type TextProblem = {
  code: string;
  /** The name of the form's box that holds the text. */
  box: string;
  text: string;
  /** The most characters allowed, if the text is too long. */
  most?: number;
};

const LONGEST_NAME = 40;
const LONGEST_TITLE = 120;
const LONGEST_NOTE = 200;

const NO_NAME = "?";

// Unicode calls a character that is drawn as nothing "default ignorable", or DI for short.
// The Braille cell with no dots is not among them. It is drawn as a gap, so it counts as a space.
const EMPTY_BRAILLE = /\u2800/g;
const UNSEEN = /[\p{DI}\u2800]/u;
const BLANK = /^[\p{DI}\u2800\p{Cf}\p{White_Space}]*$/u;
// Every release of this program has refused a name of only spaces and format characters. So none is
// stored, and `toldApart` need not mend one.
const NEVER_A_NAME = /^[\p{Cf}\p{White_Space}]*$/u;

// Each of the next three patterns matches what is dropped, except for its group, which is kept.
// A text keeps the ignorables that shape a neighbour: Indic joiners, and the parts of an emoji.
const DROPPED_FROM_TEXT =
  /(\p{Emoji}\ufe0f)|\ufe0f|(?![\p{Grapheme_Extend}\p{Join_Control}])\p{DI}/gu;
// A `nameKey` keeps only the joiners, and the tags that tell Scotland's flag from England's.
const DROPPED_FROM_KEY = /(\u{1f3f4}[\u{e0020}-\u{e007e}]+\u{e007f})|(?!\p{Join_Control})\p{DI}/gu;
// A joiner shows only inside a word, before a mark, an emoji or a letter of a script with no case.
const IDLE_JOINER =
  /(^|\s)\p{Join_Control}+|\p{Join_Control}(?![\p{Lo}\p{M}\p{Extended_Pictographic}])/gu;

/** The text without its needless invisible characters. It is empty if nothing of it shows. */
const visible = (text: string) =>
  BLANK.test(text) ? "" : text.replace(DROPPED_FROM_TEXT, "$1").replace(EMPTY_BRAILLE, " ");

/** The text as one trimmed line, in Unicode's NFC form. */
export const tidy = (text: string) =>
  visible(text)
    .replace(/[\t\n\r\u2028\u2029]+/g, " ")
    .normalize()
    .trim();

/**
 * The key by which names are compared. It is the same for two spellings that differ only in case,
 * spacing or invisible characters. Going through upper case also makes "ß" equal to "ss".
 */
export const nameKey = (name: string) =>
  name
    .replace(DROPPED_FROM_KEY, "$1")
    .replace(EMPTY_BRAILLE, " ")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(IDLE_JOINER, "$1")
    .normalize()
    .trim()
    .split(/\s+/)
    .join(" ");

/**
 * The names of one match or event, mended so that any names which an earlier release stored are
 * still valid.
 *
 * A name that shows nothing becomes "?". Of names that differ by invisible characters alone, all
 * but the first get a number. The other names stay as they are, even if they are the same.
 */
export function toldApart(names: string[]) {
  const apart = names.map((name) =>
    BLANK.test(name) && !NEVER_A_NAME.test(name) ? NO_NAME : name,
  );
  const keys = apart.map(nameKey);
  const withUnseen = keys.filter((_key, place) => UNSEEN.test(names[place]));
  const taken = new Set(keys);
  keys.forEach((key, place) => {
    // An earlier name has the same key, but no earlier name has just the same characters.
    const onlyLooksAlike = keys.indexOf(key) < place && names.indexOf(names[place]) === place;
    if (!key || !withUnseen.includes(key) || !onlyLooksAlike) return;
    const letters = [...visible(apart[place]).trim()];
    // The name is cut short enough to leave room for its number.
    const stem = letters.slice(0, LONGEST_NAME - " (999)".length).join("");
    let number = 2;
    while (taken.has(nameKey(`${stem} (${number})`))) number++;
    apart[place] = `${stem} (${number})`;
    taken.add(nameKey(apart[place]));
  });
  return apart;
}

/** Whether a name is only "Player 1" or the like, in any of our languages. */
export const isUnnamed = (name: string) =>
  /^(player|खेलाडी|खिलाड़ी|খেলোয়াড়) [1-5]$/.test(nameKey(name));

/** The match with its texts as the server would store them, and the first problem with any. */
export function tidied(typed: Match): { match: Match; problem?: TextProblem } {
  const problems: TextProblem[] = [];
  function checked(untidy: string, most: number, box: string) {
    const text = tidy(untidy);
    if ([...text].length > most) problems.push({ code: "too_long", box, text, most });
    // Control characters, lone surrogates and Unicode's noncharacters are not text.
    if (/[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(text)) problems.push({ code: "not_text", box, text });
    return text;
  }
  const seen = new Set();
  const players = toldApart(typed.players).map((name, seat) => {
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
