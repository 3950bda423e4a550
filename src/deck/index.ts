// All that a host needs: `check` a source, print its diagnostics, and step through `program.run(seed)`.
export { type Diagnostic, formatDiagnostic, tally } from "./diagnostic";
export { GAMES } from "./games/games";
export { check, type Checked, type Program } from "./program";
export {
  type Bot,
  BOTS,
  formatEnd,
  formatShownCards,
  type Option,
  type Table,
  type ShownCards,
  type Outcome,
  type Run,
  type RunEvent,
  type ShownCard,
} from "./run/events";
export { parseBots, seatingProblem } from "./bots/seating";
export type { GameResult } from "./game";
export { handLabel, type Seating } from "./run/world";
