// Turns the cells of a picture into office.js calls.
import { makeArea } from "../sheets/address";
import type { Patch, Run } from "../sheets/difference";
import type { Cell, Value } from "../sheets/picture";
import { columnName } from "../text/column";
import { rangeOf } from "./batch-sender";

/** The apostrophe keeps text such as `=1+1` or `1e3` from becoming a formula or a number. */
export const literal = (value: Value): Value =>
  typeof value === "string" && value !== "" ? `'${value}` : value;

export const hasValues = ({ cells }: Patch): boolean =>
  cells.some((row) => row.some((cell) => cell.value !== undefined));

/** At most two actions, however many cells: `null` and `{}` leave a cell alone. */
export function queuePatch(sheet: Excel.Worksheet, patch: Patch): void {
  const range = rangeOf(sheet, makeArea(patch.area));
  if (hasValues(patch)) {
    range.values = patch.cells.map((row) =>
      row.map(({ value }) => (value === undefined ? null : literal(value))),
    );
  }
  const properties = patch.cells.map((row) => row.map(propertiesOf));
  if (properties.some((row) => row.some(({ format }) => format))) range.setCellProperties(properties);
}

export function queueWidths(sheet: Excel.Worksheet, runs: readonly Run[]): void {
  for (const { first, last, size } of runs) {
    rangeOf(sheet, `${columnName(first)}:${columnName(last)}`).format.columnWidth = size;
  }
}

export function queueHeights(sheet: Excel.Worksheet, runs: readonly Run[]): void {
  for (const { first, last, size } of runs) {
    const rows = rangeOf(sheet, `${first + 1}:${last + 1}`);
    rows.rowHidden = size === 0;
    if (size > 0) rows.format.rowHeight = size;
  }
}

function propertiesOf(cell: Cell): Excel.SettableCellProperties {
  const { name, size, bold, italic, underline, color, fill, align, wrap, locked } = cell;
  const edge = (colour?: string): Excel.CellBorder | undefined =>
    colour ? { color: colour, style: "Continuous", weight: "Thick" } : undefined;
  const format = pruned({
    font: pruned({ name, size, bold, italic, underline, color }),
    fill: pruned({ color: fill }),
    borders: pruned({
      top: edge(cell.top),
      left: edge(cell.left),
      bottom: edge(cell.bottom),
      right: edge(cell.right),
    }),
    protection: pruned({ locked }),
    horizontalAlignment: align,
    wrapText: wrap,
  });
  return format ? { format } : {};
}

function pruned<T extends object>(properties: T): T | undefined {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  return given.length > 0 ? (Object.fromEntries(given) as T) : undefined;
}
