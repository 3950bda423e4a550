// Gives each player who joins a name, and in the 1994 game a seat.
import type { Classic } from "../games/classic";
import type { Join } from "../games/game";
import type { Game } from "../games/play";

export const MOST_PLAYERS = 8;

export interface Player {
  /** The id of their device. */
  id: string;
  name: string;
  /** Outside the 1994 game, all play as a team in seat 0. */
  seat: number;
  /** How many of their claims have held. */
  sets: number;
}

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Undefined if the game is full. */
export function seatPlayer(
  game: Game,
  players: readonly Player[],
  join: Join,
): { game: Game; player: Player } | undefined {
  if (players.length >= MOST_PLAYERS) return undefined;
  const seat = game.kind === "classic" ? seatFor(game, players, join) : 0;
  const seats = game.kind === "classic" ? game.seats : [];
  const wanted =
    join.name || seats[seat]?.name || `Player ${(game.kind === "classic" ? seat : players.length) + 1}`;
  const taken = [...players, ...seats.filter((_, other) => other !== seat)].map(({ name }) => name);
  let name = wanted;
  for (let n = 2; taken.some((other) => same(other, name)); n++) name = `${wanted} ${n}`;
  const player = { id: join.player, name, seat, sets: 0 };
  // A time that several people made is nobody's best time.
  if (game.kind !== "classic")
    return { game: game.kind === "solitaire" ? { ...game, aided: true } : game, player };
  const next: Classic = {
    ...game,
    shared: true,
    picking: "quick",
    seats: [...seats],
    points: [...game.points],
  };
  next.seats[seat] = { name };
  next.points[seat] ??= 0;
  return { game: next, player };
}

/** The seat of that name, or else an unused one, or else a new one. The first person's is kept for them. */
function seatFor({ seats, points }: Classic, players: readonly Player[], { name, first }: Join): number {
  const free = seats.flatMap(({ computer }, seat) =>
    computer || players.some((one) => one.seat === seat) ? [] : [seat],
  );
  const firstPersons = firstPersonOf(seats);
  return (
    free.find((seat) => name !== "" && same(seats[seat].name, name)) ??
    free.find((seat) =>
      first ? seat === firstPersons : seat !== firstPersons && !seats[seat].name && points[seat] === 0,
    ) ??
    seats.length
  );
}

const firstPersonOf = (seats: Classic["seats"]): number => seats.findIndex(({ computer }) => !computer);

/** Marks the seats that the game began with, and that nobody has joined in or scored from. */
export function withVacancies(game: Game, players: readonly Player[]): Game {
  if (game.kind !== "classic" || !game.shared) return game;
  const isUsed = (seat: number): boolean =>
    seat === firstPersonOf(game.seats) ||
    game.points[seat] !== 0 ||
    players.some((player) => player.seat === seat);
  return { ...game, seats: game.seats.map((seat, i) => ({ ...seat, vacant: !seat.computer && !isUsed(i) })) };
}
