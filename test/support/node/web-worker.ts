import { createContext, runInContext } from "node:vm";
import { textAt } from "./files";

/** How long a message takes, in virtual milliseconds. A worker's own work takes none. */
const DELAY = 10;

/**
 * Gives a window the `Worker` that jsdom lacks. Its script is the built one, and runs with globals of its own, but
 * on this thread. The result holds the workers that have not been terminated.
 */
export function installWorker(window, traffic) {
  const running = new Set();
  window.Worker = class {
    constructor(address) {
      running.add(this);
      this.scope = createContext({
        onmessage: null,
        performance: window.performance,
        postMessage: (data) => this.deliver(this, data),
      });
      const url = new URL(address, window.location.href).href;
      runInContext(textAt(url), this.scope, url);
    }

    postMessage(data) {
      this.deliver(this.scope, data);
    }

    terminate() {
      running.delete(this);
    }

    deliver(target, message) {
      const data = structuredClone(message);
      window.setTimeout(() => {
        traffic.begin()();
        if (running.has(this)) target.onmessage?.({ data });
      }, DELAY);
    }
  };
  return running;
}
