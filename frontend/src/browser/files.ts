// Giving the user a file that the phone has made or fetched.

import { joined } from "../wording/language.ts";

const LONGEST_NAME = 70;

/** Of letters and digits alone, as `file_stem` in Python. */
export function fileName(parts: unknown[], ending: string) {
  const stem = joined(["callbreak", ...parts])
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-");
  return `${[...`${stem}`].slice(0, LONGEST_NAME).join("")}.${ending}`;
}

export function download(file: File) {
  const link = { href: URL.createObjectURL(file), download: file.name };
  Object.assign(document.createElement("a"), link).click();
}

/** @param parts Of the file's name. */
export const downloadJson = (data: object, parts: unknown[]) =>
  download(
    new File([JSON.stringify(data, null, 1)], fileName(parts, "json"), {
      type: "application/json",
    }),
  );

/** @returns Whether the share sheet opened, even if it was then closed. */
export async function offerToShare(data: ShareData, onShared?: () => void): Promise<boolean> {
  if (!navigator.share || (data.files && !navigator.canShare?.(data))) return false;
  return navigator
    .share(data)
    .then(onShared)
    .then(
      () => true,
      ({ name }) => name === "AbortError",
    );
}
