// Giving the user a file that the phone has made or fetched.

import { joined } from "../wording/language.js";

const LONGEST_NAME = 70;

/** Of letters and digits alone, as `file_stem` in Python. @param {unknown[]} parts @param {string} ending */
export function fileName(parts, ending) {
  const stem = joined(["callbreak", ...parts])
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-");
  return `${[...`${stem}`].slice(0, LONGEST_NAME).join("")}.${ending}`;
}

/** @param {File} file */
export function download(file) {
  const link = { href: URL.createObjectURL(file), download: file.name };
  Object.assign(document.createElement("a"), link).click();
}

/** @param {object} data @param {unknown[]} parts Of the file's name. */
export const downloadJson = (data, parts) =>
  download(
    new File([JSON.stringify(data, null, 1)], fileName(parts, "json"), {
      type: "application/json",
    }),
  );

/** @param {ShareData} data @param {() => void} [onShared] @returns {Promise<boolean>} Whether the share sheet opened, even if it was then closed. */
export async function offerToShare(data, onShared) {
  if (!navigator.share || (data.files && !navigator.canShare?.(data))) return false;
  return navigator
    .share(data)
    .then(onShared)
    .then(
      () => true,
      ({ name }) => name === "AbortError",
    );
}
