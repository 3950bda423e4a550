import type { View } from "../games/game";
import type { Clock } from "../session/clock";
import { cellOfPlace, inputAt, PARKING } from "../sheets/board";
import { Clicks, type Gesture } from "../sheets/clicks";
import type { Role } from "../sheets/picture";
import { sheetFor } from "./layout";
import type { WorkbookState } from "./workbook-state";

/** The trace that comes before the actions queued here. */
export const SELECTING = "selecting";

/** Counts the clicks on the Board, parks its selection, and brings sheets forward. */
export class Selection {
  /** A sheet to make active in the next paint. */
  private wanted?: Role;
  private clicks = new Clicks();
  private mustPark = false;
  /** The wanted sheet, if the last paint had none to make active. */
  private skipped?: Role;
  /** True until the first selection on a Board whose own is unknown. */
  private isUnmet = false;

  constructor(
    private readonly workbook: WorkbookState,
    private readonly clock: Clock,
  ) {}

  get isParkingDue(): boolean {
    return this.mustPark;
  }

  /** True if a sheet that has just been made is still to be brought forward. */
  get isWaitingForSheet(): boolean {
    return !!this.wanted && this.skipped === this.wanted && !!sheetFor(this.workbook, this.wanted);
  }

  /** What an event on the Board stands for. A step matters only where it leaves a button that cannot be clicked. */
  gestureOf(type: "selected" | "clicked", address: string): Gesture {
    this.isUnmet = false;
    const gesture =
      type === "selected" ? this.clicks.selected(address, this.clock.now()) : this.clicks.clicked(address);
    return gesture === "step" && this.clicks.hasSingleClicks ? "none" : gesture;
  }

  plan({ park = this.mustPark, bringForward = this.wanted }: { park?: boolean; bringForward?: Role }): void {
    [this.mustPark, this.wanted] = [park, bringForward];
  }

  /** For a Board that is new, or that was saved with its selection anywhere. */
  meetBoard(): void {
    this.clicks = new Clicks();
    this.mustPark = this.isUnmet = true;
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
    const { activeId, activeRole: role } = this.workbook;
    // A sheet that has become the user's is not the one that is wanted.
    const activeRole = role && sheetFor(this.workbook, role) && role;
    const target = wanted && wanted !== activeRole ? sheetOf(wanted) : undefined;
    const leaving = target && activeRole === "instructions" ? sheetOf(activeRole) : undefined;
    // Play Game is a cell too, and must not be left selected.
    if (leaving) leaving.getRange("A1").select();
    const isHidden = !!wanted && this.workbook.sheet(wanted)?.isVisible === false;
    if (target && isHidden && !this.workbook.structureProtected) target.visibility = "Visible";
    target?.load("id").activate();
    this.skipped = target || wanted === activeRole ? undefined : wanted;

    // Selecting on a sheet that is not active is unreliable, so the parking waits until it is.
    const due = mustPark || this.blocksAClick(view);
    const board = due && (target ? wanted : activeRole) === "board" ? sheetOf("board") : undefined;
    // After a reopening the selection goes back to the cursor, so that the arrow keys walk on from there.
    const cursor = this.isUnmet && typeof view?.cursor === "number" ? cellOfPlace(view.cursor) : undefined;
    board?.getRange(cursor ?? PARKING).select();
    if (board && cursor) this.clicks.restAt(cursor);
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
      if (board) this.isUnmet = false;
      if (board && !cursor && this.clicks.resting === resting) this.clicks.parked(this.clock.now());
    };
  }

  /** A click on the selected cell may raise no event. That matters for a card dealt there, or a cursor that has left. */
  private blocksAClick(view: View | undefined): boolean {
    const input = this.clicks.unparked === undefined ? undefined : inputAt(this.clicks.unparked, view);
    if (input?.type !== "cursor") return input?.type === "card";
    return typeof input.cursor === "number" && input.cursor !== view?.cursor;
  }
}
