// What is the same in every game: confirmations, refusals, and the message that goes with the state.
import { ok, type Result } from "../text/result";
import { type Classic, classic } from "./classic";
import { type Duel, duel } from "./duel";
import type { Action, Plan, Rules, Setup, Step, View } from "./game";
import type { Outcome } from "./outcome";
import { type Puzzle, puzzle } from "./puzzle";
import { type Solitaire, solitaire } from "./solitaire";
import { refuse } from "./tableau";

export type Game = Classic | Solitaire | Duel | Puzzle;

export type Kind = Game["kind"];

const RULES: Record<Kind, Rules<Game>> = { classic, solitaire, duel, puzzle };

export type Question = "newGame" | "ask";

/** A game in progress. This is what the workbook stores. */
export interface Play {
  game: Game;
  said: Outcome[];
  /** The command that waits for a second press. */
  question?: Question;
  /** Milliseconds of play at the last press. */
  elapsed: number;
}

export function startPlay(kind: Kind, setup: Setup): Result<Play> {
  const started = RULES[kind].start(setup);
  return started.ok ? ok({ ...started.value, elapsed: 0 }) : started;
}

export const viewOf = (game: Game): View => RULES[game.kind].view(game);

export const setupOf = (game: Game): Partial<Setup> => RULES[game.kind].setup(game);

export function planOf({ game, question }: Play): Plan | undefined {
  const plan = game.over ? undefined : RULES[game.kind].plan?.(game);
  return plan && { ...plan, held: plan.held || question !== undefined };
}

/** The play after an action. Any action but the second press of Ask cancels an open question. */
export function advance(play: Play, action: Action, elapsed: number): { play: Play; refused: boolean } {
  const { game } = play;
  const step = stepOf(game, action, elapsed);
  if ("refused" in step) {
    // The result of a finished game stays in view whatever is pressed.
    const said = game.over
      ? [...play.said.filter(({ kind }) => kind !== "gameOver"), step.refused]
      : [step.refused];
    return { play: { game, said, elapsed }, refused: true };
  }
  if (action.type === "command" && action.command === "ask" && play.question !== "ask") {
    return { play: { ...play, question: "ask", elapsed }, refused: false };
  }
  return { play: { game: step.game, said: step.said ?? play.said, elapsed }, refused: false };
}

function stepOf(game: Game, action: Action, elapsed: number): Step<Game> {
  if (game.over) return refuse("gameOver");
  if (action.type === "command" && !viewOf(game).commands.includes(action.command))
    return refuse("noSuchCommand");
  return RULES[game.kind].act(game, action, elapsed);
}
