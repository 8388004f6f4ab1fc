// Installs the service worker, which keeps the app for use with no network, and lets a new version in.

/** Call it once the page is shown, so that it does not compete with the page's own downloads. */
export function install() {
  // Without it the app still works, for as long as the network does.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** Whether a new version has taken over. It does so only if it is whole and no other tab is open. */
export async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const waiting = registration?.active && registration.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(false);
    waiting.onstatechange = () => waiting.state === "activating" || resolve(true);
    waiting.postMessage("take over", [port2]);
  });
}
