// Turns the cells of a picture into office.js calls.
import { makeArea } from "../sheets/address";
import { changedProperties, formatsOf, type Patch } from "../sheets/difference";
import type { Change } from "../sheets/painted";
import type { Cell, Value } from "../sheets/picture";
import { columnName } from "../text/column";

/** The apostrophe keeps text such as `=1+1` or `1e3` from becoming a formula or a number. */
export const literal = (value: Value): Value =>
  typeof value === "string" && value !== "" ? `'${value}` : value;

/** A range of its own costs about as many bytes as leaving this many cells alone. */
const CELLS_FOR_A_RANGE = 55;

/** A few actions, however many cells: `null` and `{}` leave a cell alone. Returns the events that they raise. */
export function queuePatch(sheet: Excel.Worksheet, patch: Patch): [Change, address: string][] {
  const address = makeArea(patch.area);
  const range = sheet.getRange(address);
  const all = patch.cells.flat();
  const has = (property: keyof Cell): boolean => all.some((cell) => cell[property] !== undefined);
  const echoes: [Change, string][] = [];
  if (has("numberFormat")) {
    range.numberFormat = patch.cells.map((row) => row.map(({ numberFormat = "General" }) => numberFormat));
    echoes.push(["formatted", address]);
  }
  if (has("value")) {
    range.values = patch.cells.map((row) =>
      row.map(({ value }) => (value === undefined ? null : literal(value))),
    );
    echoes.push(["edited", address]);
  }
  const formats = formatsOf(patch);
  if (!formats) return echoes;
  const isWorthARange = all.length - formats.cells.flat().length > CELLS_FOR_A_RANGE;
  const { area, cells } = isWorthARange ? formats : patch;
  (isWorthARange ? sheet.getRange(makeArea(area)) : range).setCellProperties(
    cells.map((row) => row.map(propertiesOf)),
  );
  return [...echoes, ["formatted", makeArea(area)]];
}

export function queueWidths(sheet: Excel.Worksheet, widths: readonly number[]): void {
  const columns = sheet.getRange(`A1:${columnName(widths.length - 1)}1`);
  columns.setColumnProperties(widths.map((columnWidth) => ({ format: { columnWidth } })));
}

/** One action for all the rows. A height of 0 hides its row, and a row that was `sent` its height is left alone. */
export function queueHeights(
  sheet: Excel.Worksheet,
  heights: readonly number[],
  sent: readonly number[] = [],
): void {
  const propertiesFor = (rowHeight: number): Excel.SettableRowProperties =>
    rowHeight > 0 ? { rowHidden: false, format: { rowHeight } } : { rowHidden: true };
  const rows = sheet.getRange(`A1:A${heights.length}`);
  rows.setRowProperties(heights.map((height, row) => (height === sent[row] ? {} : propertiesFor(height))));
}

/** Leaves out the properties that are undefined, and is undefined if none is left. */
const pruned: <T extends object>(properties: T) => T | undefined = changedProperties;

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
