import type { View } from "../games/game";
import { PARKING, type Press, pressAt } from "../sheets/board";
import { Clicks } from "../sheets/clicks";
import type { Role } from "../sheets/picture";
import type { Clock } from "../table/clock";
import { rangeOf } from "./line";

/** The trace that comes before the actions queued here. */
export const SELECTING = "selecting";

/** Follows the active sheet and the Board's selection, and moves them where they need moving. */
export class Selection {
  activeId?: string;
  /** A sheet to make active in the next paint. */
  wanted?: Role;
  clicks = new Clicks();
  private mustPark = false;

  constructor(private readonly clock: Clock) {}

  get isParkingDue(): boolean {
    return this.mustPark;
  }

  /** The press that an event on the Board stands for, if any. */
  press(event: "selected" | "clicked", address: string, view: View | undefined): Press | undefined {
    const isClick =
      event === "selected" ? this.clicks.selected(address, this.clock.now()) : this.clicks.clicked(address);
    if (!isClick) return undefined;
    const press = pressAt(address, view);
    // A cursor stays where it was put, so that the arrow keys can walk on from there.
    if (press) this.mustPark = press.type !== "cursor";
    return press;
  }

  /** For a Board whose selection is unknown: one that is new, or that was saved with the workbook. */
  parkAnyway(): void {
    this.mustPark = true;
  }

  /** Excel refuses to select on a hidden sheet, and may while another workbook has the focus. */
  giveUp(): void {
    [this.wanted, this.mustPark, this.clicks] = [undefined, false, new Clicks()];
  }

  /** Queues the last actions of a paint. Call the result with whether the batch succeeded. */
  queue(
    sheetOf: (role: Role) => Excel.Worksheet | undefined,
    activeRole: Role | undefined,
    view: View | undefined,
  ): (succeeded: boolean) => void {
    const { wanted, mustPark, activeId } = this;
    const target = wanted && wanted !== activeRole ? sheetOf(wanted) : undefined;
    const leaving = target && activeRole === "instructions" ? sheetOf(activeRole) : undefined;
    // Play Game is a cell too, and must not be left selected.
    if (leaving) rangeOf(leaving, "A1").select();
    target?.load("id").activate();

    // Selecting on a sheet that is not active is unreliable, so the parking waits until it is.
    const due = mustPark || this.restsOnUnclickedCard(view);
    const board = due && (target ? wanted : activeRole) === "board" ? sheetOf("board") : undefined;
    if (board) rangeOf(board, PARKING).select();
    const resting = this.clicks.resting;
    // A sheet that cannot be made yet is still wanted once it can.
    if (target || wanted === activeRole) this.wanted = undefined;
    this.mustPark = mustPark && !board;

    return (succeeded) => {
      if (!succeeded) {
        this.wanted ??= wanted;
        this.mustPark ||= mustPark;
        return;
      }
      if (target && this.activeId === activeId) this.activeId = target.id;
      if (board && this.clicks.resting === resting) this.clicks.parked(this.clock.now());
    };
  }

  /** A card that is dealt under the selection could not be clicked. */
  private restsOnUnclickedCard(view: View | undefined): boolean {
    const press = this.clicks.unparked === undefined ? undefined : pressAt(this.clicks.unparked, view);
    return (
      press?.type === "card" ||
      (press?.type === "cursor" && typeof press.cursor === "number" && view?.cursor === "elsewhere")
    );
  }
}
