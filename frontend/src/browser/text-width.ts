// Measuring how wide a name is, so that it can be made smaller and need not break in mid-word.

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = "700 100px system-ui, sans-serif";

/** The width of a text's widest word, in em of bold type. One em is 100 pixels on the ruler. */
export function widestWord(text: string) {
  return Math.max(...text.split(/\s+/).map((word) => ruler.measureText(word).width / 100));
}
