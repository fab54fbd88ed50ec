// Static files have no server to choose a language, so the phone remembers its own.

import { read, write } from "../match/store.js";
import { fileAddress, language } from "./site.js";

const KEY = "callbreak:language";

/** @returns {boolean} Whether this page stays. The folder's own address leads to the chosen one. */
export function settleLanguage() {
  const offered = [...document.querySelectorAll(".languages a")].map((link) =>
    link.getAttribute("lang"),
  );
  const wanted = [read(KEY)?.code, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wanted.find((each) => offered.includes(each)) ?? language;
  const stays = !("entry" in document.documentElement.dataset) || code === language;
  if (stays) write(KEY, { code: language });
  else location.replace(fileAddress(`home-${code}.html`));
  return stays;
}
