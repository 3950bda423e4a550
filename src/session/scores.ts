import { type Play, viewOf } from "../games/play";
import type { ScoreEntry } from "../save/scores";

/** What a finished game adds to the scores. Its points are the best that a person made in it. */
export function scoreEntries(id: string, play: Play, date: number): ScoreEntry[] {
  const { title, seed, seats, hints, penalty = 0, ranked, variant } = viewOf(play);
  const time = play.elapsed + penalty;
  const people = seats.filter((seat) => !seat.computer && !seat.vacant);
  const points = Math.max(...(people.length > 0 ? people : seats).map((seat) => seat.points));
  const common = { id, date, time, ...(variant.id !== "set" && { variant: variant.id }) };
  const score: ScoreEntry = { type: "score", ...common, game: title, seed, points, hints };
  return ranked ? [{ type: "best", ...common }, score] : [score];
}
