// Small conveniences for every page. Each page works without them.

const all = (selector) => [...document.querySelectorAll(selector)];

for (const element of all("[data-needs-script]")) element.hidden = false;

for (const time of all("time[datetime]")) {
  const style = { dateStyle: "medium", timeStyle: "short", numberingSystem: "latn" };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}

// The server may be in another time zone than the table.
addEventListener("submit", ({ target }) => {
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60000);
  if (target.elements.today) target.elements.today.value = local.toISOString().slice(0, 10);
});

for (const button of all("[data-copy]")) {
  button.onclick = () => {
    document.getElementById(button.dataset.copy).select();
    // navigator.clipboard does not exist on a plain-http page.
    if (document.execCommand("copy")) button.textContent = button.dataset.done;
  };
}

for (const button of all("[data-name]")) {
  button.onclick = () => {
    const boxes = all(".seat [name^=players]");
    const free = boxes.find((box) => !box.value.trim());
    if (!free || boxes.some((box) => box.value === button.textContent)) return;
    free.value = button.textContent;
    free.closest("details")?.setAttribute("open", "");
  };
}
