// Sending an import's confirmation until its answer comes.
//
// A large import can take longer than a proxy in front of the server will wait. The server then
// finishes it all the same, but the answer is lost, and with it the link to a new club. The server
// knows the same form when it comes again, and gives the same answer without importing twice.

const UNAVAILABLE = 503;
/** The time between two attempts, in milliseconds. */
const SEND_AGAIN_AFTER = 2000;
/** A server that restarts or is busy is back soon. After so many answers of 503, its page says why. */
const MOST_UNAVAILABLE = 15;

/** Send the form once. The result has the answer's status, and on success the address to go to. */
async function attempt(address: string, body: FormData) {
  const headers = { Accept: "application/json" };
  try {
    const answer = await fetch(address, { method: "POST", body, headers });
    return { status: answer.status, ...(answer.ok && (await answer.json())) };
  } catch {
    return undefined; // The answer never came, or was cut off.
  }
}

/**
 * Send a form until the server itself answers, and return the address that it leads to. That is
 * undefined if the server refuses the form. `whenLost` is called after each other attempt.
 */
async function sendUntilAnswered(address: string, body: FormData, whenLost: () => void) {
  let unavailable = 0;
  while (unavailable < MOST_UNAVAILABLE) {
    const answer = await attempt(address, body);
    // From 502 up, a status is a proxy's, or the server's for a passing trouble.
    if (answer && answer.status < 502) return answer.address as string | undefined;
    if (answer?.status === UNAVAILABLE) unavailable += 1;
    whenLost();
    await new Promise((resolve) => setTimeout(resolve, SEND_AGAIN_AFTER));
  }
  return undefined;
}

/** Take over the sending of the preview's form by its button. The notice is shown meanwhile. */
export function confirmPatiently(button: HTMLButtonElement, notice: HTMLElement) {
  const form = button.form as HTMLFormElement;
  let isSending = false;
  // This listens on the window, so that the listener that shows progress has changed the address.
  addEventListener("submit", async (event) => {
    // Nothing else may be sent meanwhile, as the answer to the import would be lost.
    if (isSending) event.preventDefault();
    if (isSending || event.submitter !== button) return;
    event.preventDefault();
    isSending = true;
    const sending = sendUntilAnswered(button.formAction, new FormData(form), () => {
      notice.hidden = false;
    });
    // The server knows a repeat by its fields, so those must not change while it is being sent.
    const fields = [...form.querySelectorAll<HTMLInputElement>("input, select")];
    for (const field of fields) field.disabled = true;
    const address = await sending;
    for (const field of fields) field.disabled = false;
    isSending = false;
    if (address) return location.assign(address);
    // A form that was refused is sent once more as a page, which says why.
    form.action = button.formAction;
    form.submit();
  });
}
