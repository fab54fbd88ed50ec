// Moving among the boxes as in a spreadsheet. Tab needs no help: the boxes are in its order.

const MOVES: Record<string, number[]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
};

/** The boxes in view, line by line. The names are line 0. */
export const boxLines = () =>
  [...document.querySelectorAll("#names, .round > .line")].map((line) =>
    [...line.querySelectorAll("input")].filter((box) => box.offsetParent),
  );

export function move(event: KeyboardEvent) {
  const box = event.target as HTMLInputElement;
  if (!(event.key in MOVES) || event.altKey || event.ctrlKey || event.metaKey) return;
  const lines = boxLines();
  const row = lines.findIndex((line) => line.includes(box));
  const [down, right] = event.shiftKey && event.key === "Enter" ? [-1, 0] : MOVES[event.key];
  const isAtTheEdge = right < 0 ? box.selectionStart === 0 : box.selectionEnd === box.value.length;
  if (row < 0 || (right && (!isAtTheEdge || event.shiftKey))) return;
  event.preventDefault();
  const line = lines[row + down] ?? [];
  const column = Math.floor((lines[row].indexOf(box) * line.length) / lines[row].length);
  line[column + right]?.focus();
  line[column + right]?.select();
}
