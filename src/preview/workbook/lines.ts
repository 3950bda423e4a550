// Inserting and deleting whole rows and columns, which are called lines here.
import { type Area, LAST_COLUMN, LAST_ROW, WHOLE_SHEET } from "./area";
import { keyOf, positionOf } from "./cell-key";
import { formatOnly, type Sheet } from "./sheet";
import type { Workbook } from "./workbook";

export interface LineChange {
  axis: "Row" | "Column";
  kind: "Inserted" | "Deleted";
  /** The first of the lines, counting from 1. */
  at: number;
  count: number;
}

const AXES = {
  Row: { first: "r1", last: "r2", limit: LAST_ROW },
  Column: { first: "c1", last: "c2", limit: LAST_COLUMN },
} as const;

/** The new lines, or the deleted ones. */
export function areaOfLines({ axis, at, count }: LineChange): Area {
  const { first, last } = AXES[axis];
  return { ...WHOLE_SHEET, [first]: at, [last]: at + count - 1 };
}

/** Where a line ends up, or undefined if it is gone. */
function lineAfter({ axis, kind, at, count }: LineChange, line: number): number | undefined {
  if (line < at) return line;
  if (kind === "Deleted") return line < at + count ? undefined : line - count;
  return line + count > AXES[axis].limit ? undefined : line + count;
}

/** Where an area ends up, grown or shrunk, or undefined if all of it is gone. */
function areaAfter(change: LineChange, area: Area): Area | undefined {
  const { first, last, limit } = AXES[change.axis];
  if (area[first] === 1 && area[last] === limit) return area;
  const isDeletion = change.kind === "Deleted";
  const from = lineAfter(change, area[first]) ?? (isDeletion ? change.at : limit + 1);
  const to = lineAfter(change, area[last]) ?? (isDeletion ? change.at - 1 : limit);
  return from > to ? undefined : { ...area, [first]: from, [last]: to };
}

/** The names that point at the sheet follow their cells. */
export function moveNames(book: Workbook, sheet: Sheet, change: LineChange): void {
  for (const name of book.names) if (name.target === sheet.key) name.area &&= areaAfter(change, name.area);
}

/** Moves the cells, the sizes and the charts. New lines take their cells' formats from the line before them. */
export function shiftLines(sheet: Sheet, change: LineChange): void {
  const { axis, kind, at, count } = change;
  const cells: Sheet["cells"] = {};
  for (const [key, cell] of Object.entries(sheet.cells)) {
    const [row, column] = positionOf(key);
    const line = axis === "Row" ? row : column;
    const keyOn = (other: number): string => (axis === "Row" ? keyOf(other, column) : keyOf(row, other));
    const moved = lineAfter(change, line);
    if (moved) cells[keyOn(moved)] = cell;
    if (kind === "Inserted" && line === at - 1)
      for (let added = at; added < at + count; added++) cells[keyOn(added)] = formatOnly(cell);
  }
  const byLine = <T>(record: Record<number, T>): Record<number, T> =>
    Object.fromEntries(
      Object.entries(record).flatMap(([line, item]) => {
        const moved = lineAfter(change, Number(line));
        return moved ? [[moved, item]] : [];
      }),
    );
  sheet.cells = cells;
  sheet.charts &&= sheet.charts.map((chart) => ({
    ...chart,
    place: areaAfter(change, chart.place) ?? chart.place,
    values: chart.values && areaAfter(change, chart.values),
    categories: chart.categories && areaAfter(change, chart.categories),
  }));
  if (axis === "Column") sheet.widths = byLine(sheet.widths);
  else [sheet.heights, sheet.hidden] = [byLine(sheet.heights), byLine(sheet.hidden)];
}
