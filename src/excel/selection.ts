import type { View } from "../games/game";
import type { Clock } from "../session/clock";
import { inputAt, PARKING } from "../sheets/board";
import { Clicks } from "../sheets/clicks";
import type { Role } from "../sheets/picture";
import type { WorkbookState } from "./workbook-state";

/** The trace that comes before the actions queued here. */
export const SELECTING = "selecting";

/** Counts the clicks on the Board, parks its selection, and brings sheets forward. */
export class Selection {
  /** A sheet to make active in the next paint. */
  private wanted?: Role;
  private clicks = new Clicks();
  private mustPark = false;

  constructor(
    private readonly workbook: WorkbookState,
    private readonly clock: Clock,
  ) {}

  get isParkingDue(): boolean {
    return this.mustPark;
  }

  /** False for an event on the Board that repeats a click, or that our own parking raised. */
  isClick(type: "selected" | "clicked", address: string): boolean {
    return type === "selected"
      ? this.clicks.selected(address, this.clock.now())
      : this.clicks.clicked(address);
  }

  plan({ park = this.mustPark, bringForward = this.wanted }: { park?: boolean; bringForward?: Role }): void {
    [this.mustPark, this.wanted] = [park, bringForward];
  }

  /** For a Board that is new, or that was saved with its selection anywhere. */
  meetBoard(park: boolean): void {
    this.clicks = new Clicks();
    this.mustPark ||= park;
  }

  /** Excel refuses to select on a hidden sheet, and may while another workbook has the focus. */
  giveUp(): void {
    [this.wanted, this.mustPark, this.clicks] = [undefined, false, new Clicks()];
  }

  /** Queues the last actions of a paint. Call the result with whether the batch succeeded. */
  queue(
    sheetOf: (role: Role) => Excel.Worksheet | undefined,
    view: View | undefined,
  ): (succeeded: boolean) => void {
    const { wanted, mustPark } = this;
    const { activeId, activeRole } = this.workbook;
    const target = wanted && wanted !== activeRole ? sheetOf(wanted) : undefined;
    const leaving = target && activeRole === "instructions" ? sheetOf(activeRole) : undefined;
    // Play Game is a cell too, and must not be left selected.
    if (leaving) leaving.getRange("A1").select();
    target?.load("id").activate();

    // Selecting on a sheet that is not active is unreliable, so the parking waits until it is.
    const due = mustPark || this.restsOnUnclickedCard(view);
    const board = due && (target ? wanted : activeRole) === "board" ? sheetOf("board") : undefined;
    if (board) board.getRange(PARKING).select();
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
      if (target && [activeId, target.id].includes(this.workbook.activeId))
        this.workbook.activated(target.id);
      if (board && this.clicks.resting === resting) this.clicks.parked(this.clock.now());
    };
  }

  /** A card that is dealt under the selection could not be clicked. */
  private restsOnUnclickedCard(view: View | undefined): boolean {
    const input = this.clicks.unparked === undefined ? undefined : inputAt(this.clicks.unparked, view);
    return (
      input?.type === "card" ||
      (input?.type === "cursor" && typeof input.cursor === "number" && view?.cursor === "elsewhere")
    );
  }
}
