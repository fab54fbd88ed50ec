// How wide a name is, so that it can be made smaller instead of being broken in mid-word.

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = "700 100px system-ui, sans-serif";

/** The width of its widest word, in em of bold type. */
export function widestWord(text: string) {
  return Math.max(...text.split(/\s+/).map((word) => ruler.measureText(word).width / 100));
}
