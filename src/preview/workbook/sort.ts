// Sorting the rows of an area by one of its columns.
import { type Area, span } from "./area";
import { keyOf } from "./cell-key";
import { invalid } from "./refusal";
import { type Cell, requireOpen, type Sheet, usedArea } from "./sheet";
import type { Scalar } from "./values";

const KINDS = ["number", "string", "boolean"];

const alphabet = new Intl.Collator("en", { sensitivity: "accent" });

function compare(a: Scalar, b: Scalar): number {
  if (typeof a !== typeof b) return KINDS.indexOf(typeof a) - KINDS.indexOf(typeof b);
  return typeof a === "string" ? alphabet.compare(a, String(b)) : Number(a) - Number(b);
}

/** Borders stay where they are, as in Excel. Everything else of a cell moves. */
function movedInto({ top, left, bottom, right }: Cell = {}, cell: Cell = {}): Cell {
  const entries = Object.entries({ ...cell, top, left, bottom, right });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Numbers come before text, and text before booleans. Blanks come last either way. Gives the rows that changed. */
export function sortRows(sheet: Sheet, area: Area, by: number, ascending: boolean): number[] {
  requireOpen(sheet);
  if (by < area.c1 || by > area.c2) throw invalid("the column to sort by lies outside the range");
  const rows = span(area.r1, usedArea(sheet, area)?.r2 ?? 0);
  const before = { ...sheet.cells };
  const sorted = [...rows].sort((one, other) => {
    const [a, b] = [one, other].map((row) => before[keyOf(row, by)]?.value);
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return ascending ? compare(a, b) : compare(b, a);
  });
  rows.forEach((row, index) => {
    for (const column of span(area.c1, area.c2)) {
      const [here, from] = [keyOf(row, column), keyOf(sorted[index], column)];
      if (here in before || from in before) sheet.cells[here] = movedInto(before[here], before[from]);
    }
  });
  return rows.filter((row, index) => row !== sorted[index]);
}
