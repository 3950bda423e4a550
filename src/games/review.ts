// What a finished game can teach.
import type { Card } from "../cards/card";
import { allClaims, differences, placesOf } from "./board";
import type { View } from "./game";

export interface Moment {
  board: Card[];
  /** The card at each place, with a chain's last claim beside the board. */
  places: (Card | undefined)[];
  /** The set that was taken from this board, and who took it in how many milliseconds. */
  taken?: { cards: Card[]; seat: number; took: number };
  /** The other sets that were showing and that nobody ever took. */
  missed: Card[][];
}

/** Each board on which a set was taken, then the last board if it still holds an untaken set. */
export function momentsOf({ variant, finds, findsSince = 0, board }: View): Moment[] {
  const keyOf = (cards: readonly Card[]): string => [...cards].sort().join();
  const taken = new Set(finds.map(({ cards }) => keyOf(cards)));
  const momentAt = (board: Card[], found: number): Moment => {
    const then = { variant, board, finds: finds.slice(Math.max(0, found - 1), found) };
    return { board, places: placesOf(then), missed: allClaims(then).filter((set) => !taken.has(keyOf(set))) };
  };
  const moments: Moment[] = finds.map(({ board, cards, seat, at }, i) => ({
    ...momentAt(board, i),
    taken: { cards, seat, took: at - (finds[i - 1]?.at ?? findsSince) },
  }));
  const last = momentAt(board, finds.length);
  return last.missed.length > 0 ? [...moments, last] : moments;
}

/** How long each of the people's sets took, for one differing feature and upwards. */
export function timesByDifference(view: View): number[][] {
  const times: number[][] = view.variant.deck.features.map(() => []);
  for (const { taken } of momentsOf(view)) {
    if (taken && !view.seats[taken.seat].computer)
      times[differences(view.variant, taken.cards) - 1].push(taken.took);
  }
  return times;
}
