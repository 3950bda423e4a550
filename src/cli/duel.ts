import { randomBytes } from "node:crypto";
import { type Command, Option } from "commander";
import type { Card } from "../cards/card";
import { NAMES } from "../cards/names";
import { makeCode, parseCards } from "../cards/notation";
import { HIGHEST_TARGET, USUAL_TARGET } from "../games/duel";
import { type Action, type Level, LEVELS } from "../games/game";
import type { Outcome } from "../games/outcome";
import { placeAt, spotOf } from "../games/places";
import { advance, type Play, startPlay, viewOf } from "../games/play";
import { say, type Voice } from "../games/words";
import { fail, ok, type Result } from "../text/result";
import { type Terminal, UserError } from "./terminal";

interface Flags {
  seed?: string;
  to: string;
  first?: string;
  level: Level;
}

const COLUMNS = "ABC";
const VOICE: Voice = { face: "shapes", colours: NAMES.shapes.colour };

export function addDuelCommand(program: Command, terminal: Terminal): void {
  program
    .command("duel")
    .description("take turns with the computer on nine cards, in the terminal")
    .option("--seed <text>", "the same seed gives the same deal")
    .option("--to <points>", "the points that win", String(USUAL_TARGET))
    .option("--first <cards>", "cards to deal first, row by row")
    .addOption(new Option("--level <level>", "how sharp the computer is").choices(LEVELS).default("hard"))
    .action((flags: Flags) => playDuel(start(flags), terminal));
}

function start({ seed, to, first = "", level }: Flags): Play {
  const target = Number(to);
  if (!/^\d+$/.test(to) || target < 1 || target > HIGHEST_TARGET) {
    throw new UserError(`--to needs a whole number from 1 to ${HIGHEST_TARGET}, not "${to}".`);
  }
  const cards = parseCards(first);
  if (!cards.ok) throw new UserError(`--first: ${cards.error}`);
  const deal = { seed: seed?.trim() || randomBytes(3).toString("hex"), first: cards.value, arranged: true };
  const play = startPlay("duel", { ...deal, level, target, seats: [], picking: "quick" });
  if (!play.ok) throw new UserError(play.error);
  return play.value;
}

async function playDuel(opening: Play, terminal: Terminal): Promise<void> {
  let play = opening;
  const print = (line: string): void => terminal.out(`${line}\n`);
  const act = (action: Action): void => void (play = advance(play, action, 0).play);
  const score = (): string =>
    `Score: ${viewOf(play.game)
      .seats.map(({ name, points }) => `${name} ${points}`)
      .join(", ")}`;
  let drawn: readonly Card[] = [];
  const draw = (): void => print(`\n${drawBoard((drawn = play.game.board))}\n`);
  const report = (): void => {
    for (const outcome of play.said.filter(({ kind }) => kind !== "pressNext" && kind !== "yourTurn")) {
      // The computer's places would mean nothing on a board that the player has not seen.
      if (outcome.kind === "computerTook" && drawn !== play.game.board) draw();
      print(sentence(outcome, play));
    }
  };

  print(`${sentence(viewOf(play.game).status, play)} wins. Seed: ${play.game.seed}`);
  print("A card is its count, colour (r g p), shading (f solid, s striped, b open) and shape (o d w).");
  while (!play.game.over) {
    draw();
    const actions = await askTurn(terminal);
    if (!actions) break;
    actions.forEach(act);
    report();
    if (play.game.over) break;
    if (play.game.marks.length > 0) {
      act({ type: "command", command: "next" });
      report();
    }
    print(score());
  }
  print(score());
}

/** A terminal cannot mark cards, so it names them. */
function sentence(outcome: Outcome, { game }: Play): string {
  if (outcome.kind !== "computerTook") return say(outcome, viewOf(game), VOICE);
  const named = (outcome.cards ?? []).map((card) => {
    const { row, column } = spotOf(game.board.indexOf(card));
    return `${COLUMNS[column]}${row + 1} ${makeCode(card)}`;
  });
  return `The computer takes a set: ${named.join(", ")}.`;
}

function drawBoard(board: readonly Card[]): string {
  const rows = [0, 1, 2].map((row) => [
    row + 1,
    ...[0, 1, 2].map((column) => makeCode(board[placeAt({ row, column })])),
  ]);
  return ["   A     B     C", ...rows.map((row) => row.join("  "))].join("\n");
}

/** The player's answer as actions, or undefined at the end of input. */
async function askTurn(terminal: Terminal): Promise<Action[] | undefined> {
  const found = await ask(terminal, "Did you find a set? y or n", parseYesOrNo);
  if (found === undefined) return undefined;
  if (!found) return [{ type: "command", command: "noSet" }];
  const places = await ask(terminal, "Which three cards? For example: B1 A2 B3", parsePlaces);
  return places?.map((place) => ({ type: "card", place }));
}

async function ask<T>(
  terminal: Terminal,
  question: string,
  parse: (line: string) => Result<T>,
): Promise<T | undefined> {
  for (;;) {
    terminal.out(`${question}\n`);
    const line = await terminal.readLine();
    if (line === undefined) return undefined;
    const answer = parse(line.trim());
    if (answer.ok) return answer.value;
    terminal.out(`${answer.error}\n`);
  }
}

function parseYesOrNo(line: string): Result<boolean> {
  return /^(y|yes|n|no)$/i.test(line) ? ok(/^y/i.test(line)) : fail("Please answer y or n.");
}

function parsePlaces(line: string): Result<number[]> {
  const places: number[] = [];
  for (const name of line
    .toUpperCase()
    .replace(/[\s,;]/g, "")
    .match(/[A-Z]\d*|[^A-Z]+/g) ?? []) {
    if (!/^[ABC][123]$/.test(name))
      return fail(`"${name}" is not a place. Columns are A to C, and rows 1 to 3.`);
    const place = placeAt({ column: COLUMNS.indexOf(name[0]), row: Number(name[1]) - 1 });
    if (places.includes(place)) return fail(`${name} is named twice.`);
    places.push(place);
  }
  return places.length === 3 ? ok(places) : fail(`A set has three cards, and that names ${places.length}.`);
}
