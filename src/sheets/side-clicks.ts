import type { Spot } from "../games/places";
import { parseCell, plainAddress } from "./address";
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

  /** While selections count, they must be parked: a click on the selected cell may raise no event. */
  get needsParking(): boolean {
    return !this.clicks.hasSingleClicks;
  }

  /** True for a click. */
  selected(reported: string, now: number): boolean {
    if (!this.needsParking) return false;
    const [address, cell] = [plainAddress(reported), parseCell(reported)];
    const isWalk = address === SIDE_PARKING || (!!cell && !!this.walked && isBeside(cell, this.walked));
    if (cell && !isWalk) {
      const isClick = this.clicks.selected(address, now) === "click";
      if (isClick) this.walked = undefined;
      return isClick;
    }
    this.walked = cell ?? this.walked;
    this.clicks.restAt(address);
    return false;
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
