// What a finished game can teach.
import type { Card } from "../cards/card";
import { differingFeatures } from "../cards/set";
import { allClaims } from "./board";
import type { View } from "./game";

export interface Moment {
  board: Card[];
  /** The set that was taken from this board, and who took it in how many milliseconds. */
  taken?: { cards: Card[]; seat: number; took: number };
  /** The other sets that were showing and that nobody ever took. */
  missed: Card[][];
}

/** Each board on which a set was taken, then the last board if it still holds an untaken set. */
export function momentsOf({ variant, finds, findsSince = 0, board }: View): Moment[] {
  const keyOf = (cards: readonly Card[]): string => [...cards].sort().join();
  const taken = new Set(finds.map(({ cards }) => keyOf(cards)));
  const missedOn = (cards: Card[]): Card[][] =>
    allClaims({ variant, board: cards }).filter((set) => !taken.has(keyOf(set)));
  const moments: Moment[] = finds.map(({ board, cards, seat, at }, i) => ({
    board,
    taken: { cards, seat, took: at - (finds[i - 1]?.at ?? findsSince) },
    missed: missedOn(board),
  }));
  const last = { board, missed: missedOn(board) };
  return last.missed.length > 0 ? [...moments, last] : moments;
}

/** How long each of the people's sets took, for one to four differing features. */
export function timesByDifference(view: View): number[][] {
  const times: number[][] = [[], [], [], []];
  for (const { taken } of momentsOf(view)) {
    if (taken && !view.seats[taken.seat].computer) times[differingFeatures(taken.cards) - 1].push(taken.took);
  }
  return times;
}
