// Which language this phone speaks, and fetching its catalogues.

import { addTexts, speak } from "../wording/language.ts";
import { assetAddress, hasServer } from "./page.ts";
import { ask } from "./server.ts";
import { store } from "./store.ts";

export const LANGUAGES = { en: "English", ne: "नेपाली", hi: "हिन्दी", bn: "বাংলা" };

const root = document.documentElement;

const fetched: Record<string, Promise<any>> = {};

/** One of the JSON files that each language has. */
export function fileInLanguage(name: string, code = root.lang) {
  const file = `${name}-${code}.json`;
  fetched[file] ??= fetch(assetAddress(file)).then((response) => response.json());
  fetched[file].catch(() => delete fetched[file]);
  return fetched[file];
}

export async function loadTexts(code = root.lang) {
  if (code !== "en") addTexts(code, await fileInLanguage("texts", code));
  speak(code);
  root.lang = code;
  const manifest = document.querySelector("[rel=manifest]") as HTMLLinkElement | null;
  if (manifest && !manifest.href.includes(`-${code}.`))
    manifest.href = manifest.href.replace(/-\w+(?=\.\w+$)/, `-${code}`);
}

/** The server knows the choice from its cookie, unless it was made here and has not been sent. */
export async function settleLanguage() {
  const asked = new URLSearchParams(location.search).get("language") ?? "";
  if (asked in LANGUAGES) store.set("language", { code: asked, isUnsent: hasServer });
  const chosen = store.get("language");
  if (root.lang && !chosen?.isUnsent) return store.set("language", { code: root.lang });
  // Release 1.1 kept one language, and had a service worker for each.
  const [, kept] = /worker-(\w+)/.exec(navigator.serviceWorker?.controller?.scriptURL ?? "") ?? [];
  const wanted = [chosen?.code, kept, ...navigator.languages.map((tag) => tag.split("-")[0])];
  root.lang = wanted.find((code) => code in LANGUAGES) ?? "en";
  if (kept && !chosen) store.set("language", { code: kept });
}

export async function chooseLanguage(code: string) {
  await loadTexts(code);
  store.set("language", { code, isUnsent: hasServer });
}

/** Any request with `?language=` sets the server's cookie. */
export async function sendLanguage() {
  const { code, isUnsent } = store.get("language") ?? {};
  const isTold = isUnsent && (await ask(`/healthz?language=${code}`));
  if (isTold && store.get("language").code === code) store.set("language", { code });
}
