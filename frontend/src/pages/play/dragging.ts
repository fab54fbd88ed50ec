// Dragging a card out of the hand, to play it. The stylesheet moves a dragged card by the
// offsets `--dx` and `--dy`.

/** A press that moves less than this many pixels is a tap. */
const LEAST_DRAG = 12;
/** A card is played if it is let go this many pixels above where it was picked up. */
const FAR_ENOUGH = 40;

/** Drop the click that a browser sends at the end of a drag. */
function dropTheClick() {
  function drop(click: Event) {
    click.stopPropagation();
  }
  addEventListener("click", drop, true);
  setTimeout(() => removeEventListener("click", drop, true));
}

/** Follow a press on a card. If the card is dragged to the table, `play` is told where it is. */
export function followDrag(press: PointerEvent, play: (from: DOMRect) => void) {
  if (!press.isPrimary || press.button) return;
  const card = press.currentTarget as HTMLElement;
  let isDragged = false;

  function move({ clientX, clientY }: PointerEvent) {
    const dx = clientX - press.clientX;
    const dy = clientY - press.clientY;
    isDragged ||= Math.hypot(dx, dy) > LEAST_DRAG;
    if (!isDragged) return;
    // This is an attribute and not a class, as drawing the hand again sets the classes.
    card.dataset.dragged = "";
    card.style.setProperty("--dx", `${dx}px`);
    card.style.setProperty("--dy", `${dy}px`);
  }

  function end({ type, clientY }: PointerEvent) {
    card.onpointermove = card.onpointerup = card.onpointercancel = null;
    if (!isDragged) return;
    const from = card.getBoundingClientRect();
    delete card.dataset.dragged;
    dropTheClick();
    if (type === "pointerup" && clientY < press.clientY - FAR_ENOUGH) play(from);
  }

  card.setPointerCapture(press.pointerId);
  card.onpointermove = move;
  card.onpointerup = card.onpointercancel = end;
}
