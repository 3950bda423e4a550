import { invalid, Refusal } from "../workbook/refusal";
import type { EventName, Session } from "../workbook/session";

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
    },
  ) {}
}

export interface Quirks {
  /** When `unprotect` throws for no reason, as it did in a release of June 2026. */
  unprotectThrows: "never" | "onOpenSheets" | "always";
  /** Selecting and activating throw, as they can while another workbook has the focus. */
  selectThrows: boolean;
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
  faults: Quirks;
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
