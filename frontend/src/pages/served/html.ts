// Redrawing what the server has drawn, in place: the focus, the scroll position and a tap in
// progress all survive.

import morphdom from "morphdom";

/** Make `html` the content of an element, and touch only the nodes that differ. */
export function showHtml(element: HTMLElement, html: string) {
  const wanted = element.cloneNode() as HTMLElement;
  wanted.innerHTML = html;
  morphdom(element, wanted, {
    childrenOnly: true,
    onBeforeElUpdated: (old, fresh) => !old.isEqualNode(fresh),
  });
}
