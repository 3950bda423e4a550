// The stand-in shares no code with the add-in, so that a mistake in one cannot hide in the other.
import { invalid } from "./refusal";

export const LAST_ROW = 1_048_576;
export const LAST_COLUMN = 16_384;

/** Rows and columns count from 1, and both ends are included. */
export interface Area {
  r1: number;
  c1: number;
  r2: number;
  c2: number;
}

export const WHOLE_SHEET: Area = { r1: 1, c1: 1, r2: LAST_ROW, c2: LAST_COLUMN };

export const cellArea = (row: number, column: number): Area => ({ r1: row, c1: column, r2: row, c2: column });

export const isWholeRows = (area: Area): boolean => area.c1 === 1 && area.c2 === LAST_COLUMN;

export const isWholeColumns = (area: Area): boolean => area.r1 === 1 && area.r2 === LAST_ROW;

export const contains = ({ r1, c1, r2, c2 }: Area, row: number, column: number): boolean =>
  r1 <= row && row <= r2 && c1 <= column && column <= c2;

export function span(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let number = from; number <= to; number++) numbers.push(number);
  return numbers;
}

export function around(a: Area, b: Area): Area {
  return {
    r1: Math.min(a.r1, b.r1),
    c1: Math.min(a.c1, b.c1),
    r2: Math.max(a.r2, b.r2),
    c2: Math.max(a.c2, b.c2),
  };
}

export function lettersOf(column: number): string {
  let letters = "";
  for (let rest = column; rest > 0; rest = Math.floor((rest - 1) / 26))
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  return letters;
}

export function checked(area: Area): Area {
  if (area.r1 < 1 || area.c1 < 1 || area.r2 > LAST_ROW || area.c2 > LAST_COLUMN)
    throw invalid("the range lies off the sheet");
  return area;
}

export function readArea(address: unknown): Area {
  const text = String(address).toUpperCase().replace(/\$/g, "");
  if (!/^([A-Z]{1,3}\d+(:[A-Z]{1,3}\d+)?|[A-Z]{1,3}:[A-Z]{1,3}|\d+:\d+)$/.test(text))
    throw invalid(`"${String(address)}" is not an address`);
  const [first, last = first] = text.split(":").map((end): Area => {
    const [row, column] = [end.replace(/\D/g, ""), parseLetters(end.replace(/\d/g, ""))];
    return {
      r1: row ? Number(row) : 1,
      r2: row ? Number(row) : LAST_ROW,
      c1: column || 1,
      c2: column || LAST_COLUMN,
    };
  });
  return checked(around(first, last));
}

/** A column, given by its letters or by its number. */
export const readColumn = (column: string | number): number =>
  readArea(`${typeof column === "number" ? lettersOf(column) : column}1`).c1;

function parseLetters(letters: string): number {
  return letters ? 26 * parseLetters(letters.slice(0, -1)) + letters.charCodeAt(letters.length - 1) - 64 : 0;
}

export function writeArea(area: Area, dollar = ""): string {
  const end = (row: number, column: number): string =>
    (isWholeRows(area) ? "" : dollar + lettersOf(column)) +
    (isWholeColumns(area) && !isWholeRows(area) ? "" : dollar + row);
  const single = area.r1 === area.r2 && area.c1 === area.c2;
  return single ? end(area.r1, area.c1) : `${end(area.r1, area.c1)}:${end(area.r2, area.c2)}`;
}
