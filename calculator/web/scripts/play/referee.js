// "Was that card legal?" Each tap goes to the server in its turn, so that a quick thumb loses none.

import { $ } from "../app/page.js";
import { offerCopying } from "../served/copying.js";
import { showHtml } from "../served/html.js";
import { fetched, fieldsOf, noAnswer } from "./asking.js";

const form = /** @type {HTMLFormElement} */ ($("referee"));
const place = /** @type {RadioNodeList} */ (form.elements.namedItem("to"));
let queue = Promise.resolve();

/** @param {string} value @param {string} to Where cards went at the time of the tap. */
async function send(value, to) {
  const fields = fieldsOf(form, { name: "tap", value });
  fields.set("to", to);
  const answer = await fetched(`${form.action}?${fields}`);
  if (!answer) return void ($("verdict").textContent = noAnswer());
  const page = new DOMParser().parseFromString(answer.text, "text/html");
  for (const id of ["trick", "held", "verdict", "whose", "link", "deck"])
    showHtml($(id), page.getElementById(id)?.innerHTML ?? "");
  const { searchParams } = new URL(answer.url);
  if (searchParams.has("tap")) return; // It was refused.
  history.replaceState(null, "", answer.url);
  if (searchParams.get("to") !== to) place.value = `${searchParams.get("to")}`;
  $("case").scrollTop = 0;
}

/** @param {string} value */
function tap(value) {
  const to = place.value;
  queue = queue.then(() => send(value, to));
}

form.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button[name=tap]");
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  tap(button.value);
});
form.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && tap(""));
$("apply").hidden = true;
offerCopying();
