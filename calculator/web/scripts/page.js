// Small conveniences for every page. Each page works without them.

const all = (selector) => [...document.querySelectorAll(selector)];

for (const element of all("[data-needs-script]")) element.hidden = false;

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
    const boxes = all(".seat [name^=players]").filter((box) => box.offsetParent);
    const free = boxes.find((box) => !box.value.trim());
    if (!free || boxes.some((box) => box.value === button.textContent)) return;
    free.value = button.textContent;
  };
}

for (const preset of all("[data-boxes]")) {
  preset.onchange = () => {
    for (const [key, value] of Object.entries(JSON.parse(preset.dataset.boxes))) {
      const [box, tick] = all(`.rule [name=${key}]`);
      if (tick) tick.checked = tick.value === value;
      box.value = tick?.checked ? "" : value;
    }
    preset.form.elements.shown.value = preset.value;
  };
}

// The last seat deals, so that the first name calls first.
for (const size of all("[name=seats]")) {
  const dealer = size.form.elements.first_dealer;
  if (dealer) size.onchange = () => (dealer.value = size.value - 1);
}

// Giving a player a seat sends whoever had it to the seat that this leaves free.
for (const seat of all("[data-swaps]")) {
  seat.onchange = () => {
    const seats = all("[data-swaps]");
    const unseated = [...seat.options].find(({ value }) => seats.every((s) => s.value !== value));
    const twin = seats.find((other) => other !== seat && other.value === seat.value);
    if (twin && unseated) twin.value = unseated.value;
  };
}
