import type { Workbook } from "../workbook/workbook";
import { findFormulas } from "./cells";
import { withSheetsRenamed } from "./tokens";

/** Makes the formulas that refer to a sheet use its new name. */
export function followRename(book: Workbook, from: string, to: string): void {
  if (from === to) return;
  const renamed = new Map([[from.toLowerCase(), to]]);
  for (const { cell, formula } of findFormulas(book)) cell.formula = withSheetsRenamed(formula, renamed);
}
