import { createClock } from "@sinonjs/fake-timers";

/** Virtual time that a wait may take before it counts as a hang. */
const PATIENCE = 120_000;

/** Lets every promise callback run that can. */
const settle = () => new Promise((resume) => setImmediate(resume));

/** The time of one workbook and of every pane on it. It moves only while `run` waits. It is also the stand-in's `Clock`. */
export class VirtualClock {
  /** `report` is given whatever a timer throws. */
  constructor(date, report) {
    Object.assign(this, { timers: createClock(date), report });
  }

  now() {
    return this.timers.now;
  }

  year() {
    return new Date(this.now()).getFullYear();
  }

  after(milliseconds, callback) {
    this.timers.setTimeout(callback, milliseconds);
  }

  /** Fires timers in order until `isDone()`. As in a browser, promise callbacks run between any two. */
  async runUntil(isDone, patience = PATIENCE) {
    const deadline = this.now() + patience;
    for (await settle(); !isDone(); await settle()) {
      if (this.timers.countTimers() === 0 || this.now() > deadline) return false;
      try {
        this.timers.next();
      } catch (error) {
        this.report(error);
      }
    }
    return true;
  }

  /** Moves time on until a promise settles, and gives its result. */
  async run(promise, patience = PATIENCE) {
    let settled = false;
    const note = () => (settled = true);
    Promise.resolve(promise).then(note, note);
    if (await this.runUntil(() => settled, patience)) return promise;
    throw new Error(`Still waiting after ${patience / 1000} virtual seconds, or with no timer left.`);
  }

  advance(milliseconds) {
    return this.run(new Promise((resume) => this.after(milliseconds, resume)), milliseconds);
  }
}
