// The two areas of the Solver sheet that users type in: reading them, and filling them.
import type { Card } from "../cards/card";
import { makeCode } from "../cards/code";
import { placeAt } from "../games/places";
import { GRID_SIDE, makeProblem, parseConstraints, type Problem, readGrid } from "../solver";
import { fail, type Result } from "../text/result";
import { type Cell, grid } from "./picture";
import { cellsAt, CONSTRAINT_COLUMN, CONSTRAINT_ROWS } from "./solver";

export interface SolverInput {
  cards: unknown[][];
  /** One for each cell, blank or not. */
  constraints: string[];
}

export const typedConstraints = ({ constraints }: SolverInput): string[] =>
  constraints.filter((text) => text.trim() !== "");

/** The Board's cards as codes, each in the cell above its own. */
export function boardCodes(board: readonly Card[]): string[][] {
  return grid(GRID_SIDE, GRID_SIDE, (row, column) => {
    const card = board[placeAt({ row, column })];
    return card === undefined ? "" : makeCode(card);
  });
}

export const cardCells = (codes: readonly string[][]): Cell[][] =>
  codes.map((row) => row.map((value) => ({ value })));

export const constraintCells = (constraints: readonly string[]): Cell[][] =>
  cellsAt(
    { row: 1, column: CONSTRAINT_COLUMN },
    grid(CONSTRAINT_ROWS, 1, (row) => ({ value: constraints[row] ?? "" })),
  );

/** An error names the cell. */
export function readProblem({ cards, constraints }: SolverInput): Result<Problem> {
  const places = readGrid(cards);
  if (!places.ok) return fail(`${places.error.cell}: ${places.error.cause}`);
  // One cell can hold several lines.
  const lines = constraints.flatMap((cell, row) =>
    cell
      .split(/\r\n?|\n/)
      .map((text, i, all) => ({ text, where: `K${row + 2}${all.length > 1 ? `, line ${i + 1}` : ""}` })),
  );
  const conditions = parseConstraints(lines.map(({ text }) => text).join("\n"));
  const problem = conditions.ok ? makeProblem(places.value, conditions.value) : conditions;
  return problem.ok
    ? problem
    : fail(`${lines[problem.error.line - 1].where}, column ${problem.error.column}: ${problem.error.cause}`);
}
