// Version 1 stored a game as one snapshot of its state. A record can begin with such a snapshot.
import { DECK_SIZE } from "../cards/card";
import { findSet, findSets, isSet } from "../cards/set";
import type { Play } from "../games/play";
import { PLAIN_SET } from "../games/variant";
import { array, boolean, object, optional, variant, where } from "./schema";
import * as value from "./values";
import { count, duration, upTo } from "./values";

const seat = upTo(2);
const cards = where(value.cards, (list) => list.every((card) => card < DECK_SIZE));
const upToThree = where(cards, ({ length }) => length <= 3);
const points = array(value.points);

const common = {
  seed: value.text,
  deck: where(cards, ({ length }) => length === DECK_SIZE),
  dealt: where(upTo(DECK_SIZE), (dealt) => dealt % 3 === 0),
  board: cards,
  picks: upToThree,
  marks: upToThree,
  lastClaim: where(upToThree, ({ length }) => length % 3 === 0),
  missed: boolean,
  finds: array(object({ board: cards, cards: upToThree, at: duration, seat })),
  findsSince: optional(duration),
  hints: count,
  over: boolean,
};

const GAME = variant("kind", {
  classic: {
    ...common,
    seats: value.seats,
    points,
    picking: value.picking,
    cursor: value.cursor,
    player: optional(seat),
  },
  solitaire: { ...common, misses: array(upTo(1_000_000), 1), paused: boolean, aided: boolean },
  duel: { ...common, points, level: value.level, target: count, turn: count },
  puzzle: common,
});

type Game = ReturnType<typeof GAME>;

const within = (part: readonly number[], whole: readonly number[]): boolean =>
  part.every((card) => whole.includes(card));

function cardsAddUp({ deck, dealt, board, picks, marks, finds }: Game): boolean {
  return (
    board.length % 3 === 0 &&
    within(board, deck.slice(0, dealt)) &&
    within([...picks, ...marks], board) &&
    finds.every((find) => isSet(find.cards) && within(find.cards, find.board))
  );
}

function playersAddUp(game: Game): boolean {
  const seats = game.kind === "classic" ? game.seats.length : game.kind === "duel" ? 2 : 1;
  const player = game.kind === "classic" ? (game.player ?? 0) : 0;
  const scored = !("points" in game) || game.points.length === seats;
  return scored && player < seats && game.finds.every((find) => find.seat < seats);
}

/** What each game's rules take for granted, beyond the shape of its data. */
function keepsItsRules(game: Game): boolean {
  const gone = game.finds.flatMap((find) => find.cards);
  const accountedFor =
    game.board.length + gone.length === game.dealt && !gone.some((card) => game.board.includes(card));
  const puzzleClaims = PLAIN_SET.puzzle?.most ?? 0;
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
        findSets(game.board).length === puzzleClaims && game.finds.length < puzzleClaims + Number(game.over)
      );
  }
}

const DEALT = where(GAME, cardsAddUp, "its cards do not add up");
const SEATED = where(DEALT, playersAddUp, "its players do not add up");

export const SNAPSHOT = object({
  game: where(SEATED, keepsItsRules, "it could not have been played"),
  said: value.message,
  elapsed: duration,
});

export type Snapshot = ReturnType<typeof SNAPSHOT>;

export function playOf({ game: saved, said: message, elapsed }: Snapshot): Play {
  const variant = PLAIN_SET;
  if (saved.kind !== "classic") {
    const { picks: cards, missed, ...game } = saved;
    return { game: { ...game, variant }, picks: { cards, missed, cursor: "elsewhere" }, message, elapsed };
  }
  const { picks: cards, missed, cursor, player, ...game } = saved;
  const caller = player !== undefined && game.seats[player].computer ? player : undefined;
  const picks = { cards, missed, cursor, seat: caller === undefined ? player : undefined };
  return { game: { ...game, variant, caller }, picks, message, elapsed };
}
