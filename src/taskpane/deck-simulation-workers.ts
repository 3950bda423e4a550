// Runs a simulation on Web Workers, so that the pane and the game stay free.
import type { Played } from "../deck/simulation/batch";
import type { Simulation } from "../deck/simulation/simulation";

declare const __webpack_hash__: string;

/** Each has its own copy of Deck, and a pane should stay small. */
const MOST_WORKERS = 4;

const NO_WORKER =
  "A simulation needs a Web Worker, and none could run here. Check the connection and reload the pane, " +
  'or use "tercet deck simulate" in a terminal.';

/** The workers last until the simulation ends, however it does. */
export function startWorkers(simulation: Simulation, source: string): void {
  // One core is left to Excel.
  const count = Math.max(
    1,
    Math.min(MOST_WORKERS, simulation.plan.games, (navigator.hardwareConcurrency || 1) - 1),
  );
  const fail = (): void => simulation.fail(new Error(NO_WORKER));
  try {
    for (let i = 0; i < count; i++) {
      // webpack.config.js names the script by the build, so it is never of another release than the pane.
      const worker = new Worker(`simulation.${__webpack_hash__.slice(0, 8)}.js`);
      const end = (): void => worker.terminate();
      simulation.ended.then(end, end);
      const receive = simulation.addWorker(source, (message) => worker.postMessage(message));
      worker.onmessage = ({ data }: MessageEvent<Played | null>) => receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
    }
  } catch {
    fail();
  }
}
