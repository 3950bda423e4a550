// The Solver sheet. Users type in the two unlocked areas; the rest is protected, so none of their typing
// can be where an answer is painted.
import type { Card } from "../cards/card";
import { makeCode } from "../cards/code";
import { placeAt } from "../games/places";
import {
  countOf,
  DEFAULT_CONSTRAINTS,
  extentOf,
  type Group,
  GRID_SIDE,
  makeCount,
  makeProblem,
  parseConstraints,
  type Problem,
  readGrid,
  type Report,
} from "../solver";
import { fail, type Result } from "../text/result";
import { parseCell } from "./address";
import { CARD_FILLS, COLOURS } from "./colours";
import { gap, heading, note, title } from "./common-cells";
import { type Cell, grid, type Layout, type Picture, repeat, USER_AREAS } from "./picture";

const CONSTRAINT_ROWS = 60;
const FIRST_SOLUTION_ROW = 15;

/** The sheet and the pane list this many groups at a time. */
export const PAGE_SIZE = 100;

export const CARDS_ADDRESS = "A1:I9";
export const CONSTRAINTS_ADDRESS = `K2:K${CONSTRAINT_ROWS + 1}`;

function typingCellAt(row: number, column: number): Cell {
  if (row < GRID_SIDE && column < GRID_SIDE)
    return { locked: false, align: "Center", bold: true, wrap: true, ...gap(COLOURS.panel) };
  if (column <= GRID_SIDE) return {};
  if (row === 0) return heading("Constraints: one in each cell");
  return {
    value: DEFAULT_CONSTRAINTS[row - 1],
    locked: false,
    wrap: true,
    size: 9,
    fill: COLOURS.paper,
    ...gap(COLOURS.panel),
  };
}

export const SOLVER_LAYOUT: Layout = {
  role: "solver",
  name: "Solver",
  area: USER_AREAS.solver,
  protection: "all",
  columns: [...repeat(GRID_SIDE, 34), 6, 354],
  backdrop: {
    address: `A1:Z${FIRST_SOLUTION_ROW + PAGE_SIZE + 30}`,
    fill: COLOURS.panel,
    keepsHeadings: true,
  },
  once: {
    cells: grid(CONSTRAINT_ROWS + 1, GRID_SIDE + 2, typingCellAt),
    rows: [...repeat(GRID_SIDE, 33), ...repeat(FIRST_SOLUTION_ROW + PAGE_SIZE - GRID_SIDE, 18)],
  },
};

/** What the last Solve came to, and where the user is in it. */
export interface Answer {
  problem: Problem;
  report: Report;
  page: number;
  chosen?: Group;
}

export function solverPicture(answer?: Answer): Picture {
  const isMarked = (row: number, column: number): boolean =>
    !!answer?.chosen?.places.some((place) => place.row === row && place.column === column);
  const cards = grid<Cell>(GRID_SIDE, GRID_SIDE, (row, column) => ({
    fill: CARD_FILLS[isMarked(row, column) ? "marked" : "plain"],
  }));
  const groups = answer ? groupsOnPage(answer) : [];
  const listed = grid<Cell>(PAGE_SIZE, 1, (row) => ({
    value: groups[row] ? describeGroup(groups[row]) : "",
    bold: !!groups[row] && groups[row] === answer?.chosen,
  }));
  const facts = answer ? [...statement(answer.problem), ...summary(answer.report)] : UNSOLVED;
  const between = grid<Cell>(FIRST_SOLUTION_ROW - GRID_SIDE - 1, 1, (row) => ({
    ...note(facts[row] ?? ""),
    size: 10,
  }));
  const header = [title(groups.length > 0 ? "Solutions: select one to mark its cards" : "", 11)];
  return { layout: SOLVER_LAYOUT, cells: [...cards, ...between, header, ...listed] };
}

const UNSOLVED = [
  "Variables: S1, S2, S3 and any others that the constraints name.",
  "Domain of each: the places above that hold a card.",
  "Type cards above, such as 37 or 2gfd, or press Copy Board.",
  "Then press Solve in the pane.",
];

export function statement({ variables, domain }: Problem): string[] {
  const places =
    domain.length > 0
      ? `the ${domain.length} places with a card in ${extentOf(domain).address}`
      : "empty, since there are no cards";
  return [`Variables: ${variables.join(", ")}.`, `Domain of each: ${places}.`];
}

export function summary({ groups, solutions, assignments, bruteForce, warning }: Report): string[] {
  return [
    `${countOf(solutions, "solution")}, in ${countOf(groups.length, "group")} of the same cards.`,
    `Tried ${countOf(assignments, "assignment")}; brute force would try ${makeCount(bruteForce)}.`,
    ...(warning ? [warning] : []),
  ];
}

export const groupsOnPage = ({ report, page }: Answer): readonly Group[] =>
  report.groups.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);

export const describeGroup = ({ places }: Group): string =>
  places.map(({ name, card }) => `${name} ${makeCode(card)}`).join(", ");

/** The group that is listed in the selected row. */
export function groupAt(address: string, answer: Answer): Group | undefined {
  const cell = parseCell(address);
  return cell && cell.column < GRID_SIDE ? groupsOnPage(answer)[cell.row - FIRST_SOLUTION_ROW] : undefined;
}

/** The Board's cards as codes, each in the cell above its own. */
export function boardCodes(board: readonly Card[]): string[][] {
  return grid(GRID_SIDE, GRID_SIDE, (row, column) => {
    const card = board[placeAt({ row, column })];
    return card === undefined ? "" : makeCode(card);
  });
}

/** Reads the two input areas. An error names the cell. */
export function readProblem(cards: unknown[][], constraints: unknown[][]): Result<Problem> {
  const places = readGrid(cards);
  if (!places.ok) return fail(`${places.error.cell}: ${places.error.cause}`);
  // One cell can hold several lines.
  const lines = constraints.flatMap(([value], row) =>
    String(value)
      .split(/\r\n?|\n/)
      .map((text, i, all) => ({ text, where: `K${row + 2}${all.length > 1 ? `, line ${i + 1}` : ""}` })),
  );
  const conditions = parseConstraints(lines.map(({ text }) => text).join("\n"));
  const problem = conditions.ok ? makeProblem(places.value, conditions.value) : conditions;
  return problem.ok
    ? problem
    : fail(`${lines[problem.error.line - 1].where}, column ${problem.error.column}: ${problem.error.cause}`);
}
