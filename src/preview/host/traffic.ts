const QUIET_TIME = 50;

/** Counts what is on its way between the add-in and the host. */
export class Traffic {
  private pending = 0;
  private lastActive = 0;

  /** Notes something as pending, until the result is called. */
  begin(): () => void {
    let ended = false;
    this.pending++;
    return () => {
      if (!ended) this.pending--;
      ended = true;
      this.lastActive = performance.now();
    };
  }

  /** Resolves once nothing has been pending for a while, counting from now at the earliest. */
  async idle(): Promise<void> {
    const asked = performance.now();
    do await new Promise((resume) => setTimeout(resume, 10));
    while (this.pending > 0 || performance.now() - Math.max(asked, this.lastActive) < QUIET_TIME);
  }
}

/** Runs jobs in the order given, each no sooner than its own delay. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add(delay: number, job: () => unknown): void {
    const waited = new Promise((resume) => setTimeout(resume, delay));
    this.last = Promise.all([this.last, waited]).then(job).catch(reportError);
  }
}
