/** The stand-in's only source of time, so that tests can run it on a virtual one. */
export interface Clock {
  /** Milliseconds since some fixed moment. */
  now(): number;
  /** The year that a date typed without one falls in. */
  year(): number;
  after(milliseconds: number, callback: () => void): void;
}

export const sleep = (clock: Clock, milliseconds: number): Promise<void> =>
  new Promise((resume) => clock.after(milliseconds, resume));
