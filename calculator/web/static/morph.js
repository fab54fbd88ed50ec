// Redrawing in place, so that the focus, the scroll position and a tap in progress all survive.

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Make the children of `shown` the same as those of `wanted`, which is used up. */
export function morph(shown, wanted) {
  const olds = [...shown.childNodes];
  const news = [...wanted.childNodes];
  for (const extra of olds.slice(news.length)) extra.remove();
  news.forEach((fresh, index) => {
    const old = olds[index];
    if (!old) shown.append(fresh);
    else if (old.isEqualNode(fresh)) return;
    else if (old.nodeName !== fresh.nodeName || !old.attributes) old.replaceWith(fresh);
    else {
      for (const { name } of [...old.attributes]) {
        if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
      morph(old, fresh);
    }
  });
}

export const $ = (id) => document.getElementById(id);

/** Show a text, or hide its element. Unchanged text is left, or a screen reader repeats it. */
export function say(element, text) {
  element.hidden = !text;
  if (element.textContent !== (text || "")) element.textContent = text || "";
}
