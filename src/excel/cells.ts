// Turns the cells of a picture into office.js calls.
import { makeArea } from "../sheets/address";
import { formatsOf, type Patch, type Run } from "../sheets/difference";
import type { Cell, Value } from "../sheets/picture";
import { columnName } from "../text/column";

/** The apostrophe keeps text such as `=1+1` or `1e3` from becoming a formula or a number. */
export const literal = (value: Value): Value =>
  typeof value === "string" && value !== "" ? `'${value}` : value;

export const hasValues = ({ cells }: Patch): boolean =>
  cells.some((row) => row.some((cell) => cell.value !== undefined));

/** A range of its own costs about as many bytes as leaving this many cells alone. */
const CELLS_FOR_A_RANGE = 55;

/** At most two actions, however many cells: `null` and `{}` leave a cell alone. */
export function queuePatch(sheet: Excel.Worksheet, patch: Patch): void {
  const range = sheet.getRange(makeArea(patch.area));
  if (hasValues(patch))
    range.values = patch.cells.map((row) =>
      row.map(({ value }) => (value === undefined ? null : literal(value))),
    );
  const formats = formatsOf(patch);
  if (!formats) return;
  const isWorthARange = patch.cells.flat().length - formats.cells.flat().length > CELLS_FOR_A_RANGE;
  const [target, { cells }] = isWorthARange
    ? [sheet.getRange(makeArea(formats.area)), formats]
    : [range, patch];
  target.setCellProperties(cells.map((row) => row.map(propertiesOf)));
}

export function queueWidths(sheet: Excel.Worksheet, widths: readonly number[]): void {
  const columns = sheet.getRange(`A1:${columnName(widths.length - 1)}1`);
  columns.setColumnProperties(widths.map((columnWidth) => ({ format: { columnWidth } })));
}

export function queueHeights(sheet: Excel.Worksheet, runs: readonly Run[]): void {
  for (const { first, last, size } of runs) {
    const rows = sheet.getRange(`${first + 1}:${last + 1}`);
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
