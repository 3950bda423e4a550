// Turns what a function returns or throws into what its cells hold.
import type { Shape } from "./metadata";
import { CellError, errorCodeOf, failure, type Matrix, type Value } from "./value";

/** `CustomFunctions.Error` in the add-in's page. */
export type ErrorClass = new () => { code: string; message?: string };

/** Only Excel's own class chooses the error. Only two errors carry a message, and two are for inputs alone. */
export function readError(thrown: unknown, errorClass: ErrorClass): CellError {
  const code = thrown instanceof errorClass && errorCodeOf(thrown.code);
  if (!code || code === "#NAME?" || code === "#REF!") return new CellError("#VALUE!");
  return new CellError(code, ((code === "#VALUE!" || code === "#N/A") && thrown.message) || undefined);
}

export function readResult(result: unknown, { dimensionality }: Shape, errorClass: ErrorClass): Matrix {
  const read = (value: unknown): Value => {
    if (typeof value === "number") return Number.isFinite(value) ? value : new CellError("#NUM!");
    return typeof value === "string" || typeof value === "boolean" ? value : readError(value, errorClass);
  };
  if (dimensionality !== "matrix" || result instanceof errorClass) return [[read(result)]];
  if (!isRectangle(result)) return failure("#VALUE!", "The function did not return rows of equal length.");
  return Array.from(result, (row) => Array.from(row, read));
}

function isRectangle(rows: unknown): rows is unknown[][] {
  const isFilled = (list: unknown): list is unknown[] => Array.isArray(list) && list.length > 0;
  return isFilled(rows) && rows.every(isFilled) && rows.every((row) => row.length === rows[0].length);
}
