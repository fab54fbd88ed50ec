// The card table's translations, which someone who only keeps score never fetches.

import { addTexts } from "../wording/language.ts";
import { fileInLanguage } from "./language.ts";
import { loadReference } from "./reference.ts";

export async function loadWords() {
  const { lang } = document.documentElement;
  const [texts] = await Promise.all([fileInLanguage("play"), loadReference()]);
  addTexts(lang, texts);
}
