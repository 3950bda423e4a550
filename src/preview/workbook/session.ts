// One person's window on a workbook that others may have open too.
import { type Area, cellArea, checked, writeArea } from "./area";
import type { Clock } from "./clock";
import { areaAfter, areaOfLines, changeLines, type LineChange } from "./lines";
import { NO_WORKBOOK_QUIRKS, type WorkbookQuirks } from "./quirks";
import { invalid, Refusal } from "./refusal";
import { type Format, isVisible, setFormats, type Sheet, type Visibility } from "./sheet";
import {
  addSheet,
  copyNames,
  copySheet,
  deleteSheet,
  requireWritable,
  setVisibility,
  visibleSheets,
  type Workbook,
} from "./workbook";

export type EventName =
  "changed" | "activated" | "selection" | "deleted" | "formatChanged" | "singleClick" | "rowSorted";

export type EventArgs = Record<string, string | number>;

/** The open workbook, with everyone who has it open. */
export interface Document {
  book: Workbook;
  sessions: Session[];
  clock: Clock;
  /** Called after anything that shows or is stored has changed. */
  touched(): void;
}

/** What is stored of a window: the active sheet and each sheet's selection, by sheet key. */
export interface Viewpoint {
  active: number;
  selections: Record<number, Area[]>;
}

export class Session {
  /** Where events go. Nothing listens until an add-in runs. */
  listener?: (name: EventName, args: EventArgs) => void;
  /** The text being typed, while Excel is in cell-edit mode. */
  editing?: string;
  quirks: Readonly<WorkbookQuirks> = NO_WORKBOOK_QUIRKS;
  /** The ids of the sheets that this person has deleted. */
  private readonly freedIds: string[] = [];

  constructor(
    readonly document: Document,
    readonly viewpoint: Viewpoint = { active: visibleSheets(document.book)[0].key, selections: {} },
  ) {
    document.sessions.push(this);
  }

  /** Leaves the workbook to the others. What was being typed is lost. */
  close(): void {
    this.editing = undefined;
    this.document.sessions = this.document.sessions.filter((session) => session !== this);
  }

  get book(): Workbook {
    return this.document.book;
  }

  get active(): Sheet {
    const tabs = visibleSheets(this.book);
    return tabs.find(({ key }) => key === this.viewpoint.active) ?? tabs[0];
  }

  get selection(): Area[] {
    return this.viewpoint.selections[this.active.key] ?? [cellArea(1, 1)];
  }

  activate(sheet: Sheet): void {
    if (!isVisible(sheet)) throw new Refusal("InvalidOperation", "A hidden sheet cannot be activated.");
    if (sheet.key === this.viewpoint.active) return;
    this.viewpoint.active = sheet.key;
    this.raise("activated", sheet, {});
  }

  /** Selecting what is already selected raises nothing, unless `always` is set. */
  select(sheet: Sheet, areas: Area[], always = false): void {
    if (sheet !== this.active)
      throw new Refusal("InvalidOperation", "Only a range on the active sheet can be selected.");
    const addressOf = (selection: Area[]): string => selection.map((area) => writeArea(area)).join(",");
    const moved = addressOf(areas) !== addressOf(this.selection);
    this.viewpoint.selections[sheet.key] = areas;
    if (moved || always) this.raise("selection", sheet, { address: addressOf(areas) });
  }

  add(name?: unknown): Sheet {
    return this.identified(addSheet(this.book, name));
  }

  copy(sheet: Sheet): Sheet {
    const copy = this.identified(copySheet(this.book, sheet));
    if (!this.quirks.copiesDropNames) copyNames(this.book, sheet, copy);
    return copy;
  }

  delete(sheet: Sheet): void {
    const position = this.book.sheets.indexOf(sheet);
    deleteSheet(this.book, sheet);
    this.freedIds.push(sheet.id);
    this.announce("deleted", sheet, {});
    this.leave(sheet, position);
  }

  setVisibility(sheet: Sheet, visibility: Visibility): void {
    setVisibility(this.book, sheet, visibility);
    if (!isVisible(sheet)) this.leave(sheet, this.book.sheets.indexOf(sheet));
  }

  changed(sheet: Sheet, area: Area, changeType = "RangeEdited"): void {
    this.announce("changed", sheet, { address: writeArea(area), changeType });
  }

  format(sheet: Sheet, area: Area, formatAt: (row: number, column: number) => Partial<Format>): void {
    requireWritable(this.book);
    setFormats(sheet, area, formatAt, this.quirks.bordersApart);
    this.announce("formatChanged", sheet, { address: writeArea(area) });
  }

  /** Inserts or deletes whole rows or columns. The names that point at the sheet follow. */
  changeLines(sheet: Sheet, change: LineChange): void {
    requireWritable(this.book);
    if (!Number.isInteger(change.at) || !Number.isInteger(change.count) || change.count < 1)
      throw invalid("rows and columns are counted in whole numbers, from 1");
    const lines = checked(areaOfLines(change));
    changeLines(sheet, change);
    for (const name of this.quirks.namesStayPut ? [] : this.book.names)
      if (name.target === sheet.key) name.area &&= areaAfter(change, name.area);
    this.changed(sheet, lines, change.axis + change.kind);
  }

  /** Tells of the rows that a sort moved, as runs such as `2:3,5:5`. */
  sorted(sheet: Sheet, rows: readonly number[]): void {
    const moved = new Set(rows);
    const lasts = rows.filter((row) => !moved.has(row + 1));
    const runs = rows.filter((row) => !moved.has(row - 1)).map((first, run) => `${first}:${lasts[run]}`);
    if (runs.length > 0) this.announce("rowSorted", sheet, { address: runs.join(",") });
  }

  raise(name: EventName, sheet: Sheet, args: EventArgs): void {
    this.listener?.(name, { worksheetId: sheet.id, ...args });
    this.document.touched();
  }

  private identified(added: Sheet): Sheet {
    if (this.quirks.reusesSheetIds) added.id = this.freedIds.pop() ?? added.id;
    return added;
  }

  /** Moves everyone who is on a sheet that has lost its tab to the next tab, or else to the last. */
  private leave(sheet: Sheet, position: number): void {
    const tabs = visibleSheets(this.book);
    const neighbour = this.book.sheets.slice(position).find(isVisible) ?? tabs[tabs.length - 1];
    for (const session of this.document.sessions)
      if (session.viewpoint.active === sheet.key) session.activate(neighbour);
  }

  private announce(name: EventName, sheet: Sheet, args: EventArgs): void {
    for (const session of this.document.sessions)
      session.raise(name, sheet, { ...args, source: session === this ? "Local" : "Remote" });
  }
}
