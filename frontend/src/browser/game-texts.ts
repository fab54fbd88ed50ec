// Fetching the card table's translations, which someone who only keeps score never needs.

import { addTexts } from "../wording/language.ts";
import { fileInLanguage } from "./language.ts";
import { loadReference } from "./reference.ts";

/** Fetch the card table's texts in the present language, and the reference that its forms use. */
export async function loadWords() {
  const { lang } = document.documentElement;
  const [texts] = await Promise.all([fileInLanguage("play"), loadReference()]);
  addTexts(lang, texts);
}
