// Runs the engine's jobs, one at a time.

import init, { runJob } from "./engine.js";

const starting = init();
/** One serves all, since garbage is not collected in good time while a search runs. */
const request = new XMLHttpRequest();

/** @param {string} address */
function isRevoked(address) {
  try {
    request.open("GET", address, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

self.onmessage = async ({ data: { job, signal } }) => {
  try {
    await starting;
    const answer = runJob(
      job,
      () => isRevoked(signal),
      (advice) => postMessage({ advice }),
    );
    postMessage({ answer });
  } catch (error) {
    reportError(error);
  }
};
