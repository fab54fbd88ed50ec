// What the page's HTML tells its script, and how any module asks for the screen to be drawn again.

/** Whether there is a server to ask. The app can also be hosted as static files, without one. */
export const hasServer = !("static" in document.documentElement.dataset);

/**
 * The data that the server put in the page, which saves asking for it. Its keys depend on the page:
 * a match's page has `match`, that of an evening (a series of matches) has `evening`, and the home
 * page has `home`.
 */
export const startData: Record<string, any> = JSON.parse(
  document.getElementById("start")?.textContent ?? "{}",
);

/** Find the element with an id. The result is null, despite its type, if there is none. */
export const $ = (id: string) => document.getElementById(id) as HTMLElement;

/** The address of one of this release's styles, pictures or files of translations. */
export const assetAddress = (name: string) => new URL(`../${name}`, import.meta.url).href;

/** Make the value of a `class` attribute from the names whose values are truthy. */
export const classes = (names: Record<string, unknown>) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** The date of a moment in the phone's time zone, as YYYY-MM-DD. */
export function localDay(moment: Date) {
  const offset = moment.getTimezoneOffset() * 60_000;
  return new Date(Number(moment) - offset).toISOString().slice(0, 10);
}

/** Today's date, as a match file has it. */
export const today = () => localDay(new Date());

let draw = () => {};

/** Draw the page again. Call this after changing anything that the screen shows. */
export const redraw = () => draw();

/** Set the function that `redraw` calls. The router does so once it has a page to draw. */
export function drawWith(drawing: () => void) {
  draw = drawing;
}
