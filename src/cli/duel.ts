import { randomBytes } from "node:crypto";
import { type Command, Option } from "commander";
import type { Card } from "../cards/card";
import { dealOrder } from "../cards/deal";
import { NAMES } from "../cards/names";
import { makeCode } from "../cards/code";
import { parseCards } from "../cards/parse";
import { GAMES } from "../games/catalogue";
import type { Press } from "../games/game";
import { FIELDS, type Level, LEVELS, USUAL_OPTIONS } from "../games/options";
import type { Outcome } from "../games/outcome";
import { placeAt, spotOf } from "../games/places";
import { type Play, press, startPlay, viewOf } from "../games/play";
import { say, type CardNames } from "../games/words";
import { fail, ok, type Result } from "../text/result";
import { type Terminal, UserError } from "./terminal";

interface Flags {
  seed?: string;
  to: string;
  first?: string;
  level: Level;
}

const COLUMNS = "ABC";
const CARD_NAMES: CardNames = { face: "shapes", colours: NAMES.shapes.colour };

export function addDuelCommand(program: Command, terminal: Terminal): void {
  program
    .command("duel")
    .description("take turns with the computer on nine cards, in the terminal")
    .option("--seed <text>", "the same seed gives the same deal")
    .option("--to <points>", "the points that win", String(USUAL_OPTIONS.target))
    .option("--first <cards>", "cards to deal first, row by row")
    .addOption(new Option("--level <level>", "how sharp the computer is").choices(LEVELS).default("hard"))
    .action(async (flags: Flags) => {
      await GAMES.duel.rules.load();
      await playDuel(start(flags), terminal);
    });
}

function start({ seed, to, first = "", level }: Flags): Play {
  const target = Number(to);
  const { least, most } = FIELDS.target;
  if (!/^\d+$/.test(to) || target < least || target > most) {
    throw new UserError(`--to needs a whole number from ${least} to ${most}, not "${to}".`);
  }
  const cards = parseCards(first);
  if (!cards.ok) throw new UserError(`--first: ${cards.error}`);
  const used = seed?.trim() || randomBytes(3).toString("hex");
  const deal = { seed: used, deck: dealOrder(used, cards.value), arranged: true };
  return startPlay("duel", { ...USUAL_OPTIONS, ...deal, level, target });
}

async function playDuel(opening: Play, terminal: Terminal): Promise<void> {
  let play = opening;
  const print = (line: string): void => terminal.out(`${line}\n`);
  const act = (input: Press): void => void (play = press(play, input, 0).play);
  const score = (): string =>
    `Score: ${viewOf(play)
      .seats.map(({ name, points }) => `${name} ${points}`)
      .join(", ")}`;
  let drawn: readonly Card[] = [];
  const draw = (): void => print(`\n${drawBoard((drawn = play.game.board))}\n`);
  const report = (): void => {
    for (const outcome of play.message.filter(({ kind }) => kind !== "pressNext" && kind !== "yourTurn")) {
      // The computer's places would mean nothing on a board that the player has not seen.
      if (outcome.kind === "computerTook" && drawn !== play.game.board) draw();
      print(sentence(outcome, play));
    }
  };

  print(`${sentence(viewOf(play).status, play)} wins. Seed: ${play.game.seed}`);
  print("A card is its count, colour (r g p), shading (f solid, s striped, b open) and shape (o d w).");
  while (!play.game.over) {
    draw();
    const presses = await askTurn(terminal);
    if (!presses) break;
    presses.forEach(act);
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
function sentence(outcome: Outcome, play: Play): string {
  const { game } = play;
  if (outcome.kind !== "computerTook") return say(outcome, viewOf(play), CARD_NAMES);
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

/** The player's answer as presses, or undefined at the end of input. */
async function askTurn(terminal: Terminal): Promise<Press[] | undefined> {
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
