// The part of the Solver sheet that Solve writes, and the words that the pane shares with it.
import { makeCode } from "../cards/code";
import { placeAt } from "../games/places";
import { countOf, extentOf, GRID_SIDE, type Group, makeCount, type Problem, type Report } from "../solver";
import { parseCell } from "./address";
import { cellOfPlace } from "./board";
import { CARD_FILLS } from "./colours";
import { note, title } from "./common-cells";
import { type Cell, grid } from "./picture";
import { cellsAt, FIRST_SOLUTION_ROW, merged, PAGE_SIZE } from "./solver";
import { noteCells, type Solved } from "./solver-notes";

const FACT_ROWS = FIRST_SOLUTION_ROW - GRID_SIDE - 1;

/** The column that gives a group's cells on the Board, and the most cards that fit to its left. */
const BOARD_COLUMN = 6;
const MOST_BESIDE_BOARD = 5;

/** What the last Solve came to, and where the user is in it. */
export interface Answer extends Solved {
  problem: Problem;
  report: Report;
  /** The name of the ready problem, if the constraints were those of one. */
  name?: string;
}

export const UNSOLVED = [
  "Variables: S1, S2, S3 and any others that the constraints name.",
  "Domain of each: the places above that hold a card.",
  "Type cards above, such as 37 or 2gfd, or press Copy Board.",
  "Then press Solve in the pane.",
];

export const OUTDATED = "The cards or constraints have changed, so the old answers are gone.";
export const ROW_SHIFT = "The Board's cards start a row lower: A1 here is A2 on the Board.";

/** The facts, the list and the marks. With no answer they are cleared, and `remark` may say why. */
export function answerCells(
  answer: Answer | undefined,
  copied: readonly string[] = [],
  remark = "",
): Cell[][] {
  const groups = answer ? groupsOnPage(answer) : [];
  const chosen = answer && chosenGroup(answer);
  const marks = grid<Cell>(GRID_SIDE, GRID_SIDE, (row, column) => ({
    fill: CARD_FILLS[
      chosen?.places.some((at) => at.row === row && at.column === column) ? "marked" : "plain"
    ],
  }));
  const facts = answer ? [...factsOf(answer), foundFor(answer)] : [...UNSOLVED, remark];
  const between = grid<Cell>(FACT_ROWS, 1, (row) => ({ ...note(facts[row] ?? ""), size: 10 }));
  const lines = groups.map((group) => lineOf(group, copied));
  const header = row(
    title(groups.length > 0 ? "Solutions: select one to mark its cards" : "", 11),
    title(lines.some(([, onBoard]) => onBoard) ? "On the Board, as copied" : "", 11),
  );
  const listed = Array.from({ length: PAGE_SIZE }, (_, i) => {
    const [[here, onBoard] = ["", ""], bold] = [lines[i], !!chosen && groups[i] === chosen];
    return row({ value: here, bold }, { value: onBoard, bold });
  });
  const solved = answer && {
    input: answer.input,
    slices: answer.slices,
    page: answer.page,
    chosen: answer.chosen,
  };
  return merged(
    marks,
    cellsAt({ row: GRID_SIDE, column: 0 }, [...between, header, ...listed]),
    noteCells({ solved }),
  );
}

const row = (first: Cell, onBoard: Cell): Cell[] => [
  first,
  ...cellsAt({ row: 0, column: BOARD_COLUMN - 1 }, [[onBoard]])[0],
];

/** A group, and its cells on the Board if all its cards were copied from there. */
function lineOf(group: Group, copied: readonly string[]): [string, string] {
  const { places } = group;
  const isCopied = places.every(
    ({ row, column, card }) => copied[GRID_SIDE * row + column] === makeCode(card),
  );
  const onBoard = isCopied ? places.map((place) => cellOfPlace(placeAt(place))).join(" ") : "";
  return onBoard && places.length > MOST_BESIDE_BOARD
    ? [`${describeGroup(group)} (on the Board, as copied: ${onBoard})`, ""]
    : [describeGroup(group), onBoard];
}

const describeGroup = ({ places }: Group): string =>
  places.map(({ name, card }) => `${name} ${makeCode(card)}`).join(", ");

/** It stays true if the input is changed while Tercet is closed. */
const foundFor = ({ name }: Answer): string =>
  `Found for ${name ? `“${name}”` : "your constraints"}, with the cards named below.`;

export function factsOf({ problem: { variables, domain }, report }: Answer): string[] {
  const { groups, solutions, assignments, bruteForce, warning } = report;
  const places =
    domain.length > 0
      ? `the ${domain.length} places with a card in ${extentOf(domain).address}`
      : "empty, since there are no cards";
  return [
    `Variables: ${variables.join(", ")}.`,
    `Domain of each: ${places}.`,
    `${countOf(solutions, "solution")}, in ${countOf(groups.length, "group")} of the same cards.`,
    `Tried ${countOf(assignments, "assignment")}; brute force would try ${makeCount(bruteForce)}.`,
    ...(warning ? [warning] : []),
  ];
}

/** `written` is column A from the facts down. */
export const hasAnswers = (written: readonly string[]): boolean => /^\d/.test(written[2]);

/** True if the sheet lists just this answer's page of groups, with the same counts. */
export function isListed(answer: Answer, written: readonly string[]): boolean {
  const listed = written.slice(FACT_ROWS + 1).filter((text) => text !== "");
  return (
    factsOf(answer).every((fact, i) => fact === written[i]) &&
    listed.join("\n") === groupsOnPage(answer).map(describeGroup).join("\n")
  );
}

export const groupsOnPage = ({ report, page }: Answer): readonly Group[] =>
  report.groups.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);

export const chosenGroup = ({ report, chosen }: Answer): Group | undefined =>
  chosen === undefined ? undefined : report.groups[chosen];

/** Which line of the list a selected cell is in, counted from 0. */
export function lineAt(address: string): number | undefined {
  const cell = parseCell(address);
  const line = cell && cell.column < GRID_SIDE ? cell.row - FIRST_SOLUTION_ROW : -1;
  return line >= 0 && line < PAGE_SIZE ? line : undefined;
}
