import type { Clock } from "../session/clock";
import type { SyncError } from "../session/workbook";
import { describe, isCellEdit } from "./batch-sender";
import type { Step } from "./event-work";
import { type Recovery, recoveryFrom } from "./recovery";
import type { WorkbookState } from "./workbook-state";

export interface Worker {
  /** Does the steps that are due, and strikes them off. */
  doDueSteps(): Promise<void>;
  /** Comes before any retry. There is no `recovery` for a task, which is not tried again. */
  failed(error: unknown, recovery?: Recovery): void;
  /** Nothing is left to send, or to try. */
  rested(): void;
}

/** Runs one batch at a time until nothing is due, and tries again after a failure. */
export class WorkLoop {
  /** Steps are noted, not queued, so a slow host gets only the newest state. */
  readonly due = new Set<Step>();
  /** How many tries in a row have failed. */
  failures = 0;
  /** Set once the retries are used up. */
  failure?: SyncError;
  /** Ends a wait for the user to come back. */
  endWait?: () => void;
  running?: Promise<void>;
  private readonly tasks: (() => Promise<void>)[] = [];

  constructor(
    private readonly worker: Worker,
    private readonly workbook: WorkbookState,
    private readonly clock: Clock,
  ) {}

  /** Resolves once nothing is left to send. */
  wake(): Promise<void> {
    return (this.running ??= this.run());
  }

  /** A task with an answer of its own. It waits for typing to end, and its caller reports any other failure. */
  ask<T>(work: () => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const task = async (): Promise<void> => {
        try {
          resolve(await work());
        } catch (error) {
          if (isCellEdit(error)) throw error;
          reject(new Error(describe(error)));
          this.worker.failed(error);
        }
        this.tasks.shift();
      };
      this.tasks.push(task);
      void this.wake().then(() => {
        if (!this.tasks.includes(task)) return;
        this.tasks.splice(this.tasks.indexOf(task), 1);
        reject(new Error("Excel cannot be reached."));
      });
    });
  }

  private async run(): Promise<void> {
    // Lets the caller finish its change, and lets `running` be set before it is cleared.
    await Promise.resolve();
    while (this.due.size > 0 || this.tasks.length > 0) {
      try {
        await this.worker.doDueSteps();
        await this.tasks[0]?.();
        this.failures = 0;
        this.failure = undefined;
      } catch (error) {
        if (!(await this.recover(error))) break;
      }
    }
    this.running = undefined;
    this.worker.rested();
  }

  /** False if there is to be no other try. */
  private async recover(error: unknown): Promise<boolean> {
    const recovery = recoveryFrom(error, this.failures, this.workbook);
    this.worker.failed(error, recovery);
    if (recovery.kind === "retry") this.failures++;
    if (recovery.kind === "giveUp") this.failure = { kind: "failed", detail: describe(error) };
    if ("pause" in recovery && recovery.pause > 0) {
      await new Promise<void>((resume) => {
        this.clock.after(recovery.pause, resume);
        this.endWait = recovery.kind === "wait" ? resume : undefined;
      });
    }
    return recovery.kind !== "giveUp";
  }
}
