import { viewOf } from "../games/play";
import { plainAddress } from "../sheets/address";
import { Clicks } from "../sheets/clicks";
import { PLAY_GAME_CELL } from "../sheets/instructions";
import type { Role } from "../sheets/picture";
import type { Table } from "../table/table";
import { type Canvas, roleOf } from "./canvas";
import type { WorkbookEvents } from "./events";
import type { Due } from "./mirror";
import { showPane } from "./pane";
import type { Selection } from "./selection";
import type { Survey } from "./survey";

export interface Worker {
  survey(): Survey | undefined;
  /** Notes work for the next time there is any. */
  note(work: Partial<Due>): void;
  wake(): void;
  isRemoving(): boolean;
}

const NOT_REMADE: readonly Role[] = ["scores", "solver", "deck"];

/** What each of the workbook's events calls for. On the user's own sheets, that is never a batch. */
export class Reactions implements WorkbookEvents {
  readonly selectionListeners = new Map<Role, (address: string) => void>();

  constructor(
    private readonly table: Table,
    private readonly canvas: Canvas,
    private readonly selection: Selection,
    private readonly worker: Worker,
  ) {}

  selected(sheetId: string, address: string): void {
    const role = this.roleOf(sheetId);
    if (role === "board") this.press("selected", address);
    else if (role === "instructions" && plainAddress(address) === PLAY_GAME_CELL) this.playGame();
    else if (role) this.selectionListeners.get(role)?.(address);
  }

  clicked(sheetId: string, address: string): void {
    if (this.roleOf(sheetId) === "board") this.press("clicked", address);
  }

  activated(sheetId: string): void {
    const role = this.roleOf(sheetId);
    const { looks, visited } = this.canvas;
    this.selection.activeId = sheetId;
    this.tellTableOfBoard();
    if (role) visited.add(role);
    if (role === "cards") looks.unread = true;
    if (role !== "board" || !this.table.state.play) return;
    if (looks.unread) this.request({ inspection: true });
    if (this.selection.isParkingDue) this.request({ paint: true });
  }

  edited(sheetId: string, address: string): void {
    const role = this.roleOf(sheetId);
    if (role) this.canvas.painter.changed(role, address);
  }

  rearranged(sheetId: string): void {
    const role = this.roleOf(sheetId);
    if (!role) return;
    this.canvas.painter.forget(role);
    this.worker.note({ survey: true });
    // Elsewhere the user may yet undo it. On the Board, clicks would now land on the wrong cards.
    if (role === "board") this.request({ paint: true });
  }

  changedRemotely(sheetId: string): void {
    const role = this.roleOf(sheetId);
    const survey = this.worker.survey();
    // A sheet that we have never seen may be the Board that a coauthor has just made.
    const mayBeBoard = !survey?.ours.has("board") && !survey?.all.has(sheetId);
    if (!role && !mayBeBoard) return;
    if (role) this.canvas.painter.forget(role);
    if (role === "cards") this.canvas.looks.unread = true;
    this.request({ survey: true });
  }

  deleted(sheetId: string, remotely: boolean): void {
    const role = this.roleOf(sheetId);
    const survey = this.worker.survey();
    const name = survey?.all.get(sheetId);
    // A Mac may give this id to the next new sheet.
    survey?.all.delete(sheetId);
    if (!role || !name) return;
    survey?.ours.delete(role);
    this.canvas.extras.delete(role);
    if (NOT_REMADE.includes(role) || !this.table.state.play) return;
    // The coauthor's own copy makes the sheet again, so this one need not race it.
    if (remotely) return this.request({ survey: true });
    if (this.worker.isRemoving()) return;
    this.table.receive({ notice: { kind: "remade", sheet: name } });
    if (role === "board") this.selection.wanted = "board";
    this.request({ survey: true, paint: true });
  }

  /** For a Board that is new, or that was saved with its selection anywhere. */
  meetBoard(): void {
    const { play } = this.table.state;
    const cursor = play && viewOf(play.game).cursor;
    const hasBoard = this.worker.survey()?.ours.has("board");
    this.selection.clicks = new Clicks();
    if (!hasBoard || typeof cursor !== "number") this.selection.parkAnyway();
  }

  /** The computer plays only while the Board is in view, or in the pane alone if there can be no Board. */
  tellTableOfBoard(): void {
    const board = this.worker.survey()?.ours.get("board");
    this.table.setBoardInView(!board || board.id === this.selection.activeId);
  }

  private press(event: "selected" | "clicked", address: string): void {
    const { play, notice, trouble } = this.table.state;
    const press = this.selection.press(event, address, play && viewOf(play.game));
    if (!press) return;
    // A Board that cannot be painted shows old cards, and a click on one of those must not cost a point.
    const frozen = this.canvas.locked.has("board") || this.worker.survey()?.readOnly;
    if (frozen || (!play && notice?.kind === "unreadable")) return showPane();
    this.table.dispatch(press);
    if (trouble?.kind === "failed" || this.table.state.optionsError) showPane();
    // The pane's form may have been refused, and the selection must be parked all the same.
    if (this.table.state.play) this.request({ paint: true });
  }

  private playGame(): void {
    if (!this.table.state.play) return showPane();
    this.selection.wanted = "board";
    this.request({ paint: true });
  }

  private roleOf(sheetId: string): Role | undefined {
    return roleOf(this.worker.survey(), sheetId);
  }

  private request(work: Partial<Due>): void {
    this.worker.note(work);
    this.worker.wake();
  }
}
