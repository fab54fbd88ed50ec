// The card table's translations, which someone who only keeps score never fetches.

import { fileInLanguage } from "../app/language.js";
import { loadReference } from "../app/reference.js";
import { addTexts } from "../wording/language.js";

export async function loadWords() {
  const { lang } = document.documentElement;
  const [texts] = await Promise.all([fileInLanguage("play"), loadReference()]);
  addTexts(lang, texts);
}
