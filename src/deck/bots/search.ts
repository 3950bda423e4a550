// The search bot: for each option, it plays random continuations of games that it cannot tell from the real one.
import { type Random, shuffled } from "../../cards/shuffle";
import { isBlind } from "../run/choice";
import type { Machine } from "../run/machine";
import { Fault } from "../run/values";
import { copyOf } from "./copy";
import type { Guesser } from "./guesser";

/** Effort is counted in games and steps, never in time, so that a seed always gives the same play. */
const GUESSES = { least: 4, most: 40 };
const STEPS_FOR_A_CHOICE = 2_000_000;
const STEPS_FOR_A_CONTINUATION = 200_000;

/** Of more options than this, only so many are tried. */
const MOST_OPTIONS = 64;

/** What a draw is worth beside a win, as is a game that has not ended by the time its steps are spent. */
const DRAW = 0.4;

/** Returns the index of the option that won most often. It yields now and then, so that a host can stay responsive. */
export function* search(real: Machine, guesser: Guesser, luck: Random): Generator<void, number> {
  const { choice } = real;
  const { items } = choice.options;
  if (isBlind(real.world, choice)) return luck(items.length);
  // The order is random, so that equally good options are taken equally often.
  const indexes = shuffled([...new Map(items.map((item, i) => [item, i])).values()], luck).slice(
    0,
    MOST_OPTIONS,
  );
  if (indexes.length === 1) return indexes[0];

  yield* guesser.update(real);
  const worths = indexes.map(() => 0);
  let steps = -guesser.steps;
  for (let guesses = 0; guesses < GUESSES.most; guesses++) {
    if (guesses >= GUESSES.least && steps + guesser.steps > STEPS_FOR_A_CHOICE) break;
    const guess = guesser.guess(real);
    indexes.forEach((index, i) => {
      const game = copyOf(guess, luck);
      game.take(game.choice.options.items[index]);
      worths[i] += playOut(game, choice.player.seat, luck);
      steps += game.world.meter.steps;
    });
    yield;
  }
  return indexes[worths.indexOf(Math.max(...worths))];
}

/** Plays on at random, and returns what the end is worth to a seat. */
function playOut(game: Machine, seat: number, luck: Random): number {
  const { world } = game;
  try {
    while (world.meter.steps < STEPS_FOR_A_CONTINUATION) {
      const stop = game.run();
      if (stop === "end") break;
      if (stop === "ask" && game.targets.length > 0) return DRAW;
      if (stop === "ask") game.answer([]);
      if (stop !== "choose") continue;
      const { items } = game.choice.options;
      game.take(items[luck(items.length)]);
    }
  } catch (error) {
    // A made-up game can break a rule that the real one keeps.
    if (error instanceof Fault) return 0;
    throw error;
  }
  if (!world.winners?.length) return DRAW;
  return Number(world.winners.includes(world.players[seat]));
}
