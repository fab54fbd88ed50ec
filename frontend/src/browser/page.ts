// What the page's HTML tells its script, and how any module asks for the screen to be drawn again.

/** The static site is the same app, with nobody to ask. */
export const hasServer = !("static" in document.documentElement.dataset);

/** What the server knew when it drew the page. */
export const startData: Record<string, any> = JSON.parse(
  document.getElementById("start")?.textContent ?? "{}",
);

export const $ = (id: string) => document.getElementById(id) as HTMLElement;

/** The address of one of this release's styles, pictures or catalogues. */
export const assetAddress = (name: string) => new URL(`../${name}`, import.meta.url).href;

/** The names that apply, for a `class`. */
export const classes = (names: Record<string, unknown>) =>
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

export const drawWith = (drawing: () => void) => void (draw = drawing);
