import { type Card, DECK_SIZE } from "../cards/card";
import { findSet, isSet } from "../cards/set";
import type { Step, Tableau } from "./game";
import type { Outcome, OutcomeKind } from "./outcome";

export const BOARD_SIZE = 12;

export const refuse = (kind: OutcomeKind, seat?: number): Step<never> => ({ refused: { kind, seat } });

export function layOut(seed: string, deck: Card[], size = BOARD_SIZE): Tableau {
  const board = deck.slice(0, size);
  const unplayed = { picks: [], marks: [], lastClaim: [], missed: false, finds: [], hints: 0, over: false };
  return { seed, deck, dealt: size, board, ...unplayed };
}

export const cardsLeft = (game: Tableau): number => DECK_SIZE - game.dealt;

export const deckCounter = (game: Tableau): Outcome => ({ kind: "cardsLeft", count: cardsLeft(game) });

export const isPlayedOut = (game: Tableau): boolean => cardsLeft(game) === 0 && !findSet(game.board);

export const cardsAt = (board: readonly Card[], places: readonly number[]): Card[] =>
  places.map((p) => board[p]);

export const sameCards = (a: readonly Card[], b: readonly Card[]): boolean =>
  a.length === b.length && a.every((card) => b.includes(card));

export function togglePick<G extends Tableau>(game: G, card: Card): G {
  const picks = game.picks.includes(card) ? game.picks.filter((c) => c !== card) : [...game.picks, card];
  return { ...game, picks, missed: false };
}

/** Picking where one person plays: a click picks or unpicks, and the third pick goes to `judge`. */
export function pickAlone<G extends Tableau>(game: G, place: number, judge: (game: G) => Step<G>): Step<G> {
  if (place >= game.board.length) return refuse("noCard");
  const next = togglePick(game, game.board[place]);
  const count = next.picks.length;
  return count < 3 ? { game: next, said: [{ kind: "picked", count }] } : judge(next);
}

export const clearPicks = <G extends Tableau>(game: G): Step<G> => ({
  game: { ...game, picks: [] },
  said: [{ kind: "cleared" }],
});

/** Ends the claim on the three picks, and says whether they were a set. */
export function closeClaim<G extends Tableau>(game: G): [game: G, verdict: Outcome] {
  const missed = !isSet(game.picks);
  const verdict: Outcome = { kind: missed ? "miss" : "set", cards: game.picks };
  return [{ ...game, picks: [], lastClaim: game.picks, missed }, verdict];
}

export function recordFind<G extends Tableau>(game: G, cards: Card[], seat: number, at: number): G {
  return { ...game, marks: [], finds: [...game.finds, { board: game.board, cards, at, seat }] };
}

export function dealThree<G extends Tableau>(game: G): G {
  const dealt = game.dealt + 3;
  return { ...game, dealt, board: [...game.board, ...game.deck.slice(game.dealt, dealt)] };
}

export function replaceInPlace<G extends Tableau>(game: G, cards: readonly Card[]): G {
  let { dealt } = game;
  const board = game.board.map((card) => (cards.includes(card) ? game.deck[dealt++] : card));
  return { ...game, board, dealt };
}

/** Takes three cards off the board. A board of twelve is refilled; any other shrinks, moving few cards. */
export function removeCards<G extends Tableau>(game: G, cards: readonly Card[]): G {
  if (game.board.length === BOARD_SIZE && cardsLeft(game) > 0) return replaceInPlace(game, cards);
  const size = game.board.length - 3;
  const movers = game.board.slice(size).filter((card) => !cards.includes(card));
  let moved = 0;
  return {
    ...game,
    board: game.board.slice(0, size).map((card) => (cards.includes(card) ? movers[moved++] : card)),
  };
}

/** Marks one more card of a set. */
export function hint<G extends Tableau>(game: G, set: readonly Card[]): Step<G> {
  if (game.marks.length === 3) return refuse("hintSpent");
  const marks = set.slice(0, game.marks.length + 1);
  return { game: { ...game, marks, hints: game.hints + 1 }, said: [{ kind: "hinted", cards: marks }] };
}

export function addPoints(points: readonly number[], seat: number, change: number): number[] {
  return points.map((score, i) => (i === seat ? score + change : score));
}
