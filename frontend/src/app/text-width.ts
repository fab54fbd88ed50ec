// How wide a name is, so that it can be made smaller instead of being broken in mid-word.

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
ruler.font = "700 100px system-ui, sans-serif";

/** The width of its widest word, in em of bold type. @param {string} text */
export function widestWord(text) {
  return Math.max(...text.split(/\s+/).map((word) => ruler.measureText(word).width / 100));
}
