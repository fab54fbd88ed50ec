// The script of the match page, as the server draws it.

import { startData } from "../common/dom.js";
import { loadOffline } from "../common/offline.js";
import { openMatch } from "./page.js";

// This arrived with Chrome 88 and Safari 14.1, the oldest that the scripts are checked against.
if (CSS.supports("selector(:is(a))")) {
  openMatch(startData());
  loadOffline();
}
