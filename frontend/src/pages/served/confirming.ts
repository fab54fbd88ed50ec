// Sending an import's confirmation until its answer comes.
//
// A large import can take longer than a proxy in front of the server will wait. The server then
// finishes it all the same, but the answer is lost, and with it the link to a new club. The server
// knows the same form when it comes again, and gives the same answer without importing twice.

/** Whether a proxy has answered in the server's place. 503 is the server's own, with a reason. */
const isLost = ({ status }: Response) => status === 502 || status >= 504;
/** The time between two attempts, in milliseconds. */
const SEND_AGAIN_AFTER = 2000;

/** Send a form until the server itself answers. `whenLost` is called after each other attempt. */
async function sendUntilAnswered(form: HTMLFormElement, whenLost: () => void) {
  const body = new FormData(form);
  const headers = { Accept: "application/json" };
  for (;;) {
    const answer = await fetch(form.action, { method: "POST", body, headers }).catch(() => null);
    if (answer && !isLost(answer)) return answer;
    whenLost();
    await new Promise((resolve) => setTimeout(resolve, SEND_AGAIN_AFTER));
  }
}

/** Take over the sending of the preview's form. Its `data-waiting` names a notice to show meanwhile. */
export function confirmPatiently(form: HTMLFormElement) {
  const notice = document.getElementById(`${form.dataset.waiting}`);
  let isSending = false;
  // This listens on the window, so that the listener that shows progress has changed the address.
  addEventListener("submit", async (event) => {
    if (event.target !== form) return;
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const answer = await sendUntilAnswered(form, () => notice?.removeAttribute("hidden"));
    const outcome = await answer.json().catch(() => null);
    isSending = false;
    // Nothing was stored if there is no address. The form is then sent as a page, which says why.
    if (outcome?.address) location.assign(outcome.address);
    else form.submit();
  });
}
