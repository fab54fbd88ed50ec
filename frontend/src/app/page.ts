// What the page's HTML tells its script, and how any module asks for the screen to be drawn again.

/** The static site is the same app, with nobody to ask. */
export const hasServer = !("static" in document.documentElement.dataset);

/** What the server knew when it drew the page. @type {Record<string, any>} */
export const startData = JSON.parse(document.getElementById("start")?.textContent ?? "{}");

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The address of one of this release's styles, pictures or catalogues. @param {string} name */
export const assetAddress = (name) => new URL(`../${name}`, import.meta.url).href;

/** The names that apply, for a `class`. @param {Record<string, unknown>} names */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** The phone's date, as in a match file. */
export function today() {
  const now = new Date();
  return new Date(Number(now) - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

let draw = () => {};

/** Call this after changing anything that the screen shows. */
export const redraw = () => draw();

/** @param {() => void} drawing */
export const drawWith = (drawing) => void (draw = drawing);
