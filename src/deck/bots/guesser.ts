// Makes up games that one player cannot tell from the real one.
import { type Random, shuffled } from "../../cards/shuffle";
import type { Machine } from "../run/machine";
import { type Card, cardsIn, isCard } from "../run/values";
import { withPilesRedealt, withUnseenExchanged } from "./copy";
import type { Diary, Turn } from "./diary";
import type { Memory } from "./memory";
import { type Changes, Replay } from "./replay";

/** Of a secret with more possible values than this, only so many are tried. */
const MOST_VALUES = 100;

/** Only the latest secrets are guessed at. */
const MOST_SECRETS = 30;

/** A named card is tried in the places of this many others. */
const SWAPS = 3;

/** A way of guessing is given up for one choice once it has failed this many times more than twice its successes. */
const PATIENCE = 4;

/**
 * The best guess is a replay with other luck, because then whatever the program has worked out from a hidden card
 * changes with it. Where few replays fit what the player saw, the cards are exchanged in a copy instead.
 */
export class Guesser {
  /** The steps that its bot has spent in this game. */
  steps = 0;
  /** For each turn that the player may not know the result of, the results that fit all that they have seen. */
  private readonly secrets = new Map<number, number[]>();
  private turnsRead = 0;
  private credit = { cards: 0, secrets: 0 };

  constructor(
    private readonly diary: Diary,
    private readonly memory: Memory,
    private readonly start: () => Machine,
    private readonly luck: Random,
  ) {}

  /** Takes in what has happened since the player's last choice. It yields after each replay. */
  *update(real: Machine): Generator<void> {
    const { diary, secrets } = this;
    this.credit = diary.isWhole ? { cards: PATIENCE, secrets: PATIENCE } : { cards: 0, secrets: 0 };
    if (!diary.isWhole) return;
    if (!diary.hasTwins) yield* this.settleDoubts(real);
    for (; this.turnsRead < diary.turns.length; this.turnsRead++) {
      const values = this.resultsOf(diary.turns[this.turnsRead], this.turnsRead);
      if (values.length > 1) secrets.set(this.turnsRead, values);
    }
    for (const turn of [...secrets.keys()].slice(0, -MOST_SECRETS)) secrets.delete(turn);
    for (const [turn, values] of secrets) {
      const fitting: number[] = [];
      for (const value of values) {
        if (this.replay({ redeals: false, secrets: new Map([[turn, value]]) })) fitting.push(value);
        yield;
      }
      if (fitting.length > 1) secrets.set(turn, fitting);
      else secrets.delete(turn);
    }
  }

  guess(real: Machine): Machine {
    const { diary, memory, luck } = this;
    const whole = diary.hasTwins ? undefined : this.attempt("cards");
    if (whole) return whole;
    const game = (this.secrets.size > 0 && this.attempt("secrets")) || real;
    const dealt = diary.hasTwins ? withPilesRedealt(game, luck) : game;
    return withUnseenExchanged(dealt, (card) => memory.knowsPlaceOf(card), luck);
  }

  /** A card was only named, and not placed, if the game looks the same with that card somewhere else. */
  private *settleDoubts(real: Machine): Generator<void> {
    const { diary, memory } = this;
    const doubtful = [...memory.doubtful].slice(-MOST_VALUES);
    const inPlay = [...new Set(cardsIn(real.held))];
    const placesOf = (card: Card, game: Machine): string =>
      cardsIn(game.held)
        .flatMap((one, i) => (one === card ? i : []))
        .join();
    for (const card of doubtful) {
      const others = inPlay.filter(
        (one) => one !== card && diary.shuffledAt.get(one) === diary.shuffledAt.get(card),
      );
      const unseen = others.filter((one) => !memory.knowsPlaceOf(one));
      const partners = unseen.length > 0 ? unseen : others.filter((one) => doubtful.includes(one));
      for (const partner of shuffled(partners, this.luck).slice(0, SWAPS)) {
        const game = this.replay({ redeals: false, secrets: new Map(), swap: [card, partner] });
        yield;
        if (!game || placesOf(card, game) === placesOf(card, real)) continue;
        memory.unplaced.add(card);
        break;
      }
    }
    memory.doubtful.clear();
  }

  private attempt(way: "cards" | "secrets"): Machine | undefined {
    while (this.credit[way] > 0) {
      const secrets = new Map(
        [...this.secrets].map(([turn, values]) => [turn, values[this.luck(values.length)]]),
      );
      const game = this.replay({ redeals: way === "cards", secrets });
      this.credit[way] += game ? 2 : -1;
      if (game) return game;
    }
    return undefined;
  }

  private replay(changes: Changes): Machine | undefined {
    const game = this.start();
    const fits = new Replay(this.diary, this.memory, changes, this.luck).catchUp(game);
    this.steps += game.world.meter.steps;
    return fits ? game : undefined;
  }

  /** The results that a turn could have had, unless they are cards' places, or the player knows which it had. */
  private resultsOf(turn: Turn, index: number): number[] {
    const some = (count: number): number[] =>
      Array.from({ length: Math.min(count, MOST_VALUES) }, (_, i) =>
        count > MOST_VALUES ? this.luck(count) : i,
      );
    if (turn.kind === "random") return some(turn.below);
    if (turn.kind === "shuffle")
      return turn.order.some((key) => key === undefined || isCard(key)) ? [] : some(PATIENCE);
    if (turn.kind !== "choice" || turn.seat === this.memory.sight.seat) return [];
    // A chosen card is unseen, or has been seen since. It is a secret only if it was last seen before the choice.
    const chosen = turn.options[turn.index] ?? null;
    return isCard(chosen) && (this.memory.seen.get(chosen) ?? Infinity) > index
      ? []
      : some(turn.options.length);
  }
}
