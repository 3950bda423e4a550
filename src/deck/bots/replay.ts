// Plays a game again from its start, with other luck wherever one player cannot know what it was.
import { type Random, shuffled } from "../../cards/shuffle";
import { readAnswer } from "../run/answer";
import type { Machine } from "../run/machine";
import { type Card, Fault, isCard, type Pile, type Sequence, type Value } from "../run/values";
import type { Witness } from "../run/world";
import type { Diary, Turn } from "./diary";
import type { Memory } from "./memory";
import { keyOf, Sight } from "./sight";

export interface Changes {
  /** True if the cards that the player has not seen are dealt anew. */
  redeals: boolean;
  /** By turn: another number for `random`, the index of another option, or anything for another order of a list. */
  secrets: ReadonlyMap<number, number>;
  /** Two cards that change places in the deal. */
  swap?: readonly [Card, Card];
}

/** The replay has left the course of the game. */
class Diverged extends Fault {}

export class Replay implements Witness {
  private readonly sight: Sight;
  /** The index of the turn that was taken last. */
  private turn = -1;
  private hasSwapped = false;

  constructor(
    private readonly diary: Diary,
    private readonly memory: Memory,
    private readonly changes: Changes,
    private readonly luck: Random,
  ) {
    this.sight = new Sight(memory.sight.seat);
  }

  /** Runs a new machine up to the waiting choice. False if the player would have seen a difference on the way. */
  catchUp(machine: Machine): boolean {
    const { world } = machine;
    const { checksums } = this.memory;
    world.witness = this;
    try {
      for (let choices = 0; ;) {
        const stop = machine.run();
        if (stop === "end") return false;
        if (stop === "ask") {
          const answer = readAnswer(world, this.next("query").line ?? "", machine.targets);
          if (!answer.ok) return false;
          machine.answer(answer.value);
        } else if (stop === "choose") {
          const { choice } = machine;
          this.sight.look(world, choice);
          if (this.sight.checksum !== checksums[choices]) return false;
          if (++choices === checksums.length) return true;
          machine.take(this.chosen(choice.options.items));
        }
      }
    } catch (error) {
      if (error instanceof Fault) return false;
      throw error;
    } finally {
      world.witness = undefined;
    }
  }

  shuffled(sequence: Sequence): void {
    const { order } = this.next("shuffle");
    if (this.changes.secrets.has(this.turn) || order.includes(undefined)) return;
    const byKey = new Map(sequence.items.map((item) => [keyOf(item), item]));
    if (order.length !== sequence.items.length || !order.every((key) => byKey.has(key))) throw new Diverged();
    const unseen = shuffled(
      order.filter((key) => this.isUnseen(key)),
      this.luck,
    );
    sequence.items = order.map(
      (key) => byKey.get(this.isUnseen(key) ? unseen.pop() : this.swapped(key)) as Value,
    );
  }

  draw({ items }: Pile, count: number): Card[] {
    const { cards } = this.next("draw");
    if (cards.length !== count) throw new Diverged();
    // In a pile that was never shuffled, the two have yet to change places.
    const [a] = this.changes.swap ?? [];
    if (a && !this.diary.shuffledAt.has(a) && !this.hasSwapped && items.includes(a)) {
      items.forEach((card, i) => (items[i] = this.swapped(card)));
      this.hasSwapped = true;
    }
    return cards.map(
      (card) => items.splice(this.indexOf(this.swapped(card), items, this.isUnseen(card)), 1)[0],
    );
  }

  random(_: number, below: number): number {
    const { drawn } = this.next("random");
    return (this.changes.secrets.get(this.turn) ?? drawn) % below;
  }

  told(text: string, cards: readonly Card[], seat?: number): void {
    this.sight.told(text, cards, seat);
  }

  private chosen(items: readonly Value[]): Value {
    const { seat, options, index: actual } = this.next("choice");
    const index = this.changes.secrets.get(this.turn) ?? actual;
    const key = options[index];
    if (key === undefined) return items[index % items.length];
    const isNamed = seat === this.sight.seat || (isCard(key) && this.memory.seen.has(key));
    if (isNamed && items.includes(key)) return key;
    return items[this.indexOf(this.swapped(key), items, this.isUnseen(key))];
  }

  /** Where this value is, or with `isAny`, where any unseen card is. */
  private indexOf(key: Value, items: readonly Value[], isAny: boolean): number {
    const indexes: number[] = [];
    items.forEach((item, i) => (isAny ? this.isUnseen(item) : keyOf(item) === key) && indexes.push(i));
    if (indexes.length === 0) throw new Diverged();
    return indexes[isAny ? this.luck(indexes.length) : 0];
  }

  private swapped<K extends Value | undefined>(key: K): K | Card {
    const [a, b] = this.changes.swap ?? [];
    return !a || !b || !this.isDealt(a) ? key : key === a ? b : key === b ? a : key;
  }

  private isUnseen(key: Value | undefined): boolean {
    return (
      this.changes.redeals &&
      key !== undefined &&
      isCard(key) &&
      !this.memory.knowsPlaceOf(key) &&
      this.isDealt(key)
    );
  }

  /** A card that is shuffled later stays as it was until then, since the player may have seen it before that. */
  private isDealt(card: Card): boolean {
    return (this.diary.shuffledAt.get(card) ?? 0) <= this.turn;
  }

  private next<K extends Turn["kind"]>(kind: K): Extract<Turn, { kind: K }> {
    const turn = this.diary.turns.at(++this.turn);
    if (turn?.kind !== kind) throw new Diverged();
    return turn as Extract<Turn, { kind: K }>;
  }
}
