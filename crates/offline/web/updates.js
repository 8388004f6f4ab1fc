// Installs the service worker, which keeps the app for use with no network, and lets a new version in.

const LONGEST_WAIT_MS = 3000;

/** Call it once the page is shown, so that it does not compete with the page's own downloads. */
export function install() {
  // Without it the app still works, for as long as the network does.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** Starts again with a new version, if a whole one is waiting and no other tab is open. */
export async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const waiting = registration?.active && registration.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  await new Promise((goOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = goOn;
    setTimeout(goOn, LONGEST_WAIT_MS);
    waiting.postMessage("take over", [port2]);
  });
}
