// Saving one match as a file, with no server.

import { downloadJson } from "../../browser/files.ts";
import { matchFile } from "../../parts/files/match-file.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";

/** Download the match as a JSON file, named for its date and for its title or its players. */
export function saveFile(match: PhoneMatch) {
  const file = matchFile(match);
  downloadJson(file, [file.played_on, file.title || file.players.join(" ")]);
}
