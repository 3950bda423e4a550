// What the games have in common in dealing, judging and taking cards.
import type { Card } from "../cards/card";
import type { BoardState, Refusal, Setup, Step } from "./game";
import type { Outcome, OutcomeKind } from "./outcome";
import { VARIANTS } from "./variant";

/** Deal 3 adds a column of cards. */
const COLUMN = 3;

export const refuse = (kind: OutcomeKind, seat?: number): Refusal => ({ refused: { kind, seat } });

export function layOut({ variant, seed, deck }: Setup, size = VARIANTS[variant].boardSize): BoardState {
  const unplayed = { marks: [], lastClaim: [], finds: [], hints: 0, over: false };
  return { variant: VARIANTS[variant], seed, deck, dealt: size, board: deck.slice(0, size), ...unplayed };
}

export const cardsLeft = (game: BoardState): number => game.deck.length - game.dealt;

export const deckCounter = (game: BoardState): Outcome => ({ kind: "cardsLeft", count: cardsLeft(game) });

const cardsAt = (board: readonly Card[], places: readonly number[]): Card[] => places.map((p) => board[p]);

/** The cards of the first claim that would hold, or none. */
export const firstClaim = ({ variant, board }: BoardState): Card[] =>
  cardsAt(board, variant.claim.find(board) ?? []);

export const allClaims = ({ variant, board }: Pick<BoardState, "variant" | "board">): Card[][] =>
  variant.claim.findAll(board).map((places) => cardsAt(board, places));

export const hasClaim = (game: BoardState): boolean => firstClaim(game).length > 0;

export const isPlayedOut = (game: BoardState): boolean => cardsLeft(game) === 0 && !hasClaim(game);

export const sameCards = (a: readonly Card[], b: readonly Card[]): boolean =>
  a.length === b.length && a.every((card) => b.includes(card));

export function judge<G extends BoardState>(game: G, cards: Card[]): Step<G> & { holds: boolean } {
  const holds = game.variant.claim.holds(cards);
  return { game: { ...game, lastClaim: cards }, message: [{ kind: holds ? "set" : "miss", cards }], holds };
}

export function recordFind<G extends BoardState>(game: G, cards: Card[], seat: number, at: number): G {
  return { ...game, marks: [], finds: [...game.finds, { board: game.board, cards, at, seat }] };
}

export function dealMore<G extends BoardState>(game: G): G {
  const cards = game.deck.slice(game.dealt, game.dealt + COLUMN);
  return { ...game, dealt: game.dealt + cards.length, board: [...game.board, ...cards] };
}

export function replaceInPlace<G extends BoardState>(game: G, cards: readonly Card[]): G {
  let { dealt } = game;
  const board = game.board.map((card) => (cards.includes(card) ? game.deck[dealt++] : card));
  return { ...game, board, dealt };
}

/** Takes cards off the board. A board of the usual size is refilled; any other shrinks, moving few cards. */
export function removeCards<G extends BoardState>(game: G, cards: readonly Card[]): G {
  if (game.board.length === game.variant.boardSize && cardsLeft(game) > 0) return replaceInPlace(game, cards);
  const size = game.board.length - cards.length;
  const movers = game.board.slice(size).filter((card) => !cards.includes(card));
  let moved = 0;
  return {
    ...game,
    board: game.board.slice(0, size).map((card) => (cards.includes(card) ? movers[moved++] : card)),
  };
}

/** Marks one more card of a claim. */
export function hint<G extends BoardState>(game: G, claim: readonly Card[]): Step<G> | Refusal {
  if (game.marks.length >= claim.length) return refuse("hintSpent");
  const marks = claim.slice(0, game.marks.length + 1);
  return { game: { ...game, marks, hints: game.hints + 1 }, message: [{ kind: "hinted", cards: marks }] };
}

export function addPoints(points: readonly number[], seat: number, change: number): number[] {
  return points.map((score, i) => (i === seat ? score + change : score));
}
