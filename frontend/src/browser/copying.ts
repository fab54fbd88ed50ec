// Making the buttons that copy a link or a text work.
//
// Such a button names the box to copy from in `data-copy`, and has its "Copied" in `data-done`.

function copy({ target }: MouseEvent) {
  const button = (target as Element).closest("[data-copy]");
  if (!(button instanceof HTMLElement)) return;
  const box = document.getElementById(`${button.dataset.copy}`) as HTMLInputElement;
  box.select();
  // navigator.clipboard does not exist on a plain-http page.
  const isCopied = document.execCommand("copy");
  if (isCopied) (button.firstChild as Text).data = `${button.dataset.done}`;
}

export const offerCopying = () => addEventListener("click", copy);
