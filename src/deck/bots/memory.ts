import type { Card } from "../run/values";
import { Sight } from "./sight";

/** What one search bot has seen. */
export class Memory {
  readonly sight: Sight;
  /** The sight's checksum at each choice, whoever's it was. */
  readonly checksums: number[] = [];
  /** For each card that it has seen since that was last shuffled, how many turns had passed when it last saw it. */
  readonly seen = new Map<Card, number>();
  /** Seen cards that may only have been named, as when one is asked for. A replay will tell. */
  readonly doubtful = new Set<Card>();
  /** Seen cards that could still be anywhere. */
  readonly unplaced = new Set<Card>();

  constructor(seat: number) {
    this.sight = new Sight(seat);
  }

  knowsPlaceOf(card: Card): boolean {
    return this.seen.has(card) && !this.unplaced.has(card);
  }

  /** `isHeld` is true for a card in the player's own hand. */
  see(card: Card, turn: number, isHeld: boolean): void {
    if (isHeld) this.doubtful.delete(card);
    else if (!this.knowsPlaceOf(card)) this.doubtful.add(card);
    this.unplaced.delete(card);
    this.seen.set(card, turn);
  }

  forget(card: Card): void {
    for (const cards of [this.seen, this.doubtful, this.unplaced]) cards.delete(card);
  }
}
