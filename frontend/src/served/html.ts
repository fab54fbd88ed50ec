// Redrawing what the server has drawn, in place: the focus, the scroll position and a tap in
// progress all survive.

import morphdom from "morphdom";

/** Make this the content of an element. @param {HTMLElement} element @param {string} html */
export function showHtml(element, html) {
  const wanted = /** @type {HTMLElement} */ (element.cloneNode());
  wanted.innerHTML = html;
  morphdom(element, wanted, {
    childrenOnly: true,
    onBeforeElUpdated: (old, fresh) => !old.isEqualNode(fresh),
  });
}
