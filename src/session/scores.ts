import { differing } from "../games/board";
import type { SeatView } from "../games/game";
import { type Play, viewOf } from "../games/play";
import type { GameRecord } from "../save/record";
import type { GameResult, ScoreEntry } from "../save/scores";

type Beginning = GameRecord["start"];

/** What the statistics keep of a game. */
export function resultOf(start: Beginning, play: Play, date: number): GameResult {
  const { kind } = play.game;
  const { seed, seats, hints, penalty = 0, aided, variant, finds, findsSince = 0, listed } = viewOf(play);
  const claims = new Map<number, number[]>();
  finds.forEach(({ cards, seat, at }, i) => {
    if (seats[seat].computer) return;
    const features = differing(variant, cards);
    const [, count, time] = claims.get(features) ?? [0, 0, 0];
    claims.set(features, [features, count + 1, time + Math.max(0, at - (finds[i - 1]?.at ?? findsSince))]);
  });
  const isLost =
    seats.some(({ computer, points }) => computer && points > peoplesPoints(seats)) ||
    seats.every((seat) => seat.computer);
  return {
    id: start.game,
    date,
    time: play.elapsed + penalty,
    variant: variant.id === "set" ? undefined : variant.id,
    kind,
    end: listed && listed.length > finds.length ? "gaveUp" : isLost ? "lost" : undefined,
    aided: aided || hints > 0 || (start.type === "start" && start.arranged) || undefined,
    puzzle: listed && seed,
    claims: [...claims.values()],
  };
}

/** The best that a person made, or in a game without one, the best computer. */
function peoplesPoints(seats: readonly SeatView[]): number {
  const people = seats.filter((seat) => !seat.computer && !seat.vacant);
  return Math.max(...(people.length > 0 ? people : seats).map((seat) => seat.points));
}

/** What a finished game adds to the scores. */
export function scoreEntries(start: Beginning, play: Play, date: number): ScoreEntry[] {
  const { title, seed, seats, hints, ranked } = viewOf(play);
  const { id, time, variant, date: when, ...details } = resultOf(start, play, date);
  const common = { id, date: when, time, variant };
  const score: ScoreEntry = {
    type: "score",
    ...common,
    game: title,
    seed,
    points: peoplesPoints(seats),
    hints,
    details,
  };
  return ranked ? [{ type: "best", ...common }, score] : [score];
}
