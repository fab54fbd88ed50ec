// A page that only follows: it redraws the parts that the server sends.

import { Live, speak } from "./live.js";
import { $, morph, parse, say } from "./morph.js";

function showNewestRound() {
  const played = document.querySelectorAll("tr[data-round]:has(b:not(:empty))");
  played[played.length - 1]?.scrollIntoView({ block: "nearest" });
}

const live = new Live([], () => {
  for (const [id, html] of Object.entries(live.state.html)) {
    if ($(id)) morph($(id), parse(html));
  }
  say($("connection"), live.trouble);
  speak(live.state);
  showNewestRound();
});
showNewestRound();
