// Giving the user a file that the phone has made or fetched.

import { joined } from "../wording/language.ts";

const LONGEST_NAME = 70;

/**
 * Make a file's name from the words in `parts`, such as "callbreak-Friday-2026-01-02.json".
 * Only letters and digits are kept, as by `file_stem` in `calculator/web/common/responses.py`.
 */
export function fileName(parts: unknown[], ending: string) {
  const words = joined(["callbreak", ...parts]).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, LONGEST_NAME).join("");
  return `${stem}.${ending}`;
}

export function download(file: File) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
}

/** Download data as a JSON file, whose name is made from `parts`. */
export function downloadJson(data: object, parts: unknown[]) {
  const text = JSON.stringify(data, null, 1);
  download(new File([text], fileName(parts, "json"), { type: "application/json" }));
}

/**
 * Open the phone's share sheet, and call `onShared` if the user goes on to share.
 * @returns Whether the share sheet opened, even if it was then closed.
 */
export async function offerToShare(data: ShareData, onShared?: () => void): Promise<boolean> {
  if (!navigator.share || (data.files && !navigator.canShare?.(data))) return false;
  return navigator
    .share(data)
    .then(onShared)
    .then(
      () => true,
      (error) => error.name === "AbortError", // The user closed the sheet.
    );
}
