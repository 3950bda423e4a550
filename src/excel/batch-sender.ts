// Sends batches to Excel, and tells a slow one from a lost one.
import type { Clock } from "../session/clock";

/** When to look into a silent batch, in milliseconds after it left. */
const PROBE_TIMES = [2500, 8000, 20_000];

/** How long a batch may still take once a later one has been answered. */
const GRACE = 1000;

/** Excel queues at most 50 batches. */
const MOST_PROBES = 20;

export interface SenderListener {
  /** A batch is overdue, or no longer is. */
  waiting(overdue: boolean): void;
  /** A batch that was given up for lost has run after all, and may have undone later ones. */
  landedLate(): void;
}

/** Adds work to a batch, and may return a function that reads the results. */
export type Queue<T> = (context: Excel.RequestContext) => (() => T) | void;

/**
 * The work is queued before `Excel.run`, which would track every range that is made inside it. That costs a
 * second round trip to release them or, with `untrack`, an extra action for each. With `delayForCellEdit`,
 * the batch waits for the user to leave a cell instead of failing.
 */
async function run<T>(queue: Queue<T>): Promise<T> {
  const context = new Excel.RequestContext();
  const results = queue(context);
  await Excel.run({ delayForCellEdit: true, previousObjects: context }, () => context.sync());
  return results?.() as T;
}

/**
 * No time limit suits both a lost batch and a user who types in a cell for a minute. But Excel answers in
 * order, so a small probe settles it: if the probe comes back first, the batch before it is lost.
 */
export class BatchSender {
  private probe?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly listener: SenderListener,
  ) {}

  /** One round trip. */
  send<T = void>(queue: Queue<T>): Promise<T> {
    return this.watch(run(queue));
  }

  /** A reading that may overlap another batch. It is not probed, and fails if it takes long. */
  sendAside<T>(queue: Queue<T>): Promise<T> {
    return Promise.race([
      run(queue),
      new Promise<T>((_, reject) => this.clock.after(PROBE_TIMES[1], reject)),
    ]);
  }

  watch<T>(answer: Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      let outcome: "answered" | "lost" | undefined;
      let probes = 0;
      const end = (how: typeof outcome): void => {
        if (outcome) return;
        outcome = how;
        timers.forEach((cancel) => cancel());
        this.probe = undefined;
        if (probes > 0) this.listener.waiting(false);
      };
      const giveUp = (): void => {
        end("lost");
        reject(new Error("Excel did not answer."));
      };
      const probe = (): void => {
        if (probes++ >= MOST_PROBES) return;
        this.probe = probe;
        this.listener.waiting(true);
        const reply = run(({ workbook }) => void workbook.load("readOnly"));
        // A probe that fails proves nothing: Excel may have turned it away without queueing it.
        reply.then(() => this.clock.after(GRACE, giveUp), ignore);
      };
      const timers = PROBE_TIMES.map((time) => this.clock.after(time, probe));
      const settled = (): void => (outcome === "lost" ? this.listener.landedLate() : end("answered"));
      answer.then(settled, settled);
      answer.then(resolve, reject);
    });
  }

  /** Probes again, if a batch is overdue. */
  nudge(): void {
    this.probe?.();
  }
}

const ignore = (): void => undefined;

/** The last `context.trace` that a failed batch got past. */
export const tracedTo = (error: unknown): string | undefined =>
  error instanceof OfficeExtension.Error ? error.traceMessages?.slice(-1)[0] : undefined;

/** Such as `AccessDenied`. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof OfficeExtension.Error ? error.code : undefined;

/** Some hosts fail a batch while the user is typing in a cell, whatever it was told. */
export const isCellEdit = (error: unknown): boolean => codeOf(error) === "InvalidOperationInCellEditMode";

export const describe = (error: unknown): string => (error instanceof Error ? error.message : String(error));
