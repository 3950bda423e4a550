// Where arrays spill during one calculation.
import { type Area, LAST_COLUMN, LAST_ROW, writeArea } from "../workbook/area";
import { keyOf } from "../workbook/cell-key";
import type { Sheet } from "../workbook/sheet";
import type { FormulaCell } from "./cells";
import { failure, isSingle, type Matrix, type Value } from "./value";

export const placeOf = (sheet: Sheet, row: number, column: number): string => `${sheet.key},${row},${column}`;

export class Spills<Source extends FormulaCell> {
  /** The formulas that have spilled into each place in any round. It only grows, so the rounds come to an end. */
  private readonly sources = new Map<string, Set<Source>>();
  private readonly values = new Map<string, Value>();
  /** The last row and column that anything has spilled into, by sheet. */
  readonly ends = new Map<Sheet, Pick<Area, "r2" | "c2">>();
  /** Whether this round spilled somewhere new, which an earlier formula may have read as blank. */
  grew = false;

  startRound(): void {
    this.values.clear();
    this.grew = false;
  }

  sourcesAt(place: string): Iterable<Source> {
    return this.sources.get(place) ?? [];
  }

  valueAt(place: string): Value {
    return this.values.get(place) ?? null;
  }

  /** Gives the result back if it has room, and otherwise #SPILL!. */
  spill(origin: Source, result: Matrix): Matrix {
    if (isSingle(result)) return result;
    const { sheet, row: r1, column: c1 } = origin;
    const [r2, c2] = [r1 + result.length - 1, c1 + result[0].length - 1];
    if (r2 > LAST_ROW || c2 > LAST_COLUMN) return failure("#SPILL!", "The result runs off the sheet.");
    const targets = result
      .flatMap((values, down) =>
        values.map((value, across) => {
          const [row, column] = [r1 + down, c1 + across];
          return { value, place: placeOf(sheet, row, column), cell: sheet.cells[keyOf(row, column)] };
        }),
      )
      .slice(1);
    if (targets.some(({ place, cell }) => cell?.value !== undefined || this.values.has(place)))
      return failure("#SPILL!", `The result needs ${writeArea({ r1, c1, r2, c2 })}, which is not empty.`);
    for (const { place, value } of targets) {
      const sources = this.sources.get(place) ?? new Set();
      this.grew ||= !sources.has(origin);
      this.sources.set(place, sources.add(origin));
      this.values.set(place, value);
    }
    const end = this.ends.get(sheet) ?? { r2, c2 };
    this.ends.set(sheet, { r2: Math.max(r2, end.r2), c2: Math.max(c2, end.c2) });
    return result;
  }
}
