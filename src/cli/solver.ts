import type { Command } from "commander";
import { type Card, type Deck, PLAIN_DECK } from "../cards/card";
import { makeCode } from "../cards/code";
import { termsOf } from "../games/phrases";
import { lastClaimOn } from "../sheets/last-claim";
import {
  countOf,
  DEFAULT_CONSTRAINTS,
  type Grid,
  makeCount,
  makeProblem,
  parseConstraints,
  type Place,
  type Problem,
  solve,
} from "../solver";
import { everyClaim } from "../solver/claims";
import { parseBoardFile } from "./board-file";
import { readConstraintsFile } from "./constraints-file";
import { type Terminal, UserError } from "./terminal";
import { readVariant, variantOption } from "./variant-option";

interface Options {
  json?: boolean;
  constraints?: string;
  variant?: string;
}

const BOARD_HELP = "a grid of cards as numbers, codes or words; - is standard input";
const JSON_HELP = "print the answer as one JSON object";

/** A long list is written in pieces of about this many characters. */
const PIECE = 65_536;

export function addSolverCommands(program: Command, terminal: Terminal): void {
  program
    .command("sets")
    .description("list the sets on a board")
    .argument("<file>", BOARD_HELP)
    .addOption(variantOption())
    .option("--json", JSON_HELP)
    .action((file: string, options: Options) => listSets(file, options, terminal));
  program
    .command("solve")
    .description("list the groups of cards on a board that meet constraints")
    .argument("<file>", BOARD_HELP)
    .option("--constraints <file>", "one constraint on each line (default: those of a set)")
    .option("--json", JSON_HELP)
    .action((file: string, options: Options) => listGroups(file, options, terminal));
}

async function listSets(file: string, { json, variant: id }: Options, terminal: Terminal): Promise<void> {
  const variant = readVariant(id);
  const read = await readBoard(file, terminal, variant.deck);
  const last = lastClaimOn(read, variant);
  const grid = read.filter(({ card }) => !last.includes(card));
  if (last.length > 0) {
    const names = read.filter(({ card }) => last.includes(card)).map(({ name }) => name);
    terminal.err(`Skipped ${names.join(" ")} as the chain's last claim, which lies beside the board.\n`);
  }
  const board = describe(grid, variant.deck);
  let text = json ? `{"cardCount":${grid.length},"sets":[` : "";
  let count = 0;
  for (const claim of everyClaim(variant.claim, board.cards)) {
    const pick = <T>(all: readonly T[]): T[] => claim.map((index) => all[index]);
    const listing = { places: pick(board.places), codes: pick(board.codes), cards: pick(board.cards) };
    text += json ? `${count > 0 ? "," : ""}${JSON.stringify(listing)}` : makeLine(listing);
    count++;
    if (text.length < PIECE) continue;
    terminal.out(text);
    text = "";
    await terminal.drained?.();
  }
  terminal.out(json ? `${text}]}\n` : text);
  terminal.err(`${countOf(count, termsOf(variant).noun)} among ${countOf(grid.length, "card")}.\n`);
  if (variant.chain) {
    terminal.err(
      "Only claims that could open the game are listed: a later one depends on the claim before.\n",
    );
  }
}

async function listGroups(file: string, { json, constraints }: Options, terminal: Terminal): Promise<void> {
  if (file === "-" && constraints === "-")
    throw new UserError("Standard input can hold the board or the constraints, but not both.");
  const grid = await readBoard(file, terminal);
  const problem = await readProblem(grid, constraints, terminal);
  const { variables } = problem;
  const { groups, solutions, assignments, bruteForce, complete, warning } = solve(problem);
  if (json) {
    const answer = {
      cardCount: grid.length,
      variables,
      groups: groups.map((group) => ({
        ...describe(group.places),
        solutions: group.solutions.map((solution) => solution.map(({ name }) => name)),
      })),
      solutionCount: solutions,
      assignments,
      bruteForce: Number(bruteForce),
      complete,
    };
    terminal.out(`${JSON.stringify(answer)}\n`);
  } else {
    terminal.out(groups.map(({ places }) => makeLine(describe(places))).join(""));
  }
  terminal.err(
    `${countOf(groups.length, "group")} among ${countOf(grid.length, "card")}, ` +
      `from ${countOf(solutions, "solution")} for ${variables.join(", ")}.\n` +
      `Tried ${countOf(assignments, "assignment")}; brute force would try ${makeCount(bruteForce)}.\n`,
  );
  if (warning) terminal.err(`${warning}\n`);
}

async function readBoard(file: string, terminal: Terminal, deck: Deck = PLAIN_DECK): Promise<Grid> {
  const board = parseBoardFile(await terminal.readText(file), deck);
  if (!board.ok) throw new UserError(`${nameOf(file)}: ${board.error}`);
  for (const note of board.value.notes) terminal.err(`${note}\n`);
  return board.value.grid;
}

async function readProblem(grid: Grid, file: string | undefined, terminal: Terminal): Promise<Problem> {
  const { text, notes } =
    file === undefined
      ? { text: DEFAULT_CONSTRAINTS.join("\n"), notes: [] }
      : readConstraintsFile(await terminal.readText(file));
  for (const note of notes) terminal.err(`${note}\n`);
  const conditions = parseConstraints(text);
  const problem = conditions.ok ? makeProblem(grid, conditions.value) : conditions;
  if (problem.ok) return problem.value;
  const { line, column, cause } = problem.error;
  throw new UserError(`${nameOf(file ?? "constraints")}: line ${line}, column ${column}: ${cause}`);
}

/** Some cards of the board, as both kinds of output give them. */
interface Listing {
  places: string[];
  codes: string[];
  cards: Card[];
}

function describe(places: readonly Place[], deck = PLAIN_DECK): Listing {
  const cards = places.map(({ card }) => card);
  return { places: places.map(({ name }) => name), codes: cards.map((card) => makeCode(card, deck)), cards };
}

function makeLine({ places, codes }: Listing): string {
  return `${places.join(" ")}\t${codes.join(" ")}\n`;
}

function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}
