import type { Spot } from "../games/places";
import { makeCell, parseCell, plainAddress } from "./address";
import { Clicks } from "./clicks";

export const SIDE_PARKING = "A1";

const isBeside = (a: Spot, b: Spot): boolean => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) <= 1;

/**
 * Turns the events of a sheet beside the game into clicks. A click there cannot be taken back, so once Excel has
 * reported a single click, selections no longer count. Until then, a walk from the parked selection is taken for keys.
 */
export class SideClicks {
  private readonly clicks = new Clicks();
  /** The end of the walk, if the selection has not jumped since it was parked. */
  private walked = parseCell(SIDE_PARKING);

  /** `expectsSingleClicks` is what Excel says of itself. It is believed until a selection has counted. */
  constructor(private expectsSingleClicks: boolean) {}

  /** While selections count, they must be parked: a click on the selected cell may raise no event. */
  get needsParking(): boolean {
    return !this.clicks.hasSingleClicks;
  }

  /** True for a click. */
  selected(reported: string, now: number): boolean {
    if (!this.needsParking) return false;
    const [address, cell, from] = [plainAddress(reported), parseCell(reported), this.walked];
    const isWalk = !!cell && !!from && isBeside(cell, from);
    // A click beside the parked selection looks like a key, and has to count unless its own event may follow.
    const isKey = isWalk && (this.expectsSingleClicks || makeCell(from) !== SIDE_PARKING);
    if (!cell || isKey || address === SIDE_PARKING) {
      this.walked = cell ?? from;
      this.clicks.restAt(address);
      return false;
    }
    if (this.clicks.selected(address, now) !== "click") return false;
    this.walked = isWalk ? cell : undefined;
    this.expectsSingleClicks = false;
    return true;
  }

  /** True unless its selection has counted already. */
  clicked(address: string): boolean {
    return this.clicks.clicked(address) === "click";
  }

  parked(now: number): void {
    this.walked = parseCell(SIDE_PARKING);
    this.clicks.parked(now);
  }
}
