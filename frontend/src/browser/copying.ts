// The buttons that copy a link or a text.

function copy({ target }: MouseEvent) {
  const button = (target as Element).closest("[data-copy]");
  if (!(button instanceof HTMLElement)) return;
  (document.getElementById(`${button.dataset.copy}`) as HTMLInputElement).select();
  // navigator.clipboard does not exist on a plain-http page.
  if (document.execCommand("copy")) (button.firstChild as Text).data = `${button.dataset.done}`;
}

export const offerCopying = () => addEventListener("click", copy);
