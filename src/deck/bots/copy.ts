// Copies of a game that waits at a choice.
import { type Random, shuffled } from "../../cards/shuffle";
import type { Machine } from "../run/machine";
import {
  type Card,
  cardsIn,
  isSequence,
  type List,
  type Pile,
  type Player,
  type Sequence,
  type Value,
} from "../run/values";
import { World } from "../run/world";

/** Gives the card that lies in the copy where this one does. `within` is absent for a variable. */
type Exchange = (card: Card, within?: Sequence) => Card;

/** A copy that has no output, and whose luck from here on is `luck`. */
export function copyOf(machine: Machine, luck: Random, exchange?: Exchange): Machine {
  const from = machine.world;
  const world = new World(from.pieces, from.seating, luck);
  const copies = new Map<Value, Value>();

  function fill(sequence: Sequence, into: Sequence): Sequence {
    copies.set(sequence, into);
    const { kind, items } = sequence;
    world.meter.steps += items.length;
    into.items = kind !== "list" && !exchange ? items.slice() : items.map((item) => copy(item, sequence));
    return into;
  }

  function copy(value: Value, within?: Sequence): Value {
    if (typeof value !== "object" || value === null) return value;
    if (value.kind === "card") return exchange?.(value, within) ?? value;
    if (value.kind === "player") return world.players[value.seat];
    return isSequence(value) ? (copies.get(value) ?? fill(value, { ...value })) : value;
  }

  fill(from.deck, world.deck);
  fill(from.discard, world.discard);
  for (const { seat, hand, score } of from.players) {
    world.players[seat].hand = copy(hand) as Pile;
    world.players[seat].score = score;
  }
  world.playerList = copy(from.playerList) as List;
  world.seated = from.seated.map((player) => copy(player) as Player);
  return machine.copyTo(world, (value) => copy(value));
}

/** The piles and hands of a game, other than the chooser's hand and options. */
function hiddenPiles(machine: Machine): Pile[] {
  const { player, options } = machine.choice;
  const sequences = new Set(machine.held.filter(isSequence));
  for (const { kind, items } of sequences)
    if (kind === "list") for (const item of items) if (isSequence(item)) sequences.add(item);
  return [...sequences].filter(
    (one): one is Pile => one.kind !== "list" && one !== player.hand && one !== options,
  );
}

/** A copy in which the cards that the chooser has not seen have changed places, in piles, lists and variables alike. */
export function withUnseenExchanged(
  machine: Machine,
  isSeen: (card: Card) => boolean,
  luck: Random,
): Machine {
  const { options } = machine.choice;
  // A card that lies in a pile on offer, and in no other, is in plain view.
  const offered = new Set<Value>(options.kind === "list" ? [] : options.items);
  for (const { items } of hiddenPiles(machine)) for (const card of items) offered.delete(card);
  const unseen = [...new Set(cardsIn(machine.held))].filter((card) => !isSeen(card) && !offered.has(card));
  const others = new Map(shuffled(unseen, luck).map((card, i) => [unseen[i], card]));
  return copyOf(machine, luck, (card, within) => (within === options ? card : (others.get(card) ?? card)));
}

/** For a deck with twins, where a card's name does not tell which is meant: all the hidden piles are dealt anew. */
export function withPilesRedealt(machine: Machine, luck: Random): Machine {
  const piles = hiddenPiles(machine);
  const cards = shuffled(
    piles.flatMap(({ items }) => items),
    luck,
  );
  const hidden = new Set<Sequence | undefined>(piles);
  return copyOf(machine, luck, (card, within) => (hidden.has(within) ? cards.pop()! : card));
}
