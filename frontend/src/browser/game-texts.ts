// Fetching the translations for the card table, the page where one plays against the bots. Someone
// who only keeps score never needs them.

import { addTexts } from "../wording/language.ts";
import { fileInLanguage } from "./language.ts";
import { loadReference } from "./reference.ts";

/**
 * Fetch the card table's texts in the present language. Also fetch the "reference", the server's
 * description of the house rules, which its forms use.
 */
export async function loadWords() {
  const { lang } = document.documentElement;
  const [texts] = await Promise.all([fileInLanguage("play"), loadReference()]);
  addTexts(lang, texts);
}
