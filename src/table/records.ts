import { type Play, viewOf } from "../games/play";
import type { Records } from "../save/records";

const BEST_TIMES_KEPT = 10;

/** The records with one more finished game. Its points are the best that a person made in it. */
export function withFinished(records: Records, { game, elapsed }: Play, date: number): Records {
  const { title, seed, seats, hints, penalty = 0, ranked } = viewOf(game);
  const time = elapsed + penalty;
  const people = seats.filter((seat) => !seat.computer);
  const points = Math.max(...(people.length > 0 ? people : seats).map((seat) => seat.points));
  const best = ranked ? [...records.best, { date, time }].sort((a, b) => a.time - b.time) : records.best;
  return {
    best: best.slice(0, BEST_TIMES_KEPT),
    unlisted: [...records.unlisted, { date, game: title, seed, time, points, hints }],
  };
}
