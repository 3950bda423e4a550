import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Command } from "commander";
import {
  check,
  type Checked,
  formatDiagnostic,
  formatShownCards,
  GAMES,
  type Outcome,
  type Run,
} from "../deck";
import { nearest } from "../text/nearest";
import { type Terminal, UserError } from "./terminal";

const SHIPPED = [...GAMES.keys()].join(", ");

export function addDeckCommands(program: Command, terminal: Terminal): void {
  const deck = program.command("deck").description("check and play card games written in Deck");
  const argument = ["<file>", `a .deck file, or a shipped game: ${SHIPPED}`] as const;

  deck
    .command("check")
    .description("report a program's errors and warnings without running it")
    .argument(...argument)
    .action(async (file: string) => {
      const { program, diagnostics } = await load(terminal, file);
      const errors = diagnostics.filter(({ severity }) => severity === "error").length;
      const summary = `${file}: ${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}.\n`;
      if (program) terminal.out(summary);
      else terminal.err(summary);
    });

  deck
    .command("run")
    .description("play a game in the terminal")
    .argument(...argument)
    .option("--seed <text>", "any text; the same seed gives the same shuffles")
    .action(async (file: string, { seed = randomUUID() }: { seed?: string }) => {
      const { program } = await load(terminal, file);
      const outcome = program && (await play(terminal, program.run(seed)));
      if (outcome?.kind !== "error") return;
      terminal.err(formatDiagnostic(outcome.diagnostic, file));
      terminal.setFailed();
    });
}

function counted(count: number, noun: string): string {
  return `${count === 0 ? "no" : count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Checks a file or a shipped game, and reports what is found. */
async function load(terminal: Terminal, file: string): Promise<Checked> {
  const checked = check(await sourceOf(terminal, file));
  terminal.err(checked.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, file)).join(""));
  if (!checked.program) terminal.setFailed();
  return checked;
}

async function sourceOf(terminal: Terminal, file: string): Promise<string> {
  try {
    return GAMES.get(file.toLowerCase()) ?? (await terminal.readText(file));
  } catch (error) {
    const name = file.replace(/\.deck$/, "");
    const game = nearest(name, GAMES.keys());
    if (!(error instanceof UserError) || (!game && /^-$|[./\\]/.test(file))) throw error;
    throw new UserError(
      `${error.message} ${game ? `Did you mean the game '${game}'?` : `The shipped games are ${SHIPPED}.`}`,
    );
  }
}

async function play(terminal: Terminal, run: Run): Promise<Outcome> {
  let step = run.next();
  while (!step.done) {
    const event = step.value;
    let answer: string | undefined;
    switch (event.kind) {
      case "output":
        terminal.out(`${event.text}\n`);
        break;
      case "cards":
        terminal.out(`${formatShownCards(event)}\n`);
        break;
      case "input":
        if (event.complaint) terminal.err(`${event.complaint}\n`);
        if (event.prompt) terminal.out(`${event.prompt}\n`);
        answer = await terminal.readLine();
        break;
      case "working":
        // Lets Node send what was printed, and notice if the reader of a pipe has left.
        await setImmediate();
        break;
    }
    step = run.next(answer);
  }
  return step.value;
}
