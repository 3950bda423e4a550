// What the pane may ask of the workbook, and what the workbook may have to report. `excel/` provides it.
import type { Unreadable } from "../save/format";
import type { Chart } from "../sheets/chart";
import type { Cell, Layout, Picture } from "../sheets/picture";

/** Why the sheets are not following the game. It stands until they do. */
export type SyncError =
  | { kind: "busy" }
  | { kind: "readOnly" }
  | { kind: "structure" }
  | { kind: "locked"; sheets: string[] }
  | { kind: "failed"; detail: string };

/** Something to tell the user once. */
export type Notice =
  | ({ kind: "unreadable"; what: "game" | "preferences" | "scores"; partlySound: boolean } & Unreadable)
  | { kind: "noSave" }
  | { kind: "remade"; sheet: string }
  | { kind: "noStartup" }
  | { kind: "keepsStarting" }
  | { kind: "removed" }
  | { kind: "stillStarts" }
  | { kind: "notRemoved"; cause: "readOnly" | "structure" | "failed" | "cutShort" };

export interface Workbook {
  /** Paints everything again, with nothing remembered. */
  repair(): void;
  /** Takes out all that Tercet made. */
  remove(): void;
  /**
   * Keeps a sheet beside the game painted, making it if need be. A picture without cells only makes the sheet,
   * this once. Resolves once nothing is left to send.
   */
  show(picture: Picture, bringForward: boolean): Promise<void>;
  /** The values at some addresses of such a sheet, or undefined if there is no such sheet. */
  read(layout: Layout, addresses: readonly string[]): Promise<unknown[][][] | undefined>;
  /** Writes, from A1, cells that are then the user's. With `heights`, it also sets those and the layout's widths. */
  write(layout: Layout, cells: Cell[][], heights?: readonly number[]): Promise<void>;
  /** Draws a chart on such a sheet, in place of the last one. */
  chart(layout: Layout, chart: Chart): Promise<void>;
  /** The name of the last sheet that was made for a layout, even if it has since become the user's. */
  nameOf(layout: Layout): string | undefined;
}
