// The New Game form, as typed.
import { parseCards } from "../cards/notation";
import { HIGHEST_TARGET, USUAL_TARGET } from "../games/duel";
import type { Level, Picking, Seat } from "../games/game";
import { type Game, type Kind, type Play, setupOf, startPlay } from "../games/play";
import { fail, type Result } from "../text/result";
import type { Clock } from "./clock";

export interface Options {
  kind: Kind;
  players: number;
  /** Always three, so that a name survives a smaller game. */
  seats: Seat[];
  picking: Picking;
  level: Level;
  target: string;
  /** True for today's puzzle, false for a new one. */
  daily: boolean;
  seed: string;
  firstCards: string;
}

export const USUAL_OPTIONS: Options = {
  kind: "classic",
  players: 3,
  seats: [{ name: "" }, { name: "" }, { name: "" }],
  picking: "quick",
  level: "hard",
  target: String(USUAL_TARGET),
  daily: true,
  seed: "",
  firstCards: "",
};

/** A name must fit a button, and a seed goes out with every save. */
export const LONGEST = { name: 20, seed: 500 };

export function startWith(options: Options, clock: Clock): Result<Play> {
  const { kind, picking, level } = options;
  const first = parseCards(options.firstCards);
  if (!first.ok) return fail(`First cards: ${first.error}`);
  const typed = options.seed.trim();
  if (typed.length > LONGEST.seed)
    return fail(`The seed has ${typed.length} characters, and the most is ${LONGEST.seed}.`);
  const target = Number(options.target);
  if (kind === "duel" && !(Number.isInteger(target) && target >= 1 && target <= HIGHEST_TARGET)) {
    return fail(`Points to win must be a whole number from 1 to ${HIGHEST_TARGET}, not "${options.target}".`);
  }
  const seed = typed || (kind === "puzzle" && options.daily ? makeDay(clock.wall()) : clock.freshSeed());
  const seats = options.seats.slice(0, options.players).map((seat) => ({ ...seat, name: seat.name.trim() }));
  const arranged = typed !== "" || first.value.length > 0;
  return startPlay(kind, { seed, first: first.value, arranged, seats, picking, level, target });
}

/** The form for the game after this one: the same again, with a fresh deal. */
export function optionsAfter(game: Game, options: Options): Options {
  const { seats, picking = options.picking, level = options.level, target = options.target } = setupOf(game);
  return {
    ...options,
    kind: game.kind,
    players: seats?.length ?? options.players,
    seats: options.seats.map((seat, i) => seats?.[i] ?? seat),
    picking,
    level,
    target: String(target),
    seed: "",
    firstCards: "",
  };
}

/** `2026-12-25` */
export function makeDay(wall: number): string {
  return new Intl.DateTimeFormat("en-US", {
    timeZone: "UTC",
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  })
    .format(wall)
    .replace(/\D*(\d+)\D+(\d+)\D+(\d+)\D*/, "$3-$1-$2");
}
