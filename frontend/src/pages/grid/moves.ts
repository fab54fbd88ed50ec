// Moving with the keys, as in a spreadsheet, among the text boxes of the editable score sheet. Tab
// needs no help, as the boxes are in the right order in the page.

/** How far each key moves: lines down, and boxes to the right. */
const MOVES: Record<string, number[]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
};

/** The boxes that are not hidden, line by line. The names are line 0, and each round is a line. */
export const boxLines = () =>
  [...document.querySelectorAll("#names, .round > .line")].map((line) =>
    [...line.querySelectorAll("input")].filter((box) => box.offsetParent),
  );

/**
 * Move the focus for a key press. Left and Right leave a box only from the end of its text, and
 * Shift with Enter goes up.
 */
export function move(event: KeyboardEvent) {
  const box = event.target as HTMLInputElement;
  if (!(event.key in MOVES) || event.altKey || event.ctrlKey || event.metaKey) return;
  const lines = boxLines();
  const row = lines.findIndex((line) => line.includes(box));
  if (row < 0) return;
  const isUpwardEnter = event.shiftKey && event.key === "Enter";
  const [down, right] = MOVES[isUpwardEnter ? "ArrowUp" : event.key];
  const isAtTheEdge = right < 0 ? box.selectionStart === 0 : box.selectionEnd === box.value.length;
  if (right !== 0 && (!isAtTheEdge || event.shiftKey)) return;
  event.preventDefault();
  const line = lines[row + down] ?? [];
  // A player has one box for a name and may have two in a round, so the column is scaled.
  const column = Math.floor((lines[row].indexOf(box) * line.length) / lines[row].length);
  line[column + right]?.focus();
  line[column + right]?.select();
}
