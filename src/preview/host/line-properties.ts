// The sizes of rows and columns, as ranges set them one at a time or in a list of properties.
import type { Sizes } from "../workbook/change";
import { invalid, notImplemented } from "../workbook/refusal";
import { between, boolean } from "./member";

export const widthOf = (column: number, width: unknown): Sizes => ({
  widths: { [column]: between(0, 1342, width) },
});

export const heightOf = (row: number, height: unknown): Sizes => ({
  heights: { [row]: between(0, 409, height) },
  hidden: { [row]: height === 0 },
});

export const hidingOf = (row: number, isHidden: unknown): Sizes => ({ hidden: { [row]: boolean(isHidden) } });

/** An object that has no members but the `known` ones. */
function membersOf(properties: unknown, ...known: string[]): Record<string, unknown> {
  if (typeof properties !== "object" || properties === null)
    throw invalid(`${JSON.stringify(properties)} is not an object of properties`);
  const other = Object.keys(properties).find((key) => !known.includes(key));
  if (other !== undefined) throw notImplemented(`the row or column property ${other}`);
  return properties as Record<string, unknown>;
}

export function readColumnProperties(column: number, properties: unknown): Sizes {
  const { format = {} } = membersOf(properties, "format");
  return widthOf(column, membersOf(format, "columnWidth").columnWidth);
}

/** Microsoft does not say which wins if a row is both given a height and hidden, so that is refused. */
export function readRowProperties(row: number, properties: unknown): Sizes {
  const { rowHidden, format = {} } = membersOf(properties, "rowHidden", "format");
  const { rowHeight } = membersOf(format, "rowHeight");
  if (rowHeight === undefined) return rowHidden === undefined ? {} : hidingOf(row, rowHidden);
  if (rowHidden !== undefined && boolean(rowHidden) !== (rowHeight === 0))
    throw notImplemented("a row whose height and rowHidden disagree");
  return heightOf(row, rowHeight);
}
