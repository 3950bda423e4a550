// Twelve cards hold exactly six sets, and the player finds them all.
import type { Card } from "../cards/card";
import { dealOrder } from "../cards/deal";
import { findSets } from "../cards/set";
import { fail, ok, type Result } from "../text/result";
import type { Rules, Step, Tableau } from "./game";
import * as tableau from "./tableau";
import { BOARD_SIZE, refuse } from "./tableau";

export interface Puzzle extends Tableau {
  kind: "puzzle";
}

export const PUZZLE_SETS = 6;

/** About one deal in forty holds six sets. Only awkward first cards come near this many. */
const MOST_DEALS = 10_000;

export const puzzle: Rules<Puzzle> = {
  start({ seed, first }) {
    const deck = dealPuzzle(seed, first);
    if (!deck.ok) return deck;
    const game: Puzzle = { kind: "puzzle", ...tableau.layOut(seed, deck.value) };
    return ok({ game, said: [{ kind: "findAll", count: PUZZLE_SETS }] });
  },

  act(game, action, elapsed) {
    if (action.type === "card")
      return tableau.pickAlone(game, action.place, (picked) => judge(picked, elapsed));
    if (action.type !== "command") return refuse("noSuchCommand");
    if (action.command === "clear") return tableau.clearPicks(game);
    const left = unfound(game);
    if (action.command === "hint")
      return tableau.hint(game, left.find((set) => isHinted(game, set)) ?? left[0]);
    return {
      game: { ...game, picks: [], marks: [], missed: false, over: true },
      said: [{ kind: "gaveUp", count: left.length }],
    };
  },

  view: (game) => ({
    ...game,
    title: "Puzzle",
    seats: [{ name: "Found", points: game.finds.length, computer: false, pressable: false }],
    commands: ["clear", "hint", "giveUp"],
    status: { kind: "hints", count: game.hints },
    counter: { kind: "setsLeft", count: PUZZLE_SETS - game.finds.length },
    penalty: 0,
    listed: [...game.finds.map((find) => find.cards), ...(game.over ? unfound(game) : [])],
  }),

  setup: () => ({}),
};

function dealPuzzle(seed: string, first: readonly Card[]): Result<Card[]> {
  if (first.length > BOARD_SIZE)
    return fail(`A puzzle has ${BOARD_SIZE} cards, and ${first.length} first cards are given.`);
  const given = findSets(first).length;
  if (given > PUZZLE_SETS || (first.length === BOARD_SIZE && given < PUZZLE_SETS)) {
    return fail(`A puzzle holds exactly ${PUZZLE_SETS} sets, and these first cards hold ${given}.`);
  }
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const deck = dealOrder(`${seed}/puzzle ${deal}`, first);
    if (findSets(deck.slice(0, BOARD_SIZE)).length === PUZZLE_SETS) return ok(deck);
  }
  return fail(
    `No puzzle of exactly ${PUZZLE_SETS} sets was found that begins with these first cards. Give fewer.`,
  );
}

function unfound({ board, finds }: Puzzle): Card[][] {
  const sets = findSets(board).map((places) => tableau.cardsAt(board, places));
  return sets.filter((set) => !finds.some((find) => tableau.sameCards(find.cards, set)));
}

const isHinted = (game: Puzzle, set: readonly Card[]): boolean =>
  game.marks.every((card, i) => set[i] === card);

function judge(game: Puzzle, elapsed: number): Step<Puzzle> {
  const [closed, verdict] = tableau.closeClaim(game);
  if (closed.missed) return { game: closed, said: [verdict] };
  if (game.finds.some((find) => tableau.sameCards(find.cards, game.picks))) {
    return { game: closed, said: [{ kind: "foundBefore" }] };
  }
  const found = tableau.recordFind(closed, game.picks, 0, elapsed);
  const left = unfound(found);
  if (left.length === 0) return { game: { ...found, over: true }, said: [verdict, { kind: "solved" }] };
  // A hint is paid for, so it outlives the finding of some other set.
  const marks = left.some((set) => isHinted(game, set)) ? game.marks : [];
  return { game: { ...found, marks }, said: [verdict, { kind: "setsToGo", count: left.length }] };
}
