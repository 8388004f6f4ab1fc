// The engine's workers. Each starts when a job first needs it.

export class Engines {
  /** The most jobs at once. A review has use for two. */
  count = Math.min(2, navigator.hardwareConcurrency ?? 1);
  /** @type {Worker[]} The last to finish is used first, as its transposition table fits best. */
  #idle = [];

  /**
   * A busy worker reads no messages, and a static host allows no shared memory. So each job gets the
   * address of a blob, which is revoked to stop it.
   *
   * @param {string} job
   * @param {(advice: string) => void} report
   */
  run(job, report) {
    const worker = this.#idle.pop() ?? start();
    const signal = URL.createObjectURL(new Blob());
    const stop = () => URL.revokeObjectURL(signal);
    /** @type {Promise<string>} */
    const answer = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.advice) return report(data.advice);
        this.#idle.push(worker);
        resolve(data.answer);
      };
      worker.onerror = (event) => {
        // Otherwise it would count as the backend's own crash.
        event.preventDefault();
        worker.terminate();
        reject(event.message);
      };
    });
    worker.postMessage({ job, signal });
    return { answer: answer.finally(stop), stop };
  }
}

function start() {
  return new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
}
