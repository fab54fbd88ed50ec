// Choosing the language that this phone shows, and fetching the translations for it.
//
// The present language is the `lang` of the page's root. The user's choice is kept in the store,
// with `isUnsent` until the server, which keeps it in a cookie, has been told.

import { addTexts, speak } from "../wording/language.ts";
import { assetAddress, hasServer } from "./page.ts";
import { store } from "./store.ts";

export const LANGUAGES = { en: "English", ne: "नेपाली", hi: "हिन्दी", bn: "বাংলা" };

const root = document.documentElement;

/** The JSON files that have been asked for, by name. One that fails is asked for again. */
const fetched: Record<string, Promise<any>> = {};

/** Fetch one of the JSON files that each language has: see `calculator/web/phone/reference.py`. */
export function fileInLanguage(name: string, code = root.lang) {
  const file = `${name}-${code}.json`;
  fetched[file] ??= fetch(assetAddress(file)).then((response) => response.json());
  fetched[file].catch(() => delete fetched[file]);
  return fetched[file];
}

/** Fetch a language's main translations, and switch the page to that language. */
export async function loadTexts(code = root.lang) {
  if (code !== "en") addTexts(code, await fileInLanguage("texts", code));
  // From here on, `_()` translates into this language.
  speak(code);
  root.lang = code;
  // Each language has its own manifest, such as manifest-ne.webmanifest, with the app's name.
  const manifest = document.querySelector<HTMLLinkElement>("[rel=manifest]");
  if (manifest && !manifest.href.includes(`-${code}.`))
    manifest.href = manifest.href.replace(/-\w+(?=\.\w+$)/, `-${code}`);
}

/** Decide which language the page starts in. `?language=` in the address counts as a choice. */
export async function settleLanguage() {
  const asked = new URLSearchParams(location.search).get("language") ?? "";
  if (asked in LANGUAGES) store.set("language", { code: asked, isUnsent: hasServer });
  const chosen = store.get("language");
  // A page that the server drew has the right language, unless a newer choice has not been sent.
  if (root.lang && !chosen?.isUnsent) {
    store.set("language", { code: root.lang });
    return;
  }
  // Release 1.1 had a service worker for each language, so the worker's name tells what was chosen.
  const workerAddress = navigator.serviceWorker?.controller?.scriptURL ?? "";
  const ofTheWorker = /worker-(\w+)/.exec(workerAddress)?.[1];
  const ofTheBrowser = navigator.languages.map((tag) => tag.split("-")[0]);
  const wanted = [chosen?.code, ofTheWorker, ...ofTheBrowser];
  root.lang = wanted.find((code) => code in LANGUAGES) ?? "en";
  if (ofTheWorker && !chosen) store.set("language", { code: ofTheWorker });
}

/** Switch to a language that the user has chosen, and remember the choice. */
export async function chooseLanguage(code: string) {
  await loadTexts(code);
  store.set("language", { code, isUnsent: hasServer });
}
