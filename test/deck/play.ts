import { check, formatDiagnostic, formatShownCards } from "../../src/deck";

export const SUITS = `featureList = [Rank, Suit];
Rank.typeList = [2, 3, 10, Jack, Ace];
Suit.typeList = [Clubs, Hearts];
`;

/** A program with a ten-card deck, whose `main` is `body`. */
export const withMain = (body, rest = "") => `${SUITS}${rest}\nmain() {\n${body}\n}`;

/** The program of a source that must have no errors. */
export function checked(source) {
  const { program, diagnostics } = check(source);
  if (!program) throw new Error(diagnostics.map((each) => formatDiagnostic(each, "test")).join(""));
  return program;
}

/**
 * Runs a program to its end, as a host would. `input` is a list of lines, or a function that answers from the
 * prompt and the game so far.
 */
export function play(source, { input = [], seed = "test" } = {}) {
  const program = checked(source);
  const game = { lines: [], layouts: [], complaints: [], pauses: 0, error: undefined };
  const lines = Array.isArray(input) && input.values();
  const run = program.run(seed);
  let step = run.next();
  while (!step.done) {
    const event = step.value;
    if (event.kind === "output") game.lines.push(event.text);
    if (event.kind === "working") game.pauses++;
    if (event.complaint) game.complaints.push(event.complaint);
    if (event.kind === "cards") game.layouts.push(event);
    if (event.kind === "cards") game.lines.push(formatShownCards(event));
    const isAsked = event.kind === "input";
    step = run.next(isAsked ? (lines ? lines.next().value : input(event.prompt, game)) : undefined);
  }
  game.error = step.value.diagnostic;
  return game;
}

/** What a program prints, which must end without an error. */
export function output(source, options) {
  const { lines, error } = play(source, options);
  if (error) throw new Error(formatDiagnostic(error, "test"));
  return lines.join("\n");
}

/** Each diagnostic as "the word at the fault: message [suggestion]". */
export function reports(source) {
  return check(source).diagnostics.map(summary);
}

export function summary({ excerpt, caret, message, suggestion }) {
  const [word] = /^\w+|^.?/.exec(excerpt.slice(caret.length - 1));
  return `${word}: ${message}${suggestion ? ` [${suggestion}]` : ""}`;
}
