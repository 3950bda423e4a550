import type { Random } from "../../cards/shuffle";
import type { Choice, Machine } from "../run/machine";
import { Diary } from "./diary";
import { Guesser } from "./guesser";
import { search } from "./search";

/** The bots of one game. Their luck is their own, so they take none from the deal and learn nothing of it. */
export class Bots {
  /** Present if some seat searches. */
  readonly diary?: Diary;
  private readonly guessers?: Map<number, Guesser>;

  /** `start` gives another game of the same program, with the bots' luck. */
  constructor(
    private readonly machine: Machine,
    private readonly luck: Random,
    start: () => Machine,
  ) {
    const { world } = machine;
    if (!world.seating.bots?.includes("search")) return;
    const seats = world.players.flatMap((player) => (world.botOf(player) === "search" ? player.seat : []));
    const diary = (this.diary = world.witness = new Diary(world, seats));
    this.guessers = new Map(
      [...diary.memories].map(([seat, memory]) => [seat, new Guesser(diary, memory, start, luck)]),
    );
  }

  /** The index of a bot's option, or a search that returns it. */
  choose({ player, options }: Choice): number | Generator<void, number> {
    const guesser = this.guessers?.get(player.seat);
    return guesser ? search(this.machine, guesser, this.luck) : this.luck(options.items.length);
  }
}
