import type { Random } from "../../cards/shuffle";
import type { ShownCards, RunEvent } from "./events";
import { Knowledge } from "./knowledge";
import { Meter } from "./meter";
import type { Card, Feature, List, Pile, Player, Value } from "./values";

/** All that a running program can reach, besides its own variables. */
export class World {
  readonly meter = new Meter();
  /** Every combination of types, by number, whatever has since been taken from the deck. */
  readonly cards: readonly Card[];
  readonly deck: Pile;
  readonly discard: Pile = { kind: "pile", label: "discard", items: [] };
  readonly players: readonly Player[];
  playerList: List = { kind: "list", items: [] };
  /** The cards last dealt or shown, by the index that was displayed. */
  onShow = new Map<number, Card>();
  readonly knowledge = new Knowledge();
  /** What the last operation has for the host. */
  event?: Extract<RunEvent, { kind: "output" }> | ShownCards;

  constructor(
    readonly features: readonly Feature[],
    playerNames: readonly string[],
    readonly random: Random,
  ) {
    const length = features.length && features[0].weight * features[0].types.length;
    this.cards = Array.from({ length }, (_, number) => ({ kind: "card", number }));
    this.deck = { kind: "pile", label: "deck", items: [...this.cards] };
    this.players = playerNames.map((label) => ({
      kind: "player",
      label,
      hand: { kind: "hand", label: handLabel(label), items: [] },
      score: 0,
    }));
  }

  get held(): Value[] {
    return [this.deck, this.discard, this.playerList, ...this.players.map((player) => player.hand)];
  }
}

export function handLabel(player: string): string {
  return `${player}'s hand`;
}
