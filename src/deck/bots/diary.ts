import { labelsOf } from "../run/cards";
import type { Choice } from "../run/machine";
import { type Card, isCard, type Pile, type Sequence, type Value } from "../run/values";
import type { Witness, World } from "../run/world";
import { Memory } from "./memory";
import { keyOf } from "./sight";

/** The largest diary, in turns and the values that they name. */
const LARGEST = 200_000;

/** In a larger deck, text is not searched for cards. */
const MOST_NAMES = 500;

/** Something that the program did not decide by itself. Values are given by their keys. */
export type Turn =
  | { kind: "shuffle"; order: (Value | undefined)[] }
  | { kind: "draw"; cards: Card[] }
  | { kind: "random"; drawn: number; below: number }
  | { kind: "choice"; seat: number; options: (Value | undefined)[]; index: number }
  | { kind: "query"; line?: string };

/** Writes down a game for its search bots: every turn, and what each of them saw. */
export class Diary implements Witness {
  readonly turns: Turn[] = [];
  readonly memories: Map<number, Memory>;
  /** The turn at which each card was last shuffled. */
  readonly shuffledAt = new Map<Card, number>();
  /** True if the deck holds some card twice, so that seeing a card says nothing of where its twin is. */
  hasTwins = false;
  /** The cards as a program writes them, by number, to find those that it has joined to a string. */
  private readonly names: string[];
  private size = 0;

  constructor(
    private readonly world: World,
    seats: readonly number[],
  ) {
    this.memories = new Map(seats.map((seat) => [seat, new Memory(seat)]));
    this.names =
      world.cards.length > MOST_NAMES ? [] : world.cards.map((card) => labelsOf(world, card).join(" "));
  }

  shuffled({ items }: Sequence): void {
    const cards = (items as Value[]).filter(isCard);
    this.noteTwins(cards);
    for (const card of cards) {
      this.shuffledAt.set(card, this.turns.length);
      for (const memory of this.memories.values()) memory.forget(card);
    }
    this.write({ kind: "shuffle", order: items.map(keyOf) }, items.length);
  }

  draw(pile: Pile, _: number, draw: () => Card[]): Card[] {
    this.noteTwins(pile.items);
    const cards = draw();
    this.write({ kind: "draw", cards }, cards.length);
    return cards;
  }

  random(drawn: number, below: number): number {
    this.write({ kind: "random", drawn, below }, 0);
    return drawn;
  }

  told(text: string, cards: readonly Card[], seat?: number): void {
    const named = [
      ...cards,
      ...this.names.flatMap((name, i) => (text.includes(name) ? this.world.cards[i] : [])),
    ];
    for (const [own, memory] of this.memories) {
      memory.sight.told(text, cards, seat);
      if ((seat ?? own) === own) for (const card of named) memory.see(card, this.turns.length, false);
    }
  }

  /** Called before each choice is made. */
  look(choice: Choice): void {
    for (const [seat, memory] of this.memories) {
      memory.sight.look(this.world, choice);
      memory.checksums.push(memory.sight.checksum);
      for (const card of this.world.players[seat].hand.items) memory.see(card, this.turns.length, true);
    }
  }

  chose({ player, options }: Choice, index: number): void {
    this.write(
      { kind: "choice", seat: player.seat, options: options.items.map(keyOf), index },
      options.items.length,
    );
  }

  answered(line?: string): void {
    this.write({ kind: "query", line }, 0);
  }

  /** False once the game has grown too long to write down. */
  get isWhole(): boolean {
    return this.size <= LARGEST;
  }

  private write(turn: Turn, size: number): void {
    this.size += size + 1;
    if (this.isWhole) this.turns.push(turn);
  }

  private noteTwins(cards: readonly Card[]): void {
    this.hasTwins ||= new Set(cards).size < cards.length;
  }
}
