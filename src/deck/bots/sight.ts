import { hash } from "../../text/hash";
import { isBlind } from "../run/choice";
import type { Choice } from "../run/machine";
import { isCard, type Value } from "../run/values";
import type { World } from "../run/world";

/** Names a value in any game of the same program. A list or a pile has no name. */
export const keyOf = (value: Value): Value | undefined =>
  typeof value !== "object" || value === null || isCard(value)
    ? value
    : "items" in value
      ? undefined
      : value.label;

const textOf = (key: Value | undefined): string => (typeof key === "object" ? "" : String(key));

/** A checksum of all that one player has been able to see. Two games look alike to them while theirs agree. */
export class Sight {
  checksum = 0;

  constructor(readonly seat: number) {}

  told(text: string, cards: readonly Value[], seat = this.seat): void {
    if (seat !== this.seat) return;
    this.add(text);
    for (const card of cards) this.add(card);
  }

  /** At every choice a player sees whose it is, how many cards each has, and their own cards and options. */
  look(world: World, choice: Choice): void {
    this.add(choice.player.seat);
    for (const { hand, score } of world.seated) {
      this.add(hand.items.length);
      this.add(score);
    }
    this.told("", world.players[this.seat].hand.items);
    if (!isBlind(world, choice)) this.told(choice.prompt, choice.options.items, choice.player.seat);
  }

  private add(value: Value): void {
    const bits = isCard(value)
      ? value.number
      : typeof value === "number"
        ? value
        : hash(textOf(keyOf(value)), 0);
    this.checksum = Math.imul(this.checksum ^ (this.checksum >>> 15) ^ bits, 0x9e3779b1) + 1;
  }
}
