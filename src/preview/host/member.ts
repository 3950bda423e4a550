import type { EventName } from "../workbook/change";
import { invalid, Refusal } from "../workbook/refusal";
import type { Session } from "../workbook/session";
import type { Place, Sheet } from "../workbook/sheet";
import type { Faults } from "./faults";

/** An object of Excel's API, as the tables of its members. What is not in a table is an error. */
export class HostObject {
  constructor(
    readonly type: string,
    readonly members: {
      get?: Record<string, () => unknown>;
      set?: Record<string, (value: unknown) => void>;
      call?: Record<string, (...args: unknown[]) => unknown>;
      item?: (key: unknown) => HostObject;
      items?: () => HostObject[];
      /** What office.js is told when it first names the object. */
      identity?: () => object;
      /** The cells of a range, for the members that take one as an argument. */
      place?: Place;
    },
  ) {}
}

/** What the members need to know of the add-in that calls them. */
export interface Caller {
  session: Session;
  isWeb: boolean;
  /** True from ExcelApi 1.10. */
  hasSingleClick: boolean;
  registered: Set<EventName>;
  /** The ranges that office.js has asked the host to keep. */
  kept: Map<string, HostObject>;
  /** The sheets that the running batch has added. */
  added: Set<Sheet>;
  /** The dialogs that the add-in has caused Excel to show. */
  dialogs: string[];
  faults: Faults;
  /** A range leads back to its sheet through this, since the sheet's module needs the range's. */
  worksheet(sheet: Sheet): HostObject;
  showPane(): void;
}

export function requireFocus({ faults }: Caller): void {
  if (faults.selectThrows) throw new Refusal("InactiveWorkbook", "Another workbook has the focus.");
}

export function boolean(value: unknown): boolean {
  if (typeof value !== "boolean") throw invalid(`${JSON.stringify(value)} is not true or false`);
  return value;
}

export function text(value: unknown): string {
  if (typeof value !== "string" || value === "") throw invalid(`${JSON.stringify(value)} is not text`);
  return value;
}

export function colour(value: unknown): string {
  if (!/^#[\da-f]{6}$/i.test(text(value))) throw invalid(`${JSON.stringify(value)} is not a colour`);
  return text(value).toUpperCase();
}

export function between(least: number, most: number, value: unknown): number {
  if (typeof value !== "number" || !(value >= least && value <= most))
    throw invalid(`${JSON.stringify(value)} is not from ${least} to ${most}`);
  return value;
}

export function oneOf<T extends string>(choices: readonly T[], value: unknown): T {
  if (!choices.includes(value as T))
    throw invalid(`${JSON.stringify(value)} is not one of ${choices.join(", ")}`);
  return value as T;
}
