import { plainAddress } from "./address";

/** An event for the same cell this long after parking is a new click, even if the parking raised none. */
const ECHO_TIME = 1000;

/**
 * Turns one sheet's events into clicks, each counted once. A click that moves the selection is counted by
 * its selection event, which may come twice. A click on the selected cell raises no such event, and is
 * counted by its single-click event on the hosts that have one.
 */
export class Clicks {
  /** Where the selection was last heard to be. */
  resting?: string;
  private arrivalClickSeen = false;
  private parkedAt?: number;

  /** True if this selection event is a click. */
  selected(reported: string, now: number): boolean {
    const address = plainAddress(reported);
    const longParked = this.parkedAt !== undefined && now - this.parkedAt > ECHO_TIME;
    if (address === this.resting && !longParked) return false;
    this.resting = address;
    this.arrivalClickSeen = false;
    this.parkedAt = undefined;
    return true;
  }

  /** True if this single-click event is a click that no selection event stands for. */
  clicked(reported: string): boolean {
    if (plainAddress(reported) !== this.resting) return false;
    const again = this.arrivalClickSeen;
    this.arrivalClickSeen = true;
    return again;
  }

  parked(now: number): void {
    this.parkedAt = now;
  }

  /** The selected cell, unless the selection has been parked since it was heard of. */
  get unparked(): string | undefined {
    return this.parkedAt === undefined ? this.resting : undefined;
  }
}
