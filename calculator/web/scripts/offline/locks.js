// A tab sees another's storage a moment late, so one that sends a match's changes could write over
// a tap. Where the browser has locks, nobody else sends a match while its own page is in view.

const { locks } = navigator;

/** @param {string} id */
export function holdWhileInView(id) {
  let release = () => {};
  function update() {
    release();
    if (document.hidden) return;
    const hidden = new Promise((resolve) => (release = () => resolve(null)));
    locks?.request(`callbreak:${id}`, { mode: "shared" }, () => hidden);
  }
  update();
  document.addEventListener("visibilitychange", update);
}

/** @param {string} id */
export async function isInView(id) {
  const state = await locks?.query();
  return Boolean(state?.held?.some(({ name }) => name === `callbreak:${id}`));
}
