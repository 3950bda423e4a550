/** Time and chance, which the table is given so that it stays pure. */
export interface Clock {
  /** Milliseconds from some fixed moment. It never runs backwards. */
  now(): number;
  /** Milliseconds from 1970 as the player's wall clock reads, so that its UTC fields are local time. */
  wall(): number;
  /** Calls back once. The result cancels it. */
  after(milliseconds: number, callback: () => void): () => void;
  freshSeed(): string;
}

/** Adds up the time for which it is set running. */
export class Stopwatch {
  private banked = 0;
  private since?: number;

  constructor(private readonly clock: Clock) {}

  read(): number {
    return Math.round(this.banked + (this.since === undefined ? 0 : this.clock.now() - this.since));
  }

  set(milliseconds: number, running: boolean): void {
    this.banked = milliseconds;
    this.since = running ? this.clock.now() : undefined;
  }
}
