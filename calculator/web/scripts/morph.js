// Redrawing in place, so that the focus, the scroll position and a tap in progress all survive.

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Make the children of `shown` the same as those of `wanted`, which is used up. */
export function morph(shown, wanted) {
  const olds = [...shown.childNodes];
  for (const fresh of [...wanted.childNodes]) {
    // Elements pair off whatever text lies between, or one player's cell would become another's.
    while (fresh.attributes && olds[0] && !olds[0].attributes) olds.shift().remove();
    const old = fresh.attributes || !olds[0]?.attributes ? olds.shift() : null;
    if (!old) shown.insertBefore(fresh, olds[0]);
    else if (old.isEqualNode(fresh)) continue;
    else if (old.nodeName !== fresh.nodeName || !old.attributes) old.replaceWith(fresh);
    else {
      for (const { name } of [...old.attributes]) {
        if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
      morph(old, fresh);
    }
  }
  for (const extra of olds) extra.remove();
}

export const $ = (id) => document.getElementById(id);

/** Show a text, or hide its element. Unchanged text is left, or a screen reader repeats it. */
export function say(element, text) {
  element.hidden = !text;
  if (element.textContent !== (text || "")) element.textContent = text || "";
}
