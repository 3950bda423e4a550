// One player clears the deck against the clock.
import { dealOrder } from "../cards/deal";
import { findSet } from "../cards/set";
import { ok } from "../text/result";
import type { Command, Rules, Step, Tableau } from "./game";
import type { Outcome } from "./outcome";
import * as tableau from "./tableau";
import { refuse } from "./tableau";

export interface Solitaire extends Tableau {
  kind: "solitaire";
  /** The misses before each set, then those since the last one. Undo works back through them. */
  misses: number[];
  paused: boolean;
  /** True once the deal was arranged or a claim was taken back. */
  aided: boolean;
}

const PENALTY_SECONDS = 10;

export const solitaire: Rules<Solitaire> = {
  start({ seed, first, arranged }) {
    const laid = tableau.layOut(seed, dealOrder(seed, first));
    return ok(
      topUp({ kind: "solitaire", ...laid, misses: [0], paused: false, aided: arranged }, [
        { kind: "pickThree" },
      ]),
    );
  },

  act(game, action, elapsed) {
    if (action.type === "command" && action.command === "resume") {
      return { game: { ...game, paused: false }, said: [{ kind: "pickThree" }] };
    }
    if (game.paused) return refuse("paused");
    if (action.type === "card")
      return tableau.pickAlone(game, action.place, (picked) => judge(picked, elapsed));
    return action.type === "command" ? obey(game, action.command) : refuse("noSuchCommand");
  },

  view(game) {
    const misses = game.misses.reduce((sum, count) => sum + count);
    return {
      ...game,
      title: "Solitaire",
      seats: [{ name: "Sets", points: game.finds.length, computer: false, pressable: false }],
      commands: [game.paused ? "resume" : "pause", "clear", "hint", "undo"],
      status: { kind: "misses", count: misses },
      counter: tableau.deckCounter(game),
      penalty: misses * PENALTY_SECONDS * 1000,
      ranked: !game.aided && game.hints === 0,
    };
  },

  setup: () => ({}),
};

function judge(game: Solitaire, elapsed: number): Step<Solitaire> {
  const [closed, verdict] = tableau.closeClaim(game);
  if (closed.missed) {
    return {
      game: withMisses(closed, +1),
      said: [verdict, { kind: "secondsAdded", count: PENALTY_SECONDS }],
    };
  }
  const found = tableau.recordFind({ ...closed, misses: [...game.misses, 0] }, game.picks, 0, elapsed);
  return topUp(tableau.removeCards(found, game.picks), [verdict]);
}

function withMisses(game: Solitaire, change: number): Solitaire {
  return { ...game, misses: tableau.addPoints(game.misses, game.finds.length, change) };
}

/** Deals until a set is showing, and ends the game if none can. */
function topUp(game: Solitaire, said: Outcome[]): { game: Solitaire; said: Outcome[] } {
  let next = game;
  while (!findSet(next.board) && tableau.cardsLeft(next) > 0) next = tableau.dealThree(next);
  if (tableau.isPlayedOut(next))
    return { game: { ...next, over: true }, said: [...said, { kind: "finished" }] };
  const count = next.dealt - game.dealt;
  return { game: next, said: count ? [...said, { kind: "noSetWas" }, { kind: "dealt", count }] : said };
}

function obey(game: Solitaire, command: Command): Step<Solitaire> {
  if (command === "clear") return tableau.clearPicks(game);
  if (command === "pause") return { game: { ...game, paused: true }, said: [{ kind: "paused" }] };
  if (command === "hint") return tableau.hint(game, tableau.cardsAt(game.board, findSet(game.board) ?? []));
  return undo({ ...game, picks: [], marks: [], lastClaim: [], missed: false, aided: true });
}

function undo(game: Solitaire): Step<Solitaire> {
  const said: Outcome[] = [{ kind: "undone" }];
  if (game.misses[game.finds.length] > 0) return { game: withMisses(game, -1), said };
  if (game.finds.length === 0) return refuse("nothingToUndo");
  const finds = game.finds.slice(0, -1);
  const { board } = game.finds[finds.length];
  return {
    game: { ...game, board, finds, dealt: board.length + 3 * finds.length, misses: game.misses.slice(0, -1) },
    said,
  };
}
