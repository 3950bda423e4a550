// What the pane may ask of the workbook, and what the workbook may have to report. `excel/` provides it.
import type { Unreadable } from "../save/format";
import type { LogName, StoreContents } from "../save/store";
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

/** The record, as Deck uses it. Unlike Set's part, it is written before Play too. */
export interface DeckStore {
  /** False until the record has been read for the first time. */
  readonly isRead: boolean;
  /** With what has yet to be written. */
  readonly contents: StoreContents;
  /** The entries that the workbook does not have yet. */
  readonly unwritten: ReadonlySet<string>;
  /** Where entries go: nowhere in a read-only workbook, and into settings where the record sheet cannot be made. */
  readonly place: "sheet" | "settings" | "nowhere";
  append(log: LogName, entries: readonly string[]): void;
  /** Writes these entries apart from all others, and only then drops those that are `leaving`. */
  replace(log: LogName, entries: readonly string[], leaving: ReadonlySet<string>): void;
  /** Sends the changes. Resolves once nothing is left to send, or to try. */
  send(): Promise<void>;
  /** The one listener hears that the record was read again, that its sheet was deleted here, or that Tercet was removed. */
  listener?: (news: "read" | "lost" | "removed") => void;
}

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
  /**
   * Hears each click on such a sheet once, as a cell's address such as `B3`. Until this Excel has reported a single
   * click, the selection is parked on A1. Arrow keys are no clicks, but for a step off A1 where it reports none.
   * Both halves of a double click may be heard. The result stops listening.
   */
  onClick(layout: Layout, listener: (address: string) => void): () => void;
  /** Fetches Deck's access to the record. Views use `openDeckFiles`. */
  deckStore(): Promise<DeckStore>;
  /** The name of the last sheet that was made for a layout, even if it has since become the user's. */
  nameOf(layout: Layout): string | undefined;
}
