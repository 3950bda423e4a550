// One calculation of every formula in a workbook, each after those that it reads.
import { type Area, isWholeColumns, isWholeRows, WHOLE_SHEET } from "../workbook/area";
import { keyOf } from "../workbook/cell-key";
import { mapArea, type Sheet, usedArea } from "../workbook/sheet";
import type { Workbook } from "../workbook/workbook";
import { addressOf, type FormulaCell } from "./cells";
import type { Functions } from "./functions";
import type { Call, Expression } from "./parser";
import { type Range, resolve } from "./references";
import { placeOf, Spills } from "./spills";
import { CellError, errorCodeOf, failure, isError, type Matrix, type Value } from "./value";

export interface Formula extends FormulaCell {
  /** Its call, or why it is not calculated. */
  parsed: Call | string;
}

const MOST_CELLS = 200_000;

/** A longer chain of formulas is taken up again from its far end, so that it cannot overflow the stack. */
const LONGEST_CHAIN = 20;

class ChainTooLong extends Error {}

const sizeOf = ({ r1, c1, r2, c2 }: Area): number => (r2 - r1 + 1) * (c2 - c1 + 1);

/** The workbook's cells must hold no spilled values. Nothing is written to them here. */
export class Calculation {
  private readonly byPlace: Map<string, Formula>;
  private readonly results = new Map<Formula, Matrix>();
  private readonly spills = new Spills<Formula>();
  /** The formulas under way, each waiting for the next. */
  private readonly waiting: Formula[] = [];
  private resumedAt = 0;

  constructor(
    private readonly book: Workbook,
    private readonly formulas: Formula[],
    private readonly functions: Functions,
  ) {
    this.byPlace = new Map(formulas.map((one) => [placeOf(one.sheet, one.row, one.column), one]));
  }

  /** How far an array spills is known only once it is calculated, so this can take several rounds. */
  run(): ReadonlyMap<Formula, Matrix> {
    do {
      this.results.clear();
      this.spills.startRound();
      for (const formula of this.formulas) if (!this.results.has(formula)) this.settle(formula);
    } while (this.spills.grew);
    return this.results;
  }

  private settle(formula: Formula): void {
    this.waiting.push(formula);
    while (this.waiting.length > 0) {
      this.resumedAt = this.waiting.length;
      try {
        this.finishLast();
      } catch (error) {
        if (!(error instanceof ChainTooLong)) throw error;
      }
    }
  }

  private finishLast(): Matrix {
    const formula = this.waiting[this.waiting.length - 1];
    const result =
      typeof formula.parsed === "string"
        ? failure(
            "#N/A",
            `It depends on ${formula.sheet.name}!${addressOf(formula)}, which is not calculated.`,
          )
        : this.spills.spill(formula, this.evaluate(formula.parsed, formula.sheet));
    this.results.set(formula, result);
    this.waiting.pop();
    return result;
  }

  private resultOf(formula: Formula): Matrix {
    const known = this.results.get(formula);
    if (known) return known;
    if (this.waiting.includes(formula))
      return failure(
        "#REF!",
        `Circular reference: ${formula.sheet.name}!${addressOf(formula)} depends on itself.`,
      );
    if (this.waiting.push(formula) - this.resumedAt > LONGEST_CHAIN) throw new ChainTooLong();
    return this.finishLast();
  }

  private evaluate(expression: Expression, home: Sheet): Matrix {
    if (expression.kind === "constant") return expression.rows;
    if (expression.kind === "call") {
      const args = expression.args.map((argument) => argument && this.evaluate(argument, home));
      return this.functions.call(expression.name, args);
    }
    const range = resolve(this.book, home, expression);
    if (isError(range)) return [[range]];
    if (expression.kind !== "spill") return this.read(range);
    const origin = this.byPlace.get(placeOf(range.sheet, range.area.r1, range.area.c1));
    return origin ? this.resultOf(origin) : failure("#REF!", `Nothing spills from ${expression.text}.`);
  }

  private read(range: Range): Matrix {
    const area = this.trimmed(range);
    if (sizeOf(area) > MOST_CELLS)
      return failure("#N/A", `The preview reads at most ${MOST_CELLS} cells of a range.`);
    return mapArea(area, (row, column) => this.valueAt(range.sheet, row, column));
  }

  /** Whole rows, whole columns and other huge ranges stop where the sheet's values do. */
  private trimmed({ sheet, area }: Range): Area {
    if (!isWholeColumns(area) && !isWholeRows(area) && sizeOf(area) <= MOST_CELLS) return area;
    const ends = [usedArea(sheet, WHOLE_SHEET), this.spills.ends.get(sheet)];
    return {
      ...area,
      r2: Math.min(area.r2, Math.max(area.r1, ...ends.map((end) => end?.r2 ?? 1))),
      c2: Math.min(area.c2, Math.max(area.c1, ...ends.map((end) => end?.c2 ?? 1))),
    };
  }

  private valueAt(sheet: Sheet, row: number, column: number): Value {
    const place = placeOf(sheet, row, column);
    const formula = this.byPlace.get(place);
    if (formula) return this.resultOf(formula)[0][0];
    const value = sheet.cells[keyOf(row, column)]?.value;
    const code = errorCodeOf(value);
    if (value !== undefined) return code ? new CellError(code) : value;
    for (const source of this.spills.sourcesAt(place)) {
      const [[first]] = this.resultOf(source);
      // Without a result, the source is waiting for this very cell.
      if (!this.results.has(source)) return first;
    }
    return this.spills.valueAt(place);
  }
}
