// How Excel writes a reference to cells on a sheet.
import { type Area, isWholeColumns, isWholeRows, writeArea } from "./area";

/** `local` is German with the R1C1 option on, the form that is furthest from `$A$1`. */
export type NameStyle = "a1" | "r1c1" | "local";

const ENGLISH = { row: "R", column: "C", broken: "#REF" };
const GERMAN = { row: "Z", column: "S", broken: "#BEZUG" };

export const quoted = (sheetName: string): string =>
  /^[A-Z_]\w*$/i.test(sheetName) ? sheetName : `'${sheetName.replace(/'/g, "''")}'`;

const wordsOf = (style: NameStyle): typeof ENGLISH => (style === "local" ? GERMAN : ENGLISH);

export const brokenReference = (style: NameStyle): string => `${wordsOf(style).broken}!`;

function absolute(area: Area, style: NameStyle): string {
  if (style === "a1") return writeArea(area, "$");
  const words = wordsOf(style);
  const end = (row: number, column: number): string =>
    (isWholeColumns(area) && !isWholeRows(area) ? "" : words.row + row) +
    (isWholeRows(area) ? "" : words.column + column);
  return [...new Set([end(area.r1, area.c1), end(area.r2, area.c2)])].join(":");
}

/** A sheet or an area that is undefined has been deleted. */
export function writeReference(
  sheetName: string | undefined,
  area: Area | undefined,
  style: NameStyle,
): string {
  const prefix = sheetName === undefined ? brokenReference(style) : `${quoted(sheetName)}!`;
  return prefix + (area ? absolute(area, style) : brokenReference(style));
}
