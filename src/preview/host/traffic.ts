import { type Clock, sleep } from "../workbook/clock";

const QUIET_TIME = 50;

/** How long a job that is to run out of order waits for others to overtake it. */
const OVERTAKING_TIME = 30;

/** Counts what is on its way between the add-in and the host. */
export class Traffic {
  private pending = 0;
  private lastActive = 0;

  /** Whatever is pending here is pending in `whole` too. */
  constructor(
    private readonly clock: Clock,
    private readonly whole?: Traffic,
  ) {}

  /** Notes something as pending, until the result is called. */
  begin(): () => void {
    let ended = false;
    const endInWhole = this.whole?.begin();
    this.pending++;
    return () => {
      endInWhole?.();
      if (!ended) this.pending--;
      ended = true;
      this.lastActive = this.clock.now();
    };
  }

  /**
   * Resolves once nothing has been pending for `quiet` milliseconds, counting from now at the earliest, or else
   * after `patience` milliseconds.
   */
  async idle(quiet = QUIET_TIME, patience = Infinity): Promise<void> {
    const asked = this.clock.now();
    // While anything is pending, the quiet time has not begun.
    const quietSince = (): number => (this.pending > 0 ? this.clock.now() : Math.max(asked, this.lastActive));
    const timeLeft = (): number => Math.min(quietSince() + quiet, asked + patience) - this.clock.now();
    const isOutOfPatience = (): boolean => this.clock.now() - asked >= patience;
    do await sleep(this.clock, Math.max(1, Math.ceil(timeLeft())));
    while (!isOutOfPatience() && (this.pending > 0 || timeLeft() > 0));
  }
}

/** Runs jobs in the order given, each no sooner than its own delay. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private readonly held: (() => void)[] = [];

  constructor(private readonly clock: Clock) {}

  add(delay: number, job: () => unknown): void {
    // A job's error is thrown again from a timer, where it is uncaught but holds up no later job.
    const report = (error: unknown): void =>
      this.clock.after(0, () => {
        throw error;
      });
    this.last = Promise.all([this.last, sleep(this.clock, delay)])
      .then(job)
      .catch(report);
  }

  /** Like `add`, but jobs that are given close together run last first. */
  addOutOfOrder(delay: number, job: () => unknown): void {
    if (this.held.unshift(() => this.add(delay, job)) === 1)
      this.clock.after(OVERTAKING_TIME, () => this.held.splice(0).forEach((release) => release()));
  }
}
