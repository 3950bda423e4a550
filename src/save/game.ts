// The saved game. docs/saves.md describes it; test/save/fixtures holds samples that must always open.
import * as v from "valibot";
import { DECK_SIZE } from "../cards/card";
import { findSet, findSets, isSet } from "../cards/set";
import { LEVELS, PICKINGS } from "../games/game";
import { OUTCOME_KINDS } from "../games/outcome";
import { type Game, type Play, viewOf } from "../games/play";
import { PUZZLE_SETS } from "../games/puzzle";
import { below, cards, count, defineFormat } from "./format";

const seat = below(3);
const level = v.picklist(LEVELS);
const points = v.array(v.pipe(v.number(), v.safeInteger()));
const upToThree = v.pipe(cards, v.maxLength(3));

const tableau = {
  seed: v.string(),
  deck: v.pipe(cards, v.length(DECK_SIZE)),
  dealt: v.pipe(below(DECK_SIZE + 1), v.multipleOf(3)),
  board: cards,
  picks: upToThree,
  marks: upToThree,
  lastClaim: v.pipe(upToThree, v.notLength(1), v.notLength(2)),
  missed: v.boolean(),
  finds: v.array(v.object({ board: cards, cards: upToThree, at: count, seat })),
  findsSince: v.optional(count),
  hints: count,
  over: v.boolean(),
};

const game = v.variant("kind", [
  v.object({
    kind: v.literal("classic"),
    ...tableau,
    seats: v.pipe(
      v.array(v.object({ name: v.string(), computer: v.optional(level) })),
      v.minLength(1),
      v.maxLength(3),
    ),
    points,
    picking: v.picklist(PICKINGS),
    cursor: v.union([below(DECK_SIZE), v.picklist(["elsewhere", "block"])]),
    player: v.optional(seat),
  }),
  v.object({
    kind: v.literal("solitaire"),
    ...tableau,
    misses: v.pipe(v.array(count), v.minLength(1)),
    paused: v.boolean(),
    aided: v.boolean(),
  }),
  v.object({ kind: v.literal("duel"), ...tableau, points, level, target: count, turn: count }),
  v.object({ kind: v.literal("puzzle"), ...tableau }),
]);

const outcome = v.object({
  kind: v.picklist(OUTCOME_KINDS),
  seat: v.optional(seat),
  cards: v.optional(upToThree),
  count: v.optional(count),
});

const within = (part: readonly number[], whole: readonly number[]): boolean =>
  part.every((card) => whole.includes(card));

function isOnTheTable({ deck, dealt, board, picks, marks, finds }: Game): boolean {
  return (
    board.length % 3 === 0 &&
    within(board, deck.slice(0, dealt)) &&
    within([...picks, ...marks], board) &&
    finds.every((find) => isSet(find.cards) && within(find.cards, find.board))
  );
}

function isSeated(game: Game): boolean {
  const { seats, player = 0, finds } = viewOf(game);
  const scored = !("points" in game) || game.points.length === seats.length;
  return scored && player < seats.length && finds.every((find) => find.seat < seats.length);
}

/** What each game's rules take for granted, beyond the shape of its data. */
function keepsItsRules(game: Game): boolean {
  const gone = game.finds.flatMap((find) => find.cards);
  const accountedFor =
    game.board.length + gone.length === game.dealt && !gone.some((card) => game.board.includes(card));
  switch (game.kind) {
    case "classic":
      return (
        accountedFor && (game.player === undefined || !game.seats[game.player].computer || isSet(game.marks))
      );
    case "solitaire":
      return (
        accountedFor && game.misses.length === game.finds.length + 1 && (game.over || !!findSet(game.board))
      );
    case "duel":
      return game.board.length === 9 && (game.marks.length === 0 || isSet(game.marks));
    case "puzzle":
      return (
        findSets(game.board).length === PUZZLE_SETS && game.finds.length < PUZZLE_SETS + Number(game.over)
      );
  }
}

export const GAME_FORMAT = defineFormat<Play>(
  "game",
  1,
  v.object({
    game: v.pipe(
      game,
      v.check<Game, string>(isOnTheTable, "its cards do not add up"),
      v.check<Game, string>(isSeated, "its players do not add up"),
      v.check<Game, string>(keepsItsRules, "it could not have been played"),
    ),
    // A message is not worth losing a game for.
    said: v.fallback(v.array(outcome), []),
    question: v.optional(v.picklist(["newGame", "ask"])),
    elapsed: count,
  }),
);
