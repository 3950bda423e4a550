import { uniformInt } from "pure-rand/distribution/uniformInt";
import { generatorFrom } from "../cards/shuffle";
import { checkProgram } from "./check/program";
import { type Diagnostic, locator, type Problem } from "./diagnostic";
import { figure, LIMITS } from "./limits";
import type { Executable } from "./run/code";
import type { Run } from "./run/events";
import { Machine } from "./run/machine";
import { World } from "./run/world";
import { parse } from "./syntax/parser";

export interface Program {
  /** Starts a fresh game. The same seed and answers give the same game. */
  run(seed: string): Run;
}

export interface Checked {
  /** Every error and warning, in the order of the source. */
  diagnostics: Diagnostic[];
  /** Present unless there is an error. */
  program?: Program;
}

export function check(text: string): Checked {
  const source = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .normalize("NFC");
  const locate = locator(source);
  const { executable, problems } = translate(source);
  const diagnostics = ordered(problems).map(locate);
  if (!executable || problems.some(({ severity }) => severity === "error")) return { diagnostics };
  return { diagnostics, program: { run: (seed) => execute(executable, seed, locate) } };
}

function* execute(executable: Executable, seed: string, locate: (problem: Problem) => Diagnostic): Run {
  const generator = generatorFrom(seed);
  // A program may ask for a number of more than 32 bits.
  const world = new World(executable.features, executable.players, (below) =>
    uniformInt(generator, 0, below - 1),
  );
  const problem = yield* new Machine(executable, world).run();
  return problem ? { kind: "error", diagnostic: locate(problem) } : { kind: "end" };
}

function translate(source: string): { executable?: Executable; problems: Problem[] } {
  if (source.length > LIMITS.source) {
    const message = `A program is limited to ${figure(LIMITS.source)} characters.`;
    return { problems: [{ severity: "error", at: LIMITS.source, message }] };
  }
  const { tree, problems } = parse(source);
  if (!tree) return { problems };
  const checked = checkProgram(tree);
  return { executable: checked.executable, problems: problems.concat(checked.problems) };
}

/** One report for each place: a second one there only follows from the first. */
function ordered(problems: Problem[]): Problem[] {
  const weight = ({ severity }: Problem): number => Number(severity === "warning");
  const sorted = [...problems].sort((a, b) => a.at - b.at || weight(a) - weight(b));
  return sorted.filter((problem, i) => problem.at !== sorted[i - 1]?.at);
}
