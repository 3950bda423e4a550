import { covers, parseAreas, parseCell, plainAddress } from "./address";

/** An event for the same cell this long after parking is a new click, even if the parking raised none. */
const ECHO_TIME = 1000;

/** The buttons are A1 to G1. H1 lies between them and the parked selection. */
const BUTTONS = 7;

/** What an event stands for. A "step" is an arrow key that has landed on a button, and presses nothing. */
export type Gesture = "click" | "step" | "none";

/**
 * Turns the Board's events into clicks, each counted once. A click may raise a selection event, a single-click
 * event or both, in either order, and the selection event may come twice. The first to come counts.
 */
export class Clicks {
  /** Where the selection was last known to be. */
  resting?: string;
  /** True once this Excel has been seen to report single clicks. */
  hasSingleClicks = false;
  /** The selections that were counted, and whose single-click event may yet come. */
  private counted: string[] = [];
  private isWalking = false;
  private parkedAt?: number;

  selected(reported: string, now: number): Gesture {
    const address = plainAddress(reported);
    const longParked = this.parkedAt !== undefined && now - this.parkedAt > ECHO_TIME;
    if (address === this.resting && !longParked) return "none";
    const isStep = this.mayBeStepOntoButton(address);
    this.restAt(address);
    this.isWalking = isStep || address === "H1";
    this.counted = this.counted.filter((other) => other !== address && parseCell(other));
    if (isStep) return "step";
    this.counted.push(address);
    return "click";
  }

  clicked(reported: string): Gesture {
    const cell = parseCell(reported);
    const twin = this.counted.findIndex(
      (address) => cell && parseAreas(address).some((area) => covers(area, cell)),
    );
    this.hasSingleClicks = true;
    if (twin >= 0) this.counted.splice(twin, 1);
    else this.restAt(plainAddress(reported));
    return twin >= 0 ? "none" : "click";
  }

  /** Also for a selection that we make ourselves, whose event is then no click. */
  restAt(address: string): void {
    [this.resting, this.parkedAt] = [address, undefined];
  }

  parked(now: number): void {
    this.parkedAt = now;
  }

  /** The selected cell, unless the selection has been parked since it was heard of. */
  get unparked(): string | undefined {
    return this.parkedAt === undefined ? this.resting : undefined;
  }

  /**
   * A move from a neighbouring cell may be an arrow key, and what a button does cannot always be taken back.
   * If it was a click, its single-click event follows. Without those, only a walk from H1 is taken for keys.
   */
  private mayBeStepOntoButton(address: string): boolean {
    const [from, to] = [parseCell(this.unparked ?? ""), parseCell(address)];
    if (!from || to?.row !== 0 || to.column >= BUTTONS) return false;
    const isNeighbour = from.row + Math.abs(from.column - to.column) === 1;
    return isNeighbour && (this.hasSingleClicks || this.isWalking);
  }
}
